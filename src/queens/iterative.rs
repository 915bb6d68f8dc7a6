//! The solver that is one `fold_m`.

use core::ops::Range;

use super::sealed::Placing;
use super::{Board, SafetyTest};
use crate::IteratorM;
use crate::search::Search;

/// Every solution, by folding [`one_more_queen`] over the rows.
///
/// It is lazy, and up to 16 queens it allocates only for the search's own stack.
///
/// ```
/// assert_eq!(foldm::queens::iterative(8).count(), 92);
/// ```
pub fn iterative(n: u8) -> Search<Range<u8>, impl Placing> {
    solve(n, Board::is_safe)
}

pub(super) fn solve(n: u8, is_safe: impl SafetyTest) -> Search<Range<u8>, impl Placing> {
    (0..n).fold_m(Board::empty(n), move |board, _| one_more_queen_if(is_safe, board))
}

/// The boards that have one more queen, in a safe square of the next row. Each is made on demand.
///
/// ```
/// use foldm::queens::{Board, one_more_queen};
///
/// let next: Vec<_> = one_more_queen(Board::parse(8, "1425")?).map(|b| b.to_string()).collect();
/// assert_eq!(next, ["14253", "14258"]);
/// # Ok::<(), foldm::queens::Error>(())
/// ```
#[inline]
pub fn one_more_queen(board: Board) -> impl Iterator<Item = Board> + Clone {
    one_more_queen_if(Board::is_safe, board)
}

#[inline]
fn one_more_queen_if(
    is_safe: impl SafetyTest,
    board: Board,
) -> impl Iterator<Item = Board> + Clone + Send {
    let safe_columns = board.empty_columns().such_that(|column| is_safe(&board, column));
    safe_columns.map(move |column| board.with_queen(column))
}
