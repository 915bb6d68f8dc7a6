use foldm::prelude::*;
use std::ops::ControlFlow::{Break, Continue};

fn main() {
    let trips = loop_m((0u8, 0u32), |(town, cost)| [Break("arrived"), Continue((town + 1, cost + 1))]);
    _ = trips.cheapest_by(|trip| trip.0, |trip| trip.1);
}
