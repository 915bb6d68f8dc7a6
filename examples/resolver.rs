//! A dependency resolver: a search of unknown depth, whose look-ups can fail.

mod common;

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use foldm::prelude::*;
use itertools::Itertools;

/// A package, and the versions of it that will do.
type Need<'a> = (&'a str, RangeInclusive<u32>);
type Release = (u32, &'static [Need<'static>]);
type Chosen<'a> = BTreeMap<&'a str, u32>;

/// Every consistent choice of versions, newest first, and an error for each look-up that failed.
fn resolve<'a>(
    needs: Vec<Need<'a>>,
    look_up: impl Fn(&str) -> Result<&'static [Release]>,
) -> impl Iterator<Item = Result<Chosen<'a>>> {
    loop_m((Chosen::new(), needs), move |(chosen, mut needs)| {
        let Some((name, allowed)) = needs.pop() else { return Either::Left(pure(Break(chosen))) };
        let earlier = chosen.get(name).copied();
        Either::Right(mdo! {
            for &(version, its_needs) in Fallible::new(look_up(name));
            if allowed.contains(&version) && earlier.is_none_or(|earlier| earlier == version);
            let new_needs = if earlier.is_none() { its_needs } else { &[] };
            let chosen = chosen.into_iter().chain([(name, version)]).collect();
            yield Continue((chosen, [&needs, new_needs].concat()))
        })
    })
}

const REGISTRY: &[(&str, &[Release])] = &[
    ("app", &[(1, &[("web", 1..=3), ("db", 1..=2)])]),
    (
        "web",
        &[(3, &[("log", 3..=3)]), (2, &[("log", 2..=2), ("tls", 1..=1)]), (1, &[("log", 1..=2)])],
    ),
    ("db", &[(2, &[("log", 1..=2)]), (1, &[("log", 1..=1)])]),
    ("log", &[(3, &[]), (2, &[]), (1, &[])]),
    ("tls", &[(1, &[])]),
];

/// Choose versions from a small built-in registry of app, web, db, log and tls.
#[derive(clap::Parser)]
#[command(name = "resolver")]
struct Args {
    /// The packages to install
    #[arg(value_name = "PACKAGE", default_value = "app")]
    packages: Vec<String>,
    /// Make each look-up of this package fail
    #[arg(long, value_name = "PACKAGE")]
    offline: Vec<String>,
}

fn main() -> std::process::ExitCode {
    common::run(|Args { packages, offline }, out| {
        let look_up = |name: &str| {
            if offline.iter().any(|package| package.eq_ignore_ascii_case(name)) {
                bail!("cannot reach the index of {name}");
            }
            let entry = REGISTRY.iter().find(|(package, _)| *package == name);
            Ok(entry.with_context(|| format!("there is no package {name:?}"))?.1)
        };
        let packages = packages.iter().map(|name| name.to_lowercase()).collect_vec();
        let needs = packages.iter().map(|name| (name.as_str(), 0..=u32::MAX)).collect();
        // `?` stops at a failed look-up. To go on to older versions instead, skip the error.
        let chosen = resolve(needs, look_up).next().context("no choice of versions fits")??;
        Ok(chosen.iter().for_each_m(|(name, version)| writeln!(out, "{name} {version}"))?)
    })
}
