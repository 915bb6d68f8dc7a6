//! The three solvers as one value.

use alloc::boxed::Box;
use core::fmt;

use super::board::Refereed;
use super::error::within;
use super::{Board, Error, Puzzle, breadth_first, iterative, recursive};

/// One of the three solvers, chosen at run time.
///
/// ```
/// use foldm::queens::{Board, Puzzle, Solver};
///
/// let start = Puzzle::try_from(&Board::parse(8, "6471")?)?;
/// let solutions: Vec<_> = Solver::Recursive.solve(&start)?.map(|b| b.to_string()).collect();
/// assert_eq!(solutions, ["64713528", "64718253"]);
/// assert!(Solver::BreadthFirst.limit() < Solver::Iterative.limit());
/// # Ok::<(), foldm::queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solver {
    /// [`iterative`](fn@iterative).
    #[default]
    Iterative,
    /// [`recursive`](fn@recursive).
    Recursive,
    /// [`breadth_first`](fn@breadth_first).
    BreadthFirst,
}

pub(super) type Solutions<'a> = Box<dyn Iterator<Item = Board> + Send + 'a>;

impl Solver {
    /// The largest size that it takes. The breadth-first queue needs half a gigabyte at its limit,
    /// and about six times more for each further queen.
    pub const fn limit(self) -> u8 {
        match self {
            Self::Iterative | Self::Recursive => Puzzle::LIMIT,
            Self::BreadthFirst => 14,
        }
    }

    /// The solutions of a puzzle, in ascending order, from a boxed iterator that borrows it.
    ///
    /// # Errors
    ///
    /// If the puzzle is past the solver's [limit](Solver::limit).
    pub fn solve(self, puzzle: &Puzzle) -> Result<impl Iterator<Item = Board> + Send, Error> {
        let most = if puzzle.is_hopeless() { 0 } else { usize::MAX };
        Ok(self.run(puzzle.size(), puzzle.safety_test())?.take(most))
    }

    pub(super) fn admit(self, size: usize) -> Result<u8, Error> {
        let what = if self == Self::BreadthFirst {
            "the breadth-first solver's memory"
        } else {
            "a board"
        };
        within(size, self.limit(), what)
    }

    pub(super) fn run<'a>(
        self,
        n: u8,
        is_safe: impl Fn(&Board, u8) -> bool + Copy + Send + 'a,
    ) -> Result<Solutions<'a>, Error> {
        self.admit(n.into())?;
        let (empty, board) = (Refereed(Board::empty(n), is_safe), |Refereed(board, _)| board);
        Ok(match self {
            Self::Iterative => Box::new(iterative::fill(empty).map(board)),
            Self::Recursive => Box::new(recursive::place_queens(n, empty).map(board)),
            Self::BreadthFirst => Box::new(breadth_first::fill(empty).map(board)),
        })
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Iterative => "iterative",
            Self::Recursive => "recursive",
            Self::BreadthFirst => "breadth-first",
        })
    }
}
