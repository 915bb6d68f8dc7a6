//! Classic searches, beside recursion that changes one buffer in place.

#[macro_use]
mod common;
#[path = "../examples/send_more_money/solve.rs"]
#[expect(dead_code, reason = "only the example prints the letters' names")]
mod money;
#[path = "../examples/sudoku/solve.rs"]
mod sudoku;

use foldm::prelude::*;
use money::Letter;
use sudoku::Grid;

/// A fixed scatter of edges, about `degree` to each vertex.
fn graph(vertices: usize, degree: usize) -> Vec<Vec<usize>> {
    let joined = |a: usize, b: usize| ((a * 7919 + b * 104_729).pow(2) >> 7) % vertices < degree;
    (0..vertices).map(|v| (0..v).filter(|&earlier| joined(v, earlier)).collect()).collect()
}

fn free_colours(
    so_far: &[u8],
    neighbours: &[usize],
    colours: u8,
) -> impl Iterator<Item = u8> + use<> {
    let taken = neighbours.iter().fold(0u64, |taken, &v| taken | 1 << so_far[v]);
    (0..colours).filter(move |colour| taken >> colour & 1 == 0)
}

fn colour_by_hand(earlier: &[Vec<usize>], colours: u8, so_far: &mut Vec<u8>) -> usize {
    let Some(neighbours) = earlier.get(so_far.len()) else { return 1 };
    let mut count = 0;
    for colour in free_colours(so_far, neighbours, colours) {
        so_far.push(colour);
        count += colour_by_hand(earlier, colours, so_far);
        so_far.pop();
    }
    count
}

race!(count_colourings(input: (Vec<Vec<usize>>, u8) = (graph(22, 8), 4)) -> usize {
    by_hand: colour_by_hand(&input.0, input.1, &mut Vec::new()),
    foldm_count: input.0.iter().build_m(|so_far, neighbours| free_colours(so_far, neighbours, input.1)).count(),
    foldm_filter_choices: replicate_m(input.0.len(), || 0..input.1)
        .filter_choices(|so_far, &colour| input.0[so_far.len()].iter().all(|&v| so_far[v] != colour))
        .count(),
});

fn money_by_hand(letters: &[Letter], digits: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let Some(letter) = letters.get(digits.len()) else {
        return found.extend(money::adds_up(letters, digits).then(|| digits.clone()));
    };
    for digit in letter.least..10 {
        if money::is_new(digits, digit) {
            digits.push(digit);
            money_by_hand(letters, digits, found);
            digits.pop();
        }
    }
}

race!(send_more_money(letters: Vec<Letter> = money::letters(&["SEND", "MORE"], "MONEY")) -> Vec<Vec<u8>> {
    by_hand: {
        let mut found = Vec::new();
        money_by_hand(letters, &mut Vec::new(), &mut found);
        found
    },
    foldm_collect: money::solutions(letters).collect(),
    foldm_for_each: {
        let mut found = Vec::new();
        money::solutions(letters).for_each(|digits| found.push(digits));
        found
    },
});

fn sudoku_by_hand(grid: &mut Grid) -> bool {
    if grid.empty_cells().next().is_none() {
        return true;
    }
    for (cell, digit) in grid.tightest_choices() {
        grid.toggle(cell, digit);
        if sudoku_by_hand(grid) {
            return true;
        }
        grid.toggle(cell, digit);
    }
    false
}

/// Arto Inkala's puzzle of 2012, which takes much backtracking.
fn hard_grid() -> Grid {
    let cells =
        b"800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    Grid::new(cells.map(|cell| cell - b'0')).expect("the puzzle is consistent")
}

race!(first_sudoku_solution(grid: Grid = hard_grid()) -> Option<[u8; 81]> {
    by_hand: {
        let mut grid = *grid;
        sudoku_by_hand(&mut grid).then_some(grid.cells)
    },
    foldm_next: sudoku::solutions(*grid).next().map(|grid| grid.cells),
});

fn main() {
    divan::main();
}
