//! The numbers that `merged` adds up.

pub const TOO_MANY: &str = "there are more than `u128::MAX` ways; count by `merged_by`";

/// A number of ways, which is never zero.
///
/// It is stored less one, which leaves the greatest `u128` free to mean "too many". That is no error
/// until a result has it, because a state with too many ways may still be a dead end.
#[derive(Clone, Copy)]
pub struct Ways(u128);

impl Ways {
    pub const ONE: Self = Self(0);

    #[inline]
    pub fn add(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0).saturating_add(1);
    }

    /// Counts an arrival that was first counted as one way as `ways` instead.
    #[inline]
    pub fn raise_one_to(&mut self, ways: Self) {
        self.0 = self.0.saturating_add(ways.0);
    }

    /// One way for each of some arrivals, of which there is at least one.
    pub fn of_arrivals(arrivals: usize) -> Self {
        Self(arrivals as u128 - 1)
    }

    pub fn get(self) -> u128 {
        self.0.checked_add(1).expect(TOO_MANY)
    }
}
