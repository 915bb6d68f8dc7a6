//! The solver that is a recursive for-comprehension.

use alloc::boxed::Box;
use core::iter;

use super::{Board, SafetyTest};
use crate::mdo;

/// Every solution, by trying every column after each placement of one queen fewer.
///
/// It is lazy. It allocates one box a row, and clones a board for each column that it tries.
///
/// ```
/// use foldm::queens::{iterative, recursive};
///
/// assert!(recursive(6).eq(iterative(6)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub fn recursive(n: u8) -> impl Iterator<Item = Board> + Send {
    place_queens(n, n, Board::is_safe)
}

pub(super) fn place_queens<'a>(
    queens: u8,
    n: u8,
    is_safe: impl SafetyTest + 'a,
) -> Box<dyn Iterator<Item = Board> + Send + 'a> {
    if queens == 0 {
        return Box::new(iter::once(Board::empty(n)));
    }
    Box::new(mdo! {
        for board in place_queens(queens - 1, n, is_safe);
        for column in 0..n;
        if is_safe(&board, column);
        if let Some(board) = board.place(column);
        yield board
    })
}
