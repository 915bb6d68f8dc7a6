//! What pictures are made of.

use std::fmt;

pub(crate) type Point = (i64, i64);

/// Red, green and blue. It prints as CSS writes it.
#[doc(alias = "Color")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    /// The colour of the page.
    pub const WHITE: Self = Self(255, 255, 255);
    /// Nearly black, for text.
    pub const INK: Self = Self(33, 37, 41);
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Rectangle { width: i64, height: i64, paint: Paint },
    Path { points: Vec<Point>, paint: Paint },
    Text { text: String, size: i64, colour: Colour },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub fill: Option<Colour>,
    /// A colour and a thickness.
    pub line: Option<(Colour, u8)>,
    pub dashed: bool,
}

impl Paint {
    pub const fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), line: None, dashed: false }
    }

    pub const fn line(colour: Colour, thickness: u8) -> Self {
        Self { fill: None, line: Some((colour, thickness)), dashed: false }
    }
}
