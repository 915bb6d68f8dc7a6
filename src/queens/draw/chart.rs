//! The charts of boards and candidates against N.

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::queens::Work;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

const FONT: &str = "sans-serif";
const RECURSIVE: RGBColor = RGBColor(200, 85, 0);
const ITERATIVE: RGBColor = RGBColor(0, 100, 175);

/// An SVG document with two charts, of boards and of candidates, from `[recursive, iterative]` pairs.
///
/// The scale is logarithmic, so a count of 0 has no point.
///
/// ```
/// use foldm::queens::{Puzzle, Solver, chart};
///
/// let puzzle = Puzzle::new(6)?;
/// let svg = chart(&[[Solver::Recursive.work(&puzzle)?, Solver::Iterative.work(&puzzle)?]]);
/// assert!(svg.contains("Candidates"));
/// # Ok::<(), foldm::queens::Error>(())
/// ```
pub fn chart(rows: &[[Work; 2]]) -> String {
    let mut svg = String::new();
    draw(SVGBackend::with_string(&mut svg, (1040, 440)).into_drawing_area(), rows)
        .expect("a string takes any text");
    svg
}

fn draw(page: Area, rows: &[[Work; 2]]) -> Drawn {
    page.fill(&WHITE)?;
    let (left, right) = page.split_horizontally(page.dim_in_pixel().0 / 2);
    panel(&left, "Boards generated", "boards (log scale)", rows, Work::boards)?;
    panel(&right, "Candidates generated", "candidates (log scale)", rows, Work::candidates)?;
    page.present()
}

fn panel(
    area: &Area,
    title: &str,
    unit: &str,
    rows: &[[Work; 2]],
    count: fn(&Work) -> u64,
) -> Drawn {
    let size = |work: &Work| work.boards_per_row.len() as i32;
    let series = |solver: usize| {
        let points = rows.iter().map(|row| (size(&row[solver]), count(&row[solver]) as f64));
        Vec::from_iter(points.filter(|&(_, count)| count > 0.0))
    };
    let (recursive, iterative) = (series(0), series(1));
    let (least_n, most_n) =
        rows.iter().flatten().map(size).minmax().into_option().unwrap_or_default();
    let decades = recursive.iter().chain(&iterative).map(|point| point.1.log10());
    let (least, most) = decades.minmax().into_option().unwrap_or_default();
    // Whole decades, and a little more, so that no marker touches the frame.
    let counts =
        0.7 * 10f64.powf(least.floor())..2.0 * 10f64.powf(most.ceil().max(least.floor() + 1.0));

    let mut chart = ChartBuilder::on(area)
        .caption(title, (FONT, 24))
        .margin(16)
        .x_label_area_size(48)
        .y_label_area_size(84)
        .build_cartesian_2d(least_n - 1..most_n + 1, counts.log_scale())?;
    chart
        .configure_mesh()
        .bold_line_style(RGBColor(222, 226, 230))
        .label_style((FONT, 17))
        .x_desc("N, the number of queens")
        .y_desc(unit)
        .x_labels((most_n - least_n + 3) as usize)
        .x_label_formatter(&|n| {
            if (least_n..=most_n).contains(n) { n.to_string() } else { String::new() }
        })
        .y_labels(14)
        .light_line_style(TRANSPARENT)
        .max_light_lines(1)
        .y_label_formatter(&|&count| abbreviated(count))
        .draw()?;

    chart.draw_series(LineSeries::new(recursive.clone(), RECURSIVE.stroke_width(2)))?;
    chart.draw_series(LineSeries::new(iterative.clone(), ITERATIVE.stroke_width(2)))?;
    // The recursive solver's value goes above its last point, and the other's below.
    for (points, colour, side, offset) in [
        (&recursive, RECURSIVE, VPos::Bottom, (-28, -10)),
        (&iterative, ITERATIVE, VPos::Top, (-6, 12)),
    ] {
        let style = (FONT, 15).into_font().color(&colour).pos(Pos::new(HPos::Left, side));
        let label = |&at: &(i32, f64)| {
            EmptyElement::at(at) + Text::new(at.1.to_string(), offset, style.clone())
        };
        chart.draw_series(points.last().map(label))?;
    }
    let triangle = |at| TriangleMarker::new(at, 7, RECURSIVE.filled());
    chart
        .draw_series(recursive.into_iter().map(triangle))?
        .label("recursive")
        .legend(|(x, y)| TriangleMarker::new((x + 10, y), 7, RECURSIVE.filled()));
    let dot = |at| Circle::new(at, 4, ITERATIVE.filled());
    chart
        .draw_series(iterative.into_iter().map(dot))?
        .label("iterative")
        .legend(|(x, y)| Circle::new((x + 10, y), 4, ITERATIVE.filled()));
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .label_font((FONT, 17))
        .background_style(WHITE)
        .border_style(RGBColor(173, 181, 189))
        .draw()
}

/// As in `100`, `1k` and `10M`.
fn abbreviated(count: f64) -> String {
    let thousands = (count.log10() / 3.0 + 1e-9).clamp(0.0, 6.0) as usize;
    format!(
        "{:.0}{}",
        count / 1000f64.powi(thousands as i32),
        ["", "k", "M", "G", "T", "P", "E"][thousands]
    )
}
