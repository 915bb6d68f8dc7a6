//! Pictures as SVG.

use svg::node::Text;
use svg::node::element::{Element, Polygon, Polyline, Rectangle};
use svg::{Document, Node};

use super::{Colour, Paint, Picture, Point, Shape};

const MARGIN: i64 = 16;
const FONTS: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

impl Picture {
    /// An SVG document. It has a white margin and ground, so it reads the same on a dark page.
    pub fn to_svg(&self) -> String {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        let mut document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (-MARGIN, -MARGIN, width, height))
            .set("font-family", FONTS);
        let ground = Shape::Rectangle { width, height, paint: Paint::fill(Colour::WHITE) };
        document.append(element((-MARGIN, -MARGIN), &ground));
        for (corner, shape) in self.shapes() {
            document.append(element(corner, shape));
        }
        format!("{document}\n")
    }
}

fn element((x, y): Point, shape: &Shape) -> Box<dyn Node> {
    match shape {
        Shape::Rectangle { width, height, paint } => painted(
            Rectangle::new().set("x", x).set("y", y).set("width", *width).set("height", *height),
            paint,
        ),
        Shape::Path { points, paint } => {
            let points = Vec::from_iter(points.iter().flat_map(|(dx, dy)| [x + dx, y + dy]));
            match paint.fill {
                Some(_) => painted(Polygon::new().set("points", points), paint),
                None => painted(Polyline::new().set("points", points), paint),
            }
        }
        Shape::Text { text, size, colour } => {
            // The `svg` crate's own text element would add line breaks, which would then show.
            let mut line = Element::new("text");
            line.assign("xml:space", "preserve");
            line.assign("x", x);
            line.assign("y", y + size);
            line.assign("font-size", *size);
            line.append(Text::new(text));
            painted(line, &Paint::fill(*colour))
        }
    }
}

fn painted(mut element: impl Node, paint: &Paint) -> Box<dyn Node> {
    element.assign("fill", paint.fill.map_or("none".to_owned(), |colour| colour.to_string()));
    if let Some((colour, thickness)) = paint.line {
        element.assign("stroke", colour.to_string());
        element.assign("stroke-width", thickness);
    }
    if paint.dashed {
        element.assign("stroke-dasharray", "3 2");
    }
    Box::new(element)
}
