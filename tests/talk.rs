//! The worked examples of mapM, filterM and foldM in the talk that this crate follows.

use std::cell::RefCell;

use foldm::prelude::*;
use foldm::queens::Board;
use itertools::Itertools;

#[test]
fn map_m() {
    let digits = |text: &str| text.chars().map_m(|c| c.to_digit(10));
    assert_eq!(digits("1234"), Some(vec![1, 2, 3, 4]));
    assert_eq!(digits("1234a"), None);

    let suffixed = ["X", "Y"].into_iter().map_m(|s| [format!("{s}1"), format!("{s}2")]);
    assert_eq!(suffixed.collect_vec(), [["X1", "Y1"], ["X1", "Y2"], ["X2", "Y1"], ["X2", "Y2"]]);
}

#[test]
fn map_m_over_io_asks_nothing_until_it_is_run() {
    let (screen, keyboard) = (&RefCell::new(vec![]), &RefCell::new(vec![4, 3]));
    let ask = |prompt| {
        mdo! {
            Io::new(move || screen.borrow_mut().push(prompt));
            Io::new(|| keyboard.borrow_mut().pop().unwrap())
        }
    };
    let sum = ["first?", "second?"]
        .into_iter()
        .map_m(ask)
        .bind(|numbers| pure(numbers.iter().sum::<i32>()));
    assert!(screen.borrow().is_empty());
    assert_eq!(sum.run(), 7);
    assert_eq!(*screen.borrow(), ["first?", "second?"]);
}

#[test]
fn filter_m() {
    let even = |text: &str| text.chars().filter_m(|c| c.to_digit(10).map(|digit| digit % 2 == 0));
    assert_eq!(even("1234"), Some(vec!['2', '4']));
    assert_eq!(even("1234a"), None);

    let subsets: [&[i32]; 8] = [&[1, 2, 3], &[1, 2], &[1, 3], &[1], &[2, 3], &[2], &[3], &[]];
    assert_eq!((1..=3).filter_m(|_| [true, false]).collect_vec(), subsets);
}

#[test]
fn fold_m() {
    let add = |items: [i32; 4]| items.into_iter().fold_m(0, |acc, x| (x <= 9).then_some(acc + x));
    assert_eq!(add([2, 8, 3, 1]), Some(14));
    assert_eq!(add([2, 11, 3, 1]), None);

    let zeros = |k| (0..k).fold_m(9, |_, _| [0, 0]).collect_vec();
    assert_eq!(zeros(0), [9]);
    for k in 1..6 {
        assert_eq!(zeros(k), vec![0; 1 << k]);
    }

    assert_eq!(
        (1..=3).fold_m(0, |acc, x| [acc + x, acc - x]).collect_vec(),
        [6, 0, 2, -4, 4, -2, 0, -6]
    );
}

fn cons(head: i32, tail: &[i32]) -> Vec<i32> {
    [&[head], tail].concat()
}

fn reversed(mut list: Vec<i32>) -> Vec<i32> {
    list.reverse();
    list
}

#[test]
fn consing_gives_each_subset_reversed() {
    let consed = (1..=3).fold_m(vec![], |acc, x| [cons(x, &acc), acc]).collect_vec();
    let expected: [&[i32]; 8] = [&[3, 2, 1], &[2, 1], &[3, 1], &[1], &[3, 2], &[2], &[3], &[]];
    assert_eq!(consed, expected);
    assert_eq!(foldm::powerset(1..=3).map(reversed).collect_vec(), expected);
}

#[test]
fn consing_gives_each_permutation_reversed() {
    let one_more = |(permutation, choices): (Vec<i32>, Vec<i32>), _| {
        let without = |x| choices.iter().copied().filter(|&other| other != x).collect();
        choices.iter().map(|&x| (cons(x, &permutation), without(x))).collect_vec()
    };
    let consed =
        (1..=3).fold_m((vec![], vec![1, 2, 3]), one_more).map(|(permutation, _)| permutation);
    let expected = [[3, 2, 1], [2, 3, 1], [3, 1, 2], [1, 3, 2], [2, 1, 3], [1, 2, 3]];
    assert_eq!(consed.collect_vec(), expected);
    assert_eq!(foldm::permutations(1..=3).map(reversed).collect_vec(), expected);
}

#[test]
fn permutations_with_repetition() {
    let all = foldm::permutations_with_repetition(0..4, 4).collect_vec();
    assert_eq!(all.len(), 256);
    assert_eq!(all.iter().filter(|columns| columns.iter().all_unique()).count(), 24);
    let boards = all.into_iter().map(|columns| Board::from_columns(4, columns).unwrap());
    assert_eq!(boards.filter(Board::is_solution).count(), 2);
}

#[test]
fn sizes_of_the_search_space_for_eight_queens() {
    assert_eq!(foldm::k_permutations(0..64, 8).count(), 178_462_987_637_760);
    assert_eq!(foldm::combinations(0..64, 8).count(), 4_426_165_368);
    assert_eq!(foldm::permutations_with_repetition(0..8, 8).count(), 16_777_216);
    assert_eq!(foldm::permutations(0..8).count(), 40_320);
}
