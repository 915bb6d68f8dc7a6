//! From `fold` to N-queens and beyond, in nine steps. Each writes the loop by hand first.
//!
//! # 1. A fold
//!
//! A fold is a loop with one variable:
//!
//! ```
//! let mut sum = 0;
//! for n in [2, 8, 3, 1] {
//!     sum = sum + n;
//! }
//! assert_eq!(sum, 14);
//!
//! assert_eq!([2, 8, 3, 1].into_iter().fold(0, |sum, n| sum + n), 14);
//! ```
//!
//! # 2. A step that can fail
//!
//! Say that a number above 9 is an error. The step now gives an `Option`, and the loop must look
//! inside it before it goes on. [`fold_m`] does the looking:
//!
//! ```
//! use foldm::prelude::*;
//!
//! fn step(sum: u32, n: u32) -> Option<u32> {
//!     (n <= 9).then_some(sum + n)
//! }
//!
//! fn by_hand(numbers: [u32; 4]) -> Option<u32> {
//!     let mut sum = 0;
//!     for n in numbers {
//!         sum = step(sum, n)?;
//!     }
//!     Some(sum)
//! }
//!
//! for (numbers, sum) in [([2, 8, 3, 1], Some(14)), ([2, 11, 3, 1], None)] {
//!     assert_eq!(by_hand(numbers), sum);
//!     assert_eq!(numbers.into_iter().fold_m(0, step), sum);
//! }
//! ```
//!
//! So far this is `try_fold`. The difference is that `Option` is only one choice of [monad]: a type
//! that says how one step's outcome leads to the next step.
//!
//! # 3. A step with several outcomes
//!
//! An `Option` holds no outcome or one. A list holds any number, and the loop must go on from each.
//! Its variable becomes a list of accumulators:
//!
//! ```
//! use foldm::prelude::*;
//!
//! fn step(sum: i32, n: i32) -> [i32; 2] {
//!     [sum + n, sum - n]
//! }
//!
//! let mut sums = vec![0];
//! for n in 1..=3 {
//!     sums = sums.into_iter().flat_map(|sum| step(sum, n)).collect();
//! }
//! assert_eq!(sums, [6, 0, 2, -4, 4, -2, 0, -6]);
//!
//! assert!((1..=3).fold_m(0, step).eq(sums));
//! ```
//!
//! The call is the same as before; only the step's return type has changed. But the loop by hand
//! holds a whole level in memory, while `fold_m` returns an iterator that follows one branch at a
//! time. It can start on 2⁶⁰ results:
//!
//! ```
//! # use foldm::prelude::*;
//! let mut sums = (1..=60).fold_m(0, |sum, n| [sum + n, sum - n]);
//! assert_eq!(sums.next(), Some(1830));
//! ```
//!
//! # 4. Mapping and filtering
//!
//! Two folds are so common that they have names. [`map_m`] collects what each step gives. With `Option`,
//! that is all of the values or none:
//!
//! ```
//! use foldm::prelude::*;
//!
//! fn by_hand(text: &str) -> Option<Vec<u32>> {
//!     let mut digits = vec![];
//!     for c in text.chars() {
//!         digits.push(c.to_digit(10)?);
//!     }
//!     Some(digits)
//! }
//!
//! for (text, digits) in [("12", Some(vec![1, 2])), ("1x", None)] {
//!     assert_eq!(by_hand(text), digits);
//!     assert_eq!(text.chars().map_m(|c| c.to_digit(10)), digits);
//! }
//! ```
//!
//! [`filter_m`] collects the items for which the step gives `true`. A list can give both `true` and
//! `false`, so that one branch keeps the item and another drops it. The results are then every subset of
//! the items, which is their *powerset*:
//!
//! ```
//! use foldm::prelude::*;
//!
//! let mut subsets = vec![vec![]];
//! for item in ['a', 'b'] {
//!     subsets = subsets.into_iter().flat_map(|subset| [[&subset[..], &[item]].concat(), subset]).collect();
//! }
//! assert_eq!(subsets, [vec!['a', 'b'], vec!['a'], vec!['b'], vec![]]);
//!
//! assert!(['a', 'b'].into_iter().filter_m(|_| [true, false]).eq(subsets));
//! ```
//!
//! # 5. Permutations
//!
//! Let the accumulator be the items chosen so far, and let the step offer every way to choose one
//! more. The input only says how many steps to take:
//!
//! ```
//! use foldm::prelude::*;
//!
//! fn one_more(chosen: Vec<char>) -> impl Iterator<Item = Vec<char>> {
//!     "abc".chars().filter_map(move |c| (!chosen.contains(&c)).then(|| [&chosen[..], &[c]].concat()))
//! }
//!
//! let mut orders = vec![vec![]];
//! for _ in 0..3 {
//!     orders = orders.into_iter().flat_map(one_more).collect();
//! }
//! let words: Vec<String> = orders.iter().map(String::from_iter).collect();
//! assert_eq!(words, ["abc", "acb", "bac", "bca", "cab", "cba"]);
//!
//! assert!((0..3).fold_m(vec![], |chosen, _| one_more(chosen)).eq(orders));
//! ```
//!
//! When the accumulator is just the choices so far, let the search collect them. `replicate_m` is a `map_m`
//! with no items, and `filter_choices` tests each choice against those before it. The branches then share
//! one buffer, so you can [borrow](crate::search::Lend) each result from it instead of getting a clone:
//!
//! ```
//! # use foldm::prelude::*;
//! let mut orders = replicate_m(3, || 'a'..='c').filter_choices(|chosen, c| !chosen.contains(c));
//! assert_eq!(orders.next_slice(), Some(&['a', 'b', 'c'][..]));
//! ```
//!
//! # 6. One more queen
//!
//! A solution to N-queens is a permutation of the columns in which no two queens share a diagonal.
//! So it takes the same fold, with a step that drops unsafe choices. A step with no outcomes is a
//! dead end, and backtracking is nothing more than that:
//!
//! ```
//! use foldm::prelude::*;
//! use foldm::queens::Board;
//!
//! fn one_more_queen(board: Board) -> impl Iterator<Item = Board> {
//!     let safe_columns = board.empty_columns().such_that(|column| board.is_safe(column));
//!     safe_columns.flat_map(move |column| board.place(column))
//! }
//!
//! let mut boards = vec![Board::empty(8)];
//! for _ in 0..8 {
//!     boards = boards.into_iter().flat_map(one_more_queen).collect();
//! }
//! assert_eq!(boards.len(), 92);
//!
//! assert!((0..8).fold_m(Board::empty(8), |board, _| one_more_queen(board)).eq(boards));
//! ```
//!
//! That last line is [`queens::iterative`](fn@crate::queens::iterative).
//!
//! # 7. Nested loops as a block
//!
//! The other classic solver is recursive: to place `n` queens, place `n - 1`, and then try every column.
//! That is two nested loops and a test. [`mdo!`](crate::mdo) writes them flat, as Haskell's `do` does, and
//! gives a lazy iterator instead of a `Vec`:
//!
//! ```
//! use foldm::prelude::*;
//! use foldm::queens::Board;
//!
//! fn by_hand(queens: u8) -> Vec<Board> {
//!     if queens == 0 {
//!         return vec![Board::empty(8)];
//!     }
//!     let mut boards = vec![];
//!     for board in by_hand(queens - 1) {
//!         for column in 0..8 {
//!             if board.is_safe(column) {
//!                 boards.extend(board.place(column));
//!             }
//!         }
//!     }
//!     boards
//! }
//!
//! fn place(queens: u8) -> Box<dyn Iterator<Item = Board>> {
//!     if queens == 0 {
//!         return Box::new([Board::empty(8)].into_iter());
//!     }
//!     Box::new(mdo! {
//!         for board in place(queens - 1);
//!         for column in 0..8;
//!         if board.is_safe(column);
//!         if let Some(next) = board.place(column);
//!         yield next
//!     })
//! }
//!
//! assert!(place(8).eq(by_hand(8)));
//! ```
//!
//! This is [`queens::recursive`](fn@crate::queens::recursive). A block works in any monad, not only lists.
//!
//! # 8. Equal states
//!
//! How many of the 2⁶⁰ sums of step 3 are 0? No search can visit them all. But the branches keep
//! meeting in the same few sums, and what follows a sum does not depend on how it was reached. So the
//! loop's variable can hold each sum once, with its number of ways:
//!
//! ```
//! use foldm::prelude::*;
//! use std::collections::HashMap;
//!
//! let step = |sum: i32, n: i32| [sum + n, sum - n];
//!
//! let mut sums = HashMap::from([(0, 1)]);
//! for n in 1..=60 {
//!     for (sum, ways) in std::mem::take(&mut sums) {
//!         step(sum, n).into_iter().for_each(|next| *sums.entry(next).or_default() += ways);
//!     }
//! }
//! assert_eq!(sums[&0], 3_360_682_669_655_028);
//!
//! assert_eq!(HashMap::from_iter((1..=60).fold_m(0, step).merged()), sums);
//! ```
//!
//! The step is the same, and [`merged`](crate::search::Search::merged) has changed how it is run.
//! [Writing a search](crate::searching) has the other strategies, and the `examples` folder applies them.
//!
//! # 9. Errors
//!
//! A step that returns a `Result` stops the loop at the first error, as `?` does. To tell a user of all
//! their mistakes at once, change the monad to [`Validated`](crate::monad::Validated):
//!
//! ```
//! use foldm::prelude::*;
//!
//! let port = |text: &str| text.parse::<u16>().map_err(|_| format!("{text} is no port"));
//! let texts = ["80", "x", "-1"];
//!
//! let (mut ports, mut errors) = (vec![], vec![]);
//! for text in texts {
//!     match port(text) {
//!         Ok(port) => ports.push(port),
//!         Err(error) => errors.push(error),
//!     }
//! }
//! assert_eq!(errors, ["x is no port", "-1 is no port"]);
//!
//! assert_eq!(texts.into_iter().map_m(port), Err(errors[0].clone()));
//! assert_eq!(texts.into_iter().map_m(|text| Validated::from(port(text))).into_result(), Err(errors));
//! ```
//!
//! [Errors and async](crate::errors_and_async) goes on to steps that are futures.
//!
//! [`fold_m`]: crate::IteratorM::fold_m
//! [`map_m`]: crate::IteratorM::map_m
//! [`filter_m`]: crate::IteratorM::filter_m
//! [monad]: crate::monad
