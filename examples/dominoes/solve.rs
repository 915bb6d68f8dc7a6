//! The recipe: cover the squares in reading order, and remember only which of the next are covered.

use foldm::prelude::*;

/// The ways to tile a board with dominoes. The states are up to 2 to the power of `width`.
pub fn tilings(width: u32, height: u32) -> u128 {
    let squares = (0..height).flat_map(|_| 0..width);
    let covers = squares.fold_m(0, |covered, column| cover(covered, column, width));
    covers.merged().find(|&(sticking_out, _)| sticking_out == 0).map_or(0, |(_, ways)| ways)
}

/// Bit `n` of `covered` stands for the square `n` places on from this one.
#[inline]
pub fn cover(covered: u32, column: u32, width: u32) -> Few<u32> {
    let (down, across) = (covered >> 1 | 1 << (width - 1), covered >> 1 | 1);
    match covered & 0b11 {
        0b01 | 0b11 => Few::One(covered >> 1),
        0b00 if column + 1 < width => Few::Two(down, across),
        _ => Few::One(down),
    }
}
