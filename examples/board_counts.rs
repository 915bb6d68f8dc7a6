//! The recursive vs iterative table, from the searches themselves.

mod common;

use std::io::Write;

use anyhow::{Result, ensure};
use foldm::queens::{Puzzle, Solver, Work};
use itertools::Itertools;
use rayon::prelude::*;
use tabled::settings::{Alignment, Style};

/// The recursive solver takes about two minutes here, and six times longer for each further queen.
const LIMIT: u8 = 16;

/// Count the boards that each N-queens solver generates. A board is generated each time a column
/// is tested for safety; a candidate is such a board with all N queens on it.
#[derive(clap::Parser)]
#[command(name = "board_counts", allow_negative_numbers = true)]
struct Args {
    /// The smallest N [default: 4, or --to if that is less]
    #[arg(long, value_name = "N", value_parser = size())]
    from: Option<u8>,
    /// The largest N, up to 16 [default: 8, or --from if that is more]
    #[arg(long, value_name = "N", value_parser = size())]
    to: Option<u8>,
    /// How to print the counts
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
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

struct Row {
    n: u8,
    recursive: Work,
    iterative: Work,
}

impl Row {
    fn measure(n: u8) -> Result<Self> {
        let puzzle = Puzzle::new(n.into())?;
        let (recursive, iterative) =
            rayon::join(|| Solver::Recursive.work(&puzzle), || Solver::Iterative.work(&puzzle));
        let (recursive, iterative) = (recursive?, iterative?);
        ensure!(recursive.solutions == iterative.solutions, "the solvers disagree at N = {n}");
        Ok(Self { n, recursive, iterative })
    }

    fn counts(&self) -> [u64; 6] {
        let Self { n, recursive, iterative } = self;
        let n = u64::from(*n);
        [
            n,
            recursive.boards(),
            recursive.candidates(),
            iterative.boards(),
            iterative.candidates(),
            iterative.solutions,
        ]
    }

    fn cells(&self) -> Vec<String> {
        let ratio = |count: fn(&Work) -> u64| match count(&self.iterative) {
            0 => "-".to_owned(),
            iterative => format!("{:.2}", count(&self.recursive) as f64 / iterative as f64),
        };
        let counts = self.counts().map(|count| count.to_string());
        counts.into_iter().chain([ratio(Work::boards), ratio(Work::candidates)]).collect()
    }
}

const HEADINGS: [&str; 8] = [
    "N",
    "Recursive boards",
    "Recursive candidates",
    "Iterative boards",
    "Iterative candidates",
    "Solutions",
    "Board ratio",
    "Candidate ratio",
];

fn table(rows: &[Row], heading: fn(&str) -> String) -> tabled::Table {
    let lines = [HEADINGS.map(heading).to_vec()].into_iter().chain(rows.iter().map(Row::cells));
    let mut table = tabled::Table::from_iter(lines);
    table.with(Alignment::right());
    table
}

fn board_counts(args: Args, out: &mut common::Out) -> Result<()> {
    let from = args.from.unwrap_or(args.to.map_or(4, |to| to.min(4)));
    let to = args.to.unwrap_or(from.max(8));
    ensure!(from <= to, "--from {from} is greater than --to {to}");

    let rows: Vec<_> = match args.format {
        Format::Csv => {
            writeln!(
                out,
                "{}",
                HEADINGS[..6].iter().map(|it| it.to_lowercase().replace(' ', "_")).format(",")
            )?;
            let stream = |n| {
                out.flush()?;
                let row = Row::measure(n)?;
                writeln!(out, "{}", row.counts().iter().format(","))?;
                Ok(row)
            };
            (from..=to).map(stream).collect::<Result<_>>()?
        }
        _ => (from..=to).into_par_iter().map(Row::measure).collect::<Result<_>>()?,
    };
    match args.format {
        Format::Table => {
            writeln!(out, "{}", table(&rows, |it| it.replace(' ', "\n")).with(Style::psql()))?
        }
        Format::Markdown => {
            writeln!(out, "{}", table(&rows, str::to_owned).with(Style::markdown()))?
        }
        Format::Csv => {}
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    common::run(board_counts)
}
