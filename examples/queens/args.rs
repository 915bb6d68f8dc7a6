//! The command line, and the puzzle that it describes.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use foldm::queens::{Board, Puzzle, Solver};
use itertools::Itertools;

use crate::save::resolve;
use crate::show::Format;

/// Far more than any grid needs.
const MOST_BYTES: u64 = 1 << 20;

/// List, count or draw the ways to place N queens so that none attacks another.
#[derive(clap::Parser)]
#[command(name = "queens", allow_negative_numbers = true)]
pub struct Args {
    /// The size of the board: up to 64, or 14 for breadth-first [default: 8]
    n: Option<usize>,
    /// Complete these top rows, as in 6471, or 6,4,12 above N = 9
    #[arg(long, value_name = "COLUMNS", conflicts_with_all = ["board", "unique"])]
    start: Option<String>,
    /// Complete a grid of '.', 'Q' and 'x' (blocked). A sheet with blank cells needs N. '-' reads stdin
    #[arg(long, value_name = "FILE", conflicts_with = "unique")]
    board: Option<PathBuf>,
    /// Take solutions that are flips or rotations of each other as one
    #[arg(long)]
    pub unique: bool,
    /// The search to use [default: one that looks ahead; the fast counter for --count; iterative for --tree]
    #[arg(long, value_enum, ignore_case = true)]
    solver: Option<SolverName>,
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    pub first: Option<usize>,
    /// Give some solution, not the first in order, or say that there is none. Much quicker on a hard board
    #[arg(long, conflicts_with_all = ["first", "unique", "solver", "count", "all_boards", "tree"])]
    pub any: bool,
    /// How to print each solution
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    #[arg(conflicts_with_all = ["count", "svg", "tree"])]
    pub format: Format,

    /// Print only the number of solutions
    #[arg(long, help_heading = "Counting", conflicts_with_all = ["first", "svg", "tree"])]
    pub count: bool,
    /// With --count or --any, how many threads to use [default: one for each core]
    #[arg(long, value_name = "T", help_heading = "Counting", conflicts_with = "solver")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=4096))]
    pub threads: Option<u16>,
    /// With --count, do part I, from 1, of K parts that add up to the total
    #[arg(long, value_name = "I/K", help_heading = "Counting", conflicts_with = "solver")]
    #[arg(value_parser = parse_part)]
    pub part: Option<(usize, usize)>,

    /// Draw the solutions instead of printing them: N up to 10, or more with --first. '-' is stdout
    #[arg(long, value_name = "FILE", help_heading = "Pictures")]
    pub svg: Option<PathBuf>,
    /// With --svg, draw every board that has one queen a row: N up to 5
    #[arg(long, help_heading = "Pictures")]
    #[arg(conflicts_with_all = ["start", "board", "unique", "first"])]
    pub all_boards: bool,
    /// Draw the solver's whole search instead of printing: N up to 6
    #[arg(long, value_name = "FILE", help_heading = "Pictures", conflicts_with_all = ["first", "unique"])]
    pub tree: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SolverName {
    Iterative,
    Recursive,
    BreadthFirst,
}

fn parse_part(text: &str) -> Result<(usize, usize)> {
    let (index, parts) = text.split_once('/').context("a part is written I/K, as in 2/8")?;
    Ok((index.trim().parse()?, parts.trim().parse()?))
}

impl Args {
    /// Refuses what would be ignored or lost. clap waives its own `requires` when flags conflict.
    pub fn check(&self) -> Result<()> {
        ensure!(
            self.count || self.any || self.threads.is_none(),
            "--threads needs --count or --any"
        );
        ensure!(self.count || self.part.is_none(), "--part needs --count");
        ensure!(self.svg.is_some() || !self.all_boards, "--all-boards needs --svg");
        ensure!(
            !self.all_boards || self.solver.is_none() || self.tree.is_some(),
            "--all-boards uses no solver"
        );

        let file = |flag, name: &Option<PathBuf>, dash: &str| {
            let name = name
                .as_deref()
                .map(|name| if name == Path::new("-") { dash.as_ref() } else { name })?;
            Some((flag, name.canonicalize().or_else(|_| resolve(name)).unwrap_or(name.to_owned())))
        };
        let pictures =
            [file("--svg", &self.svg, "/dev/stdout"), file("--tree", &self.tree, "/dev/stdout")];
        let board = file("--board", &self.board, "/dev/stdin").filter(|(_, path)| path.is_file());
        let files = pictures.into_iter().chain([board]).flatten();
        for [(first, path), (second, other)] in files.array_combinations() {
            ensure!(path != other, "{first} and {second} name the same file");
        }
        Ok(())
    }

    /// The solver that was asked for by name.
    pub fn solver(&self) -> Option<Solver> {
        self.solver.map(|name| match name {
            SolverName::Iterative => Solver::Iterative,
            SolverName::Recursive => Solver::Recursive,
            SolverName::BreadthFirst => Solver::BreadthFirst,
        })
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        if let Some(path) = &self.board {
            return read_grid(path, self.n).with_context(|| path.display().to_string());
        }
        let empty = Puzzle::new(self.n.unwrap_or(8))?;
        let Some(start) = &self.start else { return Ok(empty) };
        let puzzle = Board::parse(empty.size(), start).and_then(|board| Puzzle::try_from(&board));
        puzzle.with_context(|| format!("--start {start}"))
    }
}

fn read_grid(path: &Path, size: Option<usize>) -> Result<Puzzle> {
    let source: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "too long for a board: the limit is 1 MiB");
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(size.map_or_else(|| text.parse(), |size| Puzzle::parse(size, &text))?)
}
