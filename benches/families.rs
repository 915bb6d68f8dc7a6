//! Subsets, products and orderings: each way to read them beside itertools, and beside nested loops.

#[macro_use]
mod common;

use std::hint::black_box;

use common::{by_fold, by_for, by_next_slice, lent};
use foldm::prelude::*;
use itertools::Itertools;

fn owned<T>(result: Vec<T>) -> u64 {
    lent(&result)
}

/// A reading that could stop early, and never does.
fn by_all(results: impl Lend) -> u64 {
    let mut total = 0;
    results.map_slice(lent).all(|weight| {
        total += weight;
        total < u64::MAX
    });
    total
}

/// The sizes are the numbers of items for subsets, for orderings, and for choices of `k`.
fn beside_itertools<T: Clone + Ord + std::hash::Hash>(
    kind: &str,
    item: fn(u8) -> T,
    sizes: [u8; 3],
    k: usize,
) {
    let [set, order, pool] = black_box(sizes.map(|len| Vec::from_iter((0..len).map(item))));
    let ([set, order, pool], k) =
        ([&set, &order, &pool].map(|items| || items.iter().cloned()), black_box(k));
    let places = order().len().min(7);
    let with_a_repeat = || order().take(1).chain(order().take(order().len() - 1));

    macro_rules! families {
        ($($name:literal: $peer:expr, $ours:expr;)*) => {$(
            race!(format!("{}, {kind}", $name);
                "itertools": by_for($peer, owned),
                "next_slice": by_next_slice($ours),
                "lent fold": $ours.map_slice(lent).sum(),
                "lent all": by_all($ours),
                "owned for": by_for($ours, owned),
                "owned fold": by_fold($ours, owned),
            );
        )*};
    }
    families! {
        "filter_m": set().powerset(), set().filter_m(|_| [true, false]);
        "map_m": (0..places).map(|_| order().take(places)).multi_cartesian_product(), (0..places).map_m(|_| order().take(places));
        "powerset": set().powerset(), foldm::powerset(set());
        "product": (0..places).map(|_| order().take(places)).multi_cartesian_product(), foldm::product((0..places).map(|_| order().take(places)));
        "permutations": order().permutations(order().len()), foldm::permutations(order());
        "combinations": pool().combinations(k), foldm::combinations(pool(), k);
        "distinct_permutations": with_a_repeat().permutations(order().len()).unique(), foldm::distinct_permutations(with_a_repeat());
    }
}

/// One loop for each place. `$range` gives its indices, from the place and the index before it.
macro_rules! nested_loops {
    ($items:ident, $range:expr, $($place:literal)+) => {{
        let (mut buffer, mut total) = (vec![$items[0]; [$($place),+].len()], 0);
        nested_loops!(@ $items, buffer, total, $range, None, $($place)+);
        total
    }};
    (@ $items:ident, $buffer:ident, $total:ident, $range:expr, $previous:expr, $place:literal $($rest:literal)*) => {
        for index in $range($place, $previous) {
            $buffer[$place] = $items[index];
            nested_loops!(@ $items, $buffer, $total, $range, Some(index), $($rest)*);
        }
    };
    (@ $items:ident, $buffer:ident, $total:ident, $range:expr, $previous:expr,) => {
        $total += lent(&$buffer)
    };
}

fn beside_nested_loops() {
    let items = black_box(Vec::from_iter(0..24u8));
    let rising = |place, last: Option<usize>| last.map_or(0, |it| it + 1)..items.len() + place - 9;
    race!("10 of 24";
        "nested loops": nested_loops!(items, rising, 0 1 2 3 4 5 6 7 8 9),
        "lent fold": foldm::combinations(items.clone(), 10).map_slice(lent).sum(),
        "next_slice": by_next_slice(foldm::combinations(items.clone(), 10)),
    );
    let items = black_box(Vec::from_iter(0..4u8));
    race!("10 places of 4";
        "nested loops": nested_loops!(items, |_, _: Option<usize>| 0..items.len(), 0 1 2 3 4 5 6 7 8 9),
        "lent fold": foldm::product(vec![items.clone(); 10]).map_slice(lent).sum(),
        "next_slice": by_next_slice(foldm::product(vec![items.clone(); 10])),
    );
}

fn main() {
    beside_itertools("many bytes", u8::from, [19, 9, 26], 7);
    beside_itertools("3 bytes", u8::from, [3, 3, 3], 2);
    beside_itertools("many strings", |index| format!("item {index}"), [15, 7, 20], 6);
    beside_nested_loops();
}
