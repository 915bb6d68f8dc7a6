//! The best state for each key, by `merged_by`. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;

use anyhow::{Context, ensure};
use itertools::Itertools;
use solve::MOST_CITIES;

/// Find the shortest round trip through some cities.
#[derive(clap::Parser)]
#[command(name = "salesman")]
struct Args {
    /// Up to 20 cities, each as X,Y. Write -- before one that starts with a minus
    #[arg(value_name = "CITY", value_parser = parse_city, default_values = [
        "0,0", "62,17", "9,71", "88,40", "35,28", "74,93", "18,44", "51,66",
        "95,8", "27,90", "43,5", "80,68", "5,23", "58,42", "99,81", "31,57",
    ])]
    cities: Vec<[f64; 2]>,
}

fn parse_city(text: &str) -> anyhow::Result<[f64; 2]> {
    let number = |text: &str| text.trim().parse().ok().filter(|n: &f64| n.abs() < 1e15);
    let city =
        text.split(',').map(number).collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
    city.context("a city is two numbers below 1e15, as in 3,4.5")
}

fn main() -> std::process::ExitCode {
    common::run(|Args { cities }, out| {
        let count = cities.len();
        ensure!(count <= MOST_CITIES, "{count} cities are too many: the limit is {MOST_CITIES}");
        let tour = solve::shortest_tour(&cities).context("there is no tour")?;
        let stops = tour.stops[..count].iter().map(|city| city + 1).format(" ");
        Ok(writeln!(out, "{stops} 1\nlength {:.2}", tour.length)?)
    })
}
