//! How short the rest of a tour can be.

/// The least length of roads that join these cities, which no path through them all can undercut. This is
/// Prim's method: join the nearest city that is still outside, until none is.
pub fn spanning_tree(cities: impl Iterator<Item = usize>, distances: &[Vec<f64>]) -> f64 {
    let (mut outside, mut total) = (Vec::from_iter(cities.map(|city| (city, f64::INFINITY))), 0.0);
    let mut joined = outside.pop().map_or(0, |it| it.0);
    while !outside.is_empty() {
        let (mut nearest, mut least) = (0, f64::INFINITY);
        for (place, (city, gap)) in outside.iter_mut().enumerate() {
            *gap = gap.min(distances[joined][*city]);
            if *gap < least {
                (nearest, least) = (place, *gap);
            }
        }
        (joined, total) = (outside.swap_remove(nearest).0, total + least);
    }
    total
}
