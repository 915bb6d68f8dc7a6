//! The recipe: once for each empty cell, fill whichever has the fewest choices.

use foldm::prelude::*;

pub fn solutions(grid: Grid) -> impl Iterator<Item = Grid> {
    (0..grid.empty_cells().count()).fold_m(grid, |grid, _| {
        let cell = grid.tightest_cell().expect("there is one step for each empty cell");
        grid.free_digits(cell).map(move |digit| grid.with(cell, digit))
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
            let free = grid.free_digits(cell).any(|digit| digit == cells[cell]);
            free.then(|| grid.with(cell, cells[cell])).ok_or(cell)
        })
    }

    /// Writes a digit into an empty cell, or takes that digit out again.
    pub fn toggle(&mut self, cell: usize, digit: u8) {
        self.cells[cell] ^= digit;
        units(cell).into_iter().for_each(|unit| self.used[unit] ^= 1 << digit);
    }

    pub fn tightest_cell(&self) -> Option<usize> {
        self.empty_cells().min_by_key(|&cell| self.free(cell).count_ones())
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|&cell| self.cells[cell] == 0)
    }

    pub fn free_digits(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        let free = self.free(cell);
        (1..10).filter(move |digit| free >> digit & 1 == 1)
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
