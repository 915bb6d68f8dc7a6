//! The board and the three solvers.

#![cfg(feature = "rayon")]

mod common;

use common::{by_next, check_overrides, check_parallel, seeded};
use foldm::queens::{
    Board, Puzzle, Solver, Style, breadth_first, iterative, one_more_queen, recursive,
};
use foldm::search::Fate;
use itertools::Itertools;
use proptest::prelude::*;

const SOLVERS: [Solver; 3] = [Solver::Recursive, Solver::Iterative, Solver::BreadthFirst];

fn texts(boards: impl Iterator<Item = Board>) -> Vec<String> {
    boards.map(|board| board.to_string()).collect()
}

fn work(solver: Solver, n: usize) -> foldm::queens::Work {
    solver.work(&Puzzle::new(n).unwrap()).unwrap()
}

#[test]
fn known_solutions() {
    assert_eq!(texts(iterative(4)), ["2413", "3142"]);
    assert_eq!(texts(iterative(6)), ["246135", "362514", "415263", "531642"]);
    let eight = texts(iterative(8));
    assert_eq!(eight[..3], ["15863724", "16837425", "17468253"]);
    assert_eq!(eight[90..], ["83162574", "84136275"]);
    assert!("36428571".parse::<Board>().unwrap().is_solution());
    assert_eq!(texts(iterative(10).take(1)), ["1,3,6,8,10,5,9,2,4,7"]);
}

#[test]
fn the_solvers_agree() {
    for (n, total) in (0..).zip([1, 1, 0, 0, 2, 10, 4, 40, 92, 352]) {
        let boards = by_next(iterative(n));
        assert_eq!(boards.len(), total);
        assert!(boards.is_sorted() && boards.iter().all(Board::is_solution));
        assert_eq!(by_next(recursive(n)), boards);
        assert_eq!(by_next(breadth_first(n).unwrap()), boards);
    }
    check_overrides(&iterative(6));
    check_parallel(&iterative(7));
}

#[test]
fn the_depth_first_solvers_are_lazy() {
    assert_eq!(recursive(19).next(), iterative(19).next());
    assert!(iterative(19).next().unwrap().is_solution());
}

#[test]
fn successors() {
    let board = Board::parse(8, "1425").unwrap();
    assert!(board.is_safe(2) && !board.is_safe(5));
    assert_eq!(texts(one_more_queen(board)), ["14253", "14258"]);
    assert_eq!(texts(one_more_queen(Board::parse(8, "6471").unwrap())), ["64713", "64718"]);
}

#[test]
fn board_counts() {
    let table = [
        (0, [0, 0, 0, 0, 1]),
        (1, [1, 1, 1, 1, 1]),
        (3, [18, 6, 11, 2, 0]),
        (4, [60, 16, 32, 4, 2]),
        (5, [220, 60, 101, 12, 10]),
        (6, [894, 240, 356, 40, 4]),
        (7, [3584, 658, 1345, 94, 40]),
        (8, [15_720, 2496, 5508, 312, 92]),
    ];
    for (n, expected) in table {
        let (by_rows, by_fold) = (work(Solver::Recursive, n), work(Solver::Iterative, n));
        let found = [
            by_rows.boards(),
            by_rows.candidates(),
            by_fold.boards(),
            by_fold.candidates(),
            by_fold.solutions,
        ];
        assert_eq!(found, expected, "N = {n}");
    }
}

#[test]
fn the_breadth_first_solver_queues_2057_boards() {
    // It tests all eight columns of each queued board that is not yet a solution.
    let work = work(Solver::BreadthFirst, 8);
    assert_eq!(work.boards() / 8 + work.solutions, 2057);
}

#[test]
fn a_trace_holds_the_boards_that_were_counted() {
    for (solver, n) in SOLVERS.into_iter().cartesian_product(0..=6) {
        let nodes = solver.trace(&Puzzle::new(n).unwrap()).unwrap().into_nodes();
        let generated = nodes[1..].iter().filter(|node| node.fate != Fate::NeverGenerated);
        assert_eq!(generated.count() as u64, work(solver, n).boards());
        let solved =
            nodes.into_iter().filter(|node| node.fate == Fate::Solved).map(|node| node.label);
        assert!(solved.eq(iterative(n as u8)));
    }
    assert!(Solver::Iterative.trace(&Puzzle::new(7).unwrap()).is_err());
}

#[test]
fn limits_are_named() {
    let error = breadth_first(15).err().unwrap();
    assert_eq!(
        error.to_string(),
        "N = 15 is too large: the limit for the breadth-first solver's memory is 14"
    );
    assert!(Solver::BreadthFirst.solve(&Puzzle::new(15).unwrap()).is_err());
    assert!(
        Puzzle::new(64).is_ok() && Puzzle::new(65).is_err() && Puzzle::new(usize::MAX).is_err()
    );
}

#[test]
fn both_print_styles() {
    let board: Board = "2413".parse().unwrap();
    assert_eq!(board.grid(Style::Plain), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    assert_eq!(board.grid(Style::Crowns).lines().next(), Some("❎ 👑 ❎ ❎"));
    assert_eq!(format!("{board:>6}"), "  2413");
}

#[test]
fn text_as_people_type_it() {
    for text in ["6471", " 6471\r\n", "6,4,7,1", "6, 4, 7, 1,", "6 4 7 1", "\u{feff}6;4;7;1"] {
        assert_eq!(Board::parse(8, text).unwrap().columns(), [5, 3, 6, 0], "{text:?}");
    }
    let errors = [(8, "609"), (8, "6é"), (4, "12341"), (12, "6471"), (12, "3,13"), (0, "1")];
    insta::assert_snapshot!(
        errors.map(|(size, text)| Board::parse(size, text).unwrap_err()).iter().join("\n")
    );
}

#[test]
fn flips_and_rotations() {
    for board in iterative(8) {
        let half_turn = board.rotate().unwrap().rotate().unwrap();
        assert_eq!(board.flip_horizontal().flip_vertical(), Some(half_turn.clone()));
        assert_eq!(half_turn.rotate().unwrap().rotate().as_ref(), Some(&board));
        assert!(board.images().iter().all(Board::is_solution));
    }
    assert_eq!(iterative(8).map(|board| board.images().len()).counts(), [(8, 88), (4, 4)].into());
    let partial = Board::parse(4, "24").unwrap();
    assert_eq!((partial.rotate(), partial.flip_vertical()), (None, None));
    assert_eq!(Board::parse(2, "11").unwrap().rotate(), None);
}

fn any_board() -> impl Strategy<Value = Board> {
    let size = prop_oneof![1..20u8, 30..35u8, 62..67u8, 1..=255u8];
    size.prop_flat_map(|size| {
        let columns = proptest::collection::vec(0..size, 0..=usize::from(size));
        columns.prop_map(move |columns| Board::from_columns(size, columns).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_masks_agree_with_looking_at_each_queen(board in any_board()) {
        let (size, queens) = (board.size(), board.columns());
        prop_assert!(board.empty_columns().eq((0..size).filter(|column| !queens.contains(column))));
        for column in 0..=255 {
            let attacks = |(row, &queen): (usize, &u8)| [0, queens.len() - row].contains(&queen.abs_diff(column).into());
            prop_assert_eq!(board.is_safe(column), column < size && !queens.iter().enumerate().any(attacks));
            prop_assert_eq!(board.place(column).is_some(), column < size && !board.is_full());
        }
    }

    #[test]
    fn the_text_form_reads_back(board in any_board()) {
        prop_assert_eq!(Board::parse(board.size(), &board.to_string()), Ok(board));
    }
}
