//! A monad from outside the crate: probability distributions, through the public API alone.

mod common;

use std::collections::{BTreeMap, VecDeque};
use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};

use foldm::monad::{Branching, Drive, Loop, Step};
use foldm::prelude::*;

/// Outcomes, each with its probability.
#[derive(Clone)]
struct Dist<T>(Vec<(T, f64)>);

enum DistKind {}

impl<T> Monad for Dist<T> {
    type Kind = DistKind;
    type Value = T;
}

impl<I, B, T> Drive<I, B> for DistKind
where
    I: Iterator<Item = B::Item>,
    B: Branching<Action = Dist<T>, Value = T>,
{
    type Output = Dist<B::Output>;

    fn drive(steps: Loop<I, B>) -> Dist<B::Output> {
        let (mut fork, first) = steps.fork();
        let (mut open, mut outcomes) = (VecDeque::from([(first, 1.0)]), Vec::new());
        while let Some((step, p)) = open.pop_front() {
            match step {
                Step::Done(outcome) => outcomes.push((outcome, p)),
                Step::Act(Dist(values), paused) => {
                    open.extend(
                        values.into_iter().map(|(v, q)| (fork.resume(paused.clone(), v), p * q)),
                    );
                }
            }
        }
        Dist(outcomes)
    }
}

// That is the whole monad. The rest uses it.

impl<T> Dist<T> {
    fn chance(&self, event: impl Fn(&T) -> bool) -> f64 {
        self.0.iter().filter(|(outcome, _)| event(outcome)).fold(0.0, |sum, (_, p)| sum + p)
    }
}

fn roll<T>(read: impl Fn(u32) -> T) -> Dist<T> {
    Dist((1..=6).map(|face| (read(face), 1.0 / 6.0)).collect())
}

/// Work out the odds of some dice rolls.
#[derive(clap::Parser)]
#[command(name = "dice")]
struct Args {
    /// How many dice to roll
    #[arg(default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=8))]
    dice: u32,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { dice }, out| {
        let mut totals = BTreeMap::new();
        for (total, p) in (0..dice).fold_m(0, |sum, _| roll(|face| sum + face)).0 {
            *totals.entry(total).or_insert(0.0) += p;
        }
        for (total, p) in totals {
            writeln!(out, "total {total:>2}: {p:.4}")?;
        }

        let faces = replicate_m(dice as usize, || roll(|face| face));
        writeln!(
            out,
            "all alike: {:.4}",
            faces.chance(|faces| faces.iter().all(|&f| f == faces[0]))
        )?;

        let sixes = (0..dice).filter_m(|_| roll(|face| face == 6));
        writeln!(out, "some six: {:.4}", sixes.chance(|sixes| !sixes.is_empty()))?;

        let walk = loop_m(0, |at| {
            roll(|face| if at + face < 6 { Continue(at + face) } else { Break(at + face) })
        });
        writeln!(
            out,
            "one die, rolled until the total reaches 6, hits it: {:.4}",
            walk.chance(|&at| at == 6)
        )?;
        Ok(())
    })
}
