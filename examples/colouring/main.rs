//! One step, searched in two ways. The recipe is in `solve.rs`.

#[path = "../common/mod.rs"]
mod common;
mod solve;

use std::io::Write;

use anyhow::{Context, bail};
use itertools::Itertools;

/// Colour a graph so that no edge joins two vertices of one colour.
#[derive(clap::Parser)]
#[command(name = "colouring")]
struct Args {
    /// Edges, as in A-B. The default is the map of mainland Australia
    #[arg(
        value_name = "EDGE",
        value_parser = parse_edge,
        default_values = ["WA-NT", "WA-SA", "NT-SA", "NT-QLD", "SA-QLD", "SA-NSW", "SA-VIC", "QLD-NSW", "NSW-VIC"]
    )]
    edges: Vec<[String; 2]>,
    /// How many colours there are
    #[arg(long, alias = "colors", default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=64))]
    colours: u8,
    /// Print the number of colourings instead of one of them
    #[arg(long)]
    count: bool,
}

fn parse_edge(text: &str) -> anyhow::Result<[String; 2]> {
    match text.trim_matches(',').split('-').map(|name| name.trim().to_uppercase()).collect_array() {
        Some([a, b]) if !a.is_empty() && !b.is_empty() && a != b => Ok([a, b]),
        _ => bail!("an edge is two different names, as in A-B"),
    }
}

fn main() -> std::process::ExitCode {
    common::run(|Args { edges, colours, count }, out| {
        let names = edges.iter().flatten().unique().collect_vec();
        let index: std::collections::HashMap<_, usize> = names.iter().copied().zip(0..).collect();
        let mut neighbours = vec![Vec::new(); names.len()];
        for [a, b] in edges.iter().map(|edge| edge.each_ref().map(|name| index[name])) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }

        let graph = solve::Graph::new(&neighbours, colours);
        if count {
            let ways = graph.count_colourings().context("there are more than 2^128 colourings")?;
            return Ok(writeln!(out, "{ways}")?);
        }
        let colouring =
            graph.colouring().with_context(|| format!("{colours} colours are too few"))?;
        for (name, colour) in names.iter().zip(colouring) {
            writeln!(out, "{name}: {}", colour + 1)?;
        }
        Ok(())
    })
}
