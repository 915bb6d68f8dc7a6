//! Which words compile together, and what the compiler says of those that do not.
//!
//! Each test writes one program with a line for every case, and sorts rustc's errors by their lines.

#![cfg(all(feature = "counter", feature = "pictures"))]

#[path = "common/built.rs"]
mod built;

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use itertools::{Itertools, iproduct};
use serde_json::Value;

const SEARCHES: [(&str, &str); 7] = [
    ("fold_m", "(0..3u8).fold_m(0u8, |sum, n| [sum, sum + n])"),
    ("loop_m", "loop_m(0u8, |n| [Break(n), Continue(n + 1)])"),
    ("unfold_m", "unfold_m(0u8, |n| [None, Some((n, n + 1))])"),
    ("map_m", "(0..3u8).map_m(|n| [n, 0])"),
    (
        "in_place_m",
        "(0..3u8).in_place_m(0u8, |_, n| [n, 0], |sum, n| *sum += n, |sum, n| *sum -= n)",
    ),
    ("Fallible", "unfold_m(0u8, |n| Fallible::each([Err(()), Ok(Some((n, n + 1)))]))"),
    ("State", "unfold_m(0u8, |n| State::over(move |s: u8| [(Some((n, n + 1)), s)])).run_over(0)"),
];

const WORDS: [(&str, &str); 15] = [
    ("filter_choices", "|_, _| true"),
    ("skip_seen", "|_| 0"),
    ("probed", "&COUNTS"),
    ("breadth_first", ""),
    ("merged", ""),
    ("merged_by", "|_| 0, |_, _| {}"),
    ("cheapest_by", "|_| 0, |_| 0"),
    ("into_par_iter", ""),
    ("in_order_of", "|_| 0"),
    ("each_level", "|_| {}"),
    ("beam", "1, |_| 0"),
    ("next_within", "1"),
    ("map_slice", "|_| 0"),
    ("filter_lent", "|_| true"),
    ("map_state", "|_| 0"),
];

/// A search and the words that follow it.
type Case<'a> = Vec<&'a str>;

fn code(case: &Case) -> String {
    let (searches, words) = (BTreeMap::from(SEARCHES), BTreeMap::from(WORDS));
    let calls = case[1..].iter().map(|word| format!(".{word}({})", words[word])).join("");
    format!("const _: fn() = || {{ let _ = {}{calls}; }};", searches[case[0]])
}

/// What rustc says of a library with this source. `emit` is how far it goes.
fn diagnostics(source: &str, emit: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cases.rs"), source).unwrap();

    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit",
        emit,
        "--error-format=json",
        "-Awarnings",
    ]);
    rustc.arg(folder.path().join("cases.rs")).arg("--out-dir").arg(folder.path());
    for (name, file) in built::BUILT.iter().filter(|(name, _)| name == "foldm" || name == "rayon") {
        rustc
            .arg(format!("--extern={name}={}", file.display()))
            .arg("-L")
            .arg(file.parent().unwrap());
    }
    let stderr = String::from_utf8(rustc.output().unwrap().stderr).unwrap();
    stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The first error of each case, if it has one.
fn errors(cases: &[Case]) -> Vec<Option<String>> {
    let header = "use foldm::{prelude::*, search::Counts}; use rayon::prelude::*; \
        use std::ops::ControlFlow::*; static COUNTS: Counts = Counts::new();";
    let mut errors = vec![None; cases.len()];
    for error in
        diagnostics(&format!("{header}\n{}", cases.iter().map(code).join("\n")), "metadata")
    {
        if let Some(span) =
            error["spans"].as_array().unwrap().iter().find(|span| span["is_primary"] == true)
        {
            let case = (span["line_start"].as_u64().unwrap() as usize)
                .checked_sub(2)
                .expect("the header compiles");
            errors[case].get_or_insert(error["message"].as_str().unwrap().to_owned());
        }
    }
    errors
}

fn names(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

#[test]
fn the_table_in_the_docs_says_what_compiles() {
    let page = include_str!("../docs/searching.md");
    let section = page.split("## What goes together").nth(1).unwrap();
    let rows = section
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'));
    let rows =
        rows.map(|row| row.trim_matches('|').split('|').map(str::trim).collect_vec()).collect_vec();

    let (mut cases, mut promised) = (Vec::new(), Vec::new());
    for (row, column) in iproduct!(&rows[2..], 1..rows[0].len()) {
        for word in names(row[0]) {
            // A column is a combinator, or a word that has been added to a search that takes it.
            let mut case = match (names(rows[0][column]).next().unwrap(), word) {
                ("filter_choices", _) => vec!["unfold_m", "filter_choices"],
                ("skip_seen", "filter_choices" | "map_slice") => vec!["unfold_m", "skip_seen"],
                ("skip_seen", _) => vec!["loop_m", "skip_seen"],
                (combinator, _) => vec![combinator],
            };
            case.extend(
                ["in_order_of", "each_level", "beam"].contains(&word).then_some("merged_by"),
            );
            case.push(word);
            cases.push(case);
            promised.push(row[column] == "yes");
        }
    }
    assert!(cases.len() >= 7 * 14, "the table has lost rows or columns");
    for ((case, error), is_promised) in cases.iter().zip(errors(&cases)).zip(promised) {
        assert_eq!(error.is_none(), is_promised, "{case:?}: {error:?}");
    }
}

#[rustversion::attr(
    not(stable(1.95)),
    ignore = "the wording of rustc's own messages is that of Rust 1.95"
)]
#[test]
fn every_pair_compiles_or_says_why_not() {
    let words = WORDS.map(|(word, _)| word);
    let singles =
        iproduct!(SEARCHES, words).map(|((search, _), word)| vec![search, word]).collect_vec();
    let single_errors = errors(&singles);

    // A reading ends a search, but people will try `into_par_iter` after one.
    let is_followed = |first: &str, second: &str| match first {
        "next_within" => false,
        "map_slice" | "map_state" | "filter_lent" => second == "into_par_iter",
        _ => true,
    };
    let sound = singles
        .iter()
        .zip(&single_errors)
        .filter(|(_, error)| error.is_none())
        .map(|(case, _)| case);
    let pairs = iproduct!(sound, words).filter(|(case, second)| is_followed(case[1], second));
    let pairs = pairs.map(|(case, second)| [&case[..], &[second]].concat()).collect_vec();

    let outcomes =
        singles.iter().zip(single_errors.clone()).chain(pairs.iter().zip(errors(&pairs)));
    // The types in a message are left out, as a closure's name holds the path of its file.
    let without_types = |message: String| {
        let parts =
            message.split('`').map(|part| if part.contains(['<', '[']) { "…" } else { part });
        { parts }.join("`")
    };
    let by_message = outcomes
        .into_group_map_by(|(_, error)| error.clone().map_or("compiles".into(), without_types));
    let listing = by_message.iter().sorted_by_key(|it| it.0).map(|(message, cases)| {
        let by_words =
            cases.iter().map(|(case, _)| (case[1..].join("."), case[0])).into_group_map();
        let lines = by_words
            .iter()
            .sorted()
            .map(|(words, searches)| (searches.join(" "), words))
            .into_group_map();
        let lines = lines
            .iter()
            .sorted()
            .map(|(searches, words)| format!("  {searches}: {}", words.iter().join(", ")));
        format!("{message}\n{}", { lines }.join("\n"))
    });
    insta::assert_snapshot!({ listing }.join("\n\n"));
}

/// These errors come only when code is generated, which the cases in `compile_fail` do not reach.
#[test]
fn a_binding_that_is_only_there_for_its_destructor_is_refused() {
    let lines = [
        "let NAME = lock.lock();",
        "for NAME in Some(lock.lock());",
        "for (1.. | 0, NAME) in Some((1u8, lock.lock()));",
        "if let Ok(NAME) = lock.lock();",
    ];
    for (line, name) in iproduct!(lines, ["_guard", "my_guard"]) {
        let block = format!("foldm::mdo! {{ {} Some(()) }}", line.replace("NAME", name));
        let source = format!("pub fn f(lock: &std::sync::Mutex<()>) -> Option<()> {{ {block} }}");
        let first = diagnostics(&source, "obj").first().map(|error| error["message"].to_string());
        let shows_the_remedy =
            first.as_ref().map(|message| message.contains("let () = drop(guard);"));
        assert_eq!(shows_the_remedy, (name == "_guard").then_some(true), "{block}: {first:?}");
    }
}
