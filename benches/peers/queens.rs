//! The queens solvers beside the `higher` crate.

#[macro_use]
#[path = "../common/mod.rs"]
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

fn main() {
    let n = std::hint::black_box(12);
    race!("all boards of 12";
        "iterative": queens::iterative(n).count(),
        "by for": by_for(queens::iterative(n), |board| board.is_full().into()) as usize,
        "counting its boards": Solver::Iterative.work(&Puzzle::new(n.into()).unwrap()).unwrap().solutions as usize,
        "breadth first": queens::breadth_first(n).unwrap().count(),
        "recursive": queens::recursive(n).count(),
        "higher on Vecs": higher_on_vecs(n),
        "higher on our board": higher_on_our_board(n),
    );
}
