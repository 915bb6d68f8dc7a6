//! What a solver did, seen through its safety test.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::error::within;
use super::{Board, Error, Puzzle, Solver};
use crate::search::{Counts, Fate, Trace, lock};

/// The next size has thousands of boards, too many for one picture.
const TRACE_LIMIT: u8 = 6;

/// How much work a solver did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// For each row, how many times a column was tested there. Each test generates a board.
    pub boards_per_row: Vec<u64>,
    /// How many solutions came out.
    pub solutions: u64,
}

impl Work {
    /// The boards generated in all rows.
    pub fn boards(&self) -> u64 {
        self.boards_per_row.iter().sum()
    }

    /// The boards generated with every queen on them.
    pub fn candidates(&self) -> u64 {
        self.boards_per_row.last().copied().unwrap_or(0)
    }
}

impl Solver {
    /// Runs the whole search, and counts each call of [`Board::is_safe`].
    ///
    /// # Errors
    ///
    /// If the puzzle is past the solver's [limit](Solver::limit).
    ///
    /// ```
    /// use foldm::queens::{Puzzle, Solver};
    ///
    /// let work = Solver::Recursive.work(&Puzzle::new(4)?)?;
    /// assert_eq!(work.boards_per_row, [4, 16, 24, 16]);
    /// assert_eq!((work.boards(), work.candidates(), work.solutions), (60, 16, 2));
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn work(self, puzzle: &Puzzle) -> Result<Work, Error> {
        let (counts, is_safe) = (Counts::new(), puzzle.safety_test());
        let counted = |board: &Board, column| {
            counts.record(board.columns().len());
            is_safe(board, column)
        };
        let solutions = self.run(puzzle.size(), counted)?.fold(0, |count, _| count + 1);
        let mut boards_per_row = counts.per_depth();
        boards_per_row.resize(puzzle.size().into(), 0);
        Ok(Work { boards_per_row, solutions })
    }

    /// Runs the whole search, and records each board that it generates.
    ///
    /// Beside them stand placeholders for the boards that it was spared: one for each column that
    /// it did not test, and one for all that lies below an unsafe board.
    ///
    /// # Errors
    ///
    /// If the puzzle is larger than 6.
    ///
    /// ```
    /// use foldm::queens::{Puzzle, Solver};
    /// use foldm::search::Fate;
    ///
    /// let nodes = Solver::Iterative.trace(&Puzzle::new(4)?)?.into_nodes();
    /// let generated = nodes.iter().skip(1).filter(|node| node.fate != Fate::NeverGenerated);
    /// assert_eq!(generated.count(), 32);
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn trace(self, puzzle: &Puzzle) -> Result<Trace<Board>, Error> {
        let n = within(puzzle.size().into(), TRACE_LIMIT, "a search tree")?;
        let (tested, is_safe) = (Mutex::new(BTreeMap::new()), puzzle.safety_test());
        let traced = |board: &Board, column| {
            let safe = is_safe(board, column);
            let fate = if safe { Fate::Kept } else { Fate::Dropped };
            lock(&tested).extend(board.place(column).map(|next| (next, fate)));
            safe
        };
        let solutions = Vec::from_iter(self.run(n, traced)?);
        let mut fates = lock(&tested);
        fates.insert(Board::empty(n), Fate::Kept);
        fates.extend(solutions.into_iter().map(|board| (board, Fate::Solved)));

        let mut trace = Trace::new();
        trace.words = ["safe", "unsafe"];
        add_subtree(&trace, None, Board::empty(n), &fates);
        Ok(trace)
    }
}

fn add_subtree(
    trace: &Trace<Board>,
    parent: Option<usize>,
    board: Board,
    fates: &BTreeMap<Board, Fate>,
) {
    let fate = fates.get(&board).copied().unwrap_or(Fate::NeverGenerated);
    let place = Some(trace.add(parent, board.clone(), fate));
    match fate {
        Fate::Kept => {
            for next in (0..board.size()).filter_map(|column| board.place(column)) {
                add_subtree(trace, place, next, fates);
            }
        }
        Fate::Dropped if !board.is_full() => _ = trace.add(place, board, Fate::NeverGenerated),
        _ => {}
    }
}
