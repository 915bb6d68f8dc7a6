//! A solution as text.

use std::io::Write;

use anyhow::{Context, Result};
use foldm::queens::{Board, Puzzle, Square, Style};
use itertools::{Itertools, iproduct};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Rows of '.' and 'Q'
    #[default]
    Board,
    /// Rows of crosses and crowns
    Crowns,
    /// One line, with the column of each queen
    Line,
    /// The board after each queen, with the attacked squares crossed out
    Steps,
    /// The board, its flips and its turns
    Images,
}

/// Grids that are drawn side by side fit in this many characters, unless one alone is wider.
const PAGE_WIDTH: usize = 80;

impl Format {
    pub fn write(self, board: &Board, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Line => Ok(writeln!(out, "{board}")?),
            Self::Board => Ok(write!(out, "{}", board.grid(Style::Plain))?),
            Self::Crowns => Ok(write!(out, "{}", board.grid(Style::Crowns))?),
            Self::Steps => side_by_side(&steps(board)?, out),
            Self::Images => side_by_side(&images(board).context("this is no solution")?, out),
        }
    }
}

fn steps(board: &Board) -> Result<Vec<String>> {
    let size = usize::from(board.size());
    let mut puzzle = Puzzle::new(size)?;
    let step = |(row, &column): (usize, &u8)| {
        puzzle.place(Square { row, column: column.into() })?;
        for square in iproduct!(0..size, 0..size).map(|(row, column)| Square { row, column }) {
            if puzzle.clone().place(square).is_err() {
                puzzle.block(square)?;
            }
        }
        Ok(format!("queen {}\n{puzzle}", row + 1))
    };
    board.columns().iter().enumerate().map(step).collect()
}

fn images(board: &Board) -> Option<Vec<String>> {
    let (upside_down, turned) = (board.flip_vertical()?, board.rotate()?);
    let images = [
        ("original", board.clone()),
        ("flipped up", upside_down.clone()),
        ("flipped across", board.flip_horizontal()),
        ("both flips", upside_down.flip_horizontal()),
        ("quarter turn", turned.clone()),
        ("three quarters", turned.rotate()?.rotate()?),
        ("diagonal flip", turned.flip_horizontal()),
        ("other diagonal", turned.flip_vertical()?),
    ];
    Some(images.map(|(name, image)| format!("{name}\n{}", image.grid(Style::Plain))).into())
}

fn side_by_side(grids: &[String], out: &mut impl Write) -> Result<()> {
    let width = grids.iter().flat_map(|grid| grid.lines()).map(str::len).max().unwrap_or(0) + 4;
    for band in grids.chunks((PAGE_WIDTH / width).max(1)) {
        let mut columns = band.iter().map(|grid| grid.lines()).collect_vec();
        while let Some(cells) = columns.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>() {
            writeln!(
                out,
                "{}",
                cells.iter().map(|cell| format!("{cell:width$}")).join("").trim_end()
            )?;
        }
    }
    Ok(())
}
