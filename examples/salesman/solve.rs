//! The recipe: of the routes through the same cities to the same last one, keep only the shortest.

use foldm::prelude::*;

pub const MOST_CITIES: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct Route {
    pub length: f64,
    /// They begin at city 0.
    pub stops: [u8; MOST_CITIES],
    visited: u32,
    last: u8,
}

pub fn shortest_tour(cities: &[[f64; 2]]) -> Option<Route> {
    let distance = |from: u8, to: u8| {
        let ([x, y], [to_x, to_y]) = (cities[usize::from(from)], cities[usize::from(to)]);
        (x - to_x).hypot(y - to_y)
    };
    let routes = (1..cities.len()).fold_m(Route::default(), |route, stop| {
        let unvisited = (1..cities.len() as u8).filter(move |city| route.visited >> city & 1 == 0);
        unvisited.map(move |city| {
            let (length, mut stops) = (route.length + distance(route.last, city), route.stops);
            stops[stop] = city;
            Route { length, stops, visited: route.visited | 1 << city, last: city }
        })
    });
    let keep_shorter = |kept: &mut Route, other: Route| {
        if other.length < kept.length {
            *kept = other;
        }
    };
    routes
        .merged_by(|route| (route.visited, route.last), keep_shorter)
        .map(|route| Route { length: route.length + distance(route.last, 0), ..route })
        .min_by(|a, b| a.length.total_cmp(&b.length))
}
