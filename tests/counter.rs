//! The fast counter, against published counts and the `fold_m` solver.

#![cfg(feature = "counter")]

mod common;

use foldm::queens::{Counter, Puzzle, Solver, Square, count, count_classes};
use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;

/// OEIS A000170, from N = 0.
const TOTALS: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
/// OEIS A002562, after the one empty board of N = 0.
const CLASSES: [u128; 19] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
];

fn check_published(sizes: std::ops::RangeInclusive<u8>) {
    for n in sizes {
        assert_eq!(
            (count(n), count_classes(n)),
            (Ok(TOTALS[n as usize]), Ok(CLASSES[n as usize])),
            "N = {n}"
        );
    }
}

#[test]
fn published_counts_up_to_14() {
    check_published(0..=14);
}

#[test]
#[ignore = "slow without --release"]
fn published_counts_up_to_18() {
    check_published(15..=18);
}

#[test]
fn parts_add_up() {
    let mut blocked = Puzzle::new(9).unwrap();
    blocked.block(Square { row: 0, column: 0 }).unwrap();
    let empty = [0, 1, 4, 5, 8, 9, 11].into_iter().flat_map(|n| {
        [Counter::solutions(Puzzle::new(n.into()).unwrap()), Counter::classes(n).unwrap()]
    });
    for (counter, parts) in
        iproduct!(empty.chain([Counter::solutions(blocked)]).collect_vec(), [2, 3, 7])
    {
        let each = (1..=parts).map(|index| counter.clone().part(index, parts).unwrap().run());
        assert_eq!(each.sum::<u128>(), counter.run(), "{parts} parts of {counter:?}");
    }
}

#[test]
fn what_cannot_be_counted_is_refused() {
    assert!(count(33).is_err() && count_classes(255).is_err());
    let part = |index, parts| Counter::classes(8).unwrap().part(index, parts).is_ok();
    assert!(part(1, 1) && part(100_000, 100_000));
    assert!(!part(0, 4) && !part(5, 4) && !part(0, 0) && !part(1, 100_001));
}

fn agrees(puzzle: Puzzle) -> usize {
    let expected = Solver::Iterative.solve(&puzzle).unwrap().count();
    assert_eq!(Counter::solutions(puzzle.clone()).run(), expected as u128, "\n{puzzle}");
    expected
}

/// A solution for any size that is 4 or more and leaves 0, 1, 4 or 5 when divided by 6.
fn knight_steps(n: usize) -> impl Iterator<Item = Square> {
    (1..n)
        .step_by(2)
        .chain((0..n).step_by(2))
        .enumerate()
        .map(|(row, column)| Square { row, column })
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn random_puzzles(n in 1..11usize, queens in vec((0..99usize, 0..99usize), 0..3), blocks in vec((0..99usize, 0..99usize), 0..25)) {
        let mut puzzle = Puzzle::new(n).unwrap();
        let square = |(row, column)| Square { row: row % n, column: column % n };
        queens.into_iter().for_each(|at| _ = puzzle.place(square(at)));
        blocks.into_iter().for_each(|at| _ = puzzle.block(square(at)));
        agrees(puzzle);
    }

    /// Wide boards make the kernel slide its 32-bit window over the diagonals.
    #[test]
    fn wide_puzzles(
        n in prop::sample::select(vec![16, 17, 18, 19, 22, 25, 28, 30, 31usize]),
        freed in vec(0..99usize, 8..18),
        blocks in vec((0..99usize, 0..99usize), 0..20),
    ) {
        let mut puzzle = Puzzle::new(n).unwrap();
        for queen in knight_steps(n).filter(|queen| freed.iter().all(|row| row % n != queen.row)) {
            puzzle.place(queen).unwrap();
        }
        let blocks = blocks.into_iter().map(|(row, column)| Square { row: row % n, column: column % n });
        blocks.filter(|&block| !knight_steps(n).contains(&block)).for_each(|block| puzzle.block(block).unwrap());
        prop_assert!(agrees(puzzle) >= 1);
    }
}

#[test]
fn the_widest_board() {
    let evens = (1..32).step_by(2);
    let odds = [2, 0].into_iter().chain((6..32).step_by(2)).chain([4]);
    for kept in [4, 5] {
        let mut puzzle = Puzzle::new(32).unwrap();
        for (row, column) in
            evens.clone().chain(odds.clone()).enumerate().filter(|(row, _)| row % 7 < kept)
        {
            puzzle.place(Square { row, column }).unwrap();
        }
        assert!(agrees(puzzle) >= 1);
    }
}
