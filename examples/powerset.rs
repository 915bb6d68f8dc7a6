//! Every subset is one `filter_m`: for each item, both keep it and drop it.

mod common;
#[path = "common/items.rs"]
mod items;
#[path = "common/lists.rs"]
mod lists;

use foldm::prelude::*;

/// Print every subset of the items, one a line.
#[derive(clap::Parser)]
#[command(name = "powerset", allow_negative_numbers = true)]
struct Args {
    /// Any words, with spaces or commas between them
    #[arg(value_name = "ITEM", default_values = ["1", "2", "3"])]
    items: Vec<String>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { items }, out| {
        let subsets = items::split(&items).into_iter().filter_m(|_| [true, false]);
        Ok(subsets.map_slice(|subset| lists::write(subset, out)).collect::<Result<(), _>>()?)
    })
}
