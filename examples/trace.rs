//! Drawing a search of your own: attach a `Trace`, run the search, and pass the trace to `tree`.

mod common;
#[path = "common/save.rs"]
mod save;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use foldm::picture::{Colour, Picture, tree};
use foldm::prelude::*;
use foldm::search::Trace;

/// Draw the tree of a list search as SVG.
#[derive(clap::Parser)]
#[command(name = "trace")]
struct Args {
    /// Which search
    #[arg(value_enum, ignore_case = true, default_value_t)]
    search: Search,
    /// The search runs over the items from 1 to this
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(i32).range(0..=8))]
    items: i32,
    /// Where to write the picture. '-' is stdout, which is the default unless that is a terminal
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Search {
    /// Add or subtract each item
    #[default]
    Sums,
    /// Keep or drop each item
    Powerset,
    /// Move each item from the choices to the chosen
    Permutations,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { search, items, svg }, out| {
        let trace = Trace::new();
        let call = match search {
            Search::Sums => {
                (1..=items).fold_m(0, |acc, x| [acc + x, acc - x]).probed(&trace).for_each(drop);
                "fold_m(0, |acc, x| [acc + x, acc - x])"
            }
            Search::Powerset => {
                (1..=items).filter_m(|_| [true, false]).probed(&trace).for_each(drop);
                "filter_m(|_| [true, false])"
            }
            Search::Permutations => {
                let choose_one = |(chosen, choices): (Vec<i32>, Vec<i32>), _| {
                    let without = |x| Vec::from_iter(choices.iter().copied().filter(|&y| y != x));
                    Vec::from_iter(
                        choices.iter().map(|&x| ([&chosen[..], &[x]].concat(), without(x))),
                    )
                };
                let start = (vec![], Vec::from_iter(1..=items));
                (1..=items).fold_m(start, choose_one).probed(&trace).for_each(drop);
                "fold_m((chosen, choices), choose_one)"
            }
        };
        let title = format!("(1..={items}).{call}");
        if svg.is_none() && io::stdout().is_terminal() {
            let nodes = trace.into_nodes().len();
            return Ok(writeln!(out, "{title} makes {nodes} nodes. To draw them, add --svg FILE")?);
        }
        let picture = tree(&title, trace, |label| Picture::text(label, 16, Colour::INK))?.to_svg();
        save::Destination::open(&svg.unwrap_or("-".into()))?.save(&picture)
    })
}
