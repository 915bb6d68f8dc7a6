//! IDA*: the fewest moves that solve a 15-puzzle, and how many solutions are that short.

use std::ops::ControlFlow::{Break, Continue};

use foldm::prelude::*;
use rayon::prelude::*;

use crate::common::mix;

#[derive(Clone, Copy)]
struct Tiles {
    /// Four bits a square.
    squares: u64,
    gap: u8,
    last_gap: u8,
    /// The sum of each tile's distance from its place, which no solution can undercut.
    distance: u8,
    moves: u8,
}

impl Tiles {
    #[inline]
    fn slide(self, direction: u8) -> Option<Self> {
        let (gap, apart) =
            (self.gap, |a: u8, b: u8| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4));
        let from = gap.wrapping_add([252, 255, 1, 4][usize::from(direction)]);
        (from < 16 && apart(from, gap) == 1 && from != self.last_gap).then(|| {
            let tile = self.squares >> (4 * from) & 15;
            Self {
                squares: self.squares ^ tile << (4 * from) ^ tile << (4 * gap),
                distance: self.distance + apart(gap, tile as u8) - apart(from, tile as u8),
                gap: from,
                last_gap: gap,
                moves: self.moves + 1,
            }
        })
    }
}

fn by_hand(tiles: Tiles, most: u8) -> usize {
    let mut solutions = 0;
    for direction in 0..4 {
        if let Some(next) = tiles.slide(direction).filter(|next| next.moves + next.distance <= most)
        {
            solutions += if next.distance == 0 { 1 } else { by_hand(next, most) };
        }
    }
    solutions
}

pub fn run() {
    let solved =
        Tiles { squares: 0xfedc_ba98_7654_3210, gap: 0, last_gap: 16, distance: 0, moves: 0 };
    let shuffle = |tiles: Tiles, turn| Tiles {
        moves: 0,
        ..tiles.slide((mix(mix(3, turn), 0) % 4) as u8).unwrap_or(tiles)
    };
    let start = Tiles { last_gap: 16, ..(0..200).fold(solved, shuffle) };
    let within = |most| {
        loop_m(start, move |tiles| {
            let next = (0..4).filter_map(move |direction| tiles.slide(direction));
            let hopeful = next.filter(move |next| next.moves + next.distance <= most);
            hopeful.map(|next| if next.distance == 0 { Break(()) } else { Continue(next) })
        })
    };
    let deepen = |solutions: &dyn Fn(u8) -> usize| {
        (start.distance..).step_by(2).map(|most| (most, solutions(most))).find(|found| found.1 > 0)
    };
    race!("IDA*";
        "by hand": deepen(&|most| by_hand(start, most)),
        "foldm": deepen(&|most| within(most).count()),
        "two cores": deepen(&|most| within(most).into_par_iter().count()),
    );
}
