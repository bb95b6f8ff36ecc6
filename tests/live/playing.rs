use marubatsu::{
    Cell, Ending, Mark,
    live::{Action, Offer, Refusal, Request, TimeControl, View},
};

use crate::{
    client::{Client, hosting, joining, play},
    host::{Server, Store},
};

on_both_stores!(
    a_whole_game_and_its_rematch,
    of_many_who_come_at_once_one_takes_the_seat,
    two_tabs_share_a_seat_and_play_one_move,
    the_server_calls_time,
    a_game_that_is_followed_off_screen_is_shown_and_its_player_counts_as_gone,
);

async fn a_whole_game_and_its_rematch(store: Store) {
    let server = Server::start(&store, "");
    let mut players = Client::pair([&server.address[..]; 2], "game=four&moves=1", None).await;
    let mut watcher =
        Client::enter(&server.address, &joining(3, &players[0].view().room)).await.unwrap();
    watcher.act(Action::Resign).await.unwrap();
    assert_eq!(watcher.refusal().await, Some(Refusal::NotSeated));

    play(&mut players, "2 1 2 1 2 1").await;
    watcher.until(|view| view.game_version.played == 7).await.unwrap();
    assert_eq!(watcher.record().ending(), Some(Ending::Line { winner: Mark::O }));
    for player in &mut players {
        player.act(Action::Offer(Offer::Rematch)).await.unwrap();
    }
    for (player, side) in players.iter_mut().zip([Mark::X, Mark::O]) {
        assert_eq!(
            player.until(|view| view.game_version.round == 1).await.unwrap().you,
            Some(side)
        );
    }
    play(&mut players, "4 5").await;
    assert_eq!(players[1].moves(), "45");
}

async fn of_many_who_come_at_once_one_takes_the_seat(store: Store) {
    let server = Server::start(&store, "");
    let host = Client::enter(&server.address, &hosting(0, "game=four", None)).await.unwrap();
    let requests: Vec<_> = (1..30).map(|person| joining(person, &host.view().room)).collect();
    let arrivals = requests.iter().map(|request| Client::enter(&server.address, request));
    let guests = futures_util::future::try_join_all(arrivals).await.unwrap();
    assert_eq!(Vec::from_iter(guests.iter().filter_map(|it| it.view().you)), [Mark::X]);
}

async fn two_tabs_share_a_seat_and_play_one_move(store: Store) {
    let server = Server::start(&store, "");
    let [mut tab, mut friend] = Client::pair([&server.address[..]; 2], "game=four", None).await;
    // A request for a room that is sent again finds the same one.
    let mut other_tab =
        Client::enter(&server.address, &hosting(1, "game=four", None)).await.unwrap();
    assert_eq!((other_tab.view().you, &other_tab.view().room), (Some(Mark::O), &tab.view().room));

    let first = |column| friend.request(Action::Move(Cell::new(column, 0)));
    let (fourth, fifth) = (first(3), first(4));
    tab.send(&fourth).await.unwrap();
    friend.until(|view| view.game_version.played == 1).await.unwrap();
    other_tab.send(&fourth).await.unwrap();
    other_tab.send(&fifth).await.unwrap();
    assert_eq!(other_tab.refusal().await, Some(Refusal::TooLate));

    let is_host_there = |view: &View| view.players[0].as_ref().unwrap().is_connected;
    drop(tab);
    friend.act(Action::Move(Cell::new(3, 1))).await.unwrap();
    assert!(is_host_there(friend.until(|view| view.game_version.played == 2).await.unwrap()));
    drop(other_tab);
    friend.until(|view| !is_host_there(view)).await.unwrap();
    assert_eq!(friend.moves(), "44");
}

async fn the_server_calls_time(store: Store) {
    let (server, time_control) =
        (Server::start(&store, ""), TimeControl { seconds: 1, increment: 0 });
    let mut players = Client::pair([&server.address[..]; 2], "game=four", Some(time_control)).await;
    play(&mut players, "4 4").await;
    for player in &mut players {
        player.until(|view| view.running.is_none()).await.unwrap();
        assert_eq!(player.record().ending(), Some(Ending::Time { winner: Mark::X }));
    }
}

async fn a_game_that_is_followed_off_screen_is_shown_and_its_player_counts_as_gone(store: Store) {
    let server = Server::start(&store, "");
    let mut players = Client::pair([&server.address[..]; 2], "game=four", None).await;
    play(&mut players, "4 4").await;
    let [mut host, mut friend] = players;
    let room = host.view().room.clone();
    host.send(&Request::Follow { room, is_present: false, sealed: None }).await.unwrap();
    assert!(friend.until(|view| view.claim_in.is_some()).await.unwrap().claim_in > Some(50_000));
    friend.act(Action::Claim { is_draw: false }).await.unwrap();
    assert_eq!(friend.refusal().await, Some(Refusal::TooLate));
    friend.act(Action::Resign).await.unwrap();
    host.until(|view| view.record.contains("end=x-resigned")).await.unwrap();
}
