//! A board that is filled from the top, one queen a row.

use core::iter::FusedIterator;

use smallvec::SmallVec;

/// The widest board whose attacked squares fit the masks. A wider one looks through its queens.
const MASK_WIDTH: u8 = u64::BITS as u8;

/// A square board with one queen in each of its top rows. The queens may attack each other.
///
/// Up to 16 queens are stored inline, so that cloning or placing allocates nothing. Boards of one
/// size are ordered as the solvers yield them. [`Display`](core::fmt::Display) gives the text form
/// that [`parse`](Board::parse) reads.
///
/// ```
/// use foldm::queens::Board;
///
/// let board = Board::parse(8, "1425")?;
/// assert_eq!((board.size(), board.columns()), (8, &[0, 3, 1, 4][..]));
/// assert_eq!(board.empty_columns().collect::<Vec<_>>(), [2, 5, 6, 7]);
/// assert!(board.is_safe(2) && !board.is_safe(5) && !board.is_full());
/// assert_eq!(board.place(2).unwrap().to_string(), "14253");
/// # Ok::<(), foldm::queens::Error>(())
/// ```
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: u8,
    columns: SmallVec<[u8; 16]>,
    /// The squares of the next row that are attacked from above, from the left and from the right.
    down: u64,
    down_right: u64,
    down_left: u64,
}

impl Board {
    /// The board with `size` rows and no queens.
    #[inline]
    pub fn empty(size: u8) -> Self {
        Self { size, columns: SmallVec::new(), down: 0, down_right: 0, down_left: 0 }
    }

    /// The board with queens in these columns, from the top row down, if they all fit on it.
    ///
    /// ```
    /// use foldm::queens::Board;
    ///
    /// assert!(Board::from_columns(4, [1, 3, 0, 2]).is_some_and(|board| board.is_solution()));
    /// assert_eq!(Board::from_columns(4, [4]), None);
    /// ```
    pub fn from_columns(size: u8, columns: impl IntoIterator<Item = u8>) -> Option<Self> {
        columns.into_iter().try_fold(Self::empty(size), |board, column| board.place(column))
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The column of each queen, from the top row down.
    #[inline]
    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// Whether every row has its queen.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.columns.len() == usize::from(self.size)
    }

    /// Whether the board is full, and no queen attacks another.
    pub fn is_solution(&self) -> bool {
        let safe = |(row, &column)| !attacks(&self.columns[..row], column);
        self.is_full() && self.columns.iter().enumerate().all(safe)
    }

    /// The columns that hold no queen, from the left. The iterator does not borrow the board.
    #[inline]
    pub fn empty_columns(&self) -> EmptyColumns {
        let mut beyond = [0; 3];
        for column in (MASK_WIDTH..self.size).filter(|column| !self.columns.contains(column)) {
            beyond[usize::from(column / MASK_WIDTH) - 1] |= bit(column % MASK_WIDTH);
        }
        EmptyColumns { first: 0, mask: bit(self.size).wrapping_sub(1) & !self.down, beyond }
    }

    /// Whether `column` is on the board, and no queen attacks it in the next row.
    ///
    /// It takes constant time on boards up to 64 wide.
    #[inline]
    pub fn is_safe(&self, column: u8) -> bool {
        if self.size > MASK_WIDTH {
            return column < self.size && !attacks(&self.columns, column);
        }
        column < self.size && (self.down | self.down_right | self.down_left) >> column & 1 == 0
    }

    /// A copy with a queen in `column` of the next row, safe or not. `None` if there is no such square.
    #[inline]
    #[must_use]
    pub fn place(&self, column: u8) -> Option<Self> {
        if column >= self.size || self.is_full() {
            return None;
        }
        let mut columns = SmallVec::from_slice(&self.columns);
        columns.push(column);
        let queen = bit(column);
        Some(Self {
            size: self.size,
            columns,
            down: self.down | queen,
            down_right: (self.down_right | queen) << 1,
            down_left: (self.down_left | queen) >> 1,
        })
    }
}

impl Clone for Board {
    /// `SmallVec::clone` would copy one byte at a time.
    #[inline]
    fn clone(&self) -> Self {
        Self { columns: SmallVec::from_slice(&self.columns), ..*self }
    }
}

#[inline]
fn bit(column: u8) -> u64 {
    1u64.unbounded_shl(column.into())
}

/// Whether any of the queens attacks `column` in the row below them.
fn attacks(queens: &[u8], column: u8) -> bool {
    let mut upwards = queens.iter().rev().zip(1..=u8::MAX);
    upwards.any(|(&queen, distance)| queen == column || queen.abs_diff(column) == distance)
}

/// The iterator that [`Board::empty_columns`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct EmptyColumns {
    /// The column of the mask's lowest bit.
    first: u8,
    mask: u64,
    beyond: [u64; 3],
}

impl Iterator for EmptyColumns {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        while self.mask == 0 {
            let [next, second, third] = self.beyond;
            if next | second | third == 0 {
                return None;
            }
            *self = Self { first: self.first + MASK_WIDTH, mask: next, beyond: [second, third, 0] };
        }
        let column = self.first + self.mask.trailing_zeros() as u8;
        self.mask &= self.mask - 1;
        Some(column)
    }
}

impl FusedIterator for EmptyColumns {}
