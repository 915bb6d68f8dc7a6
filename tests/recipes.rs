//! The examples' recipes, each against an answer that is found another way.

#[path = "../examples/colouring/solve.rs"]
mod colouring;
mod common;
#[path = "../examples/dominoes/solve.rs"]
mod dominoes;
#[path = "../examples/salesman/solve.rs"]
mod salesman;
#[path = "../examples/springs/solve.rs"]
mod springs;

use std::f64::consts::PI;

use common::{mix, seeded};
use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn springs_by_trying_every_filling(row in "[.#?][.#???]{0,9}", runs in vec(1..4usize, 0..4)) {
        let fillings = row.chars().map(|c| if c == '?' { vec!['.', '#'] } else { vec![c] }).multi_cartesian_product();
        let fits = |filling: &Vec<char>| filling.split(|&c| c == '.').map(<[_]>::len).filter(|&len| len > 0).eq(runs.clone());
        prop_assert_eq!(springs::ways(&row, &runs), fillings.filter(fits).count() as u128);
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
fn sixty_five_unknown_springs_by_a_binomial() {
    // Ten runs of three leave 26 spare springs to share among 11 gaps.
    assert_eq!(
        springs::ways(&"?".repeat(65), &[3; 10]),
        foldm::combinations(0..36, 10).count() as u128
    );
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

#[test]
fn tours_by_trying_every_order() {
    for count in 1..=7 {
        let cities = (0..count)
            .map(|city| [1, 2].map(|axis| (mix(mix(count, city), axis) % 100) as f64))
            .collect_vec();
        let orders = (0..cities.len()).permutations(cities.len());
        let least = orders.map(|order| length(&cities, order.into_iter())).fold(f64::MAX, f64::min);
        let tour = salesman::shortest_tour(&cities).unwrap();
        let stops = tour.stops[..cities.len()].iter().map(|&city| usize::from(city));
        assert!(stops.clone().all_unique());
        assert!(
            (tour.length - least).abs() < 1e-9 && (length(&cities, stops) - least).abs() < 1e-9
        );
    }
}

#[test]
fn the_tour_of_sixteen_cities_on_a_circle_goes_round_it() {
    let angles = (0..16).map(|city| f64::from(city * 7 % 16) * PI / 8.0);
    let cities = angles.map(|angle| [angle.cos(), angle.sin()]).collect_vec();
    let perimeter = 32.0 * (PI / 16.0).sin();
    assert!((salesman::shortest_tour(&cities).unwrap().length - perimeter).abs() < 1e-9);
}
