//! Listing solutions in order, without wandering below a prefix that has none.

use alloc::vec::Vec;
use core::iter::Repeat;

use super::complete;
use crate::monad::Either;
use crate::queens::board::bits;
use crate::queens::{Board, Puzzle};
use crate::search::{Divisible, Search};
use crate::unfold_m;

/// Searching this many empty rows blindly is quicker than asking first whether they can be filled.
const BLIND_ROWS: u32 = 14;

/// Every solution of a puzzle, in ascending order, as a [`Solver`](crate::queens::Solver) gives them.
///
/// It goes row by row too, but takes a step only if [`complete`] can finish the board from there.
///
/// ```
/// use foldm::queens::{Puzzle, solutions};
///
/// let first = solutions(&Puzzle::new(30)?).next().unwrap();
/// assert!(first.to_string().starts_with("1,3,5,2,4,9,11,13,15,7,23,26,28,25,22,24,30"));
/// # Ok::<(), foldm::queens::Error>(())
/// ```
pub fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Board> + Send {
    let size = puzzle.size();
    let board = move |columns: &[u8]| Board::from_columns(size, columns.iter().copied());
    let empty_rows = puzzle.empty_rows();
    let can_be_completed = move |above: &[u8], &column: &u8| {
        let from_here = empty_rows >> above.len();
        let is_placed = from_here & 1 == 0;
        is_placed || from_here.count_ones() <= BLIND_ROWS || {
            let mut begun = puzzle.clone();
            begun.place_in_top_rows(above.iter().copied().chain([column])).is_ok()
                && complete(&begun).is_some()
        }
    };
    let is_hopeless = empty_rows.count_ones() > BLIND_ROWS && complete(puzzle).is_none();
    let columns = row_by_row(puzzle, is_hopeless).filter_choices(can_be_completed);
    columns.map_slice(board).flatten()
}

/// The state is a row, and its squares that are attacked from above, from the left and from the right.
fn row_by_row(
    puzzle: &Puzzle,
    is_hopeless: bool,
) -> Search<Repeat<()>, impl Divisible<Item = (), Output = Vec<u8>, Lent = [u8]>> {
    let off_board = u64::MAX.unbounded_shl(puzzle.size().into());
    let closed = Vec::from_iter(puzzle.closed_squares().map(|row| row | off_board));
    let attacked = if is_hopeless { u64::MAX } else { 0 };
    unfold_m((0, [attacked, 0, 0]), move |(row, [down, right, left]): (usize, [u64; 3])| {
        let Some(closed) = closed.get(row) else { return Either::Left([None]) };
        Either::Right(bits(!(closed | down | right | left)).map(move |column| {
            let queen = 1 << column;
            Some((
                column as u8,
                (row + 1, [down | queen, (right | queen) << 1, (left | queen) >> 1]),
            ))
        }))
    })
}
