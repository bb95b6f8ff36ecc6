//! `marubatsu book`: generates, extends or verifies an opening book.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rand::{SeedableRng, seq::IndexedRandom};

use super::{
    input::read_text,
    memory,
    output::{complain, print_finding, write_whole},
};
use crate::{
    engine::{
        Book,
        gravity::{
            authoring::{self, Draft, Solved, Task},
            bits::Bits,
            solver::{Shared, Solver},
            weights::tuned,
        },
        policy,
        variants::popout,
    },
    rules::Rules,
};

/// Positions added between two writes of the book.
const ROUND: usize = 3000;

#[derive(clap::Args)]
pub struct Options {
    /// The book to write, or to extend if it exists [default: book.gz, or book.txt for popout; with --verify, the built-in book]
    file: Option<PathBuf>,
    /// four, popout, or a board with gravity such as 9x4k4g
    #[arg(long, default_value = "four")]
    game: Rules,
    /// The book holds every position up to this many moves [default: as the built-in book, or 4]
    #[arg(long, value_name = "MOVES", value_parser = clap::value_parser!(u8).range(0..=10))]
    complete: Option<u8>,
    /// Check a book instead of writing one
    #[arg(long)]
    verify: bool,
    /// With --verify, how many entries to solve again from nothing
    #[arg(long, default_value_t = 100, requires = "verify")]
    sample: usize,
    /// Stop after this long; running again goes on from the checkpoint
    #[arg(long, default_value_t = 300)]
    minutes: u32,
    /// Stop before the book outgrows this many kilobytes
    #[arg(long, default_value_t = 270)]
    max_kb: usize,
    /// The size of the table that all cores share, in megabytes
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    table_mb: u32,
}

type Table = Arc<Shared<u64>>;

pub fn run(options: &Options) -> Result<()> {
    let (game, megabytes) = (options.game, options.table_mb);
    if game == Rules::POP_OUT {
        return pop_out(options);
    }
    let empty = Book::empty(game).with_context(|| {
        format!(
            "{game} can't have a book: that takes gravity, and width × (height + 1) of at most {}",
            Book::MOST_BITS
        )
    })?;
    ensure!(
        options.complete_through() < game.cell_count() as i32,
        "{game} has too few cells for that many moves"
    );
    let most = memory::table_mb_that_fits(megabytes);
    ensure!(
        most == megabytes,
        "a table of {megabytes} MB doesn't fit in memory; give --table-mb {most} or less"
    );
    // Each thread has a position of its own, so none needs to keep out of another's way.
    let table = Shared::new(*empty.shape(), memory::bytes(megabytes), false);
    if options.verify { verify(options, &table) } else { generate(options, empty, &table) }
}

/// Its book takes so little time to prove that checking it is writing it again.
fn pop_out(Options { file, verify, .. }: &Options) -> Result<()> {
    let book = popout::authoring::book();
    match file {
        _ if !verify => {
            write_whole(file.as_deref().unwrap_or(Path::new("book.txt")), book.as_bytes())?
        }
        Some(path) => {
            ensure!(read_text(path)? == book, "{} differs from a new search", path.display())
        }
        None => ensure!(
            popout::authoring::built_in() == book,
            "the built-in book differs from a new search"
        ),
    }
    Ok(print_finding(format_args!("{} positions are proven", book.lines().count()))?)
}

impl Options {
    fn complete_through(&self) -> i32 {
        let shipped = policy::book_for(self.game).map(|book| book.complete_through as u8);
        self.complete.or(shipped).unwrap_or(4).into()
    }
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn generate(options: &Options, empty: Book, table: &Table) -> Result<()> {
    let path = options.file.as_deref().unwrap_or(Path::new("book.gz"));
    let deadline = Instant::now() + Duration::from_secs(u64::from(options.minutes) * 60);
    let start = if path.exists() { read_book(options.game, path)? } else { empty };
    let through = options.complete_through();
    let mut draft = Draft::new(&start, through);
    let checkpoint =
        open_checkpoint(&path.with_added_extension("checkpoint"), options.game, &mut draft)?;
    let solve_into = |draft: &mut Draft, tasks: &[Task]| -> Result<bool> {
        let solved = solve_all(tasks, table, |key, Solved { score, nodes }| {
            (&checkpoint)
                .write_all(format!("{key} {score} {nodes} {}\n", options.game).as_bytes())?;
            Ok(Instant::now() < deadline)
        });
        let solved = solved.context("can't write the checkpoint")?;
        draft.solved.extend(solved.iter().copied());
        Ok(solved.len() == tasks.len())
    };

    let leaves = draft.missing_leaves();
    if !solve_into(&mut draft, &leaves)? {
        bail!("time ran out before the first {through} moves were solved; run this again to go on");
    }
    draft.back_up();
    loop {
        let book = draft.book();
        let bytes = gzip(&book.encode())?;
        if bytes.len() > options.max_kb * 1000 {
            ensure!(path.exists(), "the first {through} moves alone need {} bytes", bytes.len());
            return Ok(());
        }
        write_whole(path, &bytes)?;
        complain(format_args!(
            "{}: {} positions in {} bytes",
            path.display(),
            book.entries().count(),
            bytes.len()
        ));
        let tasks = if Instant::now() < deadline { draft.next_tasks(ROUND) } else { Vec::new() };
        if tasks.is_empty() {
            return Ok(());
        }
        solve_into(&mut draft, &tasks)?;
    }
}

/// Loads the lines of `key score nodes game` that earlier runs left, and opens the file for more.
fn open_checkpoint(path: &Path, game: Rules, draft: &mut Draft) -> Result<File> {
    let context = || format!("can't use the checkpoint {}", path.display());
    let mut file =
        File::options().read(true).append(true).create(true).open(path).with_context(context)?;
    let text = io::read_to_string(&mut file).with_context(context)?;
    // A run that was killed may have left half a line.
    let whole = text.rfind('\n').map_or(0, |end| end + 1);
    for (line, number) in text[..whole].lines().zip(1..) {
        let mut fields = line.split(' ');
        let mut read = || {
            let key = fields.next()?.parse().ok()?;
            Some((
                key,
                Solved { score: fields.next()?.parse().ok()?, nodes: fields.next()?.parse().ok()? },
            ))
        };
        let (key, solved) =
            read().with_context(|| format!("{}: line {number} is damaged", context()))?;
        // Boards of one height share their keys. Early checkpoints were all of the first book.
        let board = fields.next().unwrap_or("four");
        ensure!(board == game.to_string(), "{}: it belongs to {board}, not {game}", context());
        draft.solved.insert(key, solved);
    }
    file.set_len(whole as u64).with_context(context)?;
    Ok(file)
}

/// Solves `tasks` in order on every core, for as long as `report` says to go on.
fn solve_all(
    tasks: &[Task],
    table: &Table,
    report: impl Fn(u64, Solved) -> io::Result<bool> + Sync,
) -> io::Result<Vec<(u64, Solved)>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} positions, {eta} left");
    let bar = ProgressBar::new(tasks.len() as u64).with_style(style.map_err(io::Error::other)?);
    let next = AtomicUsize::new(0);
    let per_core = rayon::broadcast(|_| {
        let mut solver = Solver::new(Arc::clone(table), &tuned());
        let mut results = Vec::new();
        while let Some(&(key, bounds)) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
            let (score, nodes) =
                solver.solve(Bits::from_key(&solver.shape(), key), bounds, u64::MAX);
            let score = score.lower;
            results.push((key, Solved { score, nodes }));
            bar.inc(1);
            if !report(key, Solved { score, nodes })? {
                break;
            }
        }
        Ok(results)
    });
    bar.finish_and_clear();
    Ok(per_core.into_iter().collect::<io::Result<Vec<_>>>()?.concat())
}

fn verify(options: &Options, table: &Table) -> Result<()> {
    let (game, through) = (options.game, options.complete_through());
    let book = match &options.file {
        Some(path) => read_book(game, path)?.into(),
        None => policy::built_in(game).with_context(|| format!("{game} has no built-in book"))?,
    };
    let played = |key: u64| Bits::from_key(book.shape(), key).piece_count();
    let entries: Vec<(u64, i32)> = book.entries().collect();
    print_finding(format_args!("{} positions", entries.len()))?;

    let census = authoring::census(&book, through)
        .with_context(|| format!("the book lacks a position of the first {through} moves"))?;
    for (played, [won, drawn, lost]) in census.into_iter().enumerate() {
        print_finding(format_args!(
            "after {played} moves the starter has won {won}, drawn {drawn}, lost {lost}"
        ))?;
    }
    let contradictions = authoring::contradictions(&book);
    ensure!(contradictions == 0, "{contradictions} scores contradict those one move later");
    print_finding("every score agrees with those one move later")?;

    // The earlier levels follow from the later ones, and would take minutes each to search.
    let searched = |key: &u64| played(*key) >= through;
    let keys: Vec<u64> = entries.iter().map(|entry| entry.0).filter(searched).collect();
    let sample = keys.choose_multiple(&mut rand_pcg::Pcg32::seed_from_u64(0), options.sample);
    let tasks: Vec<Task> = sample.map(|&key| authoring::task(book.shape(), key)).collect();
    for (key, solved) in solve_all(&tasks, table, |_, _| Ok(true))? {
        let stored = book.score(key, played(key));
        ensure!(
            stored == Some(solved.score),
            "position {key} scores {}, unlike in the book",
            solved.score
        );
    }
    Ok(print_finding(format_args!("{} sampled scores agree with a new search", tasks.len()))?)
}

fn read_book(rules: Rules, path: &Path) -> Result<Book> {
    File::open(path)
        .and_then(|file| Book::from_gzip(rules, file))
        .with_context(|| format!("can't read the book {}", path.display()))
}
