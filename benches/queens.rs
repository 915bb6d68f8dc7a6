//! The queens solvers beside the `higher` crate, and the counter beside plain recursion.

#[macro_use]
mod common;

use common::by_for;
use foldm::queens::{self, Board, Puzzle, Solver};
use rayon::{ThreadPool, ThreadPoolBuilder};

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

fn by_recursion(board: Board) -> usize {
    if board.is_full() { 1 } else { queens::one_more_queen(board).map(by_recursion).sum() }
}

race!(all_boards_of_12(n: u8 = 12) -> usize {
    higher_on_vecs: super::higher_on_vecs(*n),
    higher_on_our_board: super::higher_on_our_board(*n),
    by_hand: by_recursion(Board::empty(*n)),
    iterative_count: queens::iterative(*n).count(),
    iterative_for: by_for(queens::iterative(*n), |board| board.is_full().into()) as usize,
    iterative_counted: Solver::Iterative.work(&Puzzle::new((*n).into()).unwrap()).unwrap().solutions as usize,
    recursive: queens::recursive(*n).count(),
    breadth_first: queens::breadth_first(*n).unwrap().count(),
});

/// The textbook counter: bit masks, and only the left half of the first row.
fn plain_recursion(n: u8) -> u128 {
    fn complete(all: u32, down: u32, left: u32, right: u32) -> u64 {
        let (mut free, mut count) = (all & !(down | left | right), u64::from(down == all));
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            count += complete(all, down | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        count
    }

    let starting_in = |column: u8| {
        let (queen, copies) = (1 << column, if 2 * column + 1 == n { 1 } else { 2 });
        copies * u128::from(complete((1 << n) - 1, queen, queen << 1, queen >> 1))
    };
    (0..n.div_ceil(2)).map(starting_in).sum()
}

fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started")
}

macro_rules! counting {
    ($group:ident, $n:expr) => {
        race!($group(input: (u8, [ThreadPool; 2]) = ($n, [pool(1), pool(2)])) -> u128 {
            one_thread: input.1[0].install(|| queens::count(input.0).unwrap()),
            two_threads: input.1[1].install(|| queens::count(input.0).unwrap()),
            plain_recursion: super::plain_recursion(input.0),
        });
    };
}

counting!(count_08, 8);
counting!(count_12, 12);
counting!(count_15, 15);
counting!(count_16, 16);

fn main() {
    divan::main();
}
