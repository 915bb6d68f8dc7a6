//! A combinator from outside the crate: a sort whose comparison is an action of any monad.

mod common;
#[path = "common/items.rs"]
mod items;

use std::convert::Infallible;
use std::io::Write;
use std::iter::{RepeatN, repeat_n};
use std::marker::PhantomData;
use std::ops::ControlFlow::{self, Break, Continue};

use foldm::plumbing::{Combinator, Runs, Slot};
use foldm::prelude::*;

/// An insertion sort, one comparison a step.
struct SortM<F, T>(F, PhantomData<T>);

/// The items, the place of the one that is sinking, and the place that it came from.
type Sorting<T> = (Vec<T>, usize, usize);

impl<F: FnMut(&T, &T) -> M, T, M> Combinator<(), bool> for SortM<F, T> {
    type Action = M;
    type State = Sorting<T>;
    type Held = Sorting<T>;
    type Trail = ();
    type Exit = Vec<T>;

    fn step(
        &mut self,
        _: &(),
        (items, at, from): Sorting<T>,
        _: &mut impl Slot<()>,
    ) -> (M, Sorting<T>) {
        (self.0(&items[at - 1], &items[at]), (items, at, from))
    }

    fn resume(
        &mut self,
        (mut items, at, from): Sorting<T>,
        _: &mut impl Slot<()>,
        in_order: bool,
        _: impl FnMut(Infallible),
    ) -> ControlFlow<Vec<T>, Sorting<T>> {
        if !in_order {
            items.swap(at - 1, at);
        }
        match from + 1 {
            _ if !in_order && at > 1 => Continue((items, at - 1, from)),
            next if next < items.len() => Continue((items, next, next)),
            _ => Break(items),
        }
    }

    fn end(&mut self, (items, ..): Sorting<T>) -> Vec<T> {
        items
    }
}

fn sort_m<T, F, M, Via>(items: Vec<T>, in_order: F) -> M::Output
where
    F: FnMut(&T, &T) -> M,
    M: Runs<RepeatN<()>, SortM<F, T>, Via, Value = bool>,
{
    let enough_steps = items.len().saturating_sub(1).saturating_mul(items.len());
    M::run(repeat_n((), enough_steps), (items, 1, 1), SortM(in_order, PhantomData))
}

// That is the whole combinator. The rest uses it.

/// Sort some words in three monads.
#[derive(clap::Parser)]
#[command(name = "sort", allow_negative_numbers = true)]
struct Args {
    /// Any words, with spaces or commas between them
    #[arg(value_name = "ITEM", default_values = ["10", "9", "8"])]
    items: Vec<String>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { items }, out| {
        let items = items::split(&items);
        let number = |item: &str| item.parse::<i64>().map_err(|_| format!("{item} is no number"));
        let as_numbers = sort_m(items.clone(), |a, b| Ok::<_, String>(number(a)? <= number(b)?));
        writeln!(out, "As numbers, which may fail: {as_numbers:?}")?;

        let as_text =
            sort_m(items.clone(), |a, b| Writer::new(a <= b, vec![format!("{a} <= {b}")]));
        writeln!(out, "As text, with a log: {:?} after {:?}", as_text.value, as_text.log)?;

        writeln!(out, "With both answers to each comparison, the permutations:")?;
        Ok(sort_m(items, |_, _| [true, false]).for_each_m(|order| writeln!(out, "{order:?}"))?)
    })
}
