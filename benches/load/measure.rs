use std::{fs, sync::Arc, time::Duration};

use clap::Parser;
use futures_util::{StreamExt, stream};
use marubatsu::live::{Action, TimeControl};
use tokio::time::{Instant, sleep_until};

use crate::support::{
    client::{Client, Received, hosting, joining, long_game},
    host::{Server, Store},
};

const BETWEEN_MOVES: Duration = Duration::from_secs(2);
const ARRIVING_AT_ONCE: usize = 50;

#[derive(Parser)]
struct Options {
    /// How many games are played at once, for each run
    #[arg(long, value_delimiter = ',', default_value = "500,5000")]
    games: Vec<u32>,
    #[arg(long, value_delimiter = ',', default_value = "sqlite,postgres", value_parser = ["sqlite", "postgres"])]
    stores: Vec<String>,
    /// How many moves of each game are timed
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=200))]
    moves: u32,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run() {
    let Options { games, stores, moves } = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!(
        "| Store | Games | Median | 99th percentile | Worst | Server's memory | With the database's |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for name in &stores {
        for &count in &games {
            let store = if name == "sqlite" { Store::sqlite() } else { Store::postgres() };
            let limits = ["connections", "connections-per-address", "games-per-address"];
            let server =
                Server::start(&store, &limits.map(|it| format!("--{it} {} ", 2 * count)).concat());
            let mut times = play_all(&server.address, count, moves).await;
            times.sort();
            let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1000.0;
            let own = megabytes(&server.process.id().to_string(), "status", "VmHWM:");
            println!(
                "| {name} | {count} | {:.1} ms | {:.1} ms | {:.0} ms | {own:.0} MB | {:.0} MB |",
                at(50),
                at(99),
                at(100),
                own + database_megabytes(&store),
            );
        }
    }
}

async fn play_all(address: &str, count: u32, moves: u32) -> Vec<Duration> {
    let (start, started) = tokio::sync::watch::channel(None::<Instant>);
    let (time_control, cells) =
        (Some(TimeControl { seconds: 600, increment: 5 }), Arc::new(long_game()));
    #[allow(clippy::async_yields_async, reason = "the games are awaited once all have arrived")]
    let arrive = async |game: u32| {
        let host =
            Client::enter(address, &hosting(2 * game, "game=five", time_control)).await.unwrap();
        let friend = Client::enter(address, &joining(2 * game + 1, &host.view().room)).await;
        let (mut players, mut started, cells) =
            ([host, friend.unwrap()], started.clone(), Arc::clone(&cells));
        tokio::spawn(async move {
            let waiting = async { started.wait_for(Option::is_some).await.unwrap().unwrap() };
            let first = listening(&mut players, waiting).await + BETWEEN_MOVES * game / count;
            let mut times = Vec::new();
            for index in 0..moves {
                // Timed from when it was due, so that a stall of the client or of an earlier move counts.
                let due = first + BETWEEN_MOVES * index;
                listening(&mut players, sleep_until(due)).await;
                play(&mut players, cells[index as usize]).await.unwrap();
                times.push(due.elapsed());
                players[0].until(|view| u32::from(view.game_version.played) > index).await.unwrap();
                players.reverse();
            }
            (times, players)
        })
    };
    let games: Vec<_> =
        stream::iter(0..count).map(arrive).buffer_unordered(ARRIVING_AT_ONCE).collect().await;
    start.send_replace(Some(Instant::now() + Duration::from_secs(1)));
    let ended = futures_util::future::try_join_all(games).await.unwrap();
    ended.into_iter().flat_map(|(times, _)| times).collect()
}

/// Ends when the friend has the move.
async fn play([mover, friend]: &mut [Client; 2], cell: marubatsu::Cell) -> Received<()> {
    let before = mover.view().game_version.played;
    mover.act(Action::Move(cell)).await?;
    friend.until(|view| view.game_version.played > before).await.map(drop)
}

/// Reads both sockets meanwhile, which answers the server's pings.
async fn listening<T>([one, other]: &mut [Client; 2], wait: impl Future<Output = T>) -> T {
    tokio::pin!(wait);
    loop {
        tokio::select! {
            result = &mut wait => return result,
            reply = one.reply() => drop(reply.unwrap()),
            reply = other.reply() => drop(reply.unwrap()),
        }
    }
}

fn megabytes(process: &str, file: &str, field: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default();
    let kibibytes =
        text.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    kibibytes.map_or(0.0, |it| it.parse::<f64>().unwrap() * 1024.0 / 1e6)
}

/// PostgreSQL's processes, with what they share counted once.
fn database_megabytes(store: &Store) -> f64 {
    let Ok(lock) = fs::read_to_string(store.folder.path().join("data/postmaster.pid")) else {
        return 0.0;
    };
    let parent = lock.lines().next().unwrap();
    let children = fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).unwrap();
    children
        .split_whitespace()
        .chain([parent])
        .map(|it| megabytes(it, "smaps_rollup", "Pss:"))
        .sum()
}
