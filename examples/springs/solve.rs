//! The recipe: read the row from the left, both ways at each unknown spring, and merge.

use foldm::prelude::*;

/// How many runs of broken springs are complete, and the length of the one under way.
pub type Progress = (usize, usize);

/// The ways to make each `?` a working `.` or a broken `#`, so that the broken ones form `runs`.
pub fn ways(row: &str, runs: &[usize]) -> u128 {
    let fillings =
        row.bytes().chain([b'.']).fold_m((0, 0), |progress, spring| read(progress, spring, runs));
    fillings.merged().find(|&(progress, _)| progress == (runs.len(), 0)).map_or(0, |(_, ways)| ways)
}

#[inline]
pub fn read(
    (done, length): Progress,
    spring: u8,
    runs: &[usize],
) -> impl Iterator<Item = Progress> + use<> {
    let wanted = runs.get(done).copied().unwrap_or(0);
    let broken = (spring != b'.' && length < wanted).then_some((done, length + 1));
    let may_work = spring != b'#' && (length == 0 || length == wanted);
    broken.into_iter().chain(may_work.then_some((done + usize::from(length > 0), 0)))
}
