//! Cutting a count into tasks, by placing the queens of the central lines.
//!
//! Central queens attack the most squares, so placing them first leaves the smallest searches.

use core::array;
use core::ops::ControlFlow::{Break, Continue};

use super::lines::{Lines, bits};
use crate::monad::Either;
use crate::queens::complete::open::{Costs, FIRST_COLUMN, LINES, Open};
use crate::{IteratorM, loop_m};

/// The flips and rotations of a square, the identity included.
pub(super) const SYMMETRIES: u8 = 8;

/// A search with more empty rows than this is quicker as several smaller ones.
const KERNEL_ROWS: u32 = 13;
/// With fewer empty rows than this, a task takes no longer than handing it out.
const LEAST_SHARED_ROWS: u32 = 10;

/// Enough tasks that the parts, and the threads within one, even out. Every part lists the tasks of
/// all, so many parts get fewer each.
pub(super) fn tasks_wanted(parts: usize) -> usize {
    (256 * parts.min(64)).max(32 * parts)
}

/// A partial board whose completions are to be counted `weight` times.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub lines: Lines,
    pub weight: u8,
}

/// Tasks that add up to the whole count. `closed` masks the forbidden squares of each row.
pub(super) fn deal(closed: &[u32], parts: usize) -> impl Iterator<Item = Task> {
    let empty = Lines::new(closed.len() as u32);
    let symmetric = empty.size > 1 && closed.iter().all(|&mask| mask == 0);
    let roots =
        if symmetric { up_to_symmetry(empty) } else { vec![Task { lines: empty, weight: 1 }] };

    let fewest_rows = if parts == 1 { LEAST_SHARED_ROWS } else { 0 };
    let is_enough = |&rows: &u32| {
        roots.iter().flat_map(|root| root.cut(rows, closed)).nth(tasks_wanted(parts)).is_some()
    };
    let rows = (fewest_rows + 1..=empty.size).rev().find(is_enough).unwrap_or(fewest_rows);
    roots.into_iter().flat_map(move |root| root.cut(rows, closed))
}

impl Task {
    /// The pieces of this task that the kernel takes.
    pub fn finely_cut(self, closed: &[u32]) -> impl Iterator<Item = Self> {
        self.cut(KERNEL_ROWS, closed)
    }

    /// Every way to place more queens until at most `rows` rows are empty.
    fn cut(self, rows: u32, closed: &[u32]) -> impl Iterator<Item = Self> {
        let flat = array::from_fn(|line| {
            off_centre(self.lines.size.max(1), (line % FIRST_COLUMN) as u32) as i16
        });
        let costs = Costs { each: [2; LINES], flat };
        loop_m(self.lines, move |lines| match lines.empty_rows.count_ones() <= rows {
            true => Either::Left([Break(Self { lines, ..self })]),
            false => Either::Right(
                tightest_squares(lines, closed, &costs)
                    .filter_map(move |it| lines.place(it))
                    .map(Continue),
            ),
        })
    }
}

/// The open squares of the cheapest row or column.
fn tightest_squares(
    lines: Lines,
    closed: &[u32],
    costs: &Costs,
) -> impl Iterator<Item = (u32, u32)> + use<> {
    let filled = !(u128::from(lines.empty_rows) | u128::from(lines.empty_columns) << FIRST_COLUMN);
    let mut open = Open { squares: [0u32; LINES], filled };
    for row in bits(lines.empty_rows) {
        open.squares[row as usize] = lines.open(row, closed);
        bits(open.squares[row as usize])
            .for_each(|column| open.squares[FIRST_COLUMN + column as usize] |= 1 << row);
    }
    let line = match open.forced_lines() {
        0 => open.tightest_line(costs).unwrap_or_default(),
        forced => forced.trailing_zeros() as usize,
    };
    let along = (line % FIRST_COLUMN) as u32;
    bits(open.squares[line])
        .map(move |across| if line < FIRST_COLUMN { (along, across) } else { (across, along) })
}

/// Twice the distance of a row or column from the middle of the board.
fn off_centre(size: u32, line: u32) -> u32 {
    (2 * line).abs_diff(size - 1)
}

/// One task for each class of ways to fill the central rows and columns, weighted by its size.
fn up_to_symmetry(empty: Lines) -> Vec<Task> {
    let middle = (empty.size - 1) / 2;
    let mut tasks = rings(empty, middle);
    // A queen on the central square is its own image, so the ring around it does the sorting out.
    if let Some(centred) = tasks.iter().position(|task| task.weight == 1) {
        let centred = tasks.swap_remove(centred);
        tasks.extend(rings(centred.lines, middle - 1));
    }
    tasks
}

/// Where the queens stand in a row, its mirror image, and the two columns of the same numbers.
type Ring = [u32; 4];

fn rings(start: Lines, near: u32) -> Vec<Task> {
    let last = start.size - 1;
    let square =
        move |side, at| [(near, at), (last - near, at), (at, near), (at, last - near)][side];
    let filled = (0..4).fold_m((start, Ring::default()), |(lines, ring), side| {
        (0..=last).filter_map(move |at| {
            // One queen can serve a row and a column.
            let shared =
                (0..side).any(|earlier| square(earlier, ring[earlier]) == square(side, at));
            let mut ring = ring;
            ring[side] = at;
            Some((if shared { lines } else { lines.place(square(side, at))? }, ring))
        })
    });

    // Of its images, a ring stands for the class if its columns' queens take the most central rows.
    let rank =
        |ring: Ring| (off_centre(start.size, ring[2]) + off_centre(start.size, ring[3]), ring);
    let mut tasks = Vec::new();
    filled.for_each(|(lines, ring)| {
        let images = images(ring, last);
        if images.iter().all(|&image| rank(ring) <= rank(image)) {
            let unmoved = images.iter().filter(|&&image| image == ring).count();
            tasks.push(Task { lines, weight: SYMMETRIES / unmoved as u8 });
        }
    });
    tasks
}

fn images(ring: Ring, last: u32) -> [Ring; SYMMETRIES as usize] {
    let mirror = |[top, bottom, left, right]: Ring| [last - top, last - bottom, right, left];
    let transpose = |[top, bottom, left, right]: Ring| [left, right, top, bottom];
    let mut image = ring;
    array::from_fn(|step| {
        image = if step % 2 == 0 { mirror(image) } else { transpose(image) };
        image
    })
}
