//! N-queens from the command line.

mod args;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/save.rs"]
mod save;
mod show;

use std::io::{self, Write};

use anyhow::{Result, ensure};
use args::Args;
use foldm::picture::{self, Picture};
use foldm::queens::{self, Board, Counter, GALLERY_SQUARES, Puzzle};
use indicatif::{ProgressBar, ProgressStyle};
use save::Destination;
use show::Format;

/// From this size, solutions come slowly enough that each is sent at once.
const FLUSH_EACH_FROM: u8 = 16;
const LARGEST_GALLERY: u8 = 10;
const LARGEST_GALLERY_OF_ALL_BOARDS: u8 = 5;

fn solutions<'a>(args: &Args, puzzle: &'a Puzzle) -> Result<impl Iterator<Item = Board> + use<'a>> {
    let unique = args.unique;
    let all = args.solver().unwrap_or_default().solve(puzzle)?;
    Ok(all
        .filter(move |board| !unique || board.images()[0] == *board)
        .take(args.first.unwrap_or(usize::MAX)))
}

fn list(args: &Args, puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let mut listed = 0;
    for board in solutions(args, puzzle)? {
        if listed > 0 && args.format != Format::Line {
            writeln!(out)?;
        }
        args.format.write(&board, out)?;
        if puzzle.size() >= FLUSH_EACH_FROM {
            out.flush()?;
        }
        listed += 1;
    }
    out.flush()?;
    let plural = if listed == 1 { "" } else { "s" };
    let unique = if args.unique { ", up to symmetry" } else { "" };
    Ok(writeln!(
        io::stderr(),
        "listed {listed} solution{plural} for N = {}{unique}",
        puzzle.size()
    )?)
}

fn count(args: &Args, puzzle: Puzzle) -> Result<u128> {
    if args.solver().is_some() {
        return Ok(solutions(args, &puzzle)?.count() as u128);
    }
    if let Some(threads) = args.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    }
    let counter =
        if args.unique { Counter::classes(puzzle.size())? } else { Counter::solutions(puzzle) };
    let (index, parts) = args.part.unwrap_or((1, 1));

    // It draws on stderr, and only if that is a terminal.
    let bar = ProgressBar::no_length();
    bar.set_style(ProgressStyle::with_template("{wide_bar} {percent}%, about {eta} left")?);
    let total = counter.part(index, parts)?.run_reporting(|_, tasks| {
        bar.update(|state| state.set_len(tasks as u64));
        bar.inc(1);
    });
    bar.finish_and_clear();
    Ok(total)
}

fn gallery(args: &Args, puzzle: &Puzzle) -> Result<Picture> {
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
        n <= LARGEST_GALLERY || args.first.is_some_and(|first| first <= most),
        "N = {n} is too large: the limit for a gallery is {LARGEST_GALLERY}, unless --first is {most} or less"
    );
    let unique = if args.unique { ", up to symmetry" } else { "" };
    Ok(queens::gallery(&format!("{n} queens{unique}"), solutions(args, puzzle)?)?)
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
        if args.count {
            return Ok(writeln!(out, "{}", count(&args, puzzle)?)?);
        }
        if args.svg.is_none() && args.tree.is_none() {
            return list(&args, &puzzle, out);
        }
        // Both are drawn and opened before either is saved, so a refusal writes nothing.
        let mut pictures = Vec::new();
        if let Some(path) = &args.tree {
            pictures.push((tree(&args, &puzzle)?, Destination::open(path)?));
        }
        if let Some(path) = &args.svg {
            pictures.push((gallery(&args, &puzzle)?, Destination::open(path)?));
        }
        pictures.into_iter().try_for_each(|(picture, place)| place.save(&picture.to_svg()))
    })
}
