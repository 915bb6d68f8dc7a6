//! Programs whose step takes a few nanoseconds.

use std::hint::black_box;
use std::ops::ControlFlow::{Break, Continue};

use foldm::prelude::*;
use foldm::queens::{Board, one_more_queen};
use rayon::prelude::*;

use crate::common::{lent, mix};

fn queens() {
    fn by_hand(board: Board) -> usize {
        if board.is_full() { 1 } else { one_more_queen(board).map(by_hand).sum() }
    }

    let n = black_box(12);
    let boards = || (0..n).fold_m(Board::empty(n), |board, _| one_more_queen(board));
    race!("queens";
        "by hand": by_hand(Board::empty(n)),
        "foldm": boards().count(),
        "two cores": boards().into_par_iter().count(),
    );
}

fn partitions() {
    /// Takes each part up to half of what is left, and then all the rest.
    fn by_hand(left: usize, least: usize, parts: &mut Vec<usize>) -> u64 {
        let mut total = 0;
        for part in least..left / 2 + 1 {
            parts.push(part);
            total += by_hand(left - part, part, parts);
            parts.pop();
        }
        parts.push(left);
        total += lent(parts);
        parts.pop();
        total
    }

    let n = black_box(60);
    race!("partitions";
        "by hand": by_hand(n, 1, &mut Vec::new()),
        "foldm": foldm::partitions(n).map_slice(lent).sum(),
        "two cores": foldm::partitions(n).into_par_iter().map_slice(lent).sum(),
    );
}

/// A `loop_m` whose step is a block of three loops, over a state of 32 bytes.
fn block() {
    fn is_kept(node: u64, moves: u64) -> bool {
        !mix(node, moves).is_multiple_of(4)
    }

    fn by_hand([left, node, sum, last]: [u64; 4], width: u64) -> usize {
        let mut count = 0;
        for x in 0..width {
            for y in 0..width {
                for z in 0..width {
                    if is_kept(node ^ last, x + 3 * y + 9 * z) {
                        let next = [left - 1, mix(node, x + 3 * y + 9 * z), sum + z, sum ^ node];
                        count += if left == 1 { 1 } else { by_hand(next, width) };
                    }
                }
            }
        }
        count
    }

    let (start, width) = black_box(([5, 1, 2, 3], 3));
    let search = || {
        loop_m(start, move |[left, node, sum, last]: [u64; 4]| {
            mdo! {
                for x in 0..width;
                for y in 0..width;
                for z in 0..width;
                if is_kept(node ^ last, x + 3 * y + 9 * z);
                let next = [left - 1, mix(node, x + 3 * y + 9 * z), sum + z, sum ^ node];
                yield if left == 1 { Break(()) } else { Continue(next) }
            }
        })
    };
    race!("block of three loops";
        "by hand": by_hand(start, width),
        "foldm": search().count(),
        "two cores": search().into_par_iter().count(),
    );
}

fn boxed_tree() {
    struct Tree(u64, Option<Box<Tree>>, Option<Box<Tree>>);

    fn grow(nodes: u64, seed: u64) -> Option<Box<Tree>> {
        let left = mix(seed, 0) % nodes.max(1);
        (nodes > 0).then(|| {
            Box::new(Tree(
                seed >> 40,
                grow(left, mix(seed, 1)),
                grow(nodes - 1 - left, mix(seed, 2)),
            ))
        })
    }

    fn by_hand(Tree(value, left, right): &Tree) -> u64 {
        value + left.as_deref().map_or(0, by_hand) + right.as_deref().map_or(0, by_hand)
    }

    let tree = grow(1_000_000, 1).expect("the tree has nodes");
    let values = || {
        loop_m(&*tree, |Tree(value, left, right)| {
            [Some(Break(*value)), left.as_deref().map(Continue), right.as_deref().map(Continue)]
                .into_iter()
                .flatten()
        })
    };
    race!("boxed tree";
        "by hand": by_hand(&tree),
        "foldm": values().sum(),
        "two cores": values().into_par_iter().sum(),
    );
}

/// Two scrambles of the accumulator for each item, read in four ways.
fn two_choices() {
    fn by_hand<T>(
        node: u64,
        items: &[u64],
        leaf: impl Fn(u64) -> T + Copy,
        join: impl Fn(T, T) -> T + Copy,
    ) -> T {
        let [item, rest @ ..] = items else { return leaf(node) };
        join(
            by_hand(mix(node, *item), rest, leaf, join),
            by_hand(mix(node, !item), rest, leaf, join),
        )
    }

    let (items, absent) = black_box((Vec::from_iter(1..=24), 0));
    let search = || items.iter().fold_m(1, |node, &item| [mix(node, item), mix(node, !item)]);
    race!("two choices, max";
        "by hand": Some(by_hand(1, &items, |node| node, u64::max)),
        "foldm": search().max(),
        "two cores": search().into_par_iter().max(),
    );
    race!("two choices, sum";
        "by hand": by_hand(1, &items, |node| node >> 32, |a, b| a + b),
        "foldm": search().map(|node| node >> 32).sum(),
        "two cores": search().into_par_iter().map(|node| node >> 32).sum(),
    );
    race!("two choices, any";
        "by hand": by_hand(1, &items, |node| node == absent, |a, b| a | b),
        "foldm": search().any(|node| node == absent),
        "two cores": search().into_par_iter().any(|node| node == absent),
    );
}

/// A step that ends in a `filter`, as most backtracking steps do. Of 1,024 choices it keeps about `kept`.
fn filtered(title: &str, choices: u64, kept: u64, depth: u32) {
    fn by_hand<I: Iterator<Item = u64>>(
        node: u64,
        left: u32,
        step: impl Fn(u64) -> I + Copy,
    ) -> u64 {
        if left == 0 {
            node >> 32
        } else {
            step(node).map(|child| by_hand(child, left - 1, step)).sum()
        }
    }

    let (choices, depth) = black_box((choices, depth));
    let step = move |node| {
        (0..choices)
            .map(move |choice| mix(node, choice))
            .filter(move |child| child >> 20 & 1023 < kept)
    };
    let search = || (0..depth).fold_m(1, move |node, _| step(node));
    race!(title;
        "by hand": by_hand(1, depth, step),
        "by hand, two cores": {
            let tops = (0..6).fold(vec![1], |level, _| level.into_iter().flat_map(step).collect());
            tops.into_par_iter().map(|top| by_hand(top, depth - 6, step)).sum()
        },
        "foldm": search().map(|node| node >> 32).sum(),
        "two cores": search().into_par_iter().map(|node| node >> 32).sum(),
    );
}

/// Eleven pigeons in ten holes: a large tree with no results.
fn barren() {
    fn by_hand(taken: u32, pigeons: u32, holes: u32) -> Option<u32> {
        let free = (0..holes).filter(|hole| taken >> hole & 1 == 0);
        if pigeons == 0 {
            Some(taken)
        } else {
            free.filter_map(|hole| by_hand(taken | 1 << hole, pigeons - 1, holes)).min()
        }
    }

    let holes = black_box(10);
    let search = || {
        (0..=holes).fold_m(0u32, move |taken, _| {
            (0..holes).filter(move |hole| taken >> hole & 1 == 0).map(move |hole| taken | 1 << hole)
        })
    };
    race!("barren tree, min";
        "by hand": by_hand(0, holes + 1, holes),
        "foldm": search().min(),
        "two cores": search().into_par_iter().min(),
    );
}

pub fn run() {
    queens();
    partitions();
    block();
    boxed_tree();
    two_choices();
    barren();
    filtered("filter that nearly always passes", 3, 1020, 15);
    filtered("filter that cannot be guessed", 4, 640, 17);
}
