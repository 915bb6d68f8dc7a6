//! A board to complete.

mod grid;
mod read;
mod square;

use alloc::vec;
use alloc::vec::Vec;

use super::error::within;
use super::{Board, Error};
pub use grid::Style;
pub use square::Square;
use square::attacks;

/// A board with placed queens, in any rows, and blocked squares, which do not stop an attack.
///
/// It parses from, and prints as, a grid of `.`, `Q` and `x`. Letter case, spaces, commas, line
/// endings, blank lines and a byte-order mark make no difference. A sheet saved as CSV is a grid
/// too, with or without quotes or a title. If it has blank cells for empty squares, use [`Puzzle::parse`].
///
/// ```
/// use foldm::queens::{Puzzle, Solver};
///
/// let puzzle: Puzzle = ". x . .\n. . . .\n. . . Q\n. . . .".parse()?;
/// let solutions: Vec<_> = Solver::Iterative.solve(&puzzle)?.map(|b| b.to_string()).collect();
/// assert_eq!(solutions, ["3142"]);
/// # Ok::<(), foldm::queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    queen: Option<usize>,
    blocked: u64,
    /// Blocked, or attacked by a placed queen.
    closed: u64,
}

impl Puzzle {
    /// The largest size, at which a row still fits a `u64`.
    pub const LIMIT: u8 = u64::BITS as u8;

    /// The empty board.
    ///
    /// # Errors
    ///
    /// If `size` is past the [limit](Puzzle::LIMIT).
    ///
    /// ```
    /// use foldm::queens::{Puzzle, Square};
    ///
    /// let mut puzzle = Puzzle::new(2)?;
    /// puzzle.place(Square { row: 1, column: 0 })?;
    /// puzzle.block(Square { row: 0, column: 1 })?;
    /// assert_eq!((puzzle.size(), puzzle.to_string()), (2, ". x\nQ .\n".to_owned()));
    /// assert!(puzzle.place(Square { row: 0, column: 0 }).is_err());
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn new(size: usize) -> Result<Self, Error> {
        within(size, Self::LIMIT, "a board")?;
        Ok(Self { rows: vec![Row::default(); size] })
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u8 {
        self.rows.len() as u8
    }

    /// Places a queen.
    ///
    /// # Errors
    ///
    /// If the square is off the board, blocked or attacked. The puzzle is then unchanged.
    pub fn place(&mut self, square: Square) -> Result<(), Error> {
        self.check_on_board(square)?;
        if self.is_blocked(square) {
            return Err(Error::Blocked(square));
        }
        if let Some(attacker) = self.queens().find(|&queen| attacks(queen, square)) {
            return Err(Error::Attack(attacker, square));
        }
        self.rows[square.row].queen = Some(square.column);
        let (queen, off_board) =
            (1u64 << square.column, u64::MAX.unbounded_shl(self.size().into()));
        for (at, row) in self.rows.iter_mut().enumerate() {
            let distance = at.abs_diff(square.row);
            let attacked =
                if distance == 0 { !queen } else { queen | queen << distance | queen >> distance };
            row.closed |= attacked & !off_board;
        }
        Ok(())
    }

    /// Forbids a square.
    ///
    /// # Errors
    ///
    /// If the square is off the board or has a queen. The puzzle is then unchanged.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        self.check_on_board(square)?;
        if self.has_queen(square) {
            return Err(Error::Blocked(square));
        }
        self.rows[square.row].blocked |= 1 << square.column;
        self.rows[square.row].closed |= 1 << square.column;
        Ok(())
    }

    pub(super) fn place_in_top_rows(
        &mut self,
        columns: impl Iterator<Item = u8>,
    ) -> Result<(), Error> {
        columns
            .enumerate()
            .try_for_each(|(row, column)| self.place(Square { row, column: column.into() }))
    }

    fn has_queen(&self, square: Square) -> bool {
        self.rows[square.row].queen == Some(square.column)
    }

    fn is_blocked(&self, square: Square) -> bool {
        self.rows[square.row].blocked >> square.column & 1 == 1
    }

    /// For each row, a mask of the columns where no solution has its queen.
    pub(super) fn closed_squares(&self) -> impl Iterator<Item = u64> + Clone {
        self.rows.iter().map(|row| row.closed)
    }

    /// A bit for each row that has no queen.
    pub(super) fn empty_rows(&self) -> u64 {
        self.rows.iter().zip(0..).map(|(row, at)| u64::from(row.queen.is_none()) << at).sum()
    }

    /// Whether some row or column has no square left, which a search might take years to reach.
    pub(super) fn is_hopeless(&self) -> bool {
        let closed_columns =
            self.rows.iter().map(|row| row.closed).reduce(|all, closed| all & closed);
        closed_columns.is_some_and(|columns| columns != 0)
            || self.rows.iter().any(|row| row.closed.count_ones() == self.size().into())
    }

    pub(super) fn safety_test(&self) -> impl Fn(&Board, u8) -> bool + Copy + Send + Sync {
        |board: &Board, column| {
            board.is_safe(column) && self.rows[board.columns().len()].closed >> column & 1 == 0
        }
    }

    fn queens(&self) -> impl Iterator<Item = Square> {
        self.rows.iter().enumerate().filter_map(|(row, it)| Some(Square { row, column: it.queen? }))
    }

    fn check_on_board(&self, square: Square) -> Result<(), Error> {
        match square.row.max(square.column) < self.rows.len() {
            true => Ok(()),
            false => Err(Error::OffBoard { square, size: self.size() }),
        }
    }
}

/// The puzzle of completing a board. It fails if the board is too large or its queens attack.
impl TryFrom<&Board> for Puzzle {
    type Error = Error;

    fn try_from(board: &Board) -> Result<Self, Error> {
        let mut puzzle = Self::new(board.size().into())?;
        puzzle.place_in_top_rows(board.columns().iter().copied())?;
        Ok(puzzle)
    }
}
