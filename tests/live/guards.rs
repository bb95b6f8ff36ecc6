//! The limits, and input that is malformed.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use marubatsu::{
    Cell,
    live::{Action, Refusal, Request, Statement, encode},
};
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::{
    client::{Client, Received, hosting, joining, long_game, play, secret},
    host::{Server, Store},
};

on_both_stores!(
    what_is_malformed_is_named_and_harms_no_game,
    an_address_has_only_so_many_open_games,
    cancelled_games_cannot_fill_the_store,
    names_stay_text,
    a_watcher_who_reads_late_catches_up,
    old_games_are_deleted,
    a_damaged_room_harms_no_other,
);

async fn what_is_malformed_is_named_and_harms_no_game(store: Store) {
    let server = Server::start(&store, "");
    let mut players = Client::pair([&server.address[..]; 2], "game=four", None).await;
    let binary = |request| Message::binary(encode(&request));
    let stale = Request::Prove {
        proof: secret(1).prove(Statement::Connection([0; 16])),
        page: String::new(),
    };
    for (message, refusal) in [
        (Message::text("hello"), Refusal::Malformed),
        (Message::binary(vec![]), Refusal::Malformed),
        (Message::binary(vec![0xff; 40]), Refusal::Malformed),
        (Message::binary([encode(&Request::Ping), vec![0]].concat()), Refusal::Malformed),
        (Message::binary(vec![0; 8193]), Refusal::TooLarge),
        (binary(Request::Ping), Refusal::NotProven),
        (binary(stale), Refusal::NotProven),
    ] {
        let mut client = Client::connect(&server.address, &[]).await.unwrap();
        client.socket.send(message).await.unwrap();
        assert_eq!(client.refusal().await, Some(refusal));
        let Some(Ok(Message::Close(Some(frame)))) = client.socket.next().await else {
            panic!("not closed for {refusal:?}")
        };
        assert_eq!(frame.reason, refusal.to_string());
    }
    for (arrival, refusal) in [
        (joining(3, "'; DROP TABLE"), Refusal::NoSuchGame),
        (joining(3, "0000000000000"), Refusal::NoSuchGame),
        (hosting(3, "game=chess", None), Refusal::BadGame),
        (hosting(3, "game=four&moves=1212121", None), Refusal::BadGame),
    ] {
        assert_eq!(Client::enter(&server.address, &arrival).await.err(), Some(Some(refusal)));
    }
    for (player, cell, refusal) in [
        (0, Cell::new(255, 255), Refusal::IllegalMove),
        (0, Cell::new(0, 3), Refusal::IllegalMove),
        (1, Cell::new(0, 0), Refusal::NotYourTurn),
    ] {
        players[player].act(Action::Move(cell)).await.unwrap();
        assert_eq!(players[player].refusal().await, Some(refusal));
    }
    play(&mut players, "4 4").await;
    assert_eq!(players[0].moves(), "44");
}

async fn host_through(server: &Server, forwarded_for: &str, person: u32) -> Received<Client> {
    let client = Client::connect(&server.address, &[("x-forwarded-for", forwarded_for)]).await;
    let mut client = client.unwrap().prove(person).await?;
    client.send(&hosting(person, "game=four", None).1).await?;
    client.reply().await.map(|_| client)
}

#[tokio::test]
async fn an_address_is_found_behind_as_many_proxies_as_are_trusted_with_or_without_a_port() {
    let store = Store::sqlite();
    let server = Server::start(&store, "--games-per-address 1 --trusted-hops 2");
    for (person, (forwarded_for, is_new)) in (1..).zip([
        ("192.0.2.1, 10.0.0.1", true),
        ("junk, 192.0.2.9,192.0.2.1:4711, 10.0.0.2:80", false),
        ("192.0.2.1", false),
        ("192.0.2.2:4711, 10.0.0.1", true),
        ("[2001:db8::1]:4711, 10.0.0.1", true),
        ("2001:db8::2, 10.0.0.1", false),
    ]) {
        assert_eq!(
            host_through(&server, forwarded_for, person).await.is_ok(),
            is_new,
            "{forwarded_for}"
        );
    }
}

async fn an_address_has_only_so_many_open_games(store: Store) {
    let server = Server::start(&store, "--games-per-address 2 --behind-proxy");
    let host_from = async |address, person| host_through(&server, address, person).await;
    let mut first = host_from("192.0.2.1", 1).await.unwrap();
    assert!(host_from("192.0.2.1", 2).await.is_ok());
    assert_eq!(host_from("192.0.2.9, 192.0.2.1", 3).await.err(), Some(Some(Refusal::TooManyGames)));
    assert!(host_from("192.0.2.1", 2).await.is_ok() && host_from("192.0.2.2", 4).await.is_ok());
    first.act(Action::Cancel).await.unwrap();
    assert_eq!(first.refusal().await, Some(Refusal::Cancelled));
    assert!(host_from("192.0.2.1", 3).await.is_ok());
}

async fn cancelled_games_cannot_fill_the_store(store: Store) {
    let server = Server::start(&store, "--games-per-address 1");
    for person in 0..40 {
        let mut host =
            Client::enter(&server.address, &hosting(person, "game=four", None)).await.unwrap();
        host.act(Action::Cancel).await.unwrap();
        assert_eq!(host.refusal().await, Some(Refusal::Cancelled));
    }
    let refused = Client::enter(&server.address, &hosting(40, "game=four", None)).await;
    assert_eq!(refused.err(), Some(Some(Refusal::TooManyGames)));
}

async fn names_stay_text(store: Store) {
    let mut server = Server::start(&store, "");
    let [mut host, _] = Client::pair([&server.address[..]; 2], "game=four", None).await;
    for (typed, shown) in
        [("<b>'\"\\u0000&moves=1", "<b>'\"\\u0000&moves=1"), (" 花子\0\n🙂\u{202e} ", "花子 🙂")]
    {
        host.act(Action::Rename(typed.into())).await.unwrap();
        host.until(|view| view.players[0].as_ref().unwrap().name == shown).await.unwrap();
        drop(server);
        server = Server::start(&store, "");
        let friend = Client::enter(&server.address, &joining(2, &host.view().room)).await.unwrap();
        assert_eq!(
            (&friend.view().players[0].as_ref().unwrap().name[..], &friend.moves()[..]),
            (shown, "")
        );
        host = Client::enter(&server.address, &joining(1, &friend.view().room)).await.unwrap();
    }
    host.act(Action::Rename("x".repeat(25))).await.unwrap();
    assert_eq!(host.refusal().await, Some(Refusal::LongName));
    assert!(!server.log().contains("花子"));
}

async fn a_watcher_who_reads_late_catches_up(store: Store) {
    let server = Server::start(&store, "");
    let mut players = Client::pair([&server.address[..]; 2], "game=five", None).await;
    let mut watcher =
        Client::enter(&server.address, &joining(3, &players[0].view().room)).await.unwrap();
    let moves: Vec<String> = long_game().iter().take(150).map(Cell::to_string).collect();
    play(&mut players, &moves.join(" ")).await;
    watcher.until(|view| view.game_version.played == 150).await.unwrap();
    assert_eq!([players[1].moves(), watcher.moves()], [moves.concat(), moves.concat()]);
}

async fn old_games_are_deleted(store: Store) {
    let server = Server::start(&store, "");
    let host = Client::enter(&server.address, &hosting(1, "game=four", None)).await.unwrap();
    let request = joining(1, &host.view().room);
    drop(server);
    for (flags, is_kept) in [("", true), ("--keep-days 7", false)] {
        store.execute("UPDATE rooms SET used_at = used_at - 8 * 24 * 3600").await;
        let server = Server::start(&store, flags);
        server.wait_for_health(200).await;
        while !is_kept && !server.log().contains("Deleted") {
            sleep(Duration::from_millis(20)).await;
        }
        let refusal = Client::enter(&server.address, &request).await.err();
        assert_eq!(refusal, (!is_kept).then_some(Some(Refusal::NoSuchGame)));
    }
}

async fn a_damaged_room_harms_no_other(store: Store) {
    let server = Server::start(&store, "");
    let host = Client::enter(&server.address, &hosting(9, "game=five", None)).await.unwrap();
    drop(server);
    store.execute("UPDATE rooms SET contents = '{'").await;
    let server = Server::start(&store, "");
    let mut players = Client::pair([&server.address[..]; 2], "game=four", None).await;
    assert!(Client::enter(&server.address, &joining(9, &host.view().room)).await.is_err());
    play(&mut players, "4").await;
    server.expect_in_log("can't be read").await;
}

#[tokio::test]
async fn only_our_own_page_may_connect() {
    let store = Store::sqlite();
    let server = Server::start(&store, "--public-url https://play.example.org/games");
    let own = &server.address[..];
    for (origin, host, is_let_in) in [
        (&format!("http://{own}")[..], own, true),
        ("http://laptop.local:8377", "laptop.local:8377", true),
        ("https://play.example.org", own, true),
        ("http://play.example.org", own, false),
        ("https://other.example", own, false),
        ("http://127.0.0.1:1", own, false),
        ("null", own, false),
        // Anybody can point a name of theirs at this machine.
        ("http://other.example", "other.example", false),
    ] {
        match Client::connect(own, &[("origin", origin), ("host", host)]).await {
            Err(Error::Http(answer)) => assert!(!is_let_in && answer.status() == 403, "{origin}"),
            result => assert!(is_let_in && result.is_ok(), "{origin}"),
        }
    }
}

#[tokio::test]
async fn connections_and_their_rate_are_limited() {
    let store = Store::sqlite();
    for flag in ["--connections", "--connections-per-address"] {
        let server = Server::start(&store, &format!("{flag} 2"));
        let [mut host, _friend] = Client::pair([&server.address[..]; 2], "game=four", None).await;
        let request = joining(3, &host.view().room);
        let mut third =
            Client::connect(&server.address, &[("x-forwarded-for", "192.0.2.1")]).await.unwrap();
        assert_eq!(third.refusal().await, Some(Refusal::TooManyConnections));

        for _ in 0..300 {
            host.socket.feed(Message::binary(encode(&Request::Ping))).await.unwrap();
        }
        host.socket.flush().await.unwrap();
        assert_eq!(host.refusal().await, Some(Refusal::TooFast));
        drop(host);
        while let Err(refusal) = Client::enter(&server.address, &request).await {
            assert!(matches!(refusal, None | Some(Refusal::TooManyConnections)));
        }
    }
}

#[tokio::test]
async fn a_silent_connection_is_dropped_and_shown_as_gone() {
    let store = Store::sqlite();
    let server = Server::start(&store, "");
    let mut stranger = Client::connect(&server.address, &[]).await.unwrap();
    let [mut host, _asleep] = Client::pair([&server.address[..]; 2], "game=four", None).await;
    host.until(|view| !view.players[1].as_ref().unwrap().is_connected).await.unwrap();
    assert_eq!(stranger.refusal().await, Some(Refusal::NotProven));
}
