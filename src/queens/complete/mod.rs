//! The step after `one_more_queen`: not the next row, but the tightest row or column.

mod attacks;
#[cfg(feature = "counter")]
mod count;
mod list;
pub(super) mod open;

use core::iter::Repeat;
use core::ops::ControlFlow::{Break, Continue};
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;
use core::task::Poll;

use super::{Board, Puzzle};
use crate::loop_m;
use crate::monad::Either;
use crate::search::{Divisible, Search};
use attacks::{Attacks, with_attacks};
#[cfg(feature = "counter")]
pub(super) use count::count;
pub use list::solutions;
use open::{Costs, LINES, Mask, Open};

/// Short searches in shuffled orders. They finish most boards, and show which lines are hard to fill.
const TRIALS: u32 = 100;

/// Some solution of a puzzle, or `None` if it has none.
///
/// With the `rayon` feature a hard one is shared among the threads of the current pool. The solution
/// is the same on every run, on any number of them.
///
/// ```
/// use foldm::queens::{Board, Puzzle, complete};
///
/// let board = complete(&Puzzle::try_from(&Board::parse(64, "1,3,5")?)?).unwrap();
/// assert!(board.is_solution() && board.columns().starts_with(&[0, 2, 4]));
/// assert_eq!(complete(&Puzzle::new(3)?), None);
/// # Ok::<(), foldm::queens::Error>(())
/// ```
pub fn complete(puzzle: &Puzzle) -> Option<Board> {
    with_attacks!(puzzle, |attacks| {
        let start = attacks.start()?;
        let solution = match try_briefly(&attacks, start) {
            Ok(answer) => answer,
            Err(costs) => first(completions(&attacks, start, &costs, 0, |_| {})),
        };
        Some(attacks.board(&solution?))
    })
}

/// Every way to fill the lines that are open. `dead_end` hears of each line that runs out of squares.
fn completions<M: Mask>(
    attacks: &Attacks<M>,
    start: Open<M>,
    costs: &Costs,
    shuffle: u32,
    dead_end: impl Fn(usize) + Copy + Send,
) -> Search<Repeat<()>, impl Divisible<Item = (), Output = Open<M>>> {
    loop_m(start, move |open| match open.tightest_line(costs) {
        None => Either::Left([Break(open)]),
        Some(line) => Either::Right(open.squares(line, shuffle).filter_map(move |square| {
            attacks.with_queen(&open, line, square).map_err(dead_end).ok().map(Continue)
        })),
    })
}

/// The answer, or else what each line should cost in the search for it.
#[expect(clippy::result_large_err, reason = "it is returned once")]
fn try_briefly<M: Mask>(attacks: &Attacks<M>, start: Open<M>) -> Result<Option<Open<M>>, Costs> {
    let dead_ends = [const { AtomicU32::new(0) }; LINES];
    let record = |line: usize| dead_ends[line].store(dead_ends[line].load(Relaxed) + 1, Relaxed);
    let costs = || Costs::from_dead_ends(dead_ends.each_ref().map(|count| count.load(Relaxed)));
    for trial in 0..TRIALS {
        let costs = costs();
        let mut search = completions(attacks, start, &costs, trial, record);
        if let Poll::Ready(answer) = search.next_within(attacks.trial_nodes()) {
            return Ok(answer);
        }
    }
    Err(costs())
}

#[cfg(feature = "rayon")]
fn first<T: Send>(search: impl rayon::iter::IntoParallelIterator<Item = T>) -> Option<T> {
    rayon::iter::ParallelIterator::find_first(search.into_par_iter(), |_| true)
}

#[cfg(not(feature = "rayon"))]
fn first<T>(mut search: impl Iterator<Item = T>) -> Option<T> {
    search.find(|_| true)
}
