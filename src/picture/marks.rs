//! How a fate looks: a colour, and also an outline and a sign, so that it reads without colour.

use super::{Beside, Colour, Paint, Picture};
use crate::IteratorM;
use crate::search::Fate;

pub(crate) const GREY: Colour = Colour(108, 117, 125);
const PADDING: i64 = 4;
const SIGN: i64 = 8;

pub(crate) fn paint(fate: Fate) -> Paint {
    let (fill, line, thickness) = match fate {
        Fate::Kept => (Colour::WHITE, GREY, 1),
        Fate::Dropped => (Colour(255, 236, 140), Colour(150, 115, 0), 1),
        Fate::NeverGenerated => (Colour(255, 205, 160), Colour(190, 80, 0), 1),
        Fate::Solved => (Colour(170, 228, 180), Colour(20, 115, 50), 3),
    };
    Paint { fill: Some(fill), line: Some((line, thickness)), dashed: fate == Fate::NeverGenerated }
}

fn sign(fate: Fate) -> Picture {
    let pen = Paint::line(Colour::INK, 2);
    match fate {
        Fate::Dropped => Picture::path([(0, 0), (SIGN, SIGN)], pen)
            .on(Picture::path([(0, SIGN), (SIGN, 0)], pen)),
        Fate::Solved => Picture::path([(0, SIGN / 2), (SIGN / 3, SIGN - 1), (SIGN, 0)], pen),
        Fate::Kept | Fate::NeverGenerated => Picture::default(),
    }
}

/// `content` in a frame that shows its fate.
pub(crate) fn card(content: Picture, fate: Fate) -> Picture {
    let width = content.width.max(3 * SIGN) + 2 * PADDING;
    let sign = sign(fate);
    let foot = if sign.width > 0 { SIGN + PADDING } else { 0 };
    let height = content.height + 2 * PADDING + foot;
    let sign = sign.moved((width - SIGN) / 2, height - foot);
    let indent = (width - content.width) / 2;
    sign.on(content.moved(indent, PADDING)).on(Picture::rectangle(width, height, paint(fate)))
}

/// A title, and a legend that says how many of each fate there are.
pub(crate) fn heading(
    title: &str,
    entries: impl IntoIterator<Item = (Picture, String)>,
) -> Picture {
    let entry = |(sample, label): (Picture, String)| {
        Beside(
            sample
                .beside(Picture::text(&label, 14, Colour::INK).at(8, 1))
                .beside(Picture::default().at(24, 0)),
        )
    };
    let legend = entries.into_iter().fold_map(entry).0;
    Picture::text(title, 20, Colour::INK).above(legend.at(0, 8)).above(Picture::default().at(0, 20))
}

/// A card with nothing on it, for a legend.
pub(crate) fn sample(fate: Fate) -> Picture {
    let side = SIGN + 3 * PADDING;
    sign(fate).moved((side - SIGN) / 2, (side - SIGN) / 2).on(Picture::rectangle(
        side,
        side,
        paint(fate),
    ))
}
