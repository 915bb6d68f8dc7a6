//! The solver that is a recursive for-comprehension.

use alloc::boxed::Box;
use core::iter;

use super::{Board, Position};
use crate::mdo;

/// Every solution, by trying every column after each placement of one queen fewer.
///
/// It is lazy. It allocates one box a row, and clones a board for each column that it tries.
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub fn recursive(n: u8) -> impl Iterator<Item = Board> + Send {
    place_queens(n, Board::empty(n))
}

pub(super) fn place_queens<'a, B: Position + 'a>(
    queens: u8,
    empty: B,
) -> Box<dyn Iterator<Item = B> + Send + 'a> {
    if queens == 0 {
        return Box::new(iter::once(empty));
    }
    Box::new(mdo! {
        for board in place_queens(queens - 1, empty);
        for column in 0..board.size();
        if board.is_safe(column);
        yield board.with_queen(column)
    })
}
