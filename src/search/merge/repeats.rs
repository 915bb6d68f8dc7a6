//! How `cheapest_by` ends on a loop that comes back to its keys, as one with roads both ways does.
//!
//! A table of the least cost of each key would do, but that is far larger than the few levels which a
//! loop that never comes back needs. So the search starts without one. Each time that the expanded states
//! double in number, it takes the latest key as a sample, and compares the next ones with that. A search
//! that keeps coming back to its keys soon expands a sample again, and only then starts the table.

use core::hash::Hash;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::compare;

#[derive(Clone)]
pub struct Repeats<K, C> {
    expansions: u64,
    sample: Option<K>,
    least_costs: Option<HashMap<K, C>>,
}

impl<K: Hash + Eq, C: PartialOrd> Repeats<K, C> {
    pub fn new() -> Self {
        Self { expansions: 0, sample: None, least_costs: None }
    }

    /// `false` if the key that has just been reached is known to have been reached as cheaply before.
    #[inline(always)]
    pub fn admit(&mut self, arrival: impl FnOnce() -> (K, C)) -> bool {
        let Some(least_costs) = &mut self.least_costs else { return true };
        let (key, cost) = arrival();
        match least_costs.entry(key) {
            Entry::Occupied(least) if compare(least.get(), &cost).is_le() => return false,
            entry => entry.insert(cost),
        };
        true
    }

    /// Hears that `key` is being expanded. `path` has the keys and costs on the way there, last first.
    #[inline(always)]
    pub fn count_expansion(&mut self, key: K, path: impl Iterator<Item = (K, C)>) {
        self.expansions += 1;
        if self.least_costs.is_none() && self.sample.as_ref() == Some(&key) {
            self.least_costs = Some(HashMap::new());
        }
        if self.expansions.is_power_of_two() {
            self.sample = Some(key);
            if self.least_costs.is_some() {
                refuse_a_falling_cycle(path);
            }
        }
    }
}

/// Such a cycle keeps a search from ending. Its paths then grow until each has been round the cycle.
#[cold]
fn refuse_a_falling_cycle<K: Hash + Eq, C: PartialOrd>(path: impl Iterator<Item = (K, C)>) {
    let mut later_costs = HashMap::new();
    for (key, cost) in path {
        assert!(
            later_costs.get(&key).is_none_or(|later| compare(later, &cost).is_ge()),
            "`cheapest_by` found a cycle that lowers the cost, so no path is the cheapest. If the steps \
             are limited in number, put the number that are left in the key"
        );
        later_costs.insert(key, cost);
    }
}
