//! The recipe: choose a digit for each letter, drop repeats at once, and check sums in place.

use foldm::prelude::*;
use itertools::Itertools;

pub struct Letter {
    pub name: char,
    /// What one unit of its digit adds to `addends - total`.
    pub weight: i64,
    /// 1 if it starts a number of several digits.
    pub least: u8,
}

/// The digit of each letter, for every way to make the sum come out.
pub fn solutions(letters: &[Letter]) -> impl Iterator<Item = Vec<u8>> {
    letters
        .iter()
        .map_m(|letter| letter.least..10)
        .filter_choices(|so_far, digit| is_new(so_far, *digit))
        .map_slice(|digits| adds_up(letters, digits).then(|| digits.to_vec()))
        .flatten()
}

pub fn is_new(so_far: &[u8], digit: u8) -> bool {
    so_far.iter().all(|&earlier| earlier != digit)
}

pub fn adds_up(letters: &[Letter], digits: &[u8]) -> bool {
    letters.iter().zip(digits).map(|(letter, &digit)| letter.weight * i64::from(digit)).sum::<i64>()
        == 0
}

pub fn letters(addends: &[&str], total: &str) -> Vec<Letter> {
    let words = || addends.iter().map(|word| (*word, 1)).chain([(total, -1)]);
    let letter = |name| {
        let value = |word: &str| word.chars().fold(0, |value, c| 10 * value + i64::from(c == name));
        let leads = words().any(|(word, _)| word.len() > 1 && word.starts_with(name));
        Letter {
            name,
            weight: words().map(|(word, sign)| sign * value(word)).sum(),
            least: leads.into(),
        }
    };
    words().flat_map(|(word, _)| word.chars()).unique().map(letter).collect()
}
