//! Reading a grid, as people type it and as spreadsheets save it.
//!
//! A text has up to two readings. *Typed*, only its marks count, whatever stands between them. As a
//! *sheet*, it is cells between delimiters, and a blank cell is an empty square.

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

/// Reads a grid of `.`, `Q` and `x`, or the text form of a full board.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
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
        let rows = choose(typed(lines)?, sheet(lines))?;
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

/// A title is mostly not squares, so a row with a slip in it is still reported. `sep=,` is one too.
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

fn choose(typed: Vec<Row>, sheet: Option<Vec<Row>>) -> Result<Vec<Row>, Error> {
    let Some(sheet) = sheet else { return square(typed) };
    // Whoever writes dots for empty squares means blank cells as margins.
    let dotted = typed.iter().any(|(_, marks)| marks.contains(&Some(Mark::Empty)));
    let gapless = sheet.iter().all(|(_, cells)| {
        cells.iter().map(Option::is_some).dedup().filter(|&marked| marked).count() <= 1
    });
    let only_line_ends_are_blank =
        sheet.iter().all(|(_, cells)| cells[..cells.len() - 1].iter().all(Option::is_some));

    match (square(typed), square(sheet)) {
        (Ok(typed), Ok(sheet)) if dotted && gapless && typed.len() > 1 => {
            match 2 * typed.len() > sheet.len() {
                true => Ok(typed),
                false => Err(Error::Ambiguous { marked: typed.len(), cells: sheet.len() }),
            }
        }
        (_, Ok(sheet)) => Ok(sheet),
        (Ok(typed), _) if dotted && typed.len() > 1 => Ok(typed),
        (typed, _) if only_line_ends_are_blank => typed,
        (_, Err(Error::NotSquare { rows, columns })) => {
            Err(Error::NotSquareSheet { rows, columns })
        }
        (_, ragged) => ragged,
    }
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
