//! Branch and bound: the shortest round trip through 14 cities.

use std::array::from_fn;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use foldm::prelude::*;
use rayon::prelude::*;

use crate::common::mix;

const CITIES: usize = 14;

/// A row for each city. The compiler does not know how many there are, as it would not for real input.
type Distances = [[u64; CITIES]];
/// A mask of the cities visited, the last of them, and the length so far.
type Route = (u32, usize, u64);

fn by_hand((visited, last, length): Route, distances: &Distances, best: &mut u64) {
    if visited == (1 << distances.len()) - 1 {
        *best = (length + distances[last][0]).min(*best);
        return;
    }
    for city in 1..distances.len() {
        if visited >> city & 1 == 0 && length + distances[last][city] < *best {
            by_hand((visited | 1 << city, city, length + distances[last][city]), distances, best);
        }
    }
}

/// The routes with one more city that may still beat the best.
#[inline]
fn onward(
    (visited, last, length): Route,
    distances: &Distances,
    best: &AtomicU64,
) -> impl Iterator<Item = Route> {
    let routes = (1..distances.len()).filter(move |city| visited >> city & 1 == 0);
    routes
        .map(move |city| (visited | 1 << city, city, length + distances[last][city]))
        .filter(|route| route.2 < best.load(Relaxed))
}

fn close((_, last, length): Route, distances: &Distances, best: &AtomicU64) {
    best.fetch_min(length + distances[last][0], Relaxed);
}

/// Recursion that takes the search's own step, to show how much of the gap is that step.
fn same_step(route: Route, distances: &Distances, best: &AtomicU64) {
    match route.0 == (1 << distances.len()) - 1 {
        true => close(route, distances, best),
        false => onward(route, distances, best).for_each(|next| same_step(next, distances, best)),
    }
}

pub fn run() {
    let places: [[u64; 2]; CITIES] =
        from_fn(|city| [1, 2].map(|axis| mix(mix(7, city as u64), axis) % 1000));
    let distances: &Distances = &places.map(|[x, y]| {
        places.map(|[to_x, to_y]| (x.abs_diff(to_x).pow(2) + y.abs_diff(to_y).pow(2)).isqrt())
    });
    let distances = std::hint::black_box(distances);
    let best = &AtomicU64::new(0);
    let routes =
        || (1..distances.len()).fold_m((1, 0, 0), |route, _| onward(route, distances, best));
    let best_after = |search: &dyn Fn()| {
        best.store(u64::MAX, Relaxed);
        search();
        best.load(Relaxed)
    };
    race!("branch and bound";
        "by hand": {
            let mut best = u64::MAX;
            by_hand((1, 0, 0), distances, &mut best);
            best
        },
        "same step": best_after(&|| same_step((1, 0, 0), distances, best)),
        "foldm": best_after(&|| routes().for_each(|route| close(route, distances, best))),
        "two cores": best_after(&|| routes().into_par_iter().for_each(|route| close(route, distances, best))),
    );
}
