//! Every ordering is one `fold_m`: once for each item, move any one of the choices to the chosen.

mod common;
#[path = "common/items.rs"]
mod items;
#[path = "common/lists.rs"]
mod lists;

use foldm::prelude::*;

fn permutations<T: Copy>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let orders = (0..items.len()).fold_m((vec![], items), |(chosen, choices), _| {
        (0..choices.len()).map(move |pick| {
            let (before, after) = (&choices[..pick], &choices[pick + 1..]);
            ([&chosen[..], &[choices[pick]]].concat(), [before, after].concat())
        })
    });
    orders.map(|(chosen, _)| chosen)
}

/// Print every ordering of the items, one a line.
#[derive(clap::Parser)]
#[command(name = "permutations", allow_negative_numbers = true)]
struct Args {
    /// Any words, with spaces or commas between them
    #[arg(value_name = "ITEM", default_values = ["1", "2", "3"])]
    items: Vec<String>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { items }, out| {
        Ok(permutations(items::split(&items)).for_each_m(|order| lists::write(&order, out))?)
    })
}
