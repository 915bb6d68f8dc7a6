//! The recipe: once for each empty cell, fill a cell or place a digit, whichever has the fewest choices.

use std::array::from_fn;

use foldm::prelude::*;
use itertools::iproduct;

pub fn solutions(grid: Grid) -> impl Iterator<Item = Grid> {
    (0..grid.empty_cells().count()).fold_m(grid, |grid, _| {
        grid.tightest_choices().map(move |(cell, digit)| grid.with(cell, digit))
    })
}

/// 81 cells, with 0 for an empty one, and a mask of the digits in each row, column and box.
#[derive(Clone, Copy)]
pub struct Grid {
    pub cells: [u8; 81],
    used: [u16; 27],
}

impl Grid {
    /// The grid with these cells, or the first cell that repeats a digit.
    pub fn new(cells: [u8; 81]) -> Result<Self, usize> {
        let empty = Self { cells: [0; 81], used: [0; 27] };
        (0..81).filter(|&cell| cells[cell] != 0).fold_m(empty, |grid, cell| {
            let free = grid.free(cell) >> cells[cell] & 1 == 1;
            free.then(|| grid.with(cell, cells[cell])).ok_or(cell)
        })
    }

    /// Writes a digit into an empty cell, or takes that digit out again.
    pub fn toggle(&mut self, cell: usize, digit: u8) {
        self.cells[cell] ^= digit;
        units(cell).into_iter().for_each(|unit| self.used[unit] ^= 1 << digit);
    }

    /// The digits for one cell, or the cells for one digit of a row, column or box.
    pub fn tightest_choices(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        let tightest = self.empty_cells().min_by_key(|&cell| self.free(cell).count_ones());
        let (cell, free) = tightest.map_or((0, 0), |cell| (cell, self.free(cell)));
        let mut choices: [_; 9] =
            from_fn(|at| (free >> (at + 1) & 1 == 1).then_some((cell, at as u8 + 1)));
        let mut fewest = free.count_ones() as usize;
        for (unit, digit) in iproduct!(0..27, 1..10u8) {
            if fewest <= 1 {
                break;
            }
            if self.used[unit] >> digit & 1 == 0 {
                let fits =
                    |&cell: &usize| self.cells[cell] == 0 && self.free(cell) >> digit & 1 == 1;
                let places = members(unit).map(|cell| Some(cell).filter(fits).zip(Some(digit)));
                let count = places.iter().flatten().count();
                if count < fewest {
                    (choices, fewest) = (places, count);
                }
            }
        }
        choices.into_iter().flatten()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|&cell| self.cells[cell] == 0)
    }

    fn with(mut self, cell: usize, digit: u8) -> Self {
        self.toggle(cell, digit);
        self
    }

    fn free(&self, cell: usize) -> u16 {
        units(cell).into_iter().fold(0b11_1111_1110, |free, unit| free & !self.used[unit])
    }
}

fn units(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn members(unit: usize) -> [usize; 9] {
    let nth = unit % 9;
    from_fn(|at| match unit / 9 {
        0 => 9 * nth + at,
        1 => 9 * at + nth,
        _ => 9 * (nth / 3 * 3 + at / 3) + nth % 3 * 3 + at % 3,
    })
}
