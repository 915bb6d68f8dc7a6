//! A board that is filled from the top, one queen a row.

mod columns;
mod position;
mod symmetry;
mod text;

use smallvec::{SmallVec, smallvec};

pub use columns::Columns;
pub(super) use columns::bits;
pub(super) use position::Refereed;
pub use position::{BoardSearch, Position};
pub(super) use text::is_separator;

/// The widest board whose attacked squares fit the masks. A wider one looks through its queens.
const MASK_WIDTH: u8 = u32::BITS as u8;

const INLINE: usize = 16;

/// A square board with one queen in each of its top rows. The queens may attack each other.
///
/// A board up to 16 wide is stored inline, so that cloning or placing allocates nothing. Boards of one
/// size are ordered as the solvers yield them. [`Display`](core::fmt::Display) gives the text form
/// that [`parse`](Board::parse) reads.
///
/// ```
/// use foldm::queens::Board;
///
/// let board = Board::parse(8, "1425")?;
/// assert_eq!(board.place(2).unwrap().to_string(), "14253");
/// # Ok::<(), foldm::queens::Error>(())
/// ```
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: u8,
    /// Padded with zeros to at least the inline size, so that a copy is a few fixed-size moves.
    columns: SmallVec<[u8; INLINE]>,
    queens: u8,
    /// The squares of the next row that are attacked from above, from the left and from the right.
    down: u32,
    down_right: u32,
    down_left: u32,
}

impl Board {
    /// The board with `size` rows and no queens.
    #[inline]
    pub fn empty(size: u8) -> Self {
        Self {
            size,
            columns: smallvec![0; INLINE.max(size.into())],
            queens: 0,
            down: 0,
            down_right: 0,
            down_left: 0,
        }
    }

    /// The board with queens in these columns, from the top row down, if they all fit on it.
    pub fn from_columns(size: u8, columns: impl IntoIterator<Item = u8>) -> Option<Self> {
        columns.into_iter().try_fold(Self::empty(size), |board, column| board.place(column))
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The column of each queen, from the top row down.
    #[inline]
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.queens.into()]
    }

    /// Whether every row has its queen.
    pub fn is_full(&self) -> bool {
        self.queens == self.size
    }

    /// Whether the board is full, and no queen attacks another.
    pub fn is_solution(&self) -> bool {
        let safe = |(row, &column)| !attacks(&self.columns[..row], column);
        self.is_full() && self.columns().iter().enumerate().all(safe)
    }

    /// The columns that hold no queen, from the left. The iterator does not borrow the board.
    #[inline]
    pub fn empty_columns(&self) -> Columns {
        if self.size > MASK_WIDTH {
            return self.empty_columns_by_looking();
        }
        Columns::from_mask((self.all_columns() & !self.down).into())
    }

    /// Whether `column` is on the board, and no queen attacks it in the next row.
    ///
    /// It takes constant time on boards up to 32 wide.
    #[inline]
    pub fn is_safe(&self, column: u8) -> bool {
        if self.size > MASK_WIDTH {
            return self.is_safe_by_looking(column);
        }
        let unattacked = self.all_columns() & !(self.down | self.down_right | self.down_left);
        unattacked & bit(column) != 0
    }

    /// A copy with a queen in `column` of the next row, safe or not. `None` if there is no such square.
    #[inline]
    #[must_use]
    pub fn place(&self, column: u8) -> Option<Self> {
        (column < self.size && !self.is_full()).then(|| self.with_queen(column))
    }

    /// [`place`](Board::place), for a square that is known to exist.
    #[inline(always)]
    fn with_queen(&self, column: u8) -> Self {
        let columns = match <[u8; INLINE]>::try_from(&self.columns[..]) {
            // Writing one byte and then moving all sixteen would stall the processor.
            Ok(inline) => {
                let placed = u128::from(column).wrapping_shl(u8::BITS * u32::from(self.queens));
                SmallVec::from_buf((u128::from_le_bytes(inline) | placed).to_le_bytes())
            }
            Err(_) => self.spilled_with(column),
        };
        let queen = bit(column);
        Self {
            size: self.size,
            columns,
            queens: self.queens + 1,
            down: self.down | queen,
            down_right: (self.down_right | queen) << 1,
            down_left: (self.down_left | queen) >> 1,
        }
    }

    #[inline]
    fn all_columns(&self) -> u32 {
        bit(self.size).wrapping_sub(1)
    }

    #[cold]
    fn empty_columns_by_looking(&self) -> Columns {
        Columns::from_wide((0..self.size).filter(|column| !self.columns().contains(column)))
    }

    #[cold]
    fn is_safe_by_looking(&self, column: u8) -> bool {
        column < self.size && !attacks(self.columns(), column)
    }

    #[cold]
    fn spilled_with(&self, column: u8) -> SmallVec<[u8; INLINE]> {
        let mut columns = SmallVec::from_slice(&self.columns);
        columns[usize::from(self.queens)] = column;
        columns
    }
}

impl Clone for Board {
    /// `SmallVec::clone` would copy one byte at a time.
    #[inline]
    fn clone(&self) -> Self {
        let inline = self.columns[..].try_into().map(SmallVec::from_buf);
        Self { columns: inline.unwrap_or_else(|_| SmallVec::from_slice(&self.columns)), ..*self }
    }
}

#[inline]
fn bit(column: u8) -> u32 {
    1u32.unbounded_shl(column.into())
}

/// Whether any of the queens attacks `column` in the row below them.
fn attacks(queens: &[u8], column: u8) -> bool {
    let mut upwards = queens.iter().rev().zip(1..=u8::MAX);
    upwards.any(|(&queen, distance)| queen == column || queen.abs_diff(column) == distance)
}
