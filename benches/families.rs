//! Lent results, beside the nested loops that one would write for one fixed size.

#[macro_use]
mod common;

use common::{by_next_slice, lent};
use foldm::prelude::*;

/// A reading that could stop early, and never does.
fn by_all(results: impl Lend) -> u64 {
    let mut total = 0;
    results.map_slice(lent).all(|weight| {
        total += weight;
        total < u64::MAX
    });
    total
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

fn subsets_by_hand<T: Copy>(items: &[T], buffer: &mut [T], size: usize) -> u64 {
    let mut total = 0;
    for (at, &item) in items.iter().enumerate() {
        buffer[size] = item;
        total += subsets_by_hand(&items[at + 1..], buffer, size + 1);
    }
    total + lent(&buffer[..size])
}

macro_rules! family {
    ($group:ident($items:ident = $len:expr), $ours:expr $(, $by_hand:expr)?) => {
        race!($group($items: Vec<Item> = (0..$len).map(item).collect()) -> u64 {
            $(by_hand: $by_hand,)?
            fold: $ours.map_slice(lent).sum(),
            early_exit: by_all($ours),
            next_slice: by_next_slice($ours),
        });
    };
}

macro_rules! choices {
    ($combinations:ident, $replacing:ident, $product:ident, $lens:expr, $k:literal, $($place:literal)+) => {
        family!($combinations(v = $lens[0]), foldm::combinations(all(v), $k), {
            let range = |place, last: Option<usize>| last.map_or(0, |it| it + 1)..v.len() + place + 1 - $k;
            nested_loops!(v, range, $($place)+)
        });
        family!($replacing(v = $lens[1]), foldm::combinations_with_replacement(all(v), $k), {
            nested_loops!(v, |_, last: Option<usize>| last.unwrap_or(0)..v.len(), $($place)+)
        });
        family!($product(v = $lens[2]), foldm::product([(); $k].map(|()| all(v))), {
            nested_loops!(v, |_, _: Option<usize>| 0..v.len(), $($place)+)
        });
    };
}

macro_rules! suite {
    ($name:ident, $bytes:literal) => {
        mod $name {
            use super::*;

            type Item = [u8; $bytes];

            fn item(index: usize) -> Item {
                [index as u8; $bytes]
            }

            fn all(items: &[Item]) -> impl Iterator<Item = Item> {
                items.iter().copied()
            }

            choices!(combinations_2, replacing_2, product_2, [1400, 1400, 1000], 2, 0 1);
            choices!(combinations_10, replacing_10, product_10, [24, 15, 4], 10, 0 1 2 3 4 5 6 7 8 9);
            family!(powerset(v = 20), foldm::powerset(all(v)), subsets_by_hand(v, &mut v.clone(), 0));
            family!(powerset_by_size(v = 20), foldm::powerset_by_size(all(v)));
            family!(permutations(v = 10), foldm::permutations(all(v)));
            family!(k_permutations(v = 33), foldm::k_permutations(all(v), 4));
            family!(distinct(v = 10), foldm::distinct_permutations(all(&v[..1]).chain(all(&v[..9]))));
            family!(derangements(v = 10), foldm::derangements(all(v)));
            family!(set_partitions(v = 12), foldm::set_partitions(all(v)));
        }
    };
}

suite!(bytes_1, 1);
suite!(bytes_16, 16);
suite!(bytes_256, 256);

mod numbers {
    use super::*;

    type Item = usize;

    fn item(index: usize) -> usize {
        index
    }

    family!(partitions(v = 60), foldm::partitions(v.len()));
    family!(weak_compositions(v = 200), foldm::weak_compositions(v.len(), 4));
}

fn main() {
    divan::main();
}
