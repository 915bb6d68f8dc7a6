//! Every way to read subsets, products and orderings, beside itertools.

#[macro_use]
mod common;

use common::{by_fold, by_for, by_next_slice, lent};
use foldm::prelude::*;
use itertools::Itertools;

fn owned<T>(result: Vec<T>) -> u64 {
    lent(&result)
}

macro_rules! interfaces {
    ($group:ident($items:ident = $len:expr), $peer:expr, $ours:expr) => {
        race!($group($items: Vec<Item> = (0..$len).map(item).collect()) -> u64 {
            itertools_for: by_for($peer, owned),
            itertools_fold: by_fold($peer, owned),
            itertools_collect: by_for(Vec::from_iter($peer), owned),
            owned_for: by_for($ours, owned),
            owned_fold: by_fold($ours, owned),
            owned_collect: by_for(Vec::from_iter($ours), owned),
            lent_next: by_next_slice($ours),
            lent_fold: $ours.map_slice(lent).sum(),
        });
    };
}

/// `$set`, `$order` and `$pool` are the numbers of items for subsets, orderings and choices of `$k`.
macro_rules! suite {
    ($name:ident, $type:ty, $item:expr, $set:expr, $order:expr, $pool:expr, $k:expr) => {
        mod $name {
            use super::*;

            type Item = $type;

            fn item(index: u8) -> Item {
                $item(index)
            }

            fn all(items: &[Item]) -> impl Iterator<Item = Item> + Clone {
                items.iter().cloned()
            }

            fn with_a_repeat(items: &[Item]) -> impl Iterator<Item = Item> {
                all(&items[..1]).chain(all(&items[..items.len() - 1]))
            }

            interfaces!(filter_m(v = $set), all(v).powerset(), all(v).filter_m(|_| [true, false]));
            interfaces!(powerset(v = $set), all(v).powerset(), foldm::powerset(all(v)));
            interfaces!(
                map_m(v = $order - 2 * ($order / 8)),
                v.iter().map(|_| all(v)).multi_cartesian_product(),
                v.iter().map_m(|_| all(v))
            );
            interfaces!(
                with_repetition(v = $order - 2 * ($order / 8)),
                v.iter().map(|_| all(v)).multi_cartesian_product(),
                foldm::permutations_with_repetition(all(v), v.len())
            );
            interfaces!(
                permutations(v = $order),
                all(v).permutations(v.len()),
                foldm::permutations(all(v))
            );
            interfaces!(
                distinct(v = $order),
                with_a_repeat(v).permutations(v.len()).unique(),
                foldm::distinct_permutations(with_a_repeat(v))
            );
            interfaces!(
                k_permutations(v = $set),
                all(v).permutations($k.min(4)),
                foldm::k_permutations(all(v), $k.min(4))
            );
            interfaces!(
                combinations(v = $pool),
                all(v).combinations($k),
                foldm::combinations(all(v), $k)
            );
        }
    };
}

suite!(bytes_large, u8, u8::from, 19, 9, 26, 7usize);
suite!(bytes_small, u8, u8::from, 3, 3, 3, 2usize);
suite!(strings_large, String, |index| format!("item {index}"), 15, 8, 20, 6usize);
suite!(strings_small, String, |index| format!("item {index}"), 3, 3, 3, 2usize);
suite!(structs_large, [u64; 32], |index| [u64::from(index); 32], 15, 8, 20, 6usize);
suite!(structs_small, [u64; 32], |index| [u64::from(index); 32], 3, 3, 3, 2usize);

// No owned result can cost less than allocating and freeing it.
race!(allocation_floor(v: Vec<u8> = (0..7).collect()) -> u64 {
    itertools: by_fold(v.iter().map(|_| 0..7u8).multi_cartesian_product(), owned),
    to_vec_alone: by_fold((0..7u32.pow(7)).map(|_| v.to_vec()), owned),
});

fn main() {
    divan::main();
}
