//! Why a board or a request was refused.

use alloc::string::String;
use core::fmt;

use super::Square;

/// Why a board or a request was refused. Rows count from 0 in the fields, and from 1 in the message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is named for what it holds")]
pub enum Error {
    /// The board is larger than `what` can take.
    TooLarge { size: usize, limit: u8, what: &'static str },
    /// The text form has something other than a column of the board.
    BadColumn { row: usize, text: String, size: u8 },
    /// The text form has more rows than the board.
    TooManyQueens { queens: usize, size: u8 },
    /// The text has no grid in it.
    NoGrid,
    /// A grid has a character that is no square. `line` counts from 1, blank lines included.
    UnknownCharacter { line: usize, square: Square, found: char },
    /// A row of a grid is not as long as the first. `line` counts from 1, blank lines included.
    Ragged { line: usize, row: usize, squares: usize, expected: usize },
    /// A grid is wider than it is high, or higher than it is wide.
    NotSquare { rows: usize, columns: usize },
    /// A sheet has blank cells, and so can be read only by [`Puzzle::parse`](super::Puzzle::parse).
    SizeNeeded,
    /// A sheet with blank cells does not have the size that was given. `columns` is its widest row.
    SheetSize { size: usize, rows: usize, columns: usize },
    /// A full grid does not have the size that was given.
    WrongSize { size: usize, found: usize },
    /// Two placed queens attack each other.
    Attack(Square, Square),
    /// A square is not on the board.
    OffBoard { square: Square, size: u8 },
    /// A queen stands on a blocked square.
    Blocked(Square),
    /// A part of a count is not one of the parts.
    BadPart { index: usize, parts: usize, most: usize },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { size, limit, what } => {
                write!(f, "N = {size} is too large: the limit for {what} is {limit}")
            }
            Self::BadColumn { row, text, size } => {
                write!(f, "row {}: {text:?} is not a column from 1 to {size}", row + 1)?;
                let run_together =
                    *size > 9 && text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
                f.write_str(if run_together {
                    " (above N = 9, put commas between rows)"
                } else {
                    ""
                })
            }
            Self::TooManyQueens { queens, size } => {
                write!(f, "{queens} queens do not fit in {size} rows")
            }
            Self::NoGrid => {
                f.write_str("there is no board here: expected rows of '.', 'Q' and 'x'")
            }
            Self::UnknownCharacter { line, square, found } => {
                write!(f, "line {line} ({square}): found {found:?}, expected '.', 'Q' or 'x'")
            }
            Self::Ragged { line, row, squares, expected } => {
                write!(
                    f,
                    "line {line} (row {}): {squares} squares, but the first row has {expected}",
                    row + 1
                )
            }
            Self::NotSquare { rows, columns } => {
                write!(f, "the board is not square: it has {rows} rows and {columns} columns")
            }
            Self::SizeNeeded => f.write_str(
                "the sheet has blank cells, and spreadsheets drop those at the edges, so its size is \
                 unknown: give N, or put '.' in every empty square",
            ),
            Self::SheetSize { size, rows, columns } => {
                write!(f, "N is {size}, but with its blank cells the sheet is {columns} wide and {rows} high: ")?;
                f.write_str(if rows.max(columns) > size {
                    "start the board in the first cell, and remove the rows and columns outside it"
                } else {
                    "spreadsheets drop blank edges, so put '.' in the top left and bottom right squares \
                     if they are empty"
                })
            }
            Self::WrongSize { size, found } => write!(f, "N is {size}, but the board is {found} by {found}"),
            Self::Attack(first, second) => {
                write!(f, "the queens at {first} and at {second} attack each other")
            }
            Self::OffBoard { square, size } => {
                write!(f, "{square} is off the {size} by {size} board")
            }
            Self::Blocked(square) => write!(f, "{square} has a queen and is also blocked"),
            Self::BadPart { index, parts, most } => {
                write!(
                    f,
                    "there is no part {index}/{parts}: in I/K, I is from 1 to K, and K from 1 to {most}"
                )
            }
        }
    }
}

impl core::error::Error for Error {}

/// `size`, if it is within the limit for `what`.
pub(super) fn within(size: usize, limit: u8, what: &'static str) -> Result<u8, Error> {
    u8::try_from(size).ok().filter(|&size| size <= limit).ok_or(Error::TooLarge {
        size,
        limit,
        what,
    })
}
