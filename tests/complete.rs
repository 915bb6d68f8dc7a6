//! Completing and listing puzzles, against the rules, the counter and the teaching solver.

#![cfg(feature = "counter")]

mod common;

use common::{by_next, mix, on_threads};
use foldm::queens::{Board, Counter, Puzzle, Solver, Square, complete, solutions};
use itertools::{Itertools, iproduct};

/// A board with about `open` squares a row, and up to `queens` placed at random.
fn random_puzzle(seed: u64, size: usize, open: f64, queens: u64) -> Puzzle {
    let random = |at: u64| mix(mix(mix(seed, at), 1), 2) >> 11;
    let mut puzzle = Puzzle::new(size).unwrap();
    for (at, (row, column)) in (1000..).zip(iproduct!(0..size, 0..size)) {
        if random(at) as f64 / (1u64 << 53) as f64 > open / size as f64 {
            puzzle.block(Square { row, column }).unwrap();
        }
    }
    for queen in 0..queens {
        let [row, column] = [0, 1].map(|axis| random(2 * queen + axis) as usize % size);
        _ = puzzle.place(Square { row, column });
    }
    puzzle
}

fn assert_solves(board: &Board, puzzle: &Puzzle) {
    let mut filled = puzzle.clone();
    for (row, &column) in board.columns().iter().enumerate() {
        filled.place(Square { row, column: column.into() }).unwrap();
    }
    assert!(board.is_solution() && board.size() == puzzle.size());
}

#[test]
fn every_empty_board() {
    for size in 0..=64 {
        let puzzle = Puzzle::new(size).unwrap();
        assert_eq!(
            complete(&puzzle).inspect(|it| assert_solves(it, &puzzle)).is_none(),
            matches!(size, 2 | 3)
        );
    }
}

#[test]
fn there_is_a_solution_just_where_the_counter_finds_any() {
    let mut solvable = 0;
    for seed in 0..150 {
        let size = 4 + seed as usize % 23;
        let puzzle = match seed % 3 {
            0 => random_puzzle(seed, size, size as f64, 3 * size as u64 / 2),
            _ => random_puzzle(seed, size, 3.0 + size as f64 / 7.0, seed % 2),
        };
        let found = complete(&puzzle).inspect(|board| assert_solves(board, &puzzle));
        assert_eq!(found.is_some(), Counter::solutions(puzzle.clone()).run() > 0, "\n{puzzle}");
        solvable += usize::from(found.is_some());
    }
    assert!((15..135).contains(&solvable), "{solvable} were solvable");
}

#[test]
#[ignore = "slow without --release"]
fn a_hard_board_has_the_same_answer_on_any_number_of_threads() {
    let mut solvable = 0;
    for seed in 0..24 {
        let puzzle = random_puzzle(seed, 48, 6.9, 0);
        let answers = [1, 2, 6].map(|threads| on_threads(threads, || complete(&puzzle)));
        assert!(answers.iter().all_equal());
        solvable += answers[0].iter().inspect(|board| assert_solves(board, &puzzle)).count();
    }
    assert!((1..24).contains(&solvable), "{solvable} were solvable");
}

#[test]
fn listing_looks_ahead_and_keeps_the_order() {
    let mut listed = 0;
    for (seed, size) in iproduct!(0..4, [0, 1, 3, 8, 13, 15, 17]) {
        let puzzle = random_puzzle(seed, size, 7.0, 0);
        let expected = Solver::Iterative.solve(&puzzle).unwrap().collect_vec();
        assert_eq!(by_next(solutions(&puzzle)), expected);
        listed += expected.len();
    }
    assert!(listed > 100, "{listed} were listed");
}

#[test]
fn narrow_last_rows_do_not_hang_a_listing() {
    let mut puzzle = Puzzle::new(20).unwrap();
    for ((row, open), column) in iproduct!([(16, 0), (17, 2), (18, 4), (19, 1)], 0..20) {
        if column != open {
            puzzle.block(Square { row, column }).unwrap();
        }
    }
    assert_solves(&solutions(&puzzle).next().unwrap(), &puzzle);
}

#[test]
fn a_wide_puzzle_is_counted_as_the_teaching_solver_counts_it() {
    for size in [33, 47, 64] {
        let solved = complete(&Puzzle::new(size).unwrap()).unwrap();
        let puzzle = Puzzle::try_from(
            &Board::from_columns(size as u8, solved.columns()[..size - 15].to_vec()).unwrap(),
        )
        .unwrap();
        let expected = Solver::Iterative.solve(&puzzle).unwrap().collect_vec();
        assert_eq!(solutions(&puzzle).collect_vec(), expected);
        let part =
            |index, parts| Counter::solutions(puzzle.clone()).part(index, parts).unwrap().run();
        assert_eq!(
            [part(1, 1), (1..=3).map(|index| part(index, 3)).sum()],
            [expected.len() as u128; 2]
        );
    }
}

#[test]
fn listing_passes_through_scattered_queens() {
    let solved = complete(&Puzzle::new(40).unwrap()).unwrap();
    let mut puzzle = Puzzle::new(40).unwrap();
    for (row, &column) in solved.columns().iter().enumerate().filter(|(row, _)| row % 5 < 3) {
        puzzle.place(Square { row, column: column.into() }).unwrap();
    }
    let listed = by_next(solutions(&puzzle));
    assert!(listed.contains(&solved) && listed.is_sorted_by(|a, b| a.columns() < b.columns()));
    listed.iter().for_each(|board| assert_solves(board, &puzzle));
    assert_eq!(listed.len() as u128, Counter::solutions(puzzle).run());
}
