//! Every way to tile a board of 4 by 15 with the twelve pentominoes.

use foldm::prelude::*;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

const WIDTH: i32 = 4;
const HEIGHT: i32 = 15;
const SHAPES: [&str; 12] = [
    ".##/##./.#.",
    "#####",
    "####/#...",
    "##../.###",
    "##/##/#.",
    "###/.#./.#.",
    "#.#/###",
    "#../#../###",
    "#../##./.##",
    ".#./###/.#.",
    "####/.#..",
    "##./.#./.##",
];

/// The squares that are covered, and the pieces that are used, as masks.
type Board = (u64, u16);

/// For each square, the ways to lay a piece so that this square is the first that it covers.
fn placements() -> Vec<Vec<Board>> {
    let mut by_square = vec![Vec::new(); 60];
    for (piece, shape) in SHAPES.iter().enumerate() {
        let cells = |(row, y): (&str, i32)| {
            row.match_indices('#').map(|(x, _)| [x as i32, y]).collect_vec()
        };
        let cells = shape.split('/').zip(0..).flat_map(cells).collect_vec();
        let lay = |(axis, across, down, left, top): (usize, i32, i32, i32, i32)| {
            cells.iter().fold_m(0u64, |mask, cell| {
                let (x, y) = (left + across * cell[axis], top + down * cell[1 - axis]);
                ((0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y))
                    .then(|| mask | 1 << (y * WIDTH + x))
            })
        };
        for mask in iproduct!(0..2, [1, -1], [1, -1], 0..WIDTH, 0..HEIGHT).filter_map(lay).unique()
        {
            by_square[mask.trailing_zeros() as usize].push((mask, 1 << piece));
        }
    }
    by_square
}

fn by_hand((covered, used): Board, placements: &[Vec<Board>]) -> usize {
    if used == 0xfff {
        return 1;
    }
    let mut tilings = 0;
    for &(mask, piece) in &placements[covered.trailing_ones() as usize] {
        if covered & mask == 0 && used & piece == 0 {
            tilings += by_hand((covered | mask, used | piece), placements);
        }
    }
    tilings
}

pub fn run() {
    let placements = placements();
    let tilings = || {
        (0..12).fold_m((0, 0), |(covered, used): Board, _| {
            let fits = move |(mask, piece): &&Board| covered & mask == 0 && used & piece == 0;
            let here = placements[covered.trailing_ones() as usize].iter();
            here.filter(fits).map(move |(mask, piece)| (covered | mask, used | piece))
        })
    };
    race!("pentominoes";
        "by hand": by_hand((0, 0), &placements),
        "foldm": tilings().count(),
        "two cores": tilings().into_par_iter().count(),
    );
}
