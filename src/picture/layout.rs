//! Placing the nodes of a tree: each over the middle of its children, and subtrees as close as they fit.

const GAP: i64 = 8;
/// Between nodes that have different parents.
const FAMILY_GAP: i64 = 20;

/// The left and right edge of a subtree at each depth, from the centre of its root.
type Contour = Vec<(i64, i64)>;

/// Where a subtree's nodes go, from side to side.
pub(super) struct Layout {
    /// For each node, how far its centre is to the right of its parent's.
    pub offsets: Vec<i64>,
    /// For each node, the left and right edge of its subtree, from its centre.
    pub extents: Vec<(i64, i64)>,
}

/// Every child has a greater index than its parent.
pub(super) fn layout(widths: &[i64], children: &[Vec<usize>]) -> Layout {
    let mut contours = vec![Contour::new(); widths.len()];
    let mut layout = Layout { offsets: vec![0; widths.len()], extents: vec![(0, 0); widths.len()] };
    for node in (0..widths.len()).rev() {
        let below = Vec::from_iter(
            children[node].iter().map(|&child| std::mem::take(&mut contours[child])),
        );
        let mut contour = Contour::new();
        for ((&child, subtree), offset) in children[node].iter().zip(&below).zip(spread(&below)) {
            layout.offsets[child] = offset;
            add(&mut contour, subtree, offset);
        }
        contour.insert(0, (-widths[node] / 2, widths[node] - widths[node] / 2));
        layout.extents[node] =
            contour.iter().fold((0, 0), |all, edges| (all.0.min(edges.0), all.1.max(edges.1)));
        contours[node] = contour;
    }
    layout
}

/// The mean of packing from the left and from the right, so a mirrored tree gets a mirrored layout.
fn spread(subtrees: &[Contour]) -> Vec<i64> {
    let mirror = |contour: &Contour| {
        Contour::from_iter(contour.iter().map(|&(left, right)| (-right, -left)))
    };
    let from_left = pack(subtrees);
    let from_right = pack(&Vec::from_iter(subtrees.iter().rev().map(mirror)));
    let doubled = Vec::from_iter(
        from_left.iter().zip(from_right.iter().rev()).map(|(left, right)| left - right),
    );
    let middle = doubled.first().zip(doubled.last()).map_or(0, |(first, last)| (first + last) / 2);
    doubled.iter().map(|offset| (offset - middle) / 2).collect()
}

fn pack(subtrees: &[Contour]) -> Vec<i64> {
    let mut packed = Contour::new();
    let place = |subtree: &Contour| {
        let needs = packed.iter().zip(subtree).enumerate().map(|(depth, (before, this))| {
            before.1 - this.0 + if depth == 0 { GAP } else { FAMILY_GAP }
        });
        let offset = needs.max().unwrap_or(0);
        add(&mut packed, subtree, offset);
        offset
    };
    subtrees.iter().map(place).collect()
}

/// Extends `contour` by a subtree to its right.
fn add(contour: &mut Contour, subtree: &Contour, offset: i64) {
    for (depth, &(left, right)) in subtree.iter().enumerate() {
        match contour.get_mut(depth) {
            Some(edges) => edges.1 = right + offset,
            None => contour.push((left + offset, right + offset)),
        }
    }
}
