//! The text form of a board: the column of each row, counted from 1.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::Board;
use crate::queens::Error;
use crate::queens::error::within;

/// Up to this size a column is one digit, so rows need nothing between them.
const WIDEST_WITHOUT_COMMAS: u8 = 9;

/// What may stand between two columns, or between two squares of a grid.
pub(in crate::queens) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}')
}

fn rows(text: &str, one_digit_each: bool) -> Vec<&str> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    match Vec::from_iter(words)[..] {
        [word] if one_digit_each => word.split_inclusive(|_| true).collect(),
        ref words => words.to_vec(),
    }
}

fn place_all(size: u8, rows: &[&str]) -> Result<Board, Error> {
    rows.iter().enumerate().try_fold(Board::empty(size), |board, (row, &text)| {
        match text.parse::<u8>() {
            Ok(column) if (1..=size).contains(&column) => {
                board.place(column - 1).ok_or(Error::TooManyQueens { queens: rows.len(), size })
            }
            _ => Err(Error::BadColumn { row, text: text.into(), size }),
        }
    })
}

impl Board {
    /// Reads the top rows of a board of this size, as in `6471` or `2,4,12`.
    ///
    /// Commas or spaces may stand between rows, and above size 9 they must.
    ///
    /// # Errors
    ///
    /// If a column is not on the board, or there are more queens than rows.
    ///
    /// ```
    /// use foldm::queens::Board;
    ///
    /// assert_eq!(Board::parse(12, "2, 4, 12")?.columns(), [1, 3, 11]);
    /// assert_eq!(Board::parse(4, "2413"), "2413".parse());
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn parse(size: u8, text: &str) -> Result<Self, Error> {
        place_all(size, &rows(text, size <= WIDEST_WITHOUT_COMMAS))
    }
}

/// Reads a full board, whose size is its number of rows.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows = rows(text, true);
        place_all(within(rows.len(), u8::MAX, "the text form")?, &rows)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = alloc::string::String::with_capacity(3 * self.columns().len());
        for (row, column) in self.columns().iter().enumerate() {
            if row > 0 && self.size() > WIDEST_WITHOUT_COMMAS {
                text.push(',');
            }
            write!(text, "{}", column + 1)?;
        }
        f.pad(&text)
    }
}
