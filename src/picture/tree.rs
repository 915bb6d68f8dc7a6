//! The picture of a search.

use std::mem;

use itertools::Itertools;

use super::layout::{Layout, layout};
use super::marks::{GREY, card, heading, paint, sample};
use super::{Above, On, Paint, Picture, TooLarge};
use crate::IteratorM;
use crate::search::{Fate, Node, Trace};

const MOST_NODES: usize = 2000;
/// A wider tree is cut into one band for each child of its root.
const WIDEST: i64 = 2000;
const LEVEL_GAP: i64 = 24;
const STUB: (i64, i64) = (22, 14);
const EDGE: Paint = Paint::line(GREY, 1);

/// Draws a trace, with a title and a legend. `draw` is called once for each node that gets a card.
///
/// A placeholder under a dropped node stands for a whole subtree, and becomes a small triangle.
///
/// # Errors
///
/// If the trace has more than 2,000 nodes.
///
/// ```
/// use foldm::picture::{Colour, Picture, tree};
/// use foldm::prelude::*;
/// use foldm::search::Trace;
///
/// let trace = Trace::new();
/// (1..=3).fold_m(0, |sum, n| [sum + n, sum - n]).probed(&trace).count();
/// let picture = tree("Sums", trace, |label| Picture::text(label, 14, Colour::INK))?;
/// assert!(picture.to_svg().contains("8 solved"));
/// # Ok::<(), foldm::picture::TooLarge>(())
/// ```
pub fn tree<L>(
    title: &str,
    trace: Trace<L>,
    mut draw: impl FnMut(&L) -> Picture,
) -> Result<Picture, TooLarge> {
    let (words, nodes) = (trace.words, trace.into_nodes());
    if nodes.len() > MOST_NODES {
        return Err(TooLarge { limit: MOST_NODES, of: "nodes in a tree" });
    }

    let (mut roots, mut children, mut cards) =
        (Vec::new(), vec![Vec::new(); nodes.len()], Vec::<Picture>::new());
    for (index, node) in nodes.iter().enumerate() {
        match node.parent.filter(|&parent| parent < index) {
            Some(parent)
                if (nodes[parent].fate, node.fate) == (Fate::Dropped, Fate::NeverGenerated) =>
            {
                let indent = (cards[parent].width - STUB.0).max(0) / 2;
                cards[parent] = mem::take(&mut cards[parent]).above(stub().moved(indent, 1));
                cards.push(Picture::default());
                continue;
            }
            Some(parent) => children[parent].push(index),
            None => roots.push(index),
        }
        cards.push(card(draw(&node.label), node.fate));
    }

    let layout = layout(&Vec::from_iter(cards.iter().map(|card| card.width)), &children);
    let mut forest = Forest { cards, children, layout };
    let trees = roots.into_iter().fold_map(|root| Above(forest.whole(root).at(0, 4))).0;
    Ok(heading(title, legend(&nodes, words)).above(trees))
}

fn stub() -> Picture {
    Picture::path([(STUB.0 / 2, 0), STUB, (0, STUB.1)], paint(Fate::NeverGenerated))
}

fn legend<L>(
    nodes: &[Node<L>],
    [kept, dropped]: [&str; 2],
) -> impl Iterator<Item = (Picture, String)> {
    let generated = nodes.iter().filter(|node| node.parent.is_some() || node.fate == Fate::Solved);
    generated.map(|node| node.fate).sorted().dedup_with_count().map(move |(count, fate)| match fate
    {
        Fate::Kept => (sample(fate), format!("{count} {kept}")),
        Fate::Dropped => (sample(fate), format!("{count} {dropped}")),
        Fate::Solved => (sample(fate), format!("{count} solved")),
        Fate::NeverGenerated => {
            (sample(fate).beside(stub().at(4, 3)), "never generated".to_owned())
        }
    })
}

struct Forest {
    cards: Vec<Picture>,
    children: Vec<Vec<usize>>,
    layout: Layout,
}

impl Forest {
    fn whole(&mut self, root: usize) -> Picture {
        let (left, right) = self.layout.extents[root];
        if right - left <= WIDEST {
            return self.subtree(root);
        }
        // A trunk runs down the left, with a branch to the top of each band.
        let mut picture = mem::take(&mut self.cards[root]);
        let (trunk, mut from) = (picture.width / 2, picture.height);
        for child in mem::take(&mut self.children[root]) {
            let (branch, indent) = (picture.height + LEVEL_GAP, trunk + LEVEL_GAP);
            let (centre, top) = (indent - self.layout.extents[child].0, branch + LEVEL_GAP / 2);
            let edge = Picture::path(
                [(trunk, from), (trunk, branch), (centre, branch), (centre, top)],
                EDGE,
            );
            picture = self.subtree(child).moved(indent, top).on(edge).on(picture);
            from = branch;
        }
        picture
    }

    fn subtree(&mut self, root: usize) -> Picture {
        let mut picture = Picture::default();
        let (mut level, mut top) = (vec![(root, -self.layout.extents[root].0)], 0);
        while let Some(height) = level.iter().map(|&(node, _)| self.cards[node].height).max() {
            let (rail, next_top) = (top + height + LEVEL_GAP / 2, top + height + LEVEL_GAP);
            let mut next = Vec::new();
            for (node, centre) in level {
                let card = mem::take(&mut self.cards[node]);
                let (left, bottom) = (centre - card.width / 2, top + card.height);
                let below = Vec::from_iter(
                    self.children[node]
                        .iter()
                        .map(|&child| (child, centre + self.layout.offsets[child])),
                );
                if let (Some(&(_, first)), Some(&(_, last))) = (below.first(), below.last()) {
                    let drops = below.iter().map(|&(_, x)| [(x, rail), (x, next_top)]);
                    let edges = drops
                        .chain([[(centre, bottom), (centre, rail)], [(first, rail), (last, rail)]]);
                    picture = picture.on(edges.fold_map(|edge| On(Picture::path(edge, EDGE))).0);
                }
                picture = card.moved(left, top).on(picture);
                next.extend(below);
            }
            (level, top) = (next, next_top);
        }
        picture
    }
}
