//! Players and their libraries. What pages make of these messages is tested in `src/server/tests`.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
    fs,
    time::Duration,
};

use futures_util::future::join_all;
use marubatsu::live::{
    PLAYER_ROUTE, Proof, Refusal, Reply, Request, Secret, Statement,
    player_messages::{Command, PlayerReply, PlayerRequest, Profile, RowChange, Stored, row_hash},
};
use rand::{Rng, SeedableRng};
use tokio::time::sleep;

use crate::{
    client::{Client, Received, joining, play, secret},
    host::{Server, Store},
};

on_both_stores!(
    a_link_gives_the_same_seats_on_any_server_and_removal_takes_them_away,
    a_link_expires_and_an_address_makes_only_so_many_players,
    a_deleted_player_leaves_results_and_no_name,
    servers_killed_at_random_lose_no_acknowledged_change,
);

const CODE: Secret = Secret(*b"a recovery code!");
const TICKET: Secret = Secret(*b"a link's ticket!");

struct Device {
    client: Client,
    profile: Profile,
}

fn bearing(code: Secret, person: u32) -> Proof {
    code.prove(Statement::Bearer(secret(person).public_key()))
}

impl Device {
    async fn of(address: &str, person: u32) -> Received<Self> {
        let client = Client::connect_to(address, PLAYER_ROUTE, &[]).await.map_err(|_| None)?;
        let mut device = Self { client: client.prove(person).await?, profile: Profile::default() };
        device.next().await?;
        Ok(device)
    }

    async fn next(&mut self) -> Received<PlayerReply> {
        loop {
            match self.client.reply().await? {
                Reply::Player(PlayerReply::Refused(refusal)) => return Err(Some(refusal)),
                Reply::Player(PlayerReply::Profile(profile)) => {
                    self.profile = profile.clone();
                    return Ok(PlayerReply::Profile(profile));
                }
                Reply::Player(reply) => return Ok(reply),
                _ => {}
            }
        }
    }

    async fn ask(&mut self, request: PlayerRequest) -> Received<PlayerReply> {
        self.client.send(&Request::Player(request)).await?;
        loop {
            match self.next().await? {
                PlayerReply::Profile(_) | PlayerReply::Changed(_) => {}
                reply => return Ok(reply),
            }
        }
    }

    async fn command(&mut self, command: Command) -> Received<()> {
        self.ask(PlayerRequest::Command(command, "Test".into())).await.map(drop)
    }

    async fn compare(&mut self) -> Received<()> {
        self.ask(PlayerRequest::Compare(self.profile.player.clone().unwrap(), Vec::new()))
            .await
            .map(drop)
    }

    async fn get(&mut self, key: &str) -> Received<Option<String>> {
        let PlayerReply::Rows(mut values) = self.ask(PlayerRequest::Get(vec![key.into()])).await?
        else {
            panic!()
        };
        Ok(values.remove(0))
    }

    async fn put(&mut self, key: &str, old: Option<&str>, value: String) -> Received<bool> {
        let row = RowChange { key: key.into(), base: old.map(|old| row_hash(key, old)), value };
        Ok(self.ask(PlayerRequest::Put(vec![row])).await?
            == PlayerReply::Stored(vec![Stored::Saved]))
    }

    fn code(&self) -> u32 {
        self.profile.link.as_ref().unwrap().other.as_ref().unwrap().code
    }
}

/// Two with PostgreSQL, and one with SQLite.
fn servers(store: &Store) -> Vec<Server> {
    (0..1 + u8::from(store.is_postgres())).map(|_| Server::start(store, "")).collect()
}

async fn a_link_gives_the_same_seats_on_any_server_and_removal_takes_them_away(store: Store) {
    let servers = servers(&store);
    let [here, there] = [&servers[0].address[..], &servers.last().unwrap().address];
    let [host, friend] = Client::pair([here; 2], "game=four", None).await;
    let watcher = Client::enter(there, &joining(3, &host.view().room)).await.unwrap();
    let (mut old, mut new) =
        (Device::of(here, 1).await.unwrap(), Device::of(there, 3).await.unwrap());
    old.command(Command::MakeLink(TICKET.public_key())).await.unwrap();
    // A proof that was overheard is no use to another device.
    assert_eq!(
        new.command(Command::OpenLink(bearing(TICKET, 4))).await,
        Err(Some(Refusal::NoSuchLink))
    );
    new.command(Command::OpenLink(bearing(TICKET, 3))).await.unwrap();
    old.next().await.unwrap();
    let code = old.code();
    assert_eq!(old.command(Command::ConfirmLink(code)).await, Err(Some(Refusal::NoSuchLink)));
    new.command(Command::ConfirmLink(new.code())).await.unwrap();
    assert_eq!(old.command(Command::ConfirmLink(code + 1)).await, Err(Some(Refusal::NoSuchLink)));
    old.command(Command::ConfirmLink(code)).await.unwrap();

    let (mut players, mut host) = ([watcher, friend], host);
    players[0].until(|view| view.you.is_some()).await.unwrap();
    play(&mut players, "4 4").await;
    new.command(Command::RemoveDevice(secret(1).public_key().to_string())).await.unwrap();
    assert_eq!(host.refusal().await, Some(Refusal::Removed));
    assert_eq!(Device::of(here, 1).await.err(), Some(Some(Refusal::Removed)));
    play(&mut players, "5").await;
}

async fn a_link_expires_and_an_address_makes_only_so_many_players(store: Store) {
    let server = Server::start(&store, "--players-per-address 1");
    let [mut old, mut new] = [
        Device::of(&server.address, 1).await.unwrap(),
        Device::of(&server.address, 2).await.unwrap(),
    ];
    old.command(Command::MakeLink(TICKET.public_key())).await.unwrap();
    assert!((590..=600).contains(&old.profile.link.as_ref().unwrap().seconds_left));
    store.execute("UPDATE links SET expires_at = expires_at - 600").await;
    assert_eq!(
        new.command(Command::OpenLink(bearing(TICKET, 2))).await,
        Err(Some(Refusal::NoSuchLink))
    );
    old.command(Command::SetRecovery(CODE.public_key())).await.unwrap();
    assert_eq!(
        new.command(Command::SetRecovery(TICKET.public_key())).await,
        Err(Some(Refusal::TooManyPlayers))
    );
}

async fn a_deleted_player_leaves_results_and_no_name(store: Store) {
    let server = Server::start(&store, "");
    let mut players = Client::pair([&server.address[..]; 2], "game=four", None).await;
    play(&mut players, "4 4").await;
    let mut devices = Vec::new();
    for ((person, code), player) in (1..).zip([CODE, TICKET]).zip(&players) {
        let mut device = Device::of(&server.address, person).await.unwrap();
        device.command(Command::SetRecovery(code.public_key())).await.unwrap();
        device.compare().await.unwrap();
        assert!(
            device
                .put("game:1", None, format!("0 kept now {}", player.view().record))
                .await
                .unwrap()
        );
        devices.push(device);
    }
    let everything = "SELECT contents FROM rooms UNION ALL SELECT contents FROM library
        UNION ALL SELECT id FROM devices UNION ALL SELECT device FROM seats
        UNION ALL SELECT recovery_key FROM players";
    let traces = [
        "Player 1".into(),
        hex::encode("Player 1"),
        secret(1).public_key().to_string(),
        CODE.public_key().to_string(),
    ];
    let held = store.select(everything).await;
    assert!(traces.iter().all(|trace| held.contains(trace)));
    assert!(!held.contains(&secret(1).to_hex()) && !held.contains(&CODE.to_hex()));

    devices[0].command(Command::Delete).await.unwrap();
    let view = players[1].until(|view| view.record.contains("end=o-left")).await.unwrap();
    assert!(view.record.ends_with("&friend-name=00") && view.may_offer.is_empty());
    assert!(devices[1].get("game:1").await.unwrap().unwrap().ends_with("&friend-name=00"));
    let mut held = store.select(everything).await;
    for suffix in ["", "-wal"].into_iter().filter(|_| !store.is_postgres()) {
        held += &String::from_utf8_lossy(&fs::read(store.location() + suffix).unwrap());
    }
    assert_eq!(traces.iter().find(|&trace| held.contains(trace)), None);
    assert_eq!(store.select("SELECT id FROM players").await.len(), 32);
}

/// Three devices add lines to the same few rows, as pages do to a game's tree.
async fn servers_killed_at_random_lose_no_acknowledged_change(store: Store) {
    let servers = RefCell::new(servers(&store));
    let address = |person: u32| {
        let servers = servers.borrow();
        servers.get(person as usize % servers.len().max(1)).map(|it| it.address.clone())
    };
    for person in 0..3 {
        let command = if person == 0 {
            Command::SetRecovery(CODE.public_key())
        } else {
            Command::Recover(bearing(CODE, person))
        };
        Device::of(&address(person).unwrap(), person)
            .await
            .unwrap()
            .command(command)
            .await
            .unwrap();
    }
    let (acknowledged, is_over) = (RefCell::new(BTreeSet::new()), Cell::new(false));
    let add_lines = async |address: String, person: u32, next: &mut u32| -> Received<()> {
        let mut device = Device::of(&address, person).await?;
        device.compare().await?;
        while !is_over.get() {
            let (key, line) = (format!("game:{}", *next % 3), format!("{person}.{next}"));
            let old = device.get(&key).await?;
            let lines = BTreeSet::from_iter(old.iter().flat_map(|it| it.lines()).chain([&*line]));
            if device.put(&key, old.as_deref(), Vec::from_iter(lines).join("\n")).await? {
                acknowledged.borrow_mut().insert(line);
                *next += 1;
            }
        }
        Ok(())
    };
    let device = async |person: u32| {
        let mut next = 0;
        while !is_over.get() {
            if let Some(address) = address(person) {
                _ = add_lines(address, person, &mut next).await;
            }
            sleep(Duration::from_millis(5)).await;
        }
    };
    let killer = async {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for _ in 0..20 {
            let enough = acknowledged.borrow().len() + random.random_range(3..20);
            while acknowledged.borrow().len() < enough {
                sleep(Duration::from_millis(1)).await;
            }
            let victim = random.random_range(0..servers.borrow().len());
            drop(servers.borrow_mut().remove(victim));
            servers.borrow_mut().push(Server::start(&store, ""));
        }
        is_over.set(true);
    };
    tokio::join!(join_all((0..3).map(device)), killer);
    for person in 0..3 {
        let mut device = Device::of(&address(person).unwrap(), person).await.unwrap();
        device.compare().await.unwrap();
        let mut lines = BTreeSet::new();
        for key in ["game:0", "game:1", "game:2"] {
            lines.extend(device.get(key).await.unwrap().unwrap().lines().map(String::from));
        }
        assert!(lines.is_superset(&acknowledged.borrow()));
    }
}
