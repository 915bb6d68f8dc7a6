//! The solver that is a queue of partial boards.

use core::ops::ControlFlow::{Break, Continue};

use super::{Board, Columns, Error, Position, Solver};
use crate::loop_m;
use crate::monad::Either;

/// Every solution, by taking partial boards from a queue and adding their successors to its end.
///
/// No solution comes until every shorter board has been through the queue.
///
/// # Errors
///
/// If `n` is past the [limit](Solver::limit) that the queue's memory sets.
pub fn breadth_first(n: u8) -> Result<impl Iterator<Item = Board> + Send, Error> {
    Solver::BreadthFirst.admit(n.into())?;
    Ok(fill(Board::empty(n)))
}

pub(super) fn fill<B: Position>(empty: B) -> impl Iterator<Item = B> + Send {
    let expand = |board: B| {
        if board.board().is_full() {
            return Either::Left([Break(board)]);
        }
        let safe_columns = Columns::all(board.size()).such_that(|column| board.is_safe(column));
        Either::Right(safe_columns.map(move |column| Continue(board.with_queen(column))))
    };
    loop_m(empty, expand).breadth_first()
}
