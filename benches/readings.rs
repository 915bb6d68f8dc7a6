//! Each way of reading a search whose step takes a nanosecond or two, so that overheads show in full.

#[macro_use]
mod common;

use std::hint::black_box;

use common::{by_for, mix};
use foldm::prelude::*;
use rayon::prelude::*;

/// A node of this level has `least` children, and up to `spread` more.
#[derive(Clone, Copy)]
struct Level {
    least: u64,
    spread: u64,
}

#[inline]
fn children(node: u64, level: &Level) -> impl Iterator<Item = u64> + use<> {
    (0..level.least + (node >> 62 & level.spread)).map(move |choice| mix(node, choice))
}

fn by_recursion(node: u64, levels: &[Level]) -> u64 {
    let Some((level, deeper)) = levels.split_first() else { return node >> 32 };
    children(node, level).map(|child| by_recursion(child, deeper)).sum()
}

fn read(shape: &str, levels: &[Level]) {
    let (root, absent) = black_box((0x1234_5678_9abc_def1, 0));
    let search = || levels.iter().fold_m(root, children);
    let (value, total) = (|node: u64| node >> 32, by_recursion(root, levels));
    // These two readings never find what they seek, and so see the whole tree as the others do.
    let unless = |is_found: bool| if is_found { 0 } else { total };
    race!(shape;
        "recursion": by_recursion(root, levels),
        "sum": search().map(value).sum(),
        "any": unless(search().any(|node| node == absent)),
        "for": by_for(search(), value),
        "collect": Vec::from_iter(search()).into_iter().map(value).sum(),
        "parallel sum": search().into_par_iter().map(value).sum(),
        "parallel any": unless(search().into_par_iter().any(|node| node == absent)),
        "parallel try_for_each": unless(search().into_par_iter().try_for_each(|node| (node != absent).then_some(())).is_none()),
        "parallel collect": Vec::from_par_iter(search()).into_iter().map(value).sum(),
    );
}

fn main() {
    let levels = |count, least, spread| vec![Level { least, spread }; count];
    read("balanced", &levels(21, 2, 0));
    read("lopsided", &[levels(3, 3, 0), levels(26, 0, 3)].concat());
    read("bushy", &[50, 30, 20, 10, 4, 3].map(|least| Level { least, spread: 0 }));
    read("one wide level", &levels(1, 4_000_000, 0));
    read("deep and thin", &[levels(7, 2, 0), levels(10_000, 1, 0)].concat());
    read("three items", &levels(3, 2, 0));
}
