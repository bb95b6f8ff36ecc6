use std::{collections::BTreeMap, sync::Arc};

use clap::Parser;
use futures_util::FutureExt;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use crate::{
    controller::{
        Event,
        screen::{Devices, Dialog, Linking},
        tests::{network::Players, party::Party, tab::Tab},
    },
    live::{
        Identity, PublicKey, Refusal,
        player_messages::{PlayerReply, PlayerRequest},
    },
    server::{
        hub::Hub,
        player_service::PlayerService,
        server_key::ServerKey,
        settings::{Limits, Settings},
        store::Location,
    },
};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: Limits,
}

struct Server {
    lines: BTreeMap<u64, PlayerService>,
    /// It is read again only after a command, which alone can change it.
    identities: BTreeMap<[u8; 32], Result<Identity, Refusal>>,
    hub: Arc<Hub>,
    runtime: Runtime,
    _folder: TempDir,
}

impl Players for Server {
    fn identify(&mut self, key: PublicKey) -> Result<Identity, Refusal> {
        let read = || self.runtime.block_on(self.hub.identify(key));
        self.identities.entry(key.0).or_insert_with(read).clone()
    }

    fn answer(
        &mut self,
        line: u64,
        key: PublicKey,
        request: Option<PlayerRequest>,
    ) -> Result<Vec<PlayerReply>, Refusal> {
        let is_new = !self.lines.contains_key(&line);
        let open =
            || PlayerService::new(Arc::clone(&self.hub), Default::default(), key, "address".into());
        let service = self.lines.entry(line).or_insert_with(open);
        if matches!(request, Some(PlayerRequest::Command(..))) {
            self.identities.clear();
        }
        match request {
            Some(request) => self.runtime.block_on(service.answer(request)),
            None if is_new || service.changed().now_or_never().is_some() => {
                self.runtime.block_on(service.news())
            }
            None => Ok(Vec::new()),
        }
    }

    fn hang_up(&mut self, line: u64) {
        self.lines.remove(&line);
    }
}

/// So many empty browsers, and a server with these flags.
pub fn browsers(count: usize, flags: &str) -> Party {
    let (folder, runtime) =
        (TempDir::new().unwrap(), Builder::new_current_thread().enable_time().build().unwrap());
    let settings = Settings {
        store: Location::File(folder.path().join("live.sqlite")),
        public_url: None,
        lan_address: None,
        trusted_hops: 0,
        lobby: None,
        limits: Flags::parse_from(["serve"].into_iter().chain(flags.split_whitespace())).limits,
    };
    let (hub, _) = runtime.block_on(Hub::open(settings.into(), ServerKey::new("key"))).unwrap();
    let (lines, identities) = Default::default();
    let mut party = Party::default();
    party.network.players =
        Some(Box::new(Server { lines, identities, hub, runtime, _folder: folder }));
    (0..count).for_each(|_| _ = party.open("game=four&first=o"));
    party
}

/// Has `new` open a link that `old` makes, and returns that.
pub fn offer(party: &mut Party, old: usize, new: usize) -> String {
    let link = party.click(old, "open-menu link-device").shown_link(old);
    party.tabs[new].send(Event::Link(link.clone()));
    party.wait(500);
    link
}

pub fn link(party: &mut Party, old: usize, new: usize) {
    offer(party, old, new);
    party.click(new, "confirm-device").click(old, "confirm-device");
    for who in [old, new] {
        assert!(linking(&party.tabs[who]).help.starts_with("Linked."));
        party.click(who, "cancel-link");
    }
}

pub fn linking(tab: &Tab) -> &Linking {
    let Some(Dialog::Linking(dialog)) = &tab.screen.dialog else {
        panic!("{:?}", tab.screen.dialog)
    };
    dialog
}

pub fn devices(tab: &Tab) -> &Devices {
    let Some(Dialog::Devices(dialog)) = &tab.screen.dialog else {
        panic!("{:?}", tab.screen.dialog)
    };
    dialog
}
