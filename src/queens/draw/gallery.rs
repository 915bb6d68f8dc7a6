//! Pictures of boards.

use crate::IteratorM;
use crate::picture::marks::{card, heading, sample};
use crate::picture::{Above, Beside, Colour, Paint, Picture, TooLarge};
use crate::queens::Board;
use crate::search::Fate;

/// The most squares in a [`gallery`]: enough for all the solutions up to 10 queens.
pub const GALLERY_SQUARES: usize = 100_000;

const SIDE: u32 = 12;
const SHADES: [Colour; 2] = [Colour(240, 242, 245), Colour(200, 207, 216)];
const CROWN: [(i64, i64); 7] = [(2, 10), (1, 3), (4, 6), (6, 1), (8, 6), (11, 3), (10, 10)];

impl Board {
    /// The board as squares [`Beside`] each other, in rows [`Above`] each other, 12 pixels a square.
    pub fn picture(&self) -> Picture {
        let square = |row: u8, column: u8| {
            let ground = Picture::square(SIDE, SHADES[usize::from((row ^ column) & 1)]);
            match self.columns().get(usize::from(row)) == Some(&column) {
                true => Picture::path(CROWN, Paint::fill(Colour::INK)).on(ground),
                false => ground,
            }
        };
        let row = |row| (0..self.size()).fold_map(|column| Beside(square(row, column))).0;
        (0..self.size()).fold_map(|at| Above(row(at))).0
    }
}

/// Boards in rows under a title, with the solutions marked. It reads no more boards than fit.
///
/// # Errors
///
/// If they have more than [`GALLERY_SQUARES`] squares.
///
/// ```
/// use foldm::queens::{gallery, iterative};
///
/// assert!(gallery("Six queens", iterative(6))?.to_svg().contains("4 solutions"));
/// # Ok::<(), foldm::picture::TooLarge>(())
/// ```
pub fn gallery(title: &str, boards: impl IntoIterator<Item = Board>) -> Result<Picture, TooLarge> {
    let mut squares = 0;
    let boards = boards.into_iter().map_m(|board| {
        squares += usize::from(board.size().max(1)).pow(2);
        let too_large = TooLarge { limit: GALLERY_SQUARES, of: "squares in a gallery" };
        if squares <= GALLERY_SQUARES { Ok(board) } else { Err(too_large) }
    })?;

    let framed = |board: &Board| {
        let fate = if board.is_solution() { Fate::Solved } else { Fate::Kept };
        Beside(card(board.picture(), fate).at(2, 2).beside(Picture::default().at(8, 0)))
    };
    let per_row = ((boards.len() as f64).sqrt().ceil() as usize).max(5);
    let rows = boards
        .chunks(per_row)
        .fold_map(|row| Above(row.iter().fold_map(framed).0.above(Picture::default().at(0, 8))));

    let solutions = boards.iter().filter(|board| board.is_solution()).count();
    let plural = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let others = (solutions < boards.len())
        .then(|| (sample(Fate::Kept), plural(boards.len() - solutions, "other board")));
    let legend = [(sample(Fate::Solved), plural(solutions, "solution"))].into_iter().chain(others);
    Ok(heading(title, legend).above(rows.0))
}
