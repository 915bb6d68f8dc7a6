//! Branch and bound: the step reads the best value so far, and drops branches that cannot beat it.
//! `skip_seen` drops a bag that is just like an earlier one, which no bound can.

mod common;

use std::cell::Cell;
use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};

use anyhow::{Context, ensure};
use foldm::prelude::*;
use foldm::search::Counts;

#[derive(Clone, Copy)]
struct Item {
    weight: u64,
    value: u64,
}

#[derive(Clone, Copy)]
struct Bag {
    room: u64,
    value: u64,
    /// One bit for each item.
    packed: u128,
}

/// `items` come in falling order of value for weight.
fn pack(items: &[Item], room: u64, counts: &Counts) -> Bag {
    let empty = Bag { room, value: 0, packed: 0 };
    // The step and the loop share this by reference. A `move` closure over a plain number would
    // copy it, never see it rise, and prune nothing.
    let best = Cell::new(empty);
    let bags = loop_m((0, empty), |(at, bag): (usize, Bag)| {
        let Some(item) = items.get(at) else { return Few::One(Break(bag)) };
        if bag.value + most_to_gain(&items[at..], bag.room) <= best.get().value {
            return Few::Zero;
        }
        let on = |bag| Continue((at + 1, bag));
        match bag.room.checked_sub(item.weight) {
            Some(room) => Few::Two(
                on(Bag { room, value: bag.value + item.value, packed: bag.packed | 1 << at }),
                on(bag),
            ),
            None => Few::One(on(bag)),
        }
    });
    let bags = bags.skip_seen(|(at, bag)| (*at, bag.room, bag.value));
    bags.probed(counts).filter(|bag| bag.value > best.get().value).for_each(|bag| best.set(bag));
    best.get()
}

/// The bound: what would fit if an item could be cut.
fn most_to_gain(items: &[Item], room: u64) -> u64 {
    let filled =
        items.iter().fold_m((room, 0), |(room, gain), item| match room.checked_sub(item.weight) {
            Some(room) => Ok((room, gain + item.value)),
            None => Err(gain + item.value * room / item.weight),
        });
    filled.map_or_else(|gain| gain, |(_, gain)| gain)
}

/// Pack the most value into a bag.
#[derive(clap::Parser)]
#[command(name = "knapsack")]
struct Args {
    /// Up to 128 items, each as WEIGHT:VALUE
    #[arg(
        value_name = "ITEM",
        value_parser = parse_item,
        default_values = ["12:24", "7:13", "11:23", "8:15", "9:16", "5:7", "14:25", "3:4"]
    )]
    items: Vec<Item>,
    /// The weight that the bag holds
    #[arg(long, default_value_t = 26)]
    capacity: u32,
}

fn parse_item(text: &str) -> anyhow::Result<Item> {
    let (weight, value) = text.split_once(':').context("an item is WEIGHT:VALUE, as in 3:10")?;
    let weight = weight
        .trim()
        .parse::<std::num::NonZeroU32>()
        .context("the weight must be a whole number from 1")?;
    let value = value.trim().parse::<u32>().context("the value must be a whole number from 0")?;
    Ok(Item { weight: weight.get().into(), value: value.into() })
}

fn main() -> std::process::ExitCode {
    common::run(|Args { mut items, capacity }, out| {
        ensure!(items.len() <= 128, "{} items are too many: the limit is 128", items.len());
        items.sort_by(|a, b| (b.value * a.weight).cmp(&(a.value * b.weight)));
        let counts = Counts::new();
        let bag = pack(&items, capacity.into(), &counts);
        for (_, item) in items.iter().enumerate().filter(|(at, _)| bag.packed >> at & 1 == 1) {
            writeln!(out, "take {}:{}", item.weight, item.value)?;
        }
        let weight = u64::from(capacity) - bag.room;
        Ok(writeln!(out, "value {}, weight {weight}, after {} nodes", bag.value, counts.total())?)
    })
}
