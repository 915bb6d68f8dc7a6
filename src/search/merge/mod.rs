//! Dynamic programming from a search's own step: equal states are expanded together, and so only once.
//!
//! Take ten stairs, climbed one or two at a time. Depth first, the state "seven left" is expanded
//! three times, once for each way to it. A merge holds that state back until all three have arrived,
//! and expands it once with a note of what they came to: three ways, or the cheapest of them.
//!
//! The loop is in `search/levels`. Each merge gives that loop a frontier, which holds the waiting states.
//!
//! | File | Job |
//! |---|---|
//! | `count.rs` | `merged`, and its frontier for a fold |
//! | `graph.rs` | Its frontier for a `loop_m`, where a state can come back at any depth |
//! | `ways.rs` | The numbers that those two add up |
//! | `by_key.rs` | `merged_by` and `cheapest_by` |
//! | `keyed.rs` | Their frontier |
//! | `keep.rs` | Where those two differ |
//! | `cheapest.rs` | The paths and the results of `cheapest_by` |
//! | `priced.rs` | The order of those results |
//! | `repeats.rs` | How `cheapest_by` ends on a graph with cycles |
//! | `ranked.rs` | `in_order_of`: levels by rank instead of depth |
//! | `thin.rs` | `each_level` and `beam` |

mod by_key;
mod cheapest;
mod count;
mod graph;
mod keep;
mod keyed;
mod priced;
mod ranked;
mod repeats;
mod thin;
mod ways;

use core::cmp::Ordering;

use hashbrown::HashMap;

pub use by_key::MergedBy;
pub use cheapest::Cheapest;
pub use count::Merged;
pub use keep::Keep;
pub use priced::Priced;
pub use ranked::{ByDepth, InOrderOf, Ranking};
pub use thin::{Beam, EachLevel, Thin};

/// The room that a count starts with. With less, a small count would spend half of its time growing its
/// tables. With more, it would spend that time clearing them.
const FIRST_CAPACITY: usize = 28;

/// A state's place in a table. A `u32` halves the tables, whose cache misses are most of a count's time.
#[inline]
fn number(place: usize) -> u32 {
    assert!(place < u32::MAX as usize, "a merge holds fewer than 2^32 states at once");
    place as u32
}

/// Empties the index of a finished level, and keeps its memory for the next.
#[inline]
fn reuse<K, V>(index: &mut HashMap<K, V>) {
    // Clearing takes time for the whole capacity, so one wide level would slow every later one.
    if index.capacity() > 16 * index.len().max(32) {
        *index = HashMap::new();
    }
    index.clear();
}

/// Orders costs and scores, which may be floats. A NaN comes last, so that it never beats a number.
///
/// Here a NaN is any value that cannot be compared with itself, such as a pair that holds one.
#[inline]
pub(crate) fn compare<C: PartialOrd>(a: &C, b: &C) -> Ordering {
    let is_nan = |cost: &C| cost.partial_cmp(cost).is_none();
    if is_nan(a) || is_nan(b) {
        return is_nan(a).cmp(&is_nan(b));
    }
    a.partial_cmp(b).expect(
        "of two costs or scores, neither is less than the other and they are not equal. To keep every \
         state that no other beats, put the costs in the key, and drop beaten states with `each_level`",
    )
}
