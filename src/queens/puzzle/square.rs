//! One square.

use core::fmt;

/// A square of a board, counted from 0. It prints counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

pub(super) fn attacks(queen: Square, square: Square) -> bool {
    let (down, across) = (queen.row.abs_diff(square.row), queen.column.abs_diff(square.column));
    queen != square && (down == 0 || across == 0 || down == across)
}
