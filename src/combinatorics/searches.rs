//! The families that are plain list searches, and so can be pruned and probed as well as lent and divided.

use alloc::vec::Vec;
use core::iter::{Chain, Repeat, RepeatN, repeat_n};
use core::ops::Range;

use super::trails::{Blocks, Picks};
use crate::combinator::collect::BuildOnto;
use crate::monad::Either;
use crate::plumbing::Runs;
use crate::plumbing::combinator::Applied;
use crate::search::{Divisible, Search};
use crate::unfold_m;

/// Every way to write `n` as a sum of positive parts. The parts ascend, and so do the results.
///
/// 0 has one partition, which is empty.
///
/// ```
/// use foldm::prelude::*;
///
/// assert!(foldm::partitions(4).eq([vec![1, 1, 1, 1], vec![1, 1, 2], vec![1, 3], vec![2, 2], vec![4]]));
/// assert_eq!(foldm::partitions(50).filter_choices(|_, part| part % 2 == 1).count(), 3658);
/// ```
#[inline]
pub fn partitions(
    n: usize,
) -> Search<
    Repeat<()>,
    impl Divisible<
        Item = (),
        Output = Vec<usize>,
        Lent = [usize],
        Node = [usize],
        Exit = (),
        State: Clone,
        Action: IntoIterator<IntoIter: Clone>,
    >,
> {
    unfold_m((n, 1), |(left, least): (usize, usize)| {
        // A part leaves at least as much as itself, or else takes all that is left.
        let parts = (least.min(left / 2 + 1)..left / 2 + 2)
            .map(move |part| if part > left / 2 { left } else { part });
        match left {
            0 => Either::Left([None]),
            _ => Either::Right(parts.map(move |part| Some((part, (left - part, part))))),
        }
    })
}

/// A search whose step `F` chooses a number for each item of `I`, looking at the trail `Tr`.
pub type Built<I, F, Tr> = Search<I, Applied<BuildOnto<F, Tr>, <I as Iterator>::Item, usize>>;

/// Every way to split `items` into blocks. Each item tries each block in turn, and then a new one.
///
/// No items have one partition, which is empty. The items are read as the search reaches them.
/// [`filter_choices`](Search::filter_choices) sees each block as it grows, after the blocks before it.
///
/// ```
/// use foldm::prelude::*;
///
/// let mut splits = foldm::set_partitions([1, 2, 3]);
/// assert_eq!(splits.nth(1), Some(vec![vec![1, 2], vec![3]]));
/// assert_eq!(foldm::set_partitions(0..6).filter_choices(|_, block| block.len() <= 2).count(), 76);
/// ```
#[expect(clippy::type_complexity, reason = "named in full, it is `Send` wherever its items are")]
#[inline]
pub fn set_partitions<T: Clone, I: IntoIterator<Item = T>>(
    items: I,
) -> Built<I::IntoIter, impl Fn(&Blocks<T>) -> Range<usize> + Copy, Blocks<T>> {
    let old_or_new = |blocks: &Blocks<T>| 0..blocks.count() + 1;
    Range::<usize>::run_on(items.into_iter(), (), BuildOnto::new(old_or_new), Blocks::new())
}

/// Every ordering of `items` that leaves none in its place, in the order of [`permutations`](crate::permutations).
///
/// Items are told apart by position, not by value. No items have one derangement, and one item has none.
///
/// ```
/// assert!(foldm::derangements("abc".chars()).map(String::from_iter).eq(["bca", "cab"]));
/// ```
#[inline]
pub fn derangements<T: Clone>(
    items: impl IntoIterator<Item = T>,
) -> Built<RepeatN<()>, impl Fn(&Picks<T>) -> AllBut + Copy, Picks<T>> {
    let all_but_its_own = |picks: &Picks<T>| {
        let own = picks.unpicked().binary_search(&picks.count()).unwrap_or(picks.unpicked().len());
        (0..own).chain(own + 1..picks.unpicked().len())
    };
    let items = Vec::from_iter(items);
    AllBut::run_on(
        repeat_n((), items.len()),
        (),
        BuildOnto::new(all_but_its_own),
        Picks::new(items),
    )
}

type AllBut = Chain<Range<usize>, Range<usize>>;
