//! The searches of the examples and the docs, beside recursion that changes one buffer in place.

#[path = "../../examples/send_more_money/solve.rs"]
#[expect(dead_code, reason = "only the example prints the letters' names")]
mod money;
#[path = "../../examples/sudoku/solve.rs"]
mod sudoku;

use foldm::prelude::*;
use money::Letter;
use rayon::prelude::*;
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

pub fn run() {
    let (earlier, colours) = std::hint::black_box((graph(26, 9), 4));
    let colourings =
        || earlier.iter().build_m(|so_far, neighbours| free_colours(so_far, neighbours, colours));
    race!("colourings";
        "by hand": colour_by_hand(&earlier, colours, &mut Vec::new()),
        "foldm": colourings().count(),
        "two cores": colourings().into_par_iter().count(),
    );

    let letters = money::letters(&["SEND", "MORE"], "MONEY");
    race!("send more money";
        "by hand": {
            let mut found = Vec::new();
            money_by_hand(&letters, &mut Vec::new(), &mut found);
            found
        },
        "foldm": money::solutions(&letters).collect(),
    );

    let grid = hard_grid();
    race!("sudoku";
        "by hand": {
            let mut grid = grid;
            sudoku_by_hand(&mut grid).then_some(grid.cells)
        },
        "foldm": sudoku::solutions(grid).next().map(|grid| grid.cells),
    );
}
