//! N-queens from the command line.

mod args;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/progress.rs"]
mod progress;
#[path = "../common/save.rs"]
mod save;
mod show;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use args::Args;
use foldm::picture::{self, Picture};
use foldm::queens::{self, Board, Counter, GALLERY_SQUARES, Puzzle};
use indicatif::{ProgressBar, ProgressStyle};
use save::Destination;
use show::Format;

/// From this size, solutions come slowly enough that each is sent at once.
const FLUSH_EACH_FROM: u8 = 16;
/// How long the first solution may take before the user is told of a quicker way.
const PATIENCE: Duration = Duration::from_secs(3);
const LARGEST_GALLERY: u8 = 10;
const LARGEST_GALLERY_OF_ALL_BOARDS: u8 = 5;

/// Points to `--any` if some time passes before the sender that it returns is dropped.
fn suggest_any(bar: ProgressBar) -> mpsc::Sender<()> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        if receiver.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            let note = "note: the first solution in order can take hours to find; --any gives some solution much sooner";
            bar.suspend(|| _ = writeln!(io::stderr(), "{note}"));
        }
    });
    sender
}

fn solutions<'a>(
    args: &Args,
    puzzle: &'a Puzzle,
    bar: &ProgressBar,
) -> Result<impl Iterator<Item = Board> + use<'a>> {
    let unique = args.unique;
    let mut waiting = (!args.any && !args.count).then(|| suggest_any(bar.clone()));
    let all: Box<dyn Iterator<Item = Board>> = match args.solver() {
        Some(solver) => Box::new(solver.solve(puzzle)?),
        None if args.any => Box::new(queens::complete(puzzle).into_iter()),
        None => Box::new(queens::solutions(puzzle)),
    };
    Ok(all
        .inspect(move |_| drop(waiting.take()))
        .filter(move |board| !unique || board.images()[0] == *board)
        .take(args.first.unwrap_or(usize::MAX)))
}

fn list(args: &Args, puzzle: &Puzzle, bar: &ProgressBar, out: &mut impl Write) -> Result<()> {
    let (n, is_on_screen) = (puzzle.size(), io::stdout().is_terminal());
    let mut listed = 0;
    for board in solutions(args, puzzle, bar)? {
        let mut write = || {
            if listed > 0 && args.format != Format::Line {
                writeln!(out)?;
            }
            args.format.write(&board, out)?;
            if is_on_screen || n >= FLUSH_EACH_FROM {
                out.flush()?;
            }
            anyhow::Ok(())
        };
        if is_on_screen {
            bar.suspend(write)?
        } else {
            write()?
        }
        listed += 1;
    }
    out.flush()?;
    bar.finish_and_clear();
    let plural = if listed == 1 { "" } else { "s" };
    let unique = if args.unique { ", up to symmetry" } else { "" };
    match (args.any, listed) {
        (true, 0) => writeln!(out, "no solution")?,
        (true, _) => {}
        (false, _) => {
            writeln!(io::stderr(), "listed {listed} solution{plural} for N = {n}{unique}")?
        }
    }
    Ok(())
}

fn count(args: &Args, puzzle: Puzzle, bar: &ProgressBar) -> Result<u128> {
    let (n, limit) = (puzzle.size(), Counter::LIMIT);
    ensure!(
        n <= limit || puzzle != Puzzle::new(n.into())?,
        "N = {n} is too large: the limit for counting an empty board is {limit}"
    );
    if args.solver().is_some() {
        return Ok(solutions(args, &puzzle, bar)?.count() as u128);
    }
    let counter = if args.unique { Counter::classes(n)? } else { Counter::solutions(puzzle) };
    let (index, parts) = args.part.unwrap_or((1, 1));
    let style = ProgressStyle::with_template(
        "{wide_bar} {percent_precise}% after {elapsed}, about {eta} left",
    )?;
    Ok(counter.part(index, parts)?.run_reporting(|done, tasks| {
        if done == 1 {
            bar.set_length(tasks as u64);
            bar.set_style(style.clone());
        }
        bar.inc(1);
    }))
}

fn gallery(args: &Args, puzzle: &Puzzle, bar: &ProgressBar) -> Result<Picture> {
    let n = puzzle.size();
    if args.all_boards {
        let limit = LARGEST_GALLERY_OF_ALL_BOARDS;
        ensure!(
            n <= limit,
            "N = {n} is too large: the limit for a gallery of all boards is {limit}"
        );
        let boards = foldm::permutations_with_repetition(0..n, n.into())
            .flat_map(|it| Board::from_columns(n, it));
        return Ok(queens::gallery(&format!("Every board with one queen a row, N = {n}"), boards)?);
    }
    let most = GALLERY_SQUARES / usize::from(n.max(1)).pow(2);
    ensure!(
        n <= LARGEST_GALLERY || args.any || args.first.is_some_and(|first| first <= most),
        "N = {n} is too large: the limit for a gallery is {LARGEST_GALLERY}, unless --first is {most} or less"
    );
    let unique = if args.unique { ", up to symmetry" } else { "" };
    Ok(queens::gallery(&format!("{n} queens{unique}"), solutions(args, puzzle, bar)?)?)
}

fn tree(args: &Args, puzzle: &Puzzle) -> Result<Picture> {
    let solver = args.solver().unwrap_or_default();
    let trace = solver.trace(puzzle)?;
    let title = format!(
        "The {solver} search for N = {} generates {} boards",
        puzzle.size(),
        solver.work(puzzle)?.boards()
    );
    Ok(picture::tree(&title, trace, Board::picture)?)
}

fn main() -> std::process::ExitCode {
    common::run(|args: Args, out| {
        args.check()?;
        let puzzle = args.puzzle()?;
        if let Some(threads) = args.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
        }
        let bar = progress::spinner()?;
        if args.count {
            return Ok(writeln!(out, "{}", count(&args, puzzle, &bar)?)?);
        }
        if args.svg.is_none() && args.tree.is_none() {
            return list(&args, &puzzle, &bar, out);
        }
        // Both are drawn and opened before either is saved, so a refusal writes nothing.
        let mut pictures = Vec::new();
        if let Some(path) = &args.tree {
            pictures.push((tree(&args, &puzzle)?, Destination::open(path)?));
        }
        if let Some(path) = &args.svg {
            pictures.push((gallery(&args, &puzzle, &bar)?, Destination::open(path)?));
        }
        bar.finish_and_clear();
        pictures.into_iter().try_for_each(|(picture, place)| place.save(&picture.to_svg()))
    })
}
