//! The recipe: of the routes through the same cities to the same last one, keep only the shortest, and of
//! those only the most promising. Widen that beam until it cuts nothing, which proves the tour.

#[path = "bound.rs"]
mod bound;

use std::iter::successors;

use foldm::prelude::*;

pub struct Tour {
    pub length: f64,
    /// They begin at city 0.
    pub stops: Vec<usize>,
    pub is_proved: bool,
}

#[derive(Clone, Copy)]
struct Route {
    visited: u64,
    last: usize,
    length: f64,
    /// No tour that begins with this route is shorter.
    at_least: f64,
}

/// `distances` are symmetric, for 1 to 64 cities. No beam is wider than `widest`.
pub fn shortest_tour(distances: &[Vec<f64>], widest: usize) -> Tour {
    let count = distances.len();
    let mut best = Tour { length: f64::INFINITY, stops: Vec::new(), is_proved: false };
    for width in successors(Some(1), |&width| (width < widest).then(|| widest.min(2 * width))) {
        let to_beat = best.length;
        let start = Route { visited: 0, last: 0, length: 0.0, at_least: 0.0 };
        let routes = (1..=count).fold_m(start, |Route { visited, last, length, .. }, stop| {
            let left = (0..count).filter(move |city| visited >> city & 1 == 0);
            let rest = bound::spanning_tree(left.clone(), distances);
            let go = move |city: usize| {
                let length = length + distances[last][city];
                Route { visited: visited | 1 << city, last: city, length, at_least: length + rest }
            };
            left.filter(move |&city| city != 0 || stop == count)
                .map(go)
                .filter(move |it| it.at_least < to_beat)
        });
        let cheapest =
            routes.cheapest_by(|route| (route.visited, route.last), |route| route.length);
        let mut beam = cheapest.beam(width, |route| route.at_least);
        if let Some((home, path)) = beam.next() {
            (best.length, best.stops) =
                (home.length, path[..count].iter().map(|it| it.last).collect());
        }
        if !beam.has_cut() {
            return Tour { is_proved: true, ..best };
        }
    }
    best
}
