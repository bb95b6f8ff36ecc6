//! Servers that are killed, and a database that is restarted.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use futures_util::future::join_all;
use marubatsu::{
    Cell as Square, Mark,
    live::{Action, Refusal, Reply, Request, TimeControl, View},
};
use rand::{Rng, SeedableRng};
use tokio::time::sleep;

use crate::{
    client::{Client, Received, hosting, joining, long_game, play},
    host::{Server, Store},
};

on_both_stores!(
    fifty_kills_lose_and_double_no_move,
    no_clock_runs_while_the_service_is_down_or_until_its_player_is_back,
    a_write_that_fails_is_tried_again_with_no_clock_running_and_nobody_disconnected,
);

/// What two players know of their game, whatever becomes of the server.
struct Match {
    people: [u32; 2],
    room: Option<String>,
    acknowledged: usize,
    /// The last move that was sent, and who sent it.
    sent: Option<(usize, Request)>,
}

impl Match {
    /// Plays on until the game is played out, or the server is lost.
    async fn play(&mut self, address: &str, on_move: impl Fn()) -> Received<()> {
        let (moves, [host, friend]) = (long_game(), self.people);
        let request =
            self.room.as_ref().map_or(hosting(host, "game=five", None), |it| joining(host, it));
        let host = Client::enter(address, &request).await?;
        let room = self.room.insert(host.view().room.clone());
        let mut players = [host, Client::enter(address, &joining(friend, room)).await?];
        assert_eq!(players.each_ref().map(|it| it.view().you), [Some(Mark::O), Some(Mark::X)]);
        let kept = Vec::from_iter(players[1].record().game.placed());
        assert!((self.acknowledged..=self.acknowledged + 1).contains(&kept.len()));
        assert_eq!(kept, moves[..kept.len()]);

        loop {
            // On a new connection this repeats a move, which may or may not have been stored.
            if let Some((index, request)) = &self.sent {
                players[index % 2].send(request).await?;
                for player in &mut players {
                    player.until(|view| usize::from(view.game_version.played) > *index).await?;
                    self.acknowledged = index + 1;
                    assert_eq!(Vec::from_iter(player.record().game.placed()), moves[..=*index]);
                }
                on_move();
            }
            let Some(&cell) = moves.get(self.acknowledged) else { return Ok(()) };
            sleep(Duration::from_millis(3)).await;
            let request = players[0].request(Action::Move(cell));
            self.sent = Some((self.acknowledged, request));
        }
    }
}

async fn fifty_kills_lose_and_double_no_move(store: Store) {
    const ROOMS: u32 = 6;
    let (address, played, is_last) = (RefCell::new(None::<String>), Cell::new(0), Cell::new(false));
    let room = async |room: u32| {
        for game in (room..).step_by(ROOMS as usize) {
            let people = [2 * game, 2 * game + 1];
            let mut game = Match { people, room: None, acknowledged: 0, sent: None };
            loop {
                // A dead server's port may be another test's by now.
                let current = address.borrow().clone();
                let on_move = || played.set(played.get() + 1);
                match current {
                    None => {}
                    Some(current) => match game.play(&current, on_move).await {
                        Ok(()) => break,
                        Err(refusal) => assert!(matches!(refusal, None | Some(Refusal::TooFast))),
                    },
                }
                sleep(Duration::from_millis(5)).await;
            }
            if is_last.get() {
                break;
            }
        }
    };
    let killer = async {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for _ in 0..50 {
            let (server, enough) =
                (Server::start(&store, ""), played.get() + random.random_range(20..80));
            address.replace(Some(server.address.clone()));
            while played.get() < enough {
                sleep(Duration::from_millis(1)).await;
            }
            address.take();
        }
        let server = Server::start(&store, "");
        address.replace(Some(server.address.clone()));
        is_last.set(true);
        server
    };
    tokio::join!(join_all((0..ROOMS).map(room)), killer);
    assert!(played.get() > 1000);
}

fn time_left(view: &View) -> u32 {
    view.players[0].as_ref().unwrap().milliseconds_left
}

async fn no_clock_runs_while_the_service_is_down_or_until_its_player_is_back(store: Store) {
    let (server, time_control) =
        (Server::start(&store, ""), TimeControl { seconds: 3, increment: 0 });
    let mut players = Client::pair([&server.address[..]; 2], "game=four", Some(time_control)).await;
    play(&mut players, "4 4").await;
    drop(server);
    sleep(Duration::from_secs(4)).await;

    let server = Server::start(&store, "");
    let mut friend =
        Client::enter(&server.address, &joining(2, &players[0].view().room)).await.unwrap();
    friend.until(|view| view.is_paused).await.unwrap();
    sleep(Duration::from_secs(4)).await;
    let mut host =
        Client::enter(&server.address, &joining(1, &players[0].view().room)).await.unwrap();
    assert_eq!((host.view().running, host.record().ending()), (Some(Mark::O), None));
    assert!(time_left(host.view()) > 0);
    host.until(|view| view.record.contains("end=o-out-of-time")).await.unwrap();
}

/// As on a full disk, where the small rows of the heartbeats may still fit.
async fn a_write_that_fails_is_tried_again_with_no_clock_running_and_nobody_disconnected(
    store: Store,
) {
    let servers =
        Vec::from_iter((0..1 + u8::from(store.is_postgres())).map(|_| Server::start(&store, "")));
    let addresses = [&servers[0].address[..], &servers.last().unwrap().address];
    let time_control = Some(TimeControl { seconds: 5, increment: 0 });
    let mut players = Client::pair(addresses, "game=four", time_control).await;
    let host = Client::enter(addresses[1], &hosting(3, "game=five", None)).await.unwrap();
    let friend = Client::enter(addresses[0], &joining(4, &host.view().room)).await.unwrap();
    let mut others = [host, friend];
    let (fail, mend) = match store.is_postgres() {
        true => (
            "ALTER TABLE rooms ADD CONSTRAINT fails CHECK (contents NOT LIKE '%moves=445%')",
            "ALTER TABLE rooms DROP CONSTRAINT fails",
        ),
        false => (
            "CREATE TRIGGER fails BEFORE UPDATE ON rooms WHEN new.contents LIKE '%moves=445%'
            BEGIN SELECT raise(ABORT, 'disk full'); END",
            "DROP TRIGGER fails",
        ),
    };
    store.execute(fail).await;
    play(&mut players, "4 4").await;
    players[0].act(Action::Move(Square::new(4, 0))).await.unwrap();
    players[1].until(|view| view.is_paused).await.unwrap();
    play(&mut others, "h8 h9").await;
    for _ in 0..3 {
        while players[0].reply().await.unwrap() != Reply::Busy {}
    }
    store.execute(mend).await;
    for player in &mut players {
        let view = player.until(|view| view.running == Some(Mark::X)).await.unwrap();
        assert!(view.record.contains("moves=445") && time_left(view) > 0);
    }
    play(&mut players, "5").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn players_on_two_servers_play_on_when_one_is_killed() {
    let store = Store::postgres();
    let [first, second] = [(); 2].map(|()| Server::start(&store, ""));
    let time_control = Some(TimeControl { seconds: 3, increment: 0 });
    let mut players =
        Client::pair([&first.address, &second.address], "game=four", time_control).await;
    play(&mut players, "1 2 1").await;
    let is_friend_there = |view: &View| view.players[1].as_ref().unwrap().is_connected;
    players[0].until(is_friend_there).await.unwrap();

    drop(second);
    players[0].until(|view| !is_friend_there(view)).await.unwrap();
    sleep(Duration::from_secs(2)).await;
    players[1] = Client::enter(&first.address, &joining(2, &players[0].view().room)).await.unwrap();
    play(&mut players, "2 1 2 1").await;
    assert_eq!((&players[1].moves()[..], players[1].view().you), ("1212121", Some(Mark::X)));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_room_too_large_for_a_notification_still_reaches_the_other_server() {
    let store = Store::postgres();
    let [first, second] = [(); 2].map(|()| Server::start(&store, ""));
    let mut players = Client::pair([&first.address, &second.address], "game=four", None).await;
    let enlarge = "UPDATE rooms
        SET version = version + 1, contents = replace(contents, 'Player 1', repeat('x', 9000))";
    store.execute(enlarge).await;
    play(&mut players, "1 2 3").await;
    assert_eq!(players[1].view().players[0].as_ref().unwrap().name.len(), 9000);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_database_orders_moves_that_reach_two_servers_at_once() {
    let store = Store::postgres();
    let [first, second] = [(); 2].map(|()| Server::start(&store, ""));
    let addresses = [&first.address[..], &second.address];
    let mut tabs = Vec::from(Client::pair(addresses, "game=five", None).await);
    for (person, address) in [(1, addresses[1]), (2, addresses[0])] {
        tabs.push(Client::enter(address, &joining(person, &tabs[0].view().room)).await.unwrap());
    }
    for (played, cells) in long_game().chunks(4).take(30).enumerate() {
        let movers = [played % 2, played % 2 + 2];
        for index in movers {
            tabs[index].act(Action::Move(cells[index])).await.unwrap();
        }
        let outcomes = join_all(tabs.iter_mut().map(async |tab| {
            while tab.until(|view| usize::from(view.game_version.played) > played).await.is_err() {}
            tab.record().game
        }));
        let games = outcomes.await;
        assert!(games.iter().all(|game| *game == games[0] && game.moves().len() == played + 1));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_game_outlasts_a_crash_of_the_database_with_its_clock_stopped() {
    let (store, time_control) = (Store::postgres(), TimeControl { seconds: 10, increment: 0 });
    let servers = [(); 2].map(|()| Server::start(&store, ""));
    let mut players =
        Client::pair(servers.each_ref().map(|it| &it.address[..]), "game=four", Some(time_control))
            .await;
    play(&mut players, "1 2").await;
    let room = players[0].view().room.clone();

    assert!(store.control("stop"));
    for (player, server) in players.iter_mut().zip(&servers) {
        assert_eq!(player.refusal().await, Some(Refusal::Off));
        server.wait_for_health(503).await;
        assert_eq!(server.get("/").0, 200);
    }
    sleep(Duration::from_secs(11)).await;
    assert!(store.control("start"));
    for ((player, server), person) in players.iter_mut().zip(&servers).zip(1..) {
        server.wait_for_health(200).await;
        *player = Client::enter(&server.address, &joining(person, &room)).await.unwrap();
    }
    play(&mut players, "1 2 1 2 1").await;
    assert_eq!(players[1].moves(), "1212121");
}
