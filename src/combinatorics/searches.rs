//! The families that are plain list searches, and so can be pruned and probed as well as lent and divided.

use alloc::vec::Vec;
use core::iter::{self, Chain, Repeat, RepeatN, repeat_n};
use core::ops::ControlFlow::{self, Break, Continue};
use core::ops::Range;

use super::trails::{Blocks, Picks};
use crate::combinator::BuildOnto;
use crate::plumbing::combinator::Applied;
use crate::plumbing::{Combinator, Runs, Slot};
use crate::search::{Cloneable, Divisible, Search};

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
    impl Divisible<Item = (), Output = Vec<usize>, Lent = [usize], Shown = [usize], Exit = ()>
    + Cloneable,
> {
    Range::<usize>::run(iter::repeat(()), (n, 1), Parts)
}

/// The loop of [`partitions`]. Its state is the amount that is left, and the least part that may come next.
///
/// An `unfold_m` would take one more step after the last part, just to end, and so twice the nodes.
#[derive(Clone)]
struct Parts;

impl Combinator<(), usize> for Parts {
    type Action = Range<usize>;
    type State = (usize, usize);
    type Held = usize;
    type Trail = Vec<usize>;
    type Exit = ();

    const IS_ENDLESS: bool = true;
    const READS_TRAIL: bool = false;

    /// A part must leave at least as much as itself. One more choice, past those, takes all that is left.
    #[inline(always)]
    fn step(
        &mut self,
        _: &Vec<usize>,
        (left, least): (usize, usize),
        _: &mut impl Slot<()>,
    ) -> (Range<usize>, usize) {
        (least.min(left / 2 + 1)..left / 2 + 2, left)
    }

    #[inline(always)]
    fn resume(
        &mut self,
        left: usize,
        _: &mut impl Slot<()>,
        part: usize,
        mut collect: impl FnMut(usize),
    ) -> ControlFlow<(), (usize, usize)> {
        if part <= left / 2 {
            collect(part);
            return Continue((left - part, part));
        }
        if left > 0 {
            collect(left);
        }
        Break(())
    }

    fn end(&mut self, _: (usize, usize)) {}
}

/// A search whose step `F` chooses a number for each item of `I`, looking at the trail `Tr`.
pub type Built<I, F, Tr> = Search<I, Applied<BuildOnto<F, Tr>, <I as Iterator>::Item, usize>>;

/// Every way to split `items` into blocks. Each item tries each block in turn, and then a new one.
///
/// No items have one partition, which is empty. The items are read as the search reaches them.
/// [`filter_choices`](Search::filter_choices) sees each block as it grows from one item, after the blocks
/// before it. So it can cap their size, but a test of finished blocks belongs in `filter_lent`.
///
/// ```
/// use foldm::prelude::*;
///
/// let mut splits = foldm::set_partitions([1, 2, 3]);
/// assert_eq!(splits.nth(1), Some(vec![vec![1, 2], vec![3]]));
///
/// // Pair six people off: no block grows past two, and none ends with fewer.
/// let small = foldm::set_partitions(0..6).filter_choices(|_, block| block.len() <= 2);
/// assert_eq!(small.filter_lent(|blocks| blocks.iter().all(|block| block.len() == 2)).count(), 15);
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
