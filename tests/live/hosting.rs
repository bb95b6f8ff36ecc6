//! What a host sees: the store's place, health, the log and a clean stop.

use std::{fs, process::Command};

use futures_util::{SinkExt, StreamExt};
use marubatsu::{
    Mark,
    live::{Action, Offer, Refusal, Reply, Request, TimeControl, decode, encode},
};
use tokio_tungstenite::connect_async;

use crate::{
    client::{Client, hosting, joining, play, secret},
    host::{Server, Store},
};

on_both_stores!(
    it_stops_cleanly_and_logs_no_secret,
    a_store_of_a_later_version_is_left_alone,
    the_rooms_of_format_1_play_on,
);

async fn it_stops_cleanly_and_logs_no_secret(store: Store) {
    let mut server = Server::start(&store, "--log debug");
    assert_eq!(server.get("/health"), (200, "ok\n".into()));
    let mut players = Client::pair([&server.address[..]; 2], "game=four", None).await;
    play(&mut players, "4").await;
    let room = players[0].view().room.clone();

    assert!(Command::new("kill").arg(server.process.id().to_string()).status().unwrap().success());
    for mut player in players {
        assert_eq!(player.refusal().await, Some(Refusal::Stopping));
    }
    assert!(server.process.wait().unwrap().success());
    let log = server.log();
    assert!(log.contains("A room was opened") && log.contains("Stopping"), "{log}");
    for hidden in ["secret bytes", &hex::encode(secret(1).0), "hunter2", &room] {
        assert!(!log.contains(hidden), "{log}");
    }
    let server = Server::start(&store, "");
    assert_eq!(Client::enter(&server.address, &joining(2, &room)).await.unwrap().moves(), "4");
}

async fn a_store_of_a_later_version_is_left_alone(store: Store) {
    Server::start(&store, "").wait_for_health(200).await;
    store.execute("UPDATE _sqlx_migrations SET version = 999").await;
    let server = Server::start(&store, "");
    server.expect_in_log("this version's format").await;
    assert_eq!(server.get("/health").0, 503);
}

async fn the_rooms_of_format_1_play_on(store: Store) {
    Server::start(&store, "").wait_for_health(200).await;
    store.execute(include_str!("rooms-1.sql")).await;
    let server = Server::start(&store, "");
    let enter = async |room| {
        let host = Client::enter(&server.address, &joining(1, room)).await.unwrap();
        [host, Client::enter(&server.address, &joining(2, room)).await.unwrap()]
    };
    let sides = |players: &[Client; 2]| players.each_ref().map(|it| it.view().you.unwrap());

    let mut players = enter("3kw6i955o3tt6").await;
    let view = players[1].view();
    assert_eq!((view.running, view.offer), (Some(Mark::X), Some((Mark::O, Offer::Draw))));
    assert_eq!(view.time_control, Some(TimeControl { seconds: 300, increment: 3 }));
    play(&mut players, "5").await;
    assert_eq!((&players[1].moves()[..], sides(&players)), ("4455", [Mark::O, Mark::X]));

    // The friend has yet to answer the host's three pieces.
    let mut players = enter("swap2opening0").await;
    players[1].act(Action::TakeSide(Mark::O)).await.unwrap();
    for player in &mut players {
        player.until(|view| view.game_version.played == 4).await.unwrap();
    }
    play(&mut players, "a1").await;
    assert_eq!((&players[1].moves()[..], sides(&players)), ("h8h9i9a1", [Mark::X, Mark::O]));

    // The friend came after four pieces, with the sides swapped, and has made the only move since.
    let mut players = enter("swap2swapped0").await;
    assert_eq!(sides(&players), [Mark::X, Mark::O]);
    let may_take_back = |it: &Client| it.view().may_offer.contains(&Offer::TakeBack);
    assert_eq!(players.each_ref().map(may_take_back), [false, true]);
    play(&mut players, "c1").await;
    assert_eq!(players[0].view().running, Some(Mark::O));
    assert_eq!(
        players[0].view().record,
        "game=five&moves=h8h9i9a1b1c1&first=o&friend=o&live=swap2swapped0&setup=3&swap2=swapped\
        &id=im0o9ux6pw34&rev=1&friend-name=426f"
    );
}

#[tokio::test]
async fn an_old_page_plays_on_or_is_told_to_reload_and_takes_no_seat() {
    let store = Store::sqlite();
    let server = Server::start(&store, "");
    let games =
        [("four&moves=4", true), ("four&position=a1..o", false), ("five&moves=pass", false)];
    for (person, (game, is_readable)) in (10..).zip(games) {
        let request = hosting(person, &format!("game={game}"), None);
        let room = Client::enter(&server.address, &request).await.unwrap().view().room.clone();
        let (mut old, _) = connect_async(format!("ws://{}/live/1", server.address)).await.unwrap();
        old.send(encode(&joining(1, &room)).into()).await.unwrap();
        match decode(&old.next().await.unwrap().unwrap().into_data()).unwrap() {
            Reply::View(view) => assert!(is_readable && view.you == Some(Mark::X)),
            reply => assert!(!is_readable && reply == Reply::Refused(Refusal::Malformed)),
        }
        let next = Client::enter(&server.address, &joining(2, &room)).await.unwrap();
        assert_eq!(next.view().you.is_none(), is_readable);
    }
}

#[tokio::test]
async fn the_page_is_served_without_a_store_and_live_play_begins_when_there_is_one() {
    let store = Store::sqlite();
    let junk = "This is somebody's letter, and no database. ".repeat(30);
    fs::write(store.location(), &junk).unwrap();
    let server = Server::start(&store, "");
    assert_eq!((server.get("/health").0, server.get("/").0), (503, 200));
    let mut client = Client::connect(&server.address, &[]).await.unwrap();
    assert_eq!(client.refusal().await, Some(Refusal::Off));
    server.expect_in_log("live play is off").await;
    server.expect_in_log("not a database").await;
    assert_eq!(fs::read_to_string(store.location()).unwrap(), junk);

    fs::remove_file(store.location()).unwrap();
    server.wait_for_health(200).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_default_store_is_in_the_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("my data? 100% 日本");
    Server::spawn(Server::command("").env("XDG_DATA_HOME", &folder)).wait_for_health(200).await;
    assert!(folder.join("marubatsu/live.sqlite").is_file());
}

#[tokio::test]
async fn an_invitation_has_the_public_address() {
    let store = Store::sqlite();
    for (flags, start) in [
        ("", "http://localhost:1/"),
        ("--public-url https://example.org/play", "https://example.org/play/"),
    ] {
        let server = Server::start(&store, flags);
        let mut host =
            Client::enter(&server.address, &hosting(1, "game=four", None)).await.unwrap();
        host.send(&Request::Invite { page: "http://localhost:1/".into() }).await.unwrap();
        let invitation = loop {
            if let Reply::Invitation(invitation) = host.reply().await.unwrap() {
                break invitation;
            }
        };
        assert_eq!(invitation.link, format!("{start}#live={}&game=four", host.view().room));
    }
}
