//! Counting solutions without building them. `docs/counting.md` explains the method.

mod kernel;
mod lines;
mod plan;
mod symmetric;
mod tasks;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::error::within;
use super::{Error, Puzzle, complete};
use kernel::Kernel;
use tasks::{SYMMETRIES, Task};

/// The number of solutions for `n` queens, counted on the threads of the current rayon pool.
///
/// # Errors
///
/// If `n` is past [`Counter::LIMIT`]. Up to there the count is exact, as 32! fits a `u128`.
///
/// ```
/// assert_eq!(foldm::queens::count(8), Ok(92));
/// ```
pub fn count(n: u8) -> Result<u128, Error> {
    Ok(Counter::solutions(empty(n)?).run())
}

/// Like [`count`], with solutions that are flips or rotations of each other counted once.
///
/// # Errors
///
/// If `n` is past [`Counter::LIMIT`].
#[doc(alias = "unique", alias = "fundamental")]
pub fn count_classes(n: u8) -> Result<u128, Error> {
    Ok(Counter::classes(n)?.run())
}

fn empty(n: u8) -> Result<Puzzle, Error> {
    Puzzle::new(within(n.into(), Counter::LIMIT, "counting an empty board")?.into())
}

/// A [`count`] that can complete a puzzle, be cut into parts, and report its progress.
///
/// ```
/// use foldm::queens::{Board, Counter, Puzzle};
///
/// let start = Puzzle::try_from(&Board::parse(8, "6471")?)?;
/// assert_eq!(Counter::solutions(start).run(), 2);
///
/// let part = |index| Counter::classes(9)?.part(index, 2).map(|counter| counter.run());
/// assert_eq!(part(1)? + part(2)?, 46);
/// # Ok::<(), foldm::queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a counter does nothing until it is run"]
pub struct Counter {
    puzzle: Puzzle,
    classes: bool,
    /// Counted from 0.
    part: usize,
    parts: usize,
    #[cfg_attr(not(any(target_arch = "x86", target_arch = "x86_64")), expect(dead_code))]
    is_held_to_avx2: bool,
}

impl Counter {
    /// The largest size that the SIMD kernel takes. A larger puzzle is counted one solution at a time,
    /// by the search of [`complete`](fn@complete), and so must have few.
    pub const LIMIT: u8 = u32::BITS as u8;

    /// The most parts that a count can be cut into. Each part lists the tasks of all.
    pub const MOST_PARTS: usize = 100_000;

    /// Counts the solutions of a puzzle. Only an empty one is sped up by symmetry.
    pub fn solutions(puzzle: Puzzle) -> Self {
        Self { puzzle, classes: false, part: 0, parts: 1, is_held_to_avx2: false }
    }

    /// Counts the classes of solutions for `n` queens, up to flips and rotations.
    ///
    /// # Errors
    ///
    /// If `n` is past [`Counter::LIMIT`].
    pub fn classes(n: u8) -> Result<Self, Error> {
        Ok(Self { classes: true, ..Self::solutions(empty(n)?) })
    }

    /// Counts only part `index`, from 1, of `parts` parts of similar size.
    ///
    /// The parts add up to the whole on any machines, given the same version of this crate.
    ///
    /// # Errors
    ///
    /// Unless `index` is from 1 to `parts`, and `parts` is at most [`MOST_PARTS`](Self::MOST_PARTS).
    pub fn part(self, index: usize, parts: usize) -> Result<Self, Error> {
        if !(1..=parts).contains(&index) || parts > Self::MOST_PARTS {
            return Err(Error::BadPart { index, parts, most: Self::MOST_PARTS });
        }
        Ok(Self { part: index - 1, parts, ..self })
    }

    /// Uses no wider instructions than AVX2, to show the speed of a processor that has none.
    pub fn held_to_avx2(self) -> Self {
        Self { is_held_to_avx2: true, ..self }
    }

    /// The count. Each thread of the current rayon pool allocates about 500 KB.
    pub fn run(&self) -> u128 {
        self.run_reporting(|_, _| {})
    }

    /// Like [`run`](Self::run), but calls `progress(done, total)` from a worker after each task.
    ///
    /// ```
    /// use foldm::queens::Counter;
    /// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    ///
    /// let finished = AtomicBool::new(false);
    /// let report = |done, total| _ = finished.fetch_or(done == total, Relaxed);
    /// assert_eq!(Counter::classes(10)?.run_reporting(report), 92);
    /// assert!(finished.into_inner());
    /// # Ok::<(), foldm::queens::Error>(())
    /// ```
    pub fn run_reporting(&self, progress: impl Fn(usize, usize) + Sync) -> u128 {
        let simd = fearless_simd::Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let simd = simd
            .as_avx2()
            .filter(|_| self.is_held_to_avx2)
            .map_or(simd, fearless_simd::Level::Avx2);
        self.run_on(simd, progress)
    }

    fn run_on(&self, simd: fearless_simd::Level, progress: impl Fn(usize, usize) + Sync) -> u128 {
        /// Below this, waking other threads takes longer than the count.
        const LEAST_SHARED: u8 = 11;

        if self.puzzle.size() > Self::LIMIT {
            let is_mine = |task| task % self.parts == self.part;
            return complete::count(
                &self.puzzle,
                tasks::tasks_wanted(self.parts),
                is_mine,
                progress,
            );
        }
        let closed = Vec::from_iter(self.puzzle.closed_squares().map(|row| row as u32));
        let tasks = self.tasks(&closed);
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        // Each thread takes the next task, so they all finish together.
        let work = || {
            let (mut kernel, mut total) = (Kernel::new(simd), 0);
            while let Some(task) = tasks.get(taken.fetch_add(1, Relaxed)) {
                for Task { lines, weight } in task.finely_cut(&closed) {
                    total += u128::from(kernel.count(lines, &closed)) * u128::from(weight);
                }
                progress(done.fetch_add(1, Relaxed) + 1, tasks.len());
            }
            total
        };
        let total = match self.puzzle.size() {
            ..LEAST_SHARED => work(),
            _ => (0..rayon::current_num_threads()).into_par_iter().map(|_| work()).sum(),
        };

        if !self.classes {
            return total;
        }
        // Burnside's lemma: the classes are the mean number of solutions that a symmetry fixes.
        let fixed = if self.part == 0 { symmetric::fixed_solutions(self.puzzle.size()) } else { 0 };
        (total + fixed) / u128::from(SYMMETRIES)
    }

    /// This part's share of the tasks, dealt in turn.
    fn tasks(&self, closed: &[u32]) -> Vec<Task> {
        let is_mine = |(index, task): &(usize, Task)| {
            // A symmetric task's share of the classes is a fraction, so the first part takes them all.
            let fractional = self.classes && task.weight < SYMMETRIES;
            self.part == if fractional { 0 } else { index % self.parts }
        };
        tasks::deal(closed, self.parts).enumerate().filter(is_mine).map(|(_, task)| task).collect()
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::queens::{Solver, Square};

    /// The boards that a plain search makes below a task, which stand for its work.
    fn boards(lines: lines::Lines) -> u64 {
        let Some(row) = lines::bits(lines.empty_rows).next() else { return 1 };
        1 + lines::bits(lines.free(row))
            .filter_map(|column| lines.place((row, column)))
            .map(boards)
            .sum::<u64>()
    }

    #[test]
    fn parts_have_similar_work() {
        for n in [12, 13] {
            let work = |index| {
                let part = Counter::solutions(Puzzle::new(n).unwrap()).part(index, 5).unwrap();
                part.tasks(&vec![0; n]).iter().map(|task| boards(task.lines)).sum::<u64>()
            };
            let works = Vec::from_iter((1..=5).map(work));
            assert!(
                works.iter().all(|work| works.iter().all(|other| 4 * work < 5 * other)),
                "N = {n}: {works:?}"
            );
        }
    }

    #[test]
    fn every_instruction_set_gives_the_same_counts() {
        let best = Level::new();
        let mut levels = vec![Level::fallback(), Level::baseline(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(
            [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
                .into_iter()
                .flatten(),
        );

        for n in [5, 10, 11] {
            let mut blocked = Puzzle::new(n).unwrap();
            blocked.block(Square { row: 1, column: 2 }).unwrap();
            for puzzle in [Puzzle::new(n).unwrap(), blocked] {
                let expected = Solver::Iterative.solve(&puzzle).unwrap().count() as u128;
                for &level in &levels {
                    let counter = Counter::solutions(puzzle.clone());
                    assert_eq!(counter.run_on(level, |_, _| {}), expected, "{level:?}");
                }
            }
        }
    }
}
