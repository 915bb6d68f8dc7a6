//! The best path to each key, by `cheapest_by` under a `beam`. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;

use anyhow::{Context, ensure};
use itertools::Itertools;

/// A route holds its cities in a `u64`.
const MOST_CITIES: usize = 64;
/// Up to here, even a search that cuts nothing takes only seconds.
const MOST_ALWAYS_PROVED: usize = 20;
/// Above that, the default width is this over the cube of the cities, which takes about a second.
const WORK: usize = 1 << 29;

/// Find the shortest round trip through some cities.
#[derive(clap::Parser)]
#[command(name = "salesman")]
struct Args {
    /// Up to 64 cities, each as X,Y. Write -- before one that starts with a minus
    #[arg(value_name = "CITY", value_parser = parse_city, default_values = [
        "0,0", "62,17", "9,71", "88,40", "35,28", "74,93", "18,44", "51,66",
        "95,8", "27,90", "43,5", "80,68", "5,23", "58,42", "99,81", "31,57",
    ])]
    cities: Vec<[f64; 2]>,
    /// The most routes to keep for each number of stops, up to 100,000 [default: all, up to 20 cities; then about a second's worth]
    #[arg(long, value_name = "ROUTES", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    width: Option<u32>,
}

fn parse_city(text: &str) -> anyhow::Result<[f64; 2]> {
    let number = |text: &str| text.trim().parse().ok().filter(|n: &f64| n.abs() < 1e15);
    let city =
        text.split(',').map(number).collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
    city.context("a city is two numbers below 1e15, as in 3,4.5")
}

fn main() -> std::process::ExitCode {
    common::run(|Args { cities, width }, out| {
        let count = cities.len();
        ensure!(count <= MOST_CITIES, "{count} cities are too many: the limit is {MOST_CITIES}");
        let from = |&[x, y]: &[f64; 2]| {
            cities.iter().map(|[to_x, to_y]| (x - to_x).hypot(y - to_y)).collect()
        };
        let default = if count <= MOST_ALWAYS_PROVED { usize::MAX } else { WORK / count.pow(3) };
        let tour = solve::shortest_tour(
            &cities.iter().map(from).collect_vec(),
            width.map_or(default, |it| it as usize),
        );

        let stops = tour.stops.iter().map(|city| city + 1).format(" ");
        let verdict = if tour.is_proved {
            "proved shortest"
        } else {
            "not proved shortest: a greater --width may do better"
        };
        Ok(writeln!(out, "{stops} 1\nlength {:.2}, {verdict}", tour.length)?)
    })
}
