//! Boards and puzzles as rows of characters.

use alloc::string::String;
use core::fmt;

use super::{Board, Puzzle, Square};

/// The characters of a [`Board::grid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// `.` and `Q`.
    #[default]
    Plain,
    /// A cross for an empty square, and a crown.
    Crowns,
}

impl Style {
    const fn empty_and_queen(self) -> [char; 2] {
        match self {
            Self::Plain => ['.', 'Q'],
            Self::Crowns => ['❎', '👑'],
        }
    }
}

const BLOCKED: char = 'x';

fn draw(size: u8, at: impl Fn(Square) -> char) -> String {
    let size = usize::from(size);
    let mut grid = String::with_capacity(2 * size * size);
    for row in 0..size {
        for column in 0..size {
            grid.push(at(Square { row, column }));
            grid.push(if column + 1 < size { ' ' } else { '\n' });
        }
    }
    grid
}

impl Board {
    /// Every row on a line of its own. Either style parses as a [`Puzzle`].
    ///
    /// ```
    /// use foldm::queens::{Board, Style};
    ///
    /// let board = Board::parse(2, "2")?;
    /// assert_eq!(board.grid(Style::Plain), ". Q\n. .\n");
    /// assert_eq!(board.grid(Style::Crowns), "❎ 👑\n❎ ❎\n");
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn grid(&self, style: Style) -> String {
        let (columns, characters) = (self.columns(), style.empty_and_queen());
        draw(self.size(), |Square { row, column }| {
            characters[usize::from(columns.get(row) == Some(&(column as u8)))]
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let characters = Style::Plain.empty_and_queen();
        f.write_str(&draw(self.size(), |square| match self.is_blocked(square) {
            true => BLOCKED,
            false => characters[usize::from(self.has_queen(square))],
        }))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Empty,
    Queen,
    Blocked,
}

impl Mark {
    pub fn read(c: char) -> Option<Self> {
        let styles = [Style::Plain, Style::Crowns].map(Style::empty_and_queen);
        let is = |known: char| known.eq_ignore_ascii_case(&c);
        if styles.iter().any(|&[empty, _]| is(empty)) {
            Some(Self::Empty)
        } else if styles.iter().any(|&[_, queen]| is(queen)) {
            Some(Self::Queen)
        } else {
            is(BLOCKED).then_some(Self::Blocked)
        }
    }
}
