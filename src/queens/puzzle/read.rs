//! Reading a grid, as people type it and as spreadsheets save it.
//!
//! A *full grid* has a mark for every square, whatever stands between the marks. A *sheet* is cells between
//! delimiters, and a blank cell in it is an empty square. Spreadsheets drop blank rows and columns at the
//! edges, so blank cells never tell the size of a board: a sheet is read only against a size that is given.

use alloc::vec::Vec;
use core::str::FromStr;

use itertools::Itertools;

use super::grid::Mark;
use super::{Error, Puzzle, Square};
use crate::queens::board::is_separator;

/// Editors and chat programs add it after an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// A line that is not blank, and its number from 1.
type Line<'a> = (usize, &'a str);
/// The same, as squares. `None` is a blank cell.
type Row = (usize, Vec<Option<Mark>>);

/// Reads a full grid of `.`, `Q` and `x`, or the text form of a full board. For a sheet with blank cells,
/// use [`Puzzle::parse`].
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(None, text)
    }
}

impl Puzzle {
    /// Reads a board whose size is known, and which may therefore be a sheet with blank cells.
    ///
    /// # Errors
    ///
    /// If the text is no board of that size. A sheet must have `size` rows of at most `size` cells, and
    /// its widest row must have them all.
    ///
    /// ```
    /// use foldm::queens::Puzzle;
    ///
    /// let sheet = ".,Q,,\n,,,\n,,x,\n,,,.";
    /// assert_eq!(Puzzle::parse(4, sheet)?.to_string(), ". Q . .\n. . . .\n. . x .\n. . . .\n");
    /// assert!(Puzzle::parse(5, sheet).is_err() && sheet.parse::<Puzzle>().is_err());
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn parse(size: usize, text: &str) -> Result<Self, Error> {
        // A size past the limit is refused before the text is read.
        Self::new(size)?;
        let puzzle = Self::read(Some(size), text)?;
        match puzzle.size().into() {
            found if found == size => Ok(puzzle),
            found => Err(Error::WrongSize { size, found }),
        }
    }

    fn read(size: Option<usize>, text: &str) -> Result<Self, Error> {
        let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let lines = (1..).zip(lines.map(|line| line.trim_matches('\u{feff}')));
        let lines = lines.filter(|(_, line)| line.contains('\t') || !line.trim().is_empty());
        let lines = lines.collect_vec();
        let lines = below_titles(&lines);

        if let Ok((_, line)) = lines.iter().filter(|(_, line)| has_marks(line)).exactly_one()
            && marks(line).all(|c| c.is_ascii_digit())
        {
            return Self::try_from(&line.parse()?);
        }
        let rows = squares(size, typed(lines)?, sheet(lines))?;
        let mut puzzle = Self::new(rows.len())?;
        for (row, (_, squares)) in rows.iter().enumerate() {
            for (column, mark) in squares.iter().enumerate() {
                match mark {
                    None | Some(Mark::Empty) => {}
                    Some(Mark::Queen) => puzzle.place(Square { row, column })?,
                    Some(Mark::Blocked) => puzzle.block(Square { row, column })?,
                }
            }
        }
        Ok(puzzle)
    }
}

fn marks(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_separator(c) && c != EMOJI_SELECTOR)
}

fn has_marks(text: &str) -> bool {
    marks(text).next().is_some()
}

/// Skips the lines above the board, such as `sep=,`. Most of a title's characters must be no marks, so that
/// a row with one slip in it is reported rather than skipped.
fn below_titles<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_title = |line: &str| {
        let known = marks(line).filter(|&c| Mark::read(c).is_some()).count();
        line.contains(char::is_alphabetic) && marks(line).count() - known > known.max(1)
    };
    let heading = lines.iter().take_while(|(_, line)| is_title(line) || !has_marks(line));
    let titles = heading.positions(|(_, line)| has_marks(line)).last().map_or(0, |last| last + 1);
    if titles < lines.len() { &lines[titles..] } else { lines }
}

fn typed(lines: &[Line]) -> Result<Vec<Row>, Error> {
    let read_row = |(row, &(line, text)): (usize, &Line)| {
        let read = |(column, found)| {
            let unknown = Error::UnknownCharacter { line, square: Square { row, column }, found };
            Mark::read(found).map(Some).ok_or(unknown)
        };
        Ok((line, marks(text).enumerate().map(read).try_collect()?))
    };
    lines.iter().filter(|(_, line)| has_marks(line)).enumerate().map(read_row).collect()
}

/// `None` unless a delimiter parts the text into cells of at most one mark, some of them blank.
fn sheet(lines: &[Line]) -> Option<Vec<Row>> {
    let is_used = |&delimiter: &char| lines.iter().any(|(_, line)| line.contains(delimiter));
    let delimiter = [',', ';', '\t'].into_iter().find(is_used)?;
    let cell = |cell| Some(marks(cell).at_most_one().ok()?.and_then(Mark::read));
    let row =
        |&(line, text)| Some((line, str::split(text, delimiter).map(cell).collect::<Option<_>>()?));
    let rows: Vec<Row> = lines.iter().map(row).collect::<Option<_>>()?;
    rows.iter().any(|(_, cells)| cells.contains(&None)).then_some(rows)
}

/// The rows of the board, from the marks alone or from the cells of the sheet.
fn squares(
    size: Option<usize>,
    typed: Vec<Row>,
    sheet: Option<Vec<Row>>,
) -> Result<Vec<Row>, Error> {
    let Some(sheet) = sheet else { return square(typed) };
    let (rows, columns) =
        (sheet.len(), sheet.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0));
    match size {
        Some(size) if (rows, columns) == (size, size) => Ok(sheet),
        _ if is_full_grid(&sheet) => Ok(typed),
        Some(size) => Err(Error::SheetSize { size, rows, columns }),
        None => Err(Error::SizeNeeded),
    }
}

/// Whether the marks of a sheet are a whole board by themselves, so that its blank cells are only margins.
fn is_full_grid(sheet: &[Row]) -> bool {
    let marked_columns = |(_, cells): &Row| cells.iter().positions(Option::is_some).collect_vec();
    let (rows, columns): (Vec<_>, Vec<_>) = sheet
        .iter()
        .map(marked_columns)
        .enumerate()
        .filter(|(_, columns)| !columns.is_empty())
        .unzip();
    let Ok(columns) = columns.iter().all_equal_value() else { return false };
    let has_no_gap = |lines: &[usize]| lines[lines.len() - 1] - lines[0] < lines.len();
    let dots = sheet
        .iter()
        .flat_map(|(_, cells)| cells)
        .filter(|&&cell| cell == Some(Mark::Empty))
        .count();
    // A sparse sheet may have a dot in each corner, so a grid with gaps in it must have more than four.
    let least_dots = if has_no_gap(&rows) && has_no_gap(columns) { 1 } else { 5 };
    rows.len() > 1 && rows.len() == columns.len() && dots >= least_dots
}

fn square(rows: Vec<Row>) -> Result<Vec<Row>, Error> {
    let expected = rows.first().ok_or(Error::NoGrid)?.1.len();
    match rows.iter().find_position(|(_, squares)| squares.len() != expected) {
        Some((row, (line, squares))) => {
            Err(Error::Ragged { line: *line, row, squares: squares.len(), expected })
        }
        None if rows.len() == expected => Ok(rows),
        None => Err(Error::NotSquare { rows: rows.len(), columns: expected }),
    }
}
