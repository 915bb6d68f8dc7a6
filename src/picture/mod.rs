//! Pictures that combine as monoids, and are written as SVG.
//!
//! ```
//! use foldm::picture::{Above, Beside, Colour, Picture};
//! use foldm::prelude::*;
//!
//! let shade = |row, column| if (row + column) % 2 == 0 { Colour::WHITE } else { Colour::INK };
//! let row = |row| (0..8).fold_map(|column| Beside(Picture::square(10, shade(row, column)))).0;
//! let Above(chessboard) = (0..8).fold_map(|at| Above(row(at)));
//! assert_eq!(chessboard.size(), (80, 80));
//! ```

mod layout;
pub(crate) mod marks;
mod monoids;
mod shape;
mod svg;
mod tree;

use std::collections::LinkedList;
use std::fmt;

use unicode_width::UnicodeWidthStr;

pub use monoids::{Above, Beside, On};
pub use shape::Colour;
pub(crate) use shape::{Paint, Point, Shape};
pub use tree::tree;

/// Shapes in a box, measured in pixels from its top left corner. The default is the empty picture.
///
/// Moving and combining take constant time and clone nothing. Two pictures are equal if they have
/// the same size, and paint the same shapes in the same places and order.
///
/// ```
/// use foldm::picture::{Colour, Picture};
///
/// let square = || Picture::square(10, Colour(200, 0, 0));
/// assert_eq!(square().beside(square()), square().at(10, 0).on(square()));
/// assert_eq!(square().above(square()), square().at(0, 10).on(square()));
/// assert_eq!(square().above(Picture::text("red", 10, Colour::INK)).size(), (19, 24));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Picture {
    width: i64,
    height: i64,
    /// A list, because two join in constant time, and dropping one does not recurse.
    strokes: LinkedList<Stroke>,
}

/// The moves of a picture add up to nothing, so the next one starts from the same corner.
#[derive(Clone, Debug)]
enum Stroke {
    Move(Point),
    Draw(Shape),
}

impl Picture {
    /// A filled square.
    pub fn square(side: u32, colour: Colour) -> Self {
        Self::rectangle(side.into(), side.into(), Paint::fill(colour))
    }

    /// One line of text in a fixed-width font, `size` pixels high. Markup in it stays text.
    pub fn text(text: &str, size: u32, colour: Colour) -> Self {
        // XML has no way to write most control characters.
        let printable =
            |c: char| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c };
        let text: String = text.chars().map(printable).collect();
        let size = i64::from(size);
        // Fixed-width fonts advance by 0.6 of their size, give or take.
        let width = (text.width() as i64 * size * 61 + 99) / 100;
        Self::shape(width, size * 7 / 5, Shape::Text { text, size, colour })
    }

    /// The width and the height.
    pub fn size(&self) -> (u64, u64) {
        (self.width as u64, self.height as u64)
    }

    /// This picture, moved right by `x` and down by `y`. Its box grows by as much.
    pub fn at(self, x: u32, y: u32) -> Self {
        self.moved(x.into(), y.into())
    }

    /// This picture, with `right` to its right and their tops level.
    pub fn beside(self, right: Self) -> Self {
        right.moved(self.width, 0).on(self)
    }

    /// This picture, with `below` under it and their left edges in line.
    pub fn above(self, below: Self) -> Self {
        below.moved(0, self.height).on(self)
    }

    /// This picture, painted over `under`, corner on corner.
    pub fn on(mut self, mut under: Self) -> Self {
        under.strokes.append(&mut self.strokes);
        Self { width: self.width.max(under.width), height: self.height.max(under.height), ..under }
    }

    pub(crate) fn shape(width: i64, height: i64, shape: Shape) -> Self {
        Self { width, height, strokes: [Stroke::Draw(shape)].into() }
    }

    pub(crate) fn rectangle(width: i64, height: i64, paint: Paint) -> Self {
        Self::shape(width, height, Shape::Rectangle { width, height, paint })
    }

    /// Lines through the points, and the area inside them if the paint has a fill.
    pub(crate) fn path(points: impl Into<Vec<Point>>, paint: Paint) -> Self {
        let points = points.into();
        let (width, height) =
            points.iter().fold((0, 0), |(width, height), &(x, y)| (x.max(width), y.max(height)));
        Self::shape(width, height, Shape::Path { points, paint })
    }

    pub(crate) fn moved(mut self, x: i64, y: i64) -> Self {
        if (x, y) != (0, 0) {
            self.strokes.push_front(Stroke::Move((x, y)));
            self.strokes.push_back(Stroke::Move((-x, -y)));
        }
        Self { width: self.width + x, height: self.height + y, ..self }
    }

    /// Each shape with its corner, from the bottom layer up.
    fn shapes(&self) -> impl Iterator<Item = (Point, &Shape)> {
        let mut pen = (0, 0);
        self.strokes.iter().filter_map(move |stroke| match stroke {
            Stroke::Move((x, y)) => {
                pen = (pen.0 + x, pen.1 + y);
                None
            }
            Stroke::Draw(shape) => Some((pen, shape)),
        })
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.shapes().eq(other.shapes())
    }
}

impl Eq for Picture {}

/// A picture would be too large to be of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    pub(crate) limit: usize,
    pub(crate) of: &'static str,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "too large to draw: the limit is {} {}", self.limit, self.of)
    }
}

impl std::error::Error for TooLarge {}
