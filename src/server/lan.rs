//! The addresses at which a phone can reach this machine, with a QR code for the likeliest.

use std::net::Ipv4Addr;

use anyhow::Result;
use qrcode::{QrCode, render::unicode::Dense1x2};

/// One address of one network adapter.
#[derive(Clone, Copy)]
struct Adapter {
    ip: Ipv4Addr,
    is_connected: bool,
    is_tunnel: bool,
    is_physical: bool,
    has_router: bool,
    is_default_route: bool,
}

/// The likeliest first. It only asks the system, and sends nothing.
pub fn addresses() -> Vec<Ipv4Addr> {
    let adapters = netdev::get_interfaces().into_iter().flat_map(|interface| {
        interface.ipv4_addrs().into_iter().map(move |ip| Adapter {
            ip,
            is_connected: interface.is_up() && interface.is_running(),
            is_tunnel: interface.is_tun(),
            is_physical: interface.is_physical(),
            has_router: interface.gateway.is_some(),
            is_default_route: interface.default,
        })
    });
    likeliest_first(adapters.collect())
}

fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<Ipv4Addr> {
    adapters.retain(|Adapter { ip, is_connected, .. }| {
        *is_connected && !ip.is_loopback() && !ip.is_link_local()
    });
    // A VPN takes the default route, and a virtual machine's adapter can pass for a physical one.
    // Leading to a router is the surest sign of the home network.
    adapters.sort_by_key(|adapter| {
        let Adapter { ip, is_tunnel, is_physical, has_router, is_default_route, .. } = *adapter;
        // Home routers mostly hand out 192.168, while containers take the other private ranges.
        let range = (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10);
        (is_tunnel, !has_router, !is_physical, !is_default_route, range)
    });
    adapters.iter().map(|adapter| adapter.ip).collect()
}

pub fn invitation(addresses: &[Ipv4Addr], port: u16) -> Result<String> {
    let links: Vec<String> = addresses.iter().map(|ip| format!("http://{ip}:{port}/")).collect();
    let Some(likeliest) = links.first() else {
        return Ok("This machine is on no network that a phone could reach.".into());
    };
    // Terminals are mostly light on dark, so the blocks draw the code's light squares.
    let code = QrCode::new(likeliest)?
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    Ok(format!("On a phone on the same network, open {}\n{code}", links.join(" or ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIFI: Adapter = Adapter {
        ip: Ipv4Addr::new(10, 0, 0, 5),
        is_connected: true,
        is_tunnel: false,
        is_physical: true,
        has_router: true,
        is_default_route: true,
    };
    /// Its address looks more like a home's than that of `WIFI` does.
    const OTHER: Adapter =
        Adapter { ip: Ipv4Addr::new(192, 168, 56, 1), is_default_route: false, ..WIFI };

    #[test]
    fn the_home_network_comes_first() {
        let host_only = Adapter { has_router: false, ..OTHER };
        let vpn = Adapter { is_default_route: true, ..OTHER };
        let beside_a_vpn = Adapter { is_default_route: false, ..WIFI };
        for (case, other, home) in [
            ("a second network", OTHER, WIFI),
            ("a virtual machine's network", host_only, WIFI),
            ("a bridged home network", host_only, Adapter { is_physical: false, ..WIFI }),
            ("a tunnel", Adapter { is_tunnel: true, ..vpn }, beside_a_vpn),
            ("a VPN's virtual card", Adapter { is_physical: false, ..vpn }, beside_a_vpn),
            ("nothing but the range to go by", beside_a_vpn, OTHER),
        ] {
            assert_eq!(likeliest_first(vec![other, home]), [home.ip, other.ip], "{case}");
        }
    }

    #[test]
    fn addresses_that_no_phone_can_reach_are_left_out() {
        let addresses = likeliest_first(vec![
            Adapter { is_connected: false, ..WIFI },
            Adapter { ip: Ipv4Addr::LOCALHOST, ..WIFI },
            Adapter { ip: Ipv4Addr::new(169, 254, 3, 4), ..WIFI },
        ]);
        assert!(invitation(&addresses, 8377).unwrap().contains("no network"), "{addresses:?}");
    }

    #[test]
    fn the_first_address_gets_the_code() {
        let text = invitation(&[WIFI.ip, OTHER.ip], 8377).unwrap();
        let (links, code) = text.split_once('\n').unwrap();
        assert!(links.ends_with("open http://10.0.0.5:8377/ or http://192.168.56.1:8377/"));
        assert!(invitation(&[WIFI.ip], 8377).unwrap().ends_with(code));
        assert!(!invitation(&[OTHER.ip], 8377).unwrap().ends_with(code));
    }
}
