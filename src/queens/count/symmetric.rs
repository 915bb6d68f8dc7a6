//! The solutions that a symmetry of the board leaves as they are.

use core::iter;

use super::lines::{Lines, bits};
use crate::IteratorM;
use crate::monad::Either;

/// The solutions fixed by each of the seven symmetries that move something, added up.
pub(super) fn fixed_solutions(n: u8) -> u128 {
    // A flip puts a queen in line with its own image, unless it is the only one.
    let flips = if n <= 1 { 4 } else { 0 };
    let last = u32::from(n).saturating_sub(1);
    let quarter_turn = move |(row, column)| (column, last - row);
    let half_turn = move |square| quarter_turn(quarter_turn(square));
    flips + fixed_by(n, half_turn) + 2 * fixed_by(n, quarter_turn)
}

/// Places each queen together with its images under `turn`.
fn fixed_by(n: u8, turn: impl Fn((u32, u32)) -> (u32, u32) + Copy) -> u128 {
    let with_images = move |lines: Lines, square| {
        let mut images = iter::successors(Some(square), |&image| {
            Some(turn(image)).filter(|&next| next != square)
        });
        images.try_fold(lines, Lines::place)
    };
    // From the middle up: each turn fills the lower half from the upper.
    let solutions = (0..u32::from(n).div_ceil(2)).rfold_m(Lines::new(n.into()), |lines, row| {
        match lines.empty_rows >> row & 1 {
            0 => Either::Left([lines]),
            _ => Either::Right(
                bits(lines.free(row)).filter_map(move |column| with_images(lines, (row, column))),
            ),
        }
    });
    solutions.fold(0, |count, _| count + 1)
}
