//! Values with distinct keys, in the order that they were first met.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

/// Up to here, comparing with each is quicker than hashing.
const FEW: usize = 8;

#[derive(Clone)]
pub(super) struct Table<T> {
    pub values: Vec<T>,
    /// Empty while the values are few.
    places: HashTable<usize>,
    hasher: DefaultHashBuilder,
}

impl<T> Table<T> {
    #[inline]
    pub fn new() -> Self {
        Self {
            values: Vec::with_capacity(FEW),
            places: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    /// Adds a value, or gives it back beside the one that has its key.
    #[inline(always)]
    pub fn insert<K: Hash + Eq>(
        &mut self,
        value: T,
        key: impl Fn(&T) -> &K,
    ) -> Option<(&mut T, T)> {
        let Self { values, places, hasher } = self;
        let is_equal = |&place: &usize| key(&values[place]) == key(&value);
        let hash = |&place: &usize| hasher.hash_one(key(&values[place]));
        let found = if values.len() < FEW {
            (0..values.len()).find(is_equal)
        } else {
            if places.is_empty() {
                places.reserve(4 * FEW, hash);
                (0..FEW).for_each(|place| _ = places.insert_unique(hash(&place), place, hash));
            }
            match places.entry(hasher.hash_one(key(&value)), is_equal, hash) {
                Entry::Occupied(place) => Some(*place.get()),
                Entry::Vacant(place) => {
                    place.insert(values.len());
                    None
                }
            }
        };
        match found {
            Some(place) => return Some((&mut values[place], value)),
            None => values.push(value),
        }
        None
    }

    /// Moves the values to an empty `Vec`, and keeps that one's memory.
    #[inline]
    pub fn empty_into(&mut self, values: &mut Vec<T>) {
        core::mem::swap(&mut self.values, values);
        self.values.reserve(values.len().max(FEW));
        if self.places.capacity() > 16 * (values.len() + 4 * FEW) {
            // Clearing takes time for the widest level so far.
            self.places = HashTable::new();
        }
        self.places.clear();
    }
}
