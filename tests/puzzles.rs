//! Grids as people save them, and their completions.

#![cfg(feature = "counter")]

use foldm::queens::{Board, Error, Puzzle, Solver, Square, Style, iterative};
use itertools::Itertools;

const GRID: &str = ". x . .\n. . . .\n. . . Q\nx . . .\n";

#[test]
fn grids_read_alike_however_they_are_saved() {
    let clean: Puzzle = GRID.parse().unwrap();
    assert_eq!(clean.to_string(), GRID);
    let variants = [
        GRID.replace(' ', ""),
        GRID.replace(' ', "\t"),
        GRID.replace(' ', ","),
        GRID.replace(' ', "\u{a0}"),
        GRID.to_lowercase(),
        GRID.to_uppercase(),
        GRID.replace('\n', "\r\n"),
        GRID.replace('\n', "\r"),
        GRID.replace('\n', "  \n\n"),
        GRID.replace(' ', ",").replace('\n', ",\n"),
        GRID.replace(' ', ",").replace('\n', ",\n") + ",,,,\n",
        GRID.replace(' ', ",,"),
        GRID.replace('\n', "\n\t"),
        format!("My puzzle, no. 4\n\n{GRID}"),
        GRID.trim_end().to_owned(),
        format!("\u{feff}\n \n{GRID}\n\n"),
    ];
    for text in variants {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text:?}");
    }
}

#[test]
fn a_blank_cell_is_an_empty_square_once_the_size_is_given() {
    let lone_queen = Puzzle::try_from(&Board::parse(8, "2").unwrap()).unwrap();
    let corner = "xx..\nxx..\n....\n....".parse().unwrap();
    for puzzle in [lone_queen, corner, GRID.parse().unwrap(), Puzzle::new(5).unwrap()] {
        let sheet = puzzle.to_string().replace('.', "").replace(' ', ",");
        let quoted =
            sheet.lines().map(|row| format!("\"{}\"", row.replace(',', "\",\""))).join("\r\n");
        let variants = [
            sheet.replace(',', ";"),
            sheet.replace(',', "\t"),
            sheet.replace(',', ", "),
            format!("\u{feff}sep=,\r\n{sheet}"),
            format!("\"Queens, week 2\",,,\n{quoted}"),
            quoted,
            sheet,
        ];
        for text in variants {
            let size = usize::from(puzzle.size());
            assert_eq!(Puzzle::parse(size, &text).as_ref(), Ok(&puzzle), "{text:?}");
            assert_eq!(text.parse::<Puzzle>(), Err(Error::SizeNeeded), "{text:?}");
            for size in [size - 1, size + 1] {
                assert!(
                    matches!(Puzzle::parse(size, &text), Err(Error::SheetSize { .. })),
                    "{text:?}"
                );
            }
        }
    }
}

/// An 8 by 8 sheet with these marks, as saved by a spreadsheet that drops blank edges and line ends.
fn trimmed(marks: &[(usize, usize, &str)]) -> String {
    let (top, bottom) = marks.iter().map(|mark| mark.0).minmax().into_option().unwrap();
    let left = marks.iter().map(|mark| mark.1).min().unwrap();
    let cell =
        |row, column| marks.iter().find(|it| (it.0, it.1) == (row, column)).map_or("", |it| it.2);
    let row =
        |row| (left..8).map(|column| cell(row, column)).join(",").trim_end_matches(',').to_owned();
    (top..=bottom).map(row).map(|row| if row.is_empty() { ",".into() } else { row }).join("\n")
}

#[test]
fn a_sheet_that_lost_its_edges_is_refused_and_the_advice_mends_it() {
    let corners = [(0, 0, "."), (0, 7, "."), (7, 0, "."), (7, 7, ".")];
    for marks in [&[(1, 1, "Q"), (7, 7, ".")][..], &[(0, 0, "."), (5, 5, "Q")], &corners[..2]] {
        assert!(
            trimmed(marks).parse::<Puzzle>().is_err() && Puzzle::parse(8, &trimmed(marks)).is_err(),
            "{marks:?}"
        );
    }
    assert_eq!(trimmed(&corners).parse::<Puzzle>(), Err(Error::SizeNeeded));

    let mended = Puzzle::parse(8, &trimmed(&[(0, 0, "."), (1, 1, "Q"), (7, 7, ".")])).unwrap();
    assert_eq!(Solver::Iterative.solve(&mended).unwrap().count(), 16);
}

#[test]
fn a_full_grid_reads_inside_a_blank_margin() {
    let (clean, cells) = (GRID.parse::<Puzzle>(), GRID.replace(' ', ","));
    for (above, left, right) in [(1, 1, 0), (0, 0, 9), (2, 3, 1)] {
        let blank = format!("{}\n", ",".repeat(left + 3 + right)).repeat(above);
        let text = blank
            + &cells
                .lines()
                .map(|row| format!("{}{row}{}", ",".repeat(left), ",".repeat(right)))
                .join("\n");
        assert_eq!(
            (text.parse(), Puzzle::parse(4, &text)),
            (clean.clone(), clean.clone()),
            "{text:?}"
        );
    }
}

#[test]
fn whatever_the_crate_prints_reads_back() {
    let solutions = [1, 5, 11].map(|n| iterative(n).next().unwrap());
    for board in solutions.iter().chain([&Board::parse(8, "6471").unwrap()]) {
        let puzzle = Puzzle::try_from(board);
        assert_eq!(board.grid(Style::Plain).parse(), puzzle);
        assert_eq!(board.grid(Style::Crowns).parse(), puzzle);
    }
    for board in &solutions {
        assert_eq!(format!("{board}\n").parse(), Puzzle::try_from(board));
    }
}

#[test]
fn errors_name_the_place() {
    let wide = format!("{}\n", ".".repeat(65)).repeat(65);
    let texts = [
        "",
        " \n",
        "\n..\r\n.?",
        "...\n\n..\n...",
        "..\n..\n..",
        "Q..\n...\n..Q",
        "QQ\n..",
        "Q.\nQ.",
        "123",
        "19",
        &wide,
        ",Q,,,,,,",
        "2413\n3142",
        "Title\n..\n.o",
    ];
    let messages = texts.map(|text| text.parse::<Puzzle>().unwrap_err()).iter().join("\n");
    let sized = [(4, ",,,,\n,Q,,,\n,,,,\n,,,,\n,,,,."), (4, "Q,,\n,,\n,,."), (5, GRID), (65, GRID)];
    let with_sizes =
        sized.map(|(size, text)| Puzzle::parse(size, text).unwrap_err()).iter().join("\n");
    insta::assert_snapshot!(format!("{messages}\n{with_sizes}"));
}

#[test]
fn a_refused_change_leaves_the_puzzle_as_it_was() {
    let mut puzzle: Puzzle = GRID.parse().unwrap();
    let (blocked, queen) = (Square { row: 0, column: 1 }, Square { row: 2, column: 3 });
    assert_eq!(puzzle.place(blocked), Err(Error::Blocked(blocked)));
    assert_eq!(puzzle.block(queen), Err(Error::Blocked(queen)));
    for square in [Square { row: 4, column: 0 }, Square { row: 0, column: 99 }] {
        assert_eq!(puzzle.place(square), Err(Error::OffBoard { square, size: 4 }));
        assert_eq!(puzzle.block(square), Err(Error::OffBoard { square, size: 4 }));
    }
    assert_eq!(Ok(puzzle), GRID.parse());
}

#[test]
fn completions_are_the_solutions_that_fit() {
    for (queen, block) in
        (0..49).cartesian_product([3, 24, 48]).filter(|(queen, block)| queen != block)
    {
        let [queen, block] = [queen, block].map(|at| Square { row: at / 7, column: at % 7 });
        let mut puzzle = Puzzle::new(7).unwrap();
        puzzle.place(queen).unwrap();
        puzzle.block(block).unwrap();
        let has = |board: &Board, square: Square| {
            usize::from(board.columns()[square.row]) == square.column
        };
        let expected =
            iterative(7).filter(|board| has(board, queen) && !has(board, block)).collect_vec();
        for solver in [Solver::Iterative, Solver::Recursive, Solver::BreadthFirst] {
            assert_eq!(solver.solve(&puzzle).unwrap().collect_vec(), expected);
        }
    }
}

#[test]
fn a_line_with_no_open_square_is_noticed_at_once() {
    for line in [|at| Square { row: 29, column: at }, |at| Square { row: at, column: 29 }] {
        let mut puzzle = Puzzle::new(30).unwrap();
        (0..30).for_each(|at| puzzle.block(line(at)).unwrap());
        assert_eq!(Solver::Iterative.solve(&puzzle).unwrap().next(), None);
        assert_eq!(foldm::queens::Counter::solutions(puzzle).run(), 0);
    }
}
