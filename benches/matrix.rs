//! Every way of reading a search, on every shape of tree, with every kind of step.
//!
//! It prints one ratio a cell, then the worst and the median of each column. Words on the command
//! line keep only the cells whose row and column contain them all.

use std::hint::black_box;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

use foldm::prelude::*;
use itertools::Itertools;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A node of this level has `least` children, and up to `spread` more.
#[derive(Clone, Copy)]
struct Level {
    least: u32,
    spread: u32,
}

impl Level {
    #[inline]
    fn width(self, node: u64) -> u64 {
        u64::from(self.least + ((node >> 62) as u32 & self.spread))
    }
}

fn shapes() -> [(&'static str, Vec<Level>); 7] {
    let levels = |count, least, spread| Vec::from_iter(repeat_n(Level { least, spread }, count));
    [
        ("balanced", levels(21, 2, 0)),
        ("lopsided", [levels(3, 3, 0), levels(26, 0, 3)].concat()),
        ("narrow top", [levels(500, 1, 0), levels(14, 3, 0)].concat()),
        ("bushy", [50, 30, 20, 10, 4, 3].map(|least| Level { least, spread: 0 }).into()),
        ("one wide level", levels(1, 4_000_000, 0)),
        ("deep and thin", [levels(7, 2, 0), levels(10_000, 1, 0)].concat()),
        ("barren", [levels(21, 2, 0), levels(2, 0, 0)].concat()),
    ]
}

const SEED: u64 = 0x1234_5678_9abc_def1;

#[inline]
fn mix(node: u64, choice: u64) -> u64 {
    (node ^ (choice + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17)
}

trait Step: 'static {
    const NAME: &str;
    const WIDEST: u32 = u32::MAX;
    const ROOT: Self::Node;
    type Node: Copy + Send;

    fn children(node: Self::Node, level: Level) -> impl Iterator<Item = Self::Node> + Send;
    fn value(node: Self::Node) -> u64;
}

macro_rules! step {
    ($name:ident, $text:literal, $widest:expr, |$node:ident, $width:ident| $children:expr) => {
        struct $name;

        impl Step for $name {
            const NAME: &str = $text;
            const WIDEST: u32 = $widest;
            const ROOT: u64 = SEED;
            type Node = u64;

            #[inline]
            fn children($node: u64, level: Level) -> impl Iterator<Item = u64> + Send {
                let $width = level.width($node);
                $children
            }

            fn value(node: u64) -> u64 {
                node
            }
        }
    };
}

step!(Array, "array", 3, |node, width| {
    [mix(node, 0), mix(node, 1), mix(node, 2)].into_iter().take(width as usize)
});
step!(Filtered, "filtered range", u32::MAX, |node, width| {
    (0..2 * width).filter(move |choice| (choice ^ width) & 1 == 0).map(move |it| mix(node, it / 2))
});
step!(Collected, "Vec", u32::MAX, |node, width| {
    Vec::from_iter((0..width).map(|choice| mix(node, choice))).into_iter()
});

struct Block;

impl Step for Block {
    const NAME: &str = "mdo!";
    const ROOT: [u64; 4] = [SEED; 4];
    type Node = [u64; 4];

    #[inline]
    fn children(node: [u64; 4], level: Level) -> impl Iterator<Item = [u64; 4]> + Send {
        let [first, second, third, fourth] = node;
        mdo! {
            for choice in 0..level.width(first);
            for turn in 0..3;
            if turn == choice % 3;
            yield [mix(first, choice), first ^ fourth, second + turn, third ^ node[1]]
        }
    }

    fn value(node: [u64; 4]) -> u64 {
        node[0] ^ node[3]
    }
}

#[inline(always)]
fn by_recursion<S: Step, A>(levels: &[Level], init: A, f: impl FnMut(A, u64) -> A) -> A {
    fn below<S: Step, A>(
        node: S::Node,
        levels: &[Level],
        acc: A,
        f: &mut impl FnMut(A, u64) -> A,
    ) -> A {
        let Some((&level, deeper)) = levels.split_first() else { return f(acc, S::value(node)) };
        S::children(node, level).fold(acc, |acc, child| below::<S, A>(child, deeper, acc, f))
    }
    below::<S, A>(S::ROOT, levels, init, &mut { f })
}

fn find_by_recursion<S: Step>(node: S::Node, levels: &[Level], sought: u64) -> Option<u64> {
    let Some((&level, deeper)) = levels.split_first() else {
        return Some(S::value(node)).filter(|&value| value == sought);
    };
    S::children(node, level).find_map(|child| find_by_recursion::<S>(child, deeper, sought))
}

fn by_stack<S: Step>(levels: &[Level]) -> impl Iterator<Item = S::Node> {
    let mut stack = vec![S::children(S::ROOT, levels[0])];
    std::iter::from_fn(move || {
        loop {
            match (stack.last_mut()?.next(), levels.get(stack.len())) {
                (Some(leaf), None) => return Some(leaf),
                (Some(node), Some(&level)) => stack.push(S::children(node, level)),
                (None, _) => drop(stack.pop()),
            }
        }
    })
}

/// The least time that each contender takes, in turns. All must give the same answer.
fn race<const N: usize>(contenders: [&(dyn Fn() -> Option<u64> + Sync); N]) -> [f64; N] {
    let (mut best, answer) = ([Duration::MAX; N], contenders[0]());
    for _ in 0..5 {
        for (best, contender) in best.iter_mut().zip(contenders) {
            let start = Instant::now();
            assert_eq!(contender(), answer);
            *best = start.elapsed().min(*best);
        }
    }
    best.map(|time| time.as_secs_f64())
}

const TABLES: [&str; 3] = [
    "Time over that of recursion by hand; `for` and `collect`, over a stack of iterators",
    "Speed-up on two threads",
    "Time on one thread of rayon's, over the sequential time",
];

struct Matrix {
    pools: [ThreadPool; 2],
    /// The table, the row, the column and the ratio.
    cells: Vec<(usize, String, &'static str, f64)>,
}

macro_rules! sequential {
    ($matrix:ident, $row:ident; $($column:literal: $by_hand:expr, $ours:expr;)*) => {$(
        if is_wanted($row, concat!("sequential ", $column)) {
            let [by_hand, ours] = race([&|| $by_hand.into(), &|| $ours.into()]);
            $matrix.cells.push((0, $row.to_owned(), $column, ours / by_hand));
        }
    )*};
}

/// `$search` has values from `$value`. Nothing is `$sought`, so that every reading sees the whole tree.
macro_rules! parallel {
    ($matrix:ident, $row:ident, $search:expr, $value:expr, $sought:ident) => {
        parallel!(@cells $matrix, $row, $search, $value, |it|
            "collect": last(Vec::from_iter(it)), last(it.collect());
            "count": $search.count() as u64, $search.into_par_iter().count() as u64;
            "sum": it.map(|n| n >> 32).sum::<u64>();
            "max": it.max();
            "min_by_key": it.min_by_key(|n| n.swap_bytes());
            "filter.count": it.filter(|n| n & 1 == 1).count() as u64;
            "any": u64::from($search.any(|it| $value(it) == $sought)), u64::from($search.into_par_iter().any(|it| $value(it) == $sought));
            "find_any": $search.find(|&it| $value(it) == $sought).map($value), $search.into_par_iter().find_any(|&it| $value(it) == $sought).map($value);
            "find_first": $search.find(|&it| $value(it) == $sought).map($value), $search.into_par_iter().find_first(|&it| $value(it) == $sought).map($value);
            "fold, reduce": it.fold([0; 8], tally)[0], it.fold(|| [0; 8], tally).map(|it| it[0]).reduce(|| 0, |a, b| a + b);
            "try_for_each": u64::from($search.all(|it| $value(it) != $sought)),
                u64::from(it.try_for_each(|n| (n != $sought).then_some(())).is_some());
        )
    };
    (@cells $matrix:ident, $row:ident, $search:expr, $value:expr, |$it:ident|
        $($column:literal: $alone:expr $(, $shared:expr)?;)*
    ) => {$(
        let alone = || {
            #[allow(unused_variables)]
            let $it = $search.map($value);
            $alone.into()
        };
        let shared = || {
            #[allow(unused_variables)]
            let $it = $search.into_par_iter().map($value);
            parallel!(@first $($shared,)? $alone).into()
        };
        if is_wanted($row, concat!("parallel ", $column)) {
            let [one, two] = &$matrix.pools;
            let [alone, one, two] = race([&alone, &|| one.install(shared), &|| two.install(shared)]);
            $matrix.cells.push((1, $row.to_owned(), $column, alone / two));
            $matrix.cells.push((2, $row.to_owned(), $column, one / alone));
        }
    )*};
    (@first $first:expr $(, $other:expr)?) => {
        $first
    };
}

fn last(all: Vec<u64>) -> Option<u64> {
    all.last().copied()
}

fn tally(mut bins: [u64; 8], value: u64) -> [u64; 8] {
    bins[value as usize % 8] += 1;
    bins
}

fn total<S: Step>(nodes: impl Iterator<Item = S::Node>) -> u64 {
    let mut total = 0;
    for node in nodes {
        total += S::value(node) >> 32;
    }
    total
}

impl Matrix {
    fn add<S: Step>(&mut self, shape: &str, levels: &[Level]) {
        let row = &format!("{shape}, {}", S::NAME);
        if levels.iter().any(|level| level.least > S::WIDEST) {
            return;
        }
        let search = || levels.iter().fold_m(S::ROOT, |node, &level| S::children(node, level));
        let (values, sought) = (|| search().map(S::value), black_box(0));
        let least = |best: Option<u64>, n: u64| {
            best.filter(|it| it.swap_bytes() <= n.swap_bytes()).or(Some(n))
        };
        sequential!(self, row;
            "for": total::<S>(by_stack::<S>(levels)), total::<S>(search());
            "collect": last(by_stack::<S>(levels).map(S::value).collect()), last(values().collect());
            "count": by_recursion::<S, _>(levels, 0, |count, _| count + 1), search().count() as u64;
            "sum": by_recursion::<S, _>(levels, 0, |sum, n| sum + (n >> 32)), values().map(|n| n >> 32).sum::<u64>();
            "max": by_recursion::<S, _>(levels, None, |max, n| max.max(Some(n))), values().max();
            "min_by_key": by_recursion::<S, _>(levels, None, least), values().min_by_key(|n| n.swap_bytes());
            "filter.count": by_recursion::<S, _>(levels, 0, |odd, n| odd + (n & 1)), values().filter(|n| n & 1 == 1).count() as u64;
            "any": find_by_recursion::<S>(S::ROOT, levels, sought), search().any(|it| S::value(it) == sought).then_some(sought);
            "find": find_by_recursion::<S>(S::ROOT, levels, sought), search().find(|&it| S::value(it) == sought).map(S::value);
        );
        parallel!(self, row, search(), S::value, sought);
    }

    fn add_arrangements(&mut self) {
        let (row, sought) = ("arrangements", black_box(0));
        let cost = |route: &[u8]| route.iter().fold(0, |cost, &stop| mix(cost, stop.into()));
        parallel!(self, row, foldm::permutations(0..10).map_slice(cost), u64::from, sought);
    }

    fn print(&self) {
        for (table, title) in TABLES.into_iter().enumerate() {
            let cells = || self.cells.iter().filter(move |cell| cell.0 == table);
            let columns = cells().map(|cell| cell.2).unique().collect_vec();
            let print_row = |name: &str, cell: &dyn Fn(&str) -> String| {
                let cells = columns.iter().map(|it| format!("{:>1$}", cell(it), it.len().max(5)));
                println!("{name:30} {}", { cells }.join(" "));
            };
            let ratios = |column: &str, row: Option<&str>| {
                let chosen =
                    cells().filter(|it| it.2 == column && row.is_none_or(|row| row == it.1));
                chosen.map(|cell| cell.3).sorted_by(f64::total_cmp).collect_vec()
            };
            if columns.is_empty() {
                continue;
            }
            println!("\n{title}");
            print_row("", &str::to_owned);
            for row in cells().map(|cell| &cell.1).unique() {
                print_row(row, &|column| format!("{:.2}", ratios(column, Some(row))[0]));
            }
            let worst = |all: Vec<f64>| if table == 1 { all[0] } else { all[all.len() - 1] };
            let median = |all: Vec<f64>| all[all.len() / 2];
            print_row("worst", &|column| format!("{:.2}", worst(ratios(column, None))));
            print_row("median", &|column| format!("{:.2}", median(ratios(column, None))));
        }
    }
}

fn is_wanted(row: &str, column: &str) -> bool {
    let is_met =
        |word: String| word.starts_with("--") || row.contains(&word) || column.contains(&word);
    std::env::args().skip(1).all(is_met)
}

fn main() {
    let pools =
        [1, 2].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let mut matrix = Matrix { pools, cells: Vec::new() };
    for (shape, levels) in shapes() {
        matrix.add::<Array>(shape, &levels);
        matrix.add::<Filtered>(shape, &levels);
        matrix.add::<Collected>(shape, &levels);
        matrix.add::<Block>(shape, &levels);
    }
    matrix.add_arrangements();
    matrix.print();
}
