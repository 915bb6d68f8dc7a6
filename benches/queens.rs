//! The queens solvers beside the `higher` crate.

#[macro_use]
mod common;

use common::by_for;
use foldm::queens::{self, Board, Puzzle, Solver};

/// The iterative solver with the board that a user of `higher` would reach for: two `Vec`s.
fn higher_on_vecs(n: u8) -> usize {
    type Partial = (Vec<u8>, Vec<u8>);

    fn one_more_queen((queens, empty): Partial, _: &u8) -> Vec<Partial> {
        let is_safe =
            |&&column: &&u8| queens.iter().rev().zip(1..).all(|(q, up)| q.abs_diff(column) != up);
        let place = |&column: &u8| {
            (
                [&queens[..], &[column]].concat(),
                empty.iter().copied().filter(|&c| c != column).collect(),
            )
        };
        empty.iter().filter(is_safe).map(place).collect()
    }

    let columns = Vec::from_iter(0..n);
    higher::foldable::fold_m(&one_more_queen, (Vec::new(), columns.clone()), &columns).len()
}

fn higher_on_our_board(n: u8) -> usize {
    let step = |board, _: &u8| Vec::from_iter(queens::one_more_queen(board));
    higher::foldable::fold_m(&step, Board::empty(n), &Vec::from_iter(0..n)).len()
}

race!(all_boards_of_12(n: u8 = 12) -> usize {
    higher_on_vecs: super::higher_on_vecs(*n),
    higher_on_our_board: super::higher_on_our_board(*n),
    iterative_count: queens::iterative(*n).count(),
    iterative_for: by_for(queens::iterative(*n), |board| board.is_full().into()) as usize,
    iterative_counted: Solver::Iterative.work(&Puzzle::new((*n).into()).unwrap()).unwrap().solutions as usize,
    recursive: queens::recursive(*n).count(),
    breadth_first: queens::breadth_first(*n).unwrap().count(),
});

fn main() {
    divan::main();
}
