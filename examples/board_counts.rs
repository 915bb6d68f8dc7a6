//! The recursive vs iterative table, from the searches themselves.

mod common;
#[path = "common/progress.rs"]
mod progress;
#[cfg(feature = "pictures")]
#[path = "common/save.rs"]
mod save;

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use foldm::queens::{Puzzle, Solver, Work};
use itertools::Itertools;

/// The recursive solver takes minutes at this size, and about seven times longer at the next.
const LIMIT: u8 = 16;

/// Count the work of each N-queens solver. Each test of a column for safety counts as a board, and
/// each such test for the last queen also counts as a candidate.
#[derive(clap::Parser)]
#[command(name = "board_counts", allow_negative_numbers = true)]
struct Args {
    /// The smallest N [default: 4, or --to if that is less]
    #[arg(long, value_name = "N", value_parser = size())]
    from: Option<u8>,
    /// The largest N, up to 16 [default: 8, or --from if that is more]
    #[arg(long, value_name = "N", value_parser = size())]
    to: Option<u8>,
    // Taken only so that it can be refused with a hint.
    #[arg(hide = true)]
    bare_size: Option<u32>,
    /// How to print the counts
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Also draw the counts as charts. '-' is stdout, and moves the table to stderr
    #[cfg(feature = "pictures")]
    #[arg(long, value_name = "FILE")]
    svg: Option<std::path::PathBuf>,
}

fn size() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(0..=i64::from(LIMIT))
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Table,
    Markdown,
    Csv,
}

const HEADINGS: [[&str; 2]; 8] = [
    ["", "N"],
    ["Recursive", "boards"],
    ["Recursive", "candidates"],
    ["Iterative", "boards"],
    ["Iterative", "candidates"],
    ["", "Solutions"],
    ["Board", "ratio"],
    ["Candidate", "ratio"],
];
/// CSV leaves out the ratios.
const COUNTS: usize = 6;

/// Fixed, so that each row can be printed as soon as it is counted.
const WIDTHS: [usize; 8] = [2, 11, 10, 10, 10, 9, 5, 9];

impl Format {
    fn write_headings(self, out: &mut dyn Write) -> io::Result<()> {
        let whole = HEADINGS.map(|words| words.join(" ").trim().to_owned());
        match self {
            Self::Table => (0..2)
                .try_for_each(|line| self.write_row(HEADINGS.map(|words| words[line].into()), out)),
            Self::Markdown => [whole, HEADINGS.map(|_| "--:".into())]
                .into_iter()
                .try_for_each(|row| self.write_row(row, out)),
            Self::Csv => {
                self.write_row(whole.map(|heading| heading.to_lowercase().replace(' ', "_")), out)
            }
        }
    }

    fn write_row(self, cells: [String; 8], out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Table => writeln!(
                out,
                "{}",
                cells.iter().zip(WIDTHS).map(|(cell, width)| format!("{cell:>width$}")).join("  ")
            )?,
            Self::Markdown => writeln!(out, "| {} |", cells.join(" | "))?,
            Self::Csv => writeln!(out, "{}", cells[..COUNTS].join(","))?,
        }
        out.flush()
    }
}

fn measure(n: u8) -> Result<[Work; 2]> {
    let (puzzle, _spinner) = (Puzzle::new(n.into())?, progress::spinner()?);
    let (recursive, iterative) =
        rayon::join(|| Solver::Recursive.work(&puzzle), || Solver::Iterative.work(&puzzle));
    Ok([recursive?, iterative?])
}

fn cells(n: u8, [recursive, iterative]: &[Work; 2]) -> [String; 8] {
    let ratio = |count: fn(&Work) -> u64| match count(iterative) {
        0 => "-".to_owned(),
        iterative => format!("{:.2}", count(recursive) as f64 / iterative as f64),
    };
    [
        n.to_string(),
        recursive.boards().to_string(),
        recursive.candidates().to_string(),
        iterative.boards().to_string(),
        iterative.candidates().to_string(),
        iterative.solutions.to_string(),
        ratio(Work::boards),
        ratio(Work::candidates),
    ]
}

/// Counts and prints each row in turn. The outcome of the printing comes back beside the rows.
fn table(
    args: &Args,
    needs_all: bool,
    out: &mut dyn Write,
) -> Result<(Vec<[Work; 2]>, io::Result<()>)> {
    let from = args.from.unwrap_or(args.to.map_or(4, |to| to.min(4)));
    let to = args.to.unwrap_or(from.max(8));
    ensure!(from <= to, "--from {from} is greater than --to {to}");

    let (mut rows, mut printed) = (Vec::new(), args.format.write_headings(out));
    for n in from..=to {
        // A closed pipe ends the work, unless the charts still need every row.
        if printed.is_err() && !needs_all {
            break;
        }
        let row = measure(n)?;
        printed = printed.and_then(|()| args.format.write_row(cells(n, &row), out));
        rows.push(row);
    }
    Ok((rows, printed))
}

fn board_counts(args: Args, out: &mut common::Out) -> Result<()> {
    if let Some(n) = args.bare_size {
        bail!(
            "write --to {n} for the table up to N = {n}, or --from {n} --to {n} for that row alone"
        );
    }
    #[cfg(feature = "pictures")]
    if let Some(path) = &args.svg {
        let out: &mut dyn Write = if path.as_os_str() == "-" { &mut io::stderr() } else { out };
        let destination = save::Destination::open(path)?;
        let (rows, printed) = table(&args, true, out)?;
        destination.save(&foldm::queens::chart(&rows))?;
        return Ok(printed?);
    }
    Ok(table(&args, false, out)?.1?)
}

fn main() -> std::process::ExitCode {
    common::run(board_counts)
}
