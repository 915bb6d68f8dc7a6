//! The solver that is one `fold_m`.

use core::ops::Range;

use super::{Board, BoardSearch, Position};
use crate::IteratorM;
use crate::search::Search;

/// Every solution, by folding [`one_more_queen`] over the rows.
///
/// It is lazy, and up to 16 queens it allocates only for the search's own stack.
pub fn iterative(n: u8) -> Search<Range<u8>, impl BoardSearch<Board>> {
    fill(Board::empty(n))
}

pub(super) fn fill<B: Position>(empty: B) -> Search<Range<u8>, impl BoardSearch<B>> {
    (0..empty.size()).fold_m(empty, |board, _| one_more_queen(board))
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
pub fn one_more_queen<B: Position>(board: B) -> impl Iterator<Item = B> + Clone {
    let safe_columns = board.empty_columns().such_that(|column| board.is_safe(column));
    safe_columns.map(move |column| board.with_queen(column))
}
