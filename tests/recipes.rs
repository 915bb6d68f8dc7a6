//! The examples' recipes, each against an answer that is found another way.

#[path = "../examples/colouring/solve.rs"]
mod colouring;
mod common;
#[path = "../examples/dominoes/solve.rs"]
mod dominoes;
#[path = "../examples/salesman/solve.rs"]
mod salesman;
#[path = "common/windows.rs"]
mod windows;

use std::f64::consts::PI;

use common::{mix, seeded};
use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn tours_with_time_windows_by_trying_every_order(
        travel in vec(vec(1..30i64, 6), 6),
        opens in vec((0..60i64, 5..120i64), 6),
    ) {
        let windows = [[0, 150]].into_iter().chain(opens[1..].iter().map(|&(from, long)| [from, from + long])).collect_vec();
        let cost = |stops: &[usize]| {
            let legs = stops.iter().copied().chain([0]).tuple_windows();
            { legs }.try_fold((0, 0), |(time, cost), (from, to): (usize, usize)| {
                let (leg, [earliest, latest]) = (travel[from][to], windows[to]);
                (time + leg <= latest).then_some((earliest.max(time + leg), cost + leg))
            }).map(|(_, cost)| cost)
        };
        let least = (1..6).permutations(5).filter_map(|order| cost(&[&[0], &order[..]].concat())).min();
        let (tour, is_proved) = windows::Places::new(travel.clone(), windows.clone()).best_tour(|| false);
        prop_assert!(is_proved && tour.iter().all(|(total, stops)| stops.iter().unique().count() == 6 && cost(stops) == Some(*total)));
        prop_assert_eq!(tour.map(|tour| tour.0), least);
    }

    #[test]
    fn colourings_by_trying_every_assignment(edges in vec((0..6usize, 0..6usize), 0..14), colours in 0..4u8) {
        let edges = edges.into_iter().filter(|(a, b)| a != b).collect_vec();
        let of = |vertex| edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).filter(|it| it.0 == vertex).map(|it| it.1).collect();
        let graph = colouring::Graph::new(&(0..6).map(of).collect_vec(), colours);
        let all = (0..6).map(|_| 0..colours).multi_cartesian_product();
        let proper = all.filter(|it| edges.iter().all(|&(a, b)| it[a] != it[b])).collect_vec();
        prop_assert_eq!(graph.count_colourings(), Some(proper.len() as u128));
        prop_assert!(graph.colouring().map_or(proper.is_empty(), |found| proper.contains(&found)));
    }
}

#[test]
fn domino_tilings_by_the_product_formula() {
    for (width, height) in iproduct!(1..=10u32, 1..=10u32) {
        let term = |at: u32, of: u32| 4.0 * (PI * f64::from(at) / f64::from(of + 1)).cos().powi(2);
        let halves = iproduct!(1..=width.div_ceil(2), 1..=height.div_ceil(2));
        let product: f64 = halves.map(|(j, k)| term(j, width) + term(k, height)).product();
        assert_eq!(
            dominoes::tilings(width, height),
            product.round() as u128,
            "{width} by {height}"
        );
    }
    assert_eq!(dominoes::tilings(10, 10), 258_584_046_368);
}

fn length(cities: &[[f64; 2]], stops: impl Iterator<Item = usize>) -> f64 {
    let stops = stops.map(|at| cities[at]).collect_vec();
    stops.iter().circular_tuple_windows().map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])).sum()
}

fn shortest_tour(cities: &[[f64; 2]], widest: usize) -> salesman::Tour {
    let from = |a: &[f64; 2]| cities.iter().map(|b| (a[0] - b[0]).hypot(a[1] - b[1])).collect();
    let tour = salesman::shortest_tour(&cities.iter().map(from).collect_vec(), widest);
    assert!(tour.stops.iter().copied().sorted().eq(0..cities.len()));
    assert!((length(cities, tour.stops.iter().copied()) - tour.length).abs() < 1e-9);
    tour
}

#[test]
fn a_tour_is_proved_only_if_no_order_beats_it() {
    let mut unproved = 0;
    for (count, seed) in iproduct!(1..=7, 0..4) {
        let cities = (0..count)
            .map(|city| [1, 2].map(|axis| (mix(mix(count + 8 * seed, city), axis) % 100) as f64))
            .collect_vec();
        let orders = (0..cities.len()).permutations(cities.len());
        let least = orders.map(|order| length(&cities, order.into_iter())).fold(f64::MAX, f64::min);
        for widest in [1, 3, usize::MAX] {
            let tour = shortest_tour(&cities, widest);
            assert!(if tour.is_proved {
                (tour.length - least).abs() < 1e-9
            } else {
                widest < usize::MAX
            });
            unproved += usize::from(!tour.is_proved);
        }
    }
    assert!(unproved > 0);
}

#[test]
fn the_tour_of_sixty_cities_on_a_circle_goes_round_it() {
    let angles = (0..60).map(|city| f64::from(city * 7 % 60) * PI / 30.0);
    let cities = angles.map(|angle| [angle.cos(), angle.sin()]).collect_vec();
    assert!((shortest_tour(&cities, 16).length - 120.0 * (PI / 60.0).sin()).abs() < 1e-9);
}
