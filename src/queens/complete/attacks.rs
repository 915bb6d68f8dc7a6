//! What a queen on each square closes, and what follows from that.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use itertools::iproduct;

use super::open::{FIRST_COLUMN, LINES, Mask, Open};
use crate::queens::board::bits;
use crate::queens::{Board, Puzzle};

/// Runs `$work` on a puzzle's [`Attacks`], with the narrowest masks that hold its lines.
macro_rules! with_attacks {
    ($puzzle:expr, |$attacks:ident| $work:expr) => {{
        let squares = $crate::queens::complete::attacks::Squares::new($puzzle);
        match squares.longest_line() {
            ..=16 => with_attacks!(@ u16, squares, $attacks, $work),
            ..=32 => with_attacks!(@ u32, squares, $attacks, $work),
            _ => with_attacks!(@ u64, squares, $attacks, $work),
        }
    }};
    (@ $mask:ty, $squares:ident, $attacks:ident, $work:expr) => {{
        let $attacks = $crate::queens::complete::attacks::Attacks::<$mask>::new($squares);
        $work
    }};
}
pub(super) use with_attacks;

/// A square's bit in one of its lines.
#[derive(Clone, Copy)]
struct Seat {
    line: u8,
    bit: u8,
}

/// A puzzle's open squares, numbered. A line has a bit for each of its own, and none for the closed.
pub(super) struct Squares {
    size: u8,
    /// In its row and in its column.
    seats: Vec<[Seat; 2]>,
    in_line: Vec<[u16; 64]>,
    lengths: [u8; LINES],
    /// The number of the square at each row and column.
    grid: Vec<Option<u16>>,
}

impl Squares {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = usize::from(puzzle.size());
        let (mut seats, mut in_line, mut lengths) = (Vec::new(), vec![[0; 64]; LINES], [0; LINES]);
        let mut number = |row: usize, column: usize| {
            let square = seats.len() as u16;
            seats.push([row, FIRST_COLUMN + column].map(|line| {
                in_line[line][usize::from(lengths[line])] = square;
                lengths[line] += 1;
                Seat { line: line as u8, bit: lengths[line] - 1 }
            }));
            square
        };
        let squares = iproduct!(puzzle.closed_squares().enumerate(), 0..size);
        let grid = squares
            .map(|((row, closed), column)| (closed >> column & 1 == 0).then(|| number(row, column)))
            .collect();
        Self { size: puzzle.size(), seats, in_line, lengths, grid }
    }

    pub fn longest_line(&self) -> u8 {
        self.lengths.into_iter().fold(0, u8::max)
    }

    fn attacked_from(&self, [row, column]: [Seat; 2]) -> impl Iterator<Item = [Seat; 2]> {
        let (size, from) =
            (isize::from(self.size), [row.line, column.line - FIRST_COLUMN as u8].map(isize::from));
        let directions = iproduct!(-1..=1, -1..=1).filter(|&direction| direction != (0, 0));
        directions.flat_map(move |(down, across)| {
            let ray = (1..).map(move |steps| [from[0] + steps * down, from[1] + steps * across]);
            ray.take_while(move |at| at.iter().all(|it| (0..size).contains(it)))
                .filter_map(move |[row, column]| self.grid[(row * size + column) as usize])
                .map(|square| self.seats[usize::from(square)])
        })
    }
}

pub(super) struct Attacks<M> {
    squares: Squares,
    /// For each square, what a queen there leaves of each line.
    spared: Vec<[M; LINES]>,
}

impl<M: Mask> Attacks<M> {
    pub fn new(squares: Squares) -> Self {
        let spared_by = |&queen| {
            let mut spared = [!M::default(); LINES];
            squares.attacked_from(queen).flatten().for_each(|Seat { line, bit }| {
                spared[usize::from(line)] = spared[usize::from(line)] & !M::bit(bit.into());
            });
            spared
        };
        Self { spared: squares.seats.iter().map(spared_by).collect(), squares }
    }

    /// The puzzle with all that it forces, unless that leaves a line empty.
    pub fn start(&self) -> Option<Open<M>> {
        let is_off_board = |line: usize| line % FIRST_COLUMN >= self.squares.size.into();
        let length = |line| if is_off_board(line) { 1 } else { self.squares.lengths[line] };
        let mut open = Open {
            squares: array::from_fn(|line| {
                (0..length(line).into()).map(M::bit).fold(M::default(), M::bitor)
            }),
            filled: (0..LINES).map(|line| u128::from(is_off_board(line)) << line).sum(),
        };
        self.settle(&mut open).ok().map(|()| open)
    }

    /// With a queen on a square of `line`, and all that this forces. Or else a line that is left empty.
    #[inline(always)]
    pub fn with_queen(&self, open: &Open<M>, line: usize, bit: u32) -> Result<Open<M>, usize> {
        let mut next = *open;
        self.place(&mut next, line, bit);
        self.settle(&mut next).map(|()| next)
    }

    /// A trial must be long enough to fill a board that has room to spare.
    pub fn trial_nodes(&self) -> usize {
        40 + self.spared.len() / 16
    }

    pub fn board(&self, solution: &Open<M>) -> Board {
        let size = self.squares.size;
        let column = |row| {
            let [_, column] =
                self.squares.seats[self.square(row, solution.squares[row].into().trailing_zeros())];
            column.line - FIRST_COLUMN as u8
        };
        Board::from_columns(size, (0..size.into()).map(column)).expect("each row has a queen")
    }

    #[inline(always)]
    fn square(&self, line: usize, bit: u32) -> usize {
        self.squares.in_line[line][bit as usize % 64].into()
    }

    #[inline(always)]
    fn place(&self, open: &mut Open<M>, line: usize, bit: u32) {
        let square = self.square(line, bit);
        let (spared, [row, column]) = (&self.spared[square], self.squares.seats[square]);
        (0..LINES).for_each(|line| open.squares[line] = open.squares[line] & spared[line]);
        open.filled |= 1 << row.line | 1 << column.line;
    }

    /// Fills each line that has one square, and closes what both squares of a line of two attack.
    #[inline(never)]
    fn settle(&self, open: &mut Open<M>) -> Result<(), usize> {
        let mut has_paired = false;
        loop {
            let mut forced = open.forced_lines();
            if forced == 0 && has_paired {
                return Ok(());
            }
            has_paired = forced == 0;
            if has_paired {
                self.close_what_pairs_attack(open);
            }
            while forced != 0 {
                let line = forced.trailing_zeros() as usize;
                let square = Some(open.squares[line].into()).filter(|&it| it != 0).ok_or(line)?;
                self.place(open, line, square.trailing_zeros());
                forced &= !open.filled;
            }
        }
    }

    #[inline(always)]
    fn close_what_pairs_attack(&self, open: &mut Open<M>) {
        let mut left = open.squares;
        let pairs = open.lines_of_two_at_most();
        let (rows, columns) = (bits(pairs as u64), bits((pairs >> FIRST_COLUMN) as u64));
        for line in rows.chain(columns.map(|it| it + u64::BITS)).map(|line| line as usize) {
            let pair: u64 = open.squares[line].into();
            let [first, second] = [pair.trailing_zeros(), pair.ilog2()]
                .map(|bit| &self.spared[self.square(line, bit)]);
            (0..LINES).for_each(|line| left[line] = left[line] & (first[line] | second[line]));
        }
        open.squares = left;
    }
}
