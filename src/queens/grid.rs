//! Boards and puzzles as rows of characters.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::text::is_separator;
use super::{Board, Error, Puzzle, Square};

/// The characters of a [`Board::grid`].
///
/// ```
/// use foldm::queens::{Board, Style};
///
/// assert_eq!(Board::parse(1, "1")?.grid(Style::Crowns), "👑\n");
/// # Ok::<(), foldm::queens::Error>(())
/// ```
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
/// Editors and chat programs add it after an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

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

/// Reads a grid of `.`, `Q` and `x`, or the text form of a full board.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.chars().all(is_separator) {
            return Err(Error::NoGrid);
        }
        let lines = text.trim_matches(is_separator).lines();
        if let [line] = Vec::from_iter(lines.take(2))[..]
            && line.chars().all(|c| c.is_ascii_digit() || is_separator(c))
        {
            return Self::try_from(&line.parse()?);
        }
        let rows = read_rows(text)?;
        let mut puzzle = Self::new(rows.len())?;
        for (row, squares) in rows.iter().enumerate() {
            for (column, content) in squares.iter().enumerate() {
                match content {
                    Content::Empty => {}
                    Content::Queen => puzzle.place(Square { row, column })?,
                    Content::Blocked => puzzle.block(Square { row, column })?,
                }
            }
        }
        Ok(puzzle)
    }
}

enum Content {
    Empty,
    Queen,
    Blocked,
}

impl Content {
    fn read(c: char) -> Option<Self> {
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

/// The rows of a square grid, without blank lines and separators.
fn read_rows(text: &str) -> Result<Vec<Vec<Content>>, Error> {
    let mut rows: Vec<Vec<Content>> = Vec::new();
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (characters, line) in lines.zip(1..) {
        let row = rows.len();
        let read = |(column, found)| {
            Content::read(found).ok_or(Error::UnknownCharacter {
                line,
                square: Square { row, column },
                found,
            })
        };
        let characters = characters.chars().filter(|&c| !is_separator(c) && c != EMOJI_SELECTOR);
        let squares: Vec<_> = characters.enumerate().map(read).collect::<Result<_, _>>()?;
        match (squares.len(), rows.first().map(Vec::len)) {
            (0, _) => {}
            (squares, Some(expected)) if squares != expected => {
                return Err(Error::Ragged { line, row, squares, expected });
            }
            _ => rows.push(squares),
        }
    }
    match rows.first().map(Vec::len).ok_or(Error::NoGrid)? {
        columns if columns == rows.len() => Ok(rows),
        columns => Err(Error::NotSquare { rows: rows.len(), columns }),
    }
}
