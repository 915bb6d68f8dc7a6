//! Prints every ordering of its arguments, lent one at a time.

mod common;
#[path = "common/lists.rs"]
mod lists;

/// Print every ordering of the items, one a line.
#[derive(clap::Parser)]
#[command(name = "permutations", allow_negative_numbers = true)]
struct Args {
    /// Any words
    #[arg(value_name = "ITEM", default_values = ["1", "2", "3"])]
    items: Vec<String>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { items }, out| {
        Ok(lists::write_all(foldm::permutations(items.iter().map(String::as_str)), out)?)
    })
}
