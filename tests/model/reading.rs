//! A way of reading a search: a few moves, and then one method that reads the rest.

use std::task::Poll;

use foldm::search::{Search, Searchable};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::Outcome;
use crate::common::{by_fold, by_next, within};

#[derive(Clone, Copy, Debug)]
enum Move {
    Next,
    Nth,
    Position,
    NextWithin,
    Clone,
}

#[derive(Clone, Copy, Debug)]
enum Rest {
    Next,
    Fold,
    Count,
    Last,
    NextWithin,
}

#[derive(Clone, Debug)]
pub struct Reading {
    /// Each move has a number: of results to pass over, or of nodes in its budget.
    moves: Vec<(Move, usize)>,
    rest: (Rest, usize),
}

pub fn readings() -> impl Strategy<Value = Reading> {
    let moves = select(&[Move::Next, Move::Nth, Move::Position, Move::NextWithin, Move::Clone]);
    let rest = select(&[Rest::Next, Rest::Fold, Rest::Count, Rest::Last, Rest::NextWithin]);
    (vec((moves, 0..5usize), 0..4), (rest, 1..5usize))
        .prop_map(|(moves, rest)| Reading { moves, rest })
}

impl Reading {
    #[track_caller]
    pub fn check<I: Iterator<Item: Outcome> + Clone>(
        &self,
        mut search: I,
        next_within: fn(&mut I, usize) -> Poll<Option<I::Item>>,
        expected: &[I::Item],
    ) {
        let mut left = expected.iter().cloned();
        for &(how, n) in &self.moves {
            match how {
                Move::Next => assert_eq!(search.next(), left.next()),
                Move::Nth => assert_eq!(search.nth(n), left.nth(n)),
                Move::Position => {
                    let sought = left.clone().nth(n);
                    let is_sought = |result| Some(result) == sought;
                    assert_eq!(search.position(is_sought), left.position(is_sought));
                }
                Move::NextWithin => {
                    if let Poll::Ready(next) = next_within(&mut search, n) {
                        assert_eq!(next, left.next());
                    }
                }
                Move::Clone => search = search.clone(),
            }
        }
        match self.rest {
            (Rest::Next, _) => assert_eq!(by_next(search), Vec::from_iter(left)),
            (Rest::Fold, _) => assert_eq!(by_fold(search), Vec::from_iter(left)),
            (Rest::Count, _) => assert_eq!(search.count(), left.len()),
            (Rest::Last, _) => assert_eq!(search.last(), left.next_back()),
            (Rest::NextWithin, n) => {
                assert_eq!(within(|| next_within(&mut search, n)), Vec::from_iter(left));
            }
        }
    }

    /// The results by plain `next`, after checking that this reading agrees with them.
    #[track_caller]
    pub fn results<I: Iterator<Item: Outcome> + Clone>(
        &self,
        search: I,
        next_within: fn(&mut I, usize) -> Poll<Option<I::Item>>,
    ) -> Vec<I::Item> {
        let all = by_next(search.clone());
        self.check(search, next_within, &all);
        all
    }
}

/// The search, paused after exactly this many more choices.
pub fn after<I: Iterator<Item = B::Item>, B: Searchable>(
    choices: usize,
    mut search: Search<I, B>,
) -> Search<I, B> {
    (0..choices).for_each(|_| drop(search.next_within(1)));
    search
}

/// Half of the searches are fresh, and the others have made some choices.
pub fn pauses() -> impl Strategy<Value = usize> {
    prop_oneof![Just(0), 1..16usize]
}
