//! The examples, run as users run them.

#![cfg(all(feature = "counter", feature = "pictures"))]

#[path = "common/built.rs"]
mod built;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use insta::assert_snapshot;
use itertools::Itertools;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

static EXAMPLES: LazyLock<BTreeMap<String, PathBuf>> = LazyLock::new(|| {
    let is_example = |(_, file): &&(_, PathBuf)| {
        file.parent().is_some_and(|folder| folder.ends_with("examples"))
    };
    built::BUILT.iter().filter(is_example).cloned().collect()
});

fn spawn(line: &str, folder: &Path) -> Child {
    let mut words = line.split(' ');
    let mut command = Command::new(&EXAMPLES[words.next().unwrap()]);
    command
        .args(words)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Whether it succeeded, its stdout and its stderr.
fn run_in(folder: &Path, line: &str, input: &str) -> (bool, String, String) {
    let mut child = spawn(line, folder);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn fed(line: &str, input: &str) -> String {
    let (succeeded, stdout, stderr) = run_in(ROOT.as_ref(), line, input);
    assert!(succeeded, "{line}: {stderr}");
    stdout
}

fn stdout(line: &str) -> String {
    fed(line, "")
}

fn transcript(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("$ {line}\n{}", stdout(line))).join("\n")
}

#[test]
fn each_runs_with_no_arguments_and_has_help() {
    assert_eq!(EXAMPLES.len(), 15);
    for name in EXAMPLES.keys() {
        assert!(!stdout(name).is_empty(), "{name}");
        assert!(stdout(&format!("{name} --help")).contains(&format!("Usage: {name}")));
    }
}

#[test]
fn board_counts() {
    assert_snapshot!(transcript(&[
        "board_counts",
        "board_counts --from 0 --to 2 --format markdown",
        "board_counts --format CSV",
        "board_counts --to 1",
    ]));
}

#[test]
fn queens() {
    assert_snapshot!(transcript(&[
        "queens 4",
        "queens 4 --first 1 --format crowns",
        "queens 6 --solver recursive --format line",
        "queens 6 --solver breadth-first --format line",
        "queens 12 --first 2 --format line",
        "queens 5 --unique --format line",
        "queens 8 --start 6471 --format line",
        "queens 3",
        "queens 3 --any",
        "queens 40 --start 1,3 --any --format line --threads 2",
        "queens 28 --first 1 --format line",
        "queens 4 --first 1 --format steps",
        "queens --start 36428571 --format images",
        "queens 10 --count --threads 1",
        "queens 10 --count --unique",
        "queens --count --unique --solver recursive",
        "queens --count --start 1",
    ]));
}

#[test]
fn queens_reads_what_it_prints() {
    for format in ["board", "crowns", "line"] {
        let printed = stdout(&format!("queens 10 --first 1 --format {format}"));
        assert_eq!(fed("queens --board - --format line", &printed), "1,3,6,8,10,5,9,2,4,7\n");
    }
    assert_eq!(fed("queens --board - --count", "\u{feff}.X..\r\n....\r\n....\r\n....\r\n"), "1\n");
}

#[test]
fn queens_reads_a_sheet_with_blank_cells_only_against_n() {
    let sheet = ".,Q,,\n,,,\n,,,\n,,,.\n";
    assert_eq!(fed("queens 4 --board - --format line", sheet), "2413\n");
    assert!(run_in(ROOT.as_ref(), "queens --board -", sheet).2.contains("give N"));
}

#[test]
fn a_first_solution_that_is_slow_to_come_points_to_any() {
    let mut child = spawn("queens 60 --first 1 --solver recursive", ROOT.as_ref());
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(note.unwrap().unwrap().contains("--any"));
}

#[test]
fn queens_parts_add_up() {
    let part = |index| {
        stdout(&format!("queens 11 --count --part {index}/3")).trim().parse::<u32>().unwrap()
    };
    assert_eq!((1..=3).map(part).sum::<u32>(), 2680);
}

#[test]
fn lists() {
    assert_snapshot!(transcript(&["powerset", "powerset a -1", "permutations"]));
}

#[test]
fn commas_separate_items_as_spaces_do() {
    for (name, items) in ["powerset", "permutations", "sort"]
        .into_iter()
        .cartesian_product(["1,2,3", "1, 2, 3", "1,2 3,"])
    {
        assert_eq!(stdout(&format!("{name} {items}")), stdout(&format!("{name} 1 2 3")));
    }
}

#[test]
fn a_trace_of_the_permutation_fold_speaks_of_no_boards() {
    let svg = stdout("trace permutations");
    assert!(
        svg.contains(">([2, 1], [3])<") && svg.contains(">9 kept<") && svg.contains(">6 solved<")
    );
    assert!(!svg.contains("safe"));
}

#[test]
fn tour() {
    assert_snapshot!(fed("tour", "3\r\n\n 4\n"));
}

#[test]
fn recipes() {
    assert_snapshot!(transcript(&[
        "dice",
        "sudoku",
        "send_more_money",
        "send_more_money to+go=out",
        "colouring",
        "colouring --count",
        "colouring a-b B-C c-a --colours 4 --count",
        "knapsack",
        "knapsack 10:60 20:100 30:120 --capacity 50",
        "dominoes",
        "dominoes 145 2",
        "salesman",
        "salesman 0,0 3,4 3,0",
        "salesman --width 1",
        "sort",
        "sort x",
        "resolver",
        "resolver web --offline tls",
    ]));
}

#[test]
fn small_inputs_with_many_dead_ends_are_answered() {
    assert!(
        stdout(&format!("knapsack {} --capacity 41", ["2:2"; 40].join(" "))).contains("value 40,")
    );

    let path = (1..31).map(|at| format!("p{}-p{at}", at - 1)).join(" ");
    assert_eq!(stdout(&format!("colouring {path} --count")), format!("{}\n", 3u64 << 30));
    let (_, _, stderr) =
        run_in(ROOT.as_ref(), &format!("colouring {path} a-b a-c a-d b-c b-d c-d"), "");
    assert_eq!(stderr, "error: 3 colours are too few\n");

    // However its edges are typed, a tree has 3 colours for its root and 2 for each other vertex.
    let spider = (1..=16)
        .map(|leg| format!("a{leg}-b{leg}"))
        .chain((1..=16).map(|leg| format!("b{leg}-hub")))
        .join(" ");
    assert_eq!(stdout(&format!("colouring {spider} --count")), format!("{}\n", 3u64 << 32));
    let binary = (2..128).rev().map(|at| format!("v{at}-v{}", at / 2)).join(" ");
    assert_eq!(stdout(&format!("colouring {binary} --count")), format!("{}\n", 3u128 << 126));

    let sparse =
        ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    assert!(stdout(&format!("sudoku {sparse}")).lines().all(|row| row.split(' ').all_unique()));
    let impossible =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert!(run_in(ROOT.as_ref(), &format!("sudoku {impossible}"), "").2.contains("no solution"));
}

#[test]
fn a_sort_that_gets_both_answers_yields_the_permutations() {
    let printed = stdout("sort a b c d e");
    let expected =
        ["a", "b", "c", "d", "e"].iter().permutations(5).map(|order| format!("{order:?}"));
    assert!(printed.lines().skip(3).sorted().eq(expected));
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    let items = (1..=80).join(" ");
    let endless = [
        format!("powerset {items}"),
        format!("permutations {items}"),
        "queens 15".into(),
        "board_counts --to 16".into(),
    ];
    for line in endless {
        let mut child = spawn(&line, ROOT.as_ref());
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn bad_arguments_get_clear_errors() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ragged.txt"), "...\n..\n...").unwrap();
    fs::write(folder.path().join("two.txt"), "..\n..").unwrap();
    let lines = [
        "board_counts --from 9 --to 5",
        "board_counts --to 17",
        "board_counts 10",
        "queens -1",
        "queens 33 --count",
        "queens 65 --any",
        "queens 15 --solver breadth-first",
        "queens 8 --start 12",
        "queens 8 --start 9",
        "queens --board ragged.txt",
        "queens --board missing.txt",
        "queens 8 --board two.txt",
        "queens --count --part 3/2",
        "queens --count --part 3",
        "queens --count --threads 0",
        "queens 16 --tree out.svg",
        "queens 11 --svg out.svg",
        "queens 6 --svg out.svg --all-boards",
        "sudoku 11",
        "send_more_money a+b",
        "colouring --colours 2",
        "knapsack 0:1",
        "dominoes 18",
        "salesman 1,nan",
        "salesman --width 0",
        "resolver --offline tls",
        "resolver left-pad",
    ];
    let error = |line| {
        let (succeeded, stdout, stderr) = run_in(folder.path(), line, "");
        assert!(!succeeded && stdout.is_empty(), "{line}");
        format!("$ {line}\n{}", stderr.lines().next().unwrap())
    };
    assert_snapshot!(lines.map(error).join("\n"));
    assert!(!folder.path().join("out.svg").exists());
}

#[test]
fn a_failed_write_names_the_path_and_a_refusal_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (succeeded, _, stderr) = run_in(folder.path(), "queens 4 --svg no/such/folder.svg", "");
    assert!(!succeeded && stderr.contains("cannot write no/such/folder.svg"), "{stderr}");

    fs::write(folder.path().join("old.svg"), "old").unwrap();
    assert!(!run_in(folder.path(), "queens 7 --svg old.svg --tree new.svg", "").0);
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    let limited = r#"trap '' XFSZ; ulimit -f 1; exec "$0" 6 --svg old.svg"#;
    let output = Command::new("sh")
        .args(["-c", limited])
        .arg(&EXAMPLES["queens"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write old.svg"), "{output:?}");
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// What a command printed and wrote, or `None` if it was refused.
fn effects(flags: &[&str]) -> Option<(String, Vec<String>)> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("grid"), format!("xx...\n{}", ".....\n".repeat(4))).unwrap();
    let (succeeded, stdout, stderr) =
        run_in(folder.path(), &format!("queens 5 {}", flags.join(" ")), "");
    assert!(succeeded || stderr.starts_with("error: "), "{flags:?}: {stderr}");
    let files = ["a.svg", "b.svg"].map(|name| fs::read_to_string(folder.path().join(name)));
    succeeded.then(|| (stdout, files.into_iter().flatten().collect()))
}

#[test]
fn no_flag_is_ignored_beside_another() {
    let flags = [
        "--start 2",
        "--board grid",
        "--unique",
        "--first 3",
        "--format line",
        "--count",
        "--part 2/2",
        "--svg a.svg",
        "--all-boards",
        "--any",
        "--tree b.svg",
    ];
    for base in [&[][..], &["--count"], &["--svg a.svg"]] {
        for [flag, other] in flags.iter().filter(|flag| !base.contains(flag)).array_combinations() {
            let line = [base, &[flag, other]].concat();
            let Some(together) = effects(&line) else { continue };
            for (flag, other) in [(flag, other), (other, flag)] {
                // A limit of three does nothing where there are only two solutions, so that case tries one.
                let without = effects(&[base, &[other]].concat());
                let is_used = without.as_ref() != Some(&together)
                    || *flag == "--first 3"
                        && effects(&[base, &[other, "--first 1"]].concat()) != without;
                assert!(is_used, "{flag} is ignored in {line:?}");
            }
        }
    }
}

/// These two flags change how an answer is found, which the answer cannot show.
#[test]
fn the_solver_and_the_threads_are_used_or_refused() {
    let error = |flags: &str| run_in(ROOT.as_ref(), &format!("queens {flags}"), "").2;
    for flags in ["--unique", "--first 1", "--count", "--start 2", "--first 1 --svg -"] {
        assert!(
            error(&format!("15 --solver breadth-first {flags}"))
                .contains("breadth-first solver's memory"),
            "{flags}"
        );
    }
    assert_ne!(stdout("queens 4 --tree - --solver recursive"), stdout("queens 4 --tree -"));
    for flags in [
        "--any --solver recursive",
        "--svg - --all-boards --solver recursive",
        "--threads 2",
        "--count --threads 2 --solver recursive",
    ] {
        assert!(error(&format!("4 {flags}")).starts_with("error: "), "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn saving_a_picture_destroys_and_exposes_nothing() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let run = |flags: &str| run_in(folder.path(), &format!("queens 4 {flags}"), "");
    let mode = |name| at(name).metadata().unwrap().permissions().mode() & 0o777;

    let (_, picture, _) = run("--svg -");
    assert!(picture.starts_with("<svg") && !at("-").exists());

    symlink("target", at("link")).unwrap();
    for flags in ["--svg target --tree ./target", "--svg link --tree target", "--svg - --tree -"] {
        assert!(run(flags).2.contains("name the same file") && !at("target").exists(), "{flags}");
    }
    assert!(run("--svg link").0 && at("link").is_symlink() && mode("target") & 0o111 == 0);
    assert_eq!(fs::read_to_string(at("target")).unwrap(), picture);

    fs::write(at("grid"), "2413").unwrap();
    assert!(run("--board grid --svg grid").2.contains("name the same file"));
    fs::set_permissions(at("grid"), PermissionsExt::from_mode(0o400)).unwrap();
    assert!(run("--tree new --svg grid").2.contains("read-only") && !at("new").exists());
    assert_eq!(fs::read_to_string(at("grid")).unwrap(), "2413");
    fs::set_permissions(at("grid"), PermissionsExt::from_mode(0o600)).unwrap();
    assert!(run("--svg grid").0 && mode("grid") == 0o600);

    fs::write(at("log"), "old\n").unwrap();
    let log = fs::File::options().append(true).open(at("log")).unwrap();
    let mut command = Command::new(&EXAMPLES["queens"]);
    assert!(command.args(["4", "--svg", "/dev/stdout"]).stdout(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(at("log")).unwrap(), format!("old\n{picture}"));
}

#[test]
fn the_gallery_of_all_boards_marks_two() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run_in(folder.path(), "queens 4 --svg all.svg --all-boards", "").0);
    let svg = fs::read_to_string(folder.path().join("all.svg")).unwrap();
    assert!(svg.contains("2 solutions") && svg.contains("254 other boards"));
}

#[test]
fn the_readme_shows_what_the_code_draws_and_prints() {
    let readme = fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap();
    assert!(readme.contains(&stdout("board_counts --format markdown")));

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("docs")).unwrap();
    for (command, file) in
        [("queens 4 --tree", "docs/tree.svg"), ("board_counts --to 12 --svg", "docs/counts.svg")]
    {
        assert!(
            readme.contains(&format!("]({file})"))
                && run_in(folder.path(), &format!("{command} {file}"), "").0
        );
        let [drawn, shown] =
            [folder.path(), ROOT.as_ref()].map(|at| fs::read(at.join(file)).unwrap());
        assert!(drawn == shown, "{file} is out of date: run the example as `{command} {file}`");
    }
}
