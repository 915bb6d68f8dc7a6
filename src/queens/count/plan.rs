//! The order in which the kernel fills the rows, and how it fits their diagonals into 32 bits.
//!
//! Rows are filled from the middle outwards, so the filled ones form a band. Only the diagonals that
//! cross both the band and an empty row matter. A word holds them as they cross one reference row,
//! so shifting it by a row's distance from there gives the squares attacked in that row.

use smallvec::SmallVec;

use super::lines::{Lines, bits};

/// A shift in either direction: one of the two is 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Shift {
    pub left: u32,
    pub right: u32,
}

impl Shift {
    /// Takes the rising diagonals as they cross row `from` to how they cross row `to`.
    fn rising(from: u32, to: u32) -> Self {
        Self { left: from.saturating_sub(to), right: to.saturating_sub(from) }
    }

    fn falling(from: u32, to: u32) -> Self {
        Self::rising(to, from)
    }
}

/// An empty row. The diagonals of one direction are shifted left to reach it, and the others right.
#[derive(Clone, Copy, Default)]
pub(super) struct Ahead {
    pub open: u32,
    pub left: u32,
    pub right: u32,
}

/// How to place a queen in one row, and test the rows that remain.
#[derive(Default)]
pub(super) struct RowPlan {
    /// For the rising and the falling word: the move to the new reference row of the old word, and
    /// of the new queen.
    pub words: [Shift; 2],
    pub queen: [Shift; 2],
    /// The row after this one, with the shifts of the rising and the falling word that reach it.
    pub next_open: u32,
    pub next: [Shift; 2],
    /// The rows after that, above the band and below it.
    pub above: Vec<Ahead>,
    pub below: Vec<Ahead>,
}

/// The rows that the rising and the falling word refer to, once `filled` are filled.
fn reference_rows(filled: &[u32], empty: &[u32]) -> [u32; 2] {
    let top = |rows: &[u32]| rows.iter().copied().min().unwrap_or(0);
    let bottom = |rows: &[u32]| rows.iter().copied().max().unwrap_or(0);
    [top(filled).max(top(empty)), bottom(filled).min(bottom(empty))]
}

/// The empty rows by distance from the middle or, if the words would overflow, from higher up.
fn order(lines: Lines) -> SmallVec<[u32; 16]> {
    let mut rows: SmallVec<[u32; 16]> = bits(lines.empty_rows).collect();
    for twice_the_centre in (0..lines.size).rev() {
        rows.sort_unstable_by_key(|&row| ((2 * row).abs_diff(twice_the_centre), row));
        let fits = |filled| {
            let [top, bottom] = reference_rows(&rows[..filled], &rows[filled..]);
            lines.size + bottom <= u32::BITS + top
        };
        if (1..rows.len()).all(fits) {
            break;
        }
    }
    rows
}

/// Writes a step for each empty row but the last, and returns the open squares of the first.
pub(super) fn plan(lines: Lines, closed: &[u32], steps: &mut Vec<RowPlan>) -> Option<u32> {
    let rows = order(lines);
    let open = |row| lines.open(row, closed);
    let shifts = |from: [u32; 2], to: [u32; 2]| {
        [Shift::rising(from[0], to[0]), Shift::falling(from[1], to[1])]
    };
    let &first = rows.first()?;

    steps.resize_with(rows.len() - 1, RowPlan::default);
    let mut before = [first; 2];
    for (at, step) in steps.iter_mut().enumerate() {
        let (filled, empty) = rows.split_at(at + 1);
        let reference = reference_rows(filled, empty);
        step.words = shifts(before, reference);
        step.queen = shifts([rows[at]; 2], reference);
        step.next_open = open(empty[0]);
        step.next = shifts(reference, [empty[0]; 2]);
        step.above.clear();
        step.below.clear();
        for &row in &empty[1..] {
            let [rising, falling] = shifts(reference, [row; 2]);
            let (side, left, right) = match row < first {
                true => (&mut step.above, rising.left, falling.right),
                false => (&mut step.below, falling.left, rising.right),
            };
            side.push(Ahead { open: open(row), left, right });
        }
        before = reference;
    }
    Some(open(first))
}
