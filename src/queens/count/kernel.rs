//! `fold_m`'s list of partial boards, taken a block at a time, one board to a SIMD lane.
//!
//! A pass over a block places one more queen on every board, tests all the rows that remain, and
//! packs the survivors into the next row's block. Nothing in it branches on a board.

use fearless_simd::prelude::*;
use fearless_simd::{Level as InstructionSet, dispatch};

use super::lines::Lines;
use super::plan::{Ahead, RowPlan, Shift, plan};

/// Boards to a pass: enough to hide the cost of starting one, with all blocks in the second-level cache.
const BLOCK: usize = 1024;
/// A pass starts when the next row holds less than a block, and adds at most a block to it.
const CAPACITY: usize = 2 * BLOCK;
const MOST_LANES: usize = 16;

/// The partial boards that wait for one row's queen, as four parallel arrays.
#[derive(Clone)]
#[repr(C, align(64))]
struct Boards {
    words: [[u32; CAPACITY + MOST_LANES]; 4],
    len: usize,
}

const UNTRIED: usize = 0;
const EMPTY_COLUMNS: usize = 1;
const RISING: usize = 2;
const FALLING: usize = 3;

impl Boards {
    const NONE: Self = Self { words: [[0; CAPACITY + MOST_LANES]; 4], len: 0 };

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, word: usize, at: usize) -> S::u32s {
        // No index reaches the capacity. The remainder tells the compiler so.
        S::u32s::from_slice(simd, &self.words[word][at % CAPACITY..][..S::u32s::LEN])
    }

    /// Writes the lanes to keep from `at` on, and returns where they end.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, at: usize, boards: [S::u32s; 4], keep: S::mask32s) -> usize {
        // All before the first store, so that they share one look-up of the shuffle.
        let [a, b, c, d] = boards;
        let packed = [a.compress(keep), b.compress(keep), c.compress(keep), d.compress(keep)];
        for (stored, word) in self.words.iter_mut().zip(packed) {
            word.store_slice(&mut stored[at % CAPACITY..][..S::u32s::LEN]);
        }
        at + keep.to_bitmask().count_ones() as usize
    }
}

/// One thread's buffers.
pub(super) struct Kernel {
    simd: InstructionSet,
    steps: Vec<RowPlan>,
    rows: Vec<Boards>,
}

impl Kernel {
    pub fn new(simd: InstructionSet) -> Self {
        Self { simd, steps: Vec::new(), rows: Vec::new() }
    }

    /// The ways to fill the empty rows, which are few enough that their factorial fits a `u64`.
    pub fn count(&mut self, lines: Lines, closed: &[u32]) -> u64 {
        let Some(open) = plan(lines, closed, &mut self.steps) else { return 1 };
        let last = self.steps.len();
        if last == 0 {
            return open.count_ones().into();
        }
        if self.rows.len() <= last {
            self.rows.resize(last + 1, Boards::NONE);
        }
        let first = &mut self.rows[0];
        first.words.iter_mut().for_each(|word| word[0] = 0);
        (first.words[UNTRIED][0], first.words[EMPTY_COLUMNS][0], first.len) =
            (open, lines.empty_columns, 1);
        dispatch!(self.simd, simd => search(simd, &self.steps, &mut self.rows))
    }
}

/// Always works on the deepest row that has a full block, or else on the first that has any board.
#[inline(always)]
fn search<S: Simd>(simd: S, steps: &[RowPlan], rows: &mut [Boards]) -> u64 {
    let (mut solutions, mut first, mut row) = (0, 0, 0);
    while first < steps.len() {
        let [boards, children, ..] = &mut rows[row..] else {
            unreachable!("a row follows each step")
        };
        pass(simd, &steps[row], boards, children);
        if row + 1 == steps.len() {
            // One square is left, and the pass has found it free.
            solutions += core::mem::take(&mut children.len) as u64;
        }
        if children.len >= BLOCK {
            row += 1;
            continue;
        }
        while first < steps.len() && rows[first].len == 0 {
            first += 1;
        }
        row = (first..=row).rfind(|&row| rows[row].len >= BLOCK).unwrap_or(first);
    }
    solutions
}

/// Tries one more square on each of the last boards.
#[inline(always)]
fn pass<S: Simd>(simd: S, step: &RowPlan, boards: &mut Boards, children: &mut Boards) {
    let zero = S::u32s::splat(simd, 0);
    let (start, end) = (boards.len.saturating_sub(BLOCK), boards.len);
    // The lanes past the end have nothing to try.
    zero.store_slice(&mut boards.words[UNTRIED][end..][..S::u32s::LEN]);

    let (mut kept, mut born) = (start, children.len);
    for at in (start..end).step_by(S::u32s::LEN) {
        let (untried, columns) =
            (boards.load(simd, UNTRIED, at), boards.load(simd, EMPTY_COLUMNS, at));
        let (rising, falling) = (boards.load(simd, RISING, at), boards.load(simd, FALLING, at));
        let later = untried & (untried - 1);
        kept = boards.pack::<S>(kept, [later, columns, rising, falling], later.simd_ne(zero));

        let queen = untried ^ later;
        let columns = columns ^ queen;
        let rising = shift::<S>(rising, step.words[0]) | shift::<S>(queen, step.queen[0]);
        let falling = shift::<S>(falling, step.words[1]) | shift::<S>(queen, step.queen[1]);

        let mut outlook = Outlook::<S> { least: queen, reachable: zero };
        outlook.scan(&step.above, columns, rising, falling);
        outlook.scan(&step.below, columns, falling, rising);

        // A column that no later row can reach must be filled by the next, and two cannot be.
        let due = columns & !outlook.reachable;
        let attacked = shift::<S>(rising, step.next[0]) | shift::<S>(falling, step.next[1]);
        let untried = due.simd_eq(zero).select(columns, due) & step.next_open & !attacked;
        let alive = outlook.least.min(untried).simd_ne(zero) & (due & (due - 1)).simd_eq(zero);
        born = children.pack::<S>(born, [untried, columns, rising, falling], alive);
    }
    (boards.len, children.len) = (kept, born);
}

#[inline(always)]
fn shift<S: Simd>(word: S::u32s, by: Shift) -> S::u32s {
    word << by.left >> by.right
}

/// What the empty rows have left.
struct Outlook<S: Simd> {
    /// Zero if any row has no free square.
    least: S::u32s,
    /// The columns that have a free square.
    reachable: S::u32s,
}

impl<S: Simd> Outlook<S> {
    #[inline(always)]
    fn scan(&mut self, rows: &[Ahead], columns: S::u32s, leftward: S::u32s, rightward: S::u32s) {
        for row in rows {
            let attacked = leftward << row.left | rightward >> row.right;
            let free = columns & row.open & !attacked;
            self.least = self.least.min(free);
            self.reachable |= free;
        }
    }
}
