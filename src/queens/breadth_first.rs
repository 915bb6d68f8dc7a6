//! The solver that is a queue of partial boards.

use core::ops::ControlFlow::{Break, Continue};

use super::{Board, Error, SafetyTest, Solver};
use crate::loop_m;
use crate::monad::Either;

/// Every solution, by taking partial boards from a queue and adding their successors to its end.
///
/// No solution comes until every shorter board has been through the queue.
///
/// # Errors
///
/// If `n` is past the [limit](Solver::limit) that the queue's memory sets.
///
/// ```
/// use foldm::queens::{breadth_first, iterative};
///
/// assert!(breadth_first(6)?.eq(iterative(6)));
/// assert!(breadth_first(20).is_err());
/// # Ok::<(), foldm::queens::Error>(())
/// ```
pub fn breadth_first(n: u8) -> Result<impl Iterator<Item = Board> + Send, Error> {
    Solver::BreadthFirst.admit(n.into())?;
    Ok(solve(n, Board::is_safe))
}

pub(super) fn solve(n: u8, is_safe: impl SafetyTest) -> impl Iterator<Item = Board> + Send {
    let expand = move |board: Board| {
        if board.is_full() {
            return Either::Left([Break(board)]);
        }
        let successors = (0..n)
            .filter_map(move |column| is_safe(&board, column).then(|| board.place(column))?);
        Either::Right(successors.map(Continue))
    };
    loop_m(Board::empty(n), expand).breadth_first()
}
