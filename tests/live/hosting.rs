//! What a host sees: the store's place, health, the log and a clean stop.

use std::{fs, process::Command};

use marubatsu::{
    Mark,
    live::{Refusal, Reply, Request},
};

use crate::{
    client::{Client, hosting, joining, play, secret},
    host::{Server, Store},
};

on_both_stores!(
    it_stops_cleanly_and_logs_no_secret,
    a_store_of_a_later_version_is_left_alone,
    a_room_of_format_1_opens,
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
    assert!(log.contains("A host has come") && log.contains("Stopping"), "{log}");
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

async fn a_room_of_format_1_opens(store: Store) {
    Server::start(&store, "").wait_for_health(200).await;
    store.execute(include_str!("rooms-1.sql")).await;
    let server = Server::start(&store, "");
    let friend = Client::enter(&server.address, &joining(2, "3kw6i955o3tt6")).await.unwrap();
    assert_eq!((&friend.moves()[..], friend.view().you), ("445", Some(Mark::X)));
    assert_eq!((friend.view().running, friend.view().offer.is_some()), (Some(Mark::X), true));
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
async fn the_usual_store_is_in_the_data_folder() {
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
