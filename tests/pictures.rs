//! The picture monoids, and what is drawn with them.

#![cfg(feature = "pictures")]

mod common;

use foldm::picture::{Above, Beside, Colour, On, Picture, tree};
use foldm::prelude::*;
use foldm::queens::{self, Board, Puzzle, Solver};
use foldm::search::{Fate, Trace};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

fn any_picture() -> impl Strategy<Value = Picture> {
    let leaf = prop_oneof![
        Just(Picture::default()),
        (0..20u32, any::<u8>()).prop_map(|(side, red)| Picture::square(side, Colour(red, 0, 0))),
        "[a-c]{0,3}".prop_map(|text| Picture::text(&text, 10, Colour::INK)),
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), inner, 0..9u32, 0..9u32).prop_map(|(a, b, x, y)| a.at(x, y).on(b))
    })
}

fn laws<M: Monoid + Clone + PartialEq + std::fmt::Debug>([a, b, c]: [M; 3]) {
    assert_eq!(M::empty().combine(a.clone()), a);
    assert_eq!(a.clone().combine(M::empty()), a);
    assert_eq!(a.clone().combine(b.clone()).combine(c.clone()), a.combine(b.combine(c)));
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn monoid_laws(three in [any_picture(), any_picture(), any_picture()]) {
        laws(three.clone().map(Beside));
        laws(three.clone().map(Above));
        laws(three.map(On));
    }
}

#[test]
fn equality_sees_place_and_order() {
    let (small, large) = (|| Picture::square(1, Colour::INK), || Picture::square(2, Colour::WHITE));
    assert_ne!(small().on(large()), large().on(small()));
    assert_ne!(small().on(large()), small().at(1, 0).on(large()));
    assert_ne!(Picture::default(), Picture::default().at(1, 0));
}

#[test]
fn a_board_is_the_same_stitched_or_placed() {
    let square = |row: u32, column: u32| Picture::square(10, Colour(row as u8, column as u8, 0));
    let row = |row| (0..8).fold_map(|column| Beside(square(row, column))).0;
    let Above(stitched) = (0..8).map(|at| Above(row(at))).combine_all();
    // `On` puts earlier pictures on top, so going backwards paints in the same order.
    let backwards = iproduct!((0..8).rev(), (0..8).rev());
    let On(placed) =
        backwards.fold_map(|(row, column)| On(square(row, column).at(10 * column, 10 * row)));
    assert_eq!(stitched, placed);
    assert_eq!(stitched.to_svg(), placed.to_svg());
}

#[test]
fn combining_100_000_pictures_either_way_round_needs_no_stack_and_no_copying() {
    let run = || {
        let dots = || (0..100_000).map(|_| Picture::square(1, Colour::INK));
        let allocated = allocation_counter::measure(|| {
            let from_left = dots().fold_map(Beside).0;
            assert_eq!(from_left.size(), (100_000, 1));
            assert!(dots().rfold(Picture::default(), |rest, dot| dot.beside(rest)) == from_left);
        });
        assert!(
            allocated.count_total <= 600_000 && allocated.bytes_total < 100_000_000,
            "{allocated:?}"
        );
        assert_eq!(dots().fold_map(Above).0.to_svg().matches("<rect").count(), 100_001);
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(run).unwrap().join().unwrap();
}

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().trim().to_owned()).collect()
}

#[test]
fn spaces_in_a_label_are_kept() {
    let svg = Picture::text(" a    b", 12, Colour::INK).to_svg();
    assert!(svg.contains(r#"xml:space="preserve" y="12"> a    b</text>"#), "{svg}");
}

#[test]
fn labels_stay_text() {
    let label = r#"</text><script a="1" b='2'>&amp; ]]> &"#;
    let trace = Trace::new();
    trace.add(None, format!("{label}\0\u{ffff}"), Fate::Kept);
    let picture = tree(label, trace, |label| Picture::text(label, 12, Colour::INK)).unwrap();
    assert_eq!(texts(&picture.to_svg()), [label, label]);
}

/// The left, top, right and bottom of each card: the rectangles that have an outline.
fn cards(svg: &str) -> Vec<[i64; 4]> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let outlined = document
        .descendants()
        .filter(|node| node.has_tag_name("rect") && node.has_attribute("stroke"));
    let edges = |node: roxmltree::Node| {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|it| node.attribute(it).unwrap().parse().unwrap());
        [x, y, x + width, y + height]
    };
    outlined.map(edges).collect()
}

#[test]
fn no_card_overlaps_another_or_leaves_the_picture() {
    let trees = iproduct!([Solver::Recursive, Solver::Iterative], 0..=5).map(|(solver, n)| {
        tree("", solver.trace(&Puzzle::new(n).unwrap()).unwrap(), Board::picture).unwrap()
    });
    for picture in trees.chain([queens::gallery("", queens::iterative(7)).unwrap()]) {
        let (cards, (width, height)) = (cards(&picture.to_svg()), picture.size());
        assert!(cards.len() > 1);
        assert!(
            cards.iter().all(|it| it[0] >= 0
                && it[1] >= 0
                && it[2] <= width as i64
                && it[3] <= height as i64)
        );
        for [a, b] in cards.iter().array_combinations() {
            assert!(a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1], "{a:?} meets {b:?}");
        }
    }
}

#[test]
fn a_deep_tree_is_drawn_up_to_the_limit() {
    let chain = |steps| {
        let trace = Trace::new();
        assert_eq!((0..steps).fold_m(0, |n, _| [n + 1]).probed(&trace).count(), 1);
        tree("", trace, |_| Picture::default())
    };
    assert!(chain(1999).is_ok());
    assert_eq!(
        chain(2000).unwrap_err().to_string(),
        "too large to draw: the limit is 2000 nodes in a tree"
    );
}

#[test]
fn charts_take_any_range() {
    let row = |n| {
        [Solver::Recursive, Solver::Iterative]
            .map(|solver| solver.work(&Puzzle::new(n).unwrap()).unwrap())
    };
    for sizes in [0..0, 0..1, 1..2, 0..4, 8..9] {
        let texts = texts(&queens::chart(&sizes.clone().map(row).collect_vec()));
        assert!(
            sizes
                .map(|n| n.to_string())
                .chain(["recursive".into()])
                .all(|label| texts.contains(&label))
        );
    }
}

#[test]
fn small_pictures() {
    insta::assert_snapshot!("board", Board::parse(2, "2").unwrap().picture().to_svg());

    let trace = Trace::new();
    assert_eq!(replicate_m(1, || 0..2).filter_choices(|_, &n| n == 1).probed(&trace).count(), 1);
    let picture = tree("One choice", trace, |label| Picture::text(label, 10, Colour::INK));
    insta::assert_snapshot!("tree", picture.unwrap().to_svg());
}
