//! List searches beside the recursion that one would write by hand.

#[macro_use]
mod common;

use std::ops::ControlFlow::{Break, Continue};

use common::{by_fold, by_for};
use foldm::prelude::*;

fn mix(acc: u64, item: u64) -> u64 {
    (acc ^ item).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17)
}

/// The cheapest step there is: add or subtract.
fn signs(items: &[u64]) -> impl Iterator<Item = u64> {
    items.iter().fold_m(0u64, |acc, &x| [acc.wrapping_add(x), acc.wrapping_sub(x)])
}

fn signs_by_hand(items: &[u64], acc: u64) -> u64 {
    match items {
        [] => weigh(acc),
        [x, rest @ ..] => {
            signs_by_hand(rest, acc.wrapping_add(*x)) + signs_by_hand(rest, acc.wrapping_sub(*x))
        }
    }
}

fn weigh(result: u64) -> u64 {
    result >> 61
}

macro_rules! signs {
    ($group:ident, $len:expr) => {
        race!($group(items: Vec<u64> = (0..$len).map(|x| mix(7, x)).collect()) -> u64 {
            by_hand: signs_by_hand(items, 0),
            fold: by_fold(signs(items), weigh),
            for_loop: by_for(signs(items), weigh),
        });
    };
}

signs!(signs_of_21, 21);
signs!(signs_of_3, 3);

/// A ragged tree, whose shape no branch predictor can learn.
fn ragged_choices(acc: u64) -> impl Iterator<Item = u64> {
    (0..1 + (acc >> 62)).map(move |choice| mix(acc, choice + 1))
}

fn ragged(depth: u32) -> impl Iterator<Item = u64> {
    (0..depth).fold_m(u64::MAX, |acc, _| ragged_choices(acc))
}

fn ragged_by_hand(depth: u32, acc: u64) -> u64 {
    if depth == 0 {
        return weigh(acc);
    }
    ragged_choices(acc).map(|next| ragged_by_hand(depth - 1, next)).sum()
}

race!(ragged_tree(depth: u32 = 15) -> u64 {
    by_hand: ragged_by_hand(*depth, u64::MAX),
    fold: by_fold(ragged(*depth), weigh),
    for_loop: by_for(ragged(*depth), weigh),
    loop_m_fold: by_fold(
        loop_m((*depth, u64::MAX), |(depth, acc)| {
            ragged_choices(acc).map(move |next| if depth == 1 { Break(next) } else { Continue((depth - 1, next)) })
        }),
        weigh
    ),
});

type Masks = (u32, u32, u32);

fn placements(n: u32, (down, left, right): Masks) -> impl Iterator<Item = Masks> {
    let mut free = !(down | left | right) & ((1 << n) - 1);
    std::iter::from_fn(move || {
        let queen = (free != 0).then_some(free & free.wrapping_neg())?;
        free ^= queen;
        Some((down | queen, (left | queen) << 1, (right | queen) >> 1))
    })
}

fn queens(n: u32) -> impl Iterator<Item = Masks> {
    (0..n).fold_m((0, 0, 0), move |masks, _| placements(n, masks))
}

fn queens_by_hand(n: u32, rows: u32, masks: Masks) -> u64 {
    if rows == 0 {
        1
    } else {
        placements(n, masks).map(|next| queens_by_hand(n, rows - 1, next)).sum()
    }
}

race!(bit_mask_queens(n: u32 = 12) -> u64 {
    by_hand: queens_by_hand(*n, *n, (0, 0, 0)),
    count: queens(*n).count() as u64,
    for_loop: by_for(queens(*n), |_| 1),
});

fn triples_by_hand(most: u64) -> u64 {
    let mut total = 0;
    for c in 1..most {
        for b in 1..c {
            for a in 1..b {
                if a * a + b * b == c * c {
                    total += a + b + c;
                }
            }
        }
    }
    total
}

fn triples(most: u64) -> impl Iterator<Item = u64> {
    mdo! { for c in 1..most; for b in 1..c; for a in 1..b; if a * a + b * b == c * c; yield a + b + c }
}

race!(comprehension(most: u64 = 250) -> u64 {
    by_hand: triples_by_hand(*most),
    fold: triples(*most).sum(),
    for_loop: by_for(triples(*most), |sum| sum),
});

fn main() {
    divan::main();
}
