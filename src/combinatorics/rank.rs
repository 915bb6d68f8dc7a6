//! The arithmetic that turns a rank into an arrangement. Every count here stops at `u128::MAX`, which stands
//! for any greater number too.

/// A place in an order. Counting from the end reaches the last results of one too long to count.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Rank {
    pub(super) steps: u128,
    pub(super) from_end: bool,
}

impl Rank {
    pub(super) const fn from_start(steps: u128) -> Self {
        Self { steps, from_end: false }
    }

    /// The `nth` of `len` options, in the direction of counting.
    pub(super) fn option(self, nth: usize, len: usize) -> usize {
        if self.from_end { len - 1 - nth } else { nth }
    }

    /// Moves this rank past a group of `count` results. `false`, and no move, if the rank is in that group.
    pub(super) fn passes(&mut self, count: u128) -> bool {
        let passes = self.steps >= count && count < u128::MAX;
        self.steps -= if passes { count } else { 0 };
        passes
    }

    /// Writes the rank as digits, most significant first, where each place has a base of its own.
    pub(super) fn write_digits(mut self, digits: &mut [usize], radix: impl Fn(usize) -> usize) {
        for (place, digit) in digits.iter_mut().enumerate().rev() {
            let mut nth = 0;
            if self.steps > 0 {
                nth = (self.steps % radix(place) as u128) as usize;
                self.steps /= radix(place) as u128;
            }
            *digit = self.option(nth, radix(place));
        }
    }

    /// The choice of `k` of `n` things that has this rank, as how many things are skipped before each chosen one.
    pub(super) fn gaps(mut self, mut n: u128, k: usize) -> impl Iterator<Item = usize> {
        (1..=k as u128).rev().map(move |k| {
            let gap = match self {
                Self { steps: 0, from_end: false } => 0,
                Self { steps, from_end: false } => {
                    let all = binomial(n, k);
                    let before = |gap| match all {
                        u128::MAX => touching(gap, n, k),
                        _ => all - binomial(n - gap, k),
                    };
                    let gap = last_that(n - k, |gap| before(gap) <= steps.min(u128::MAX - 1));
                    self.steps -= before(gap);
                    gap
                }
                Self { steps, from_end: true } => {
                    let gap = last_that(n - k, |gap| binomial(n - gap, k) > steps);
                    self.steps -= binomial(n - gap - 1, k);
                    gap
                }
            };
            n -= gap + 1;
            gap as usize
        })
    }
}

/// About how many steps take as long as [`Rank::gaps`].
pub(super) fn gaps_cost(n: usize, k: usize) -> usize {
    let probes = 2 * (n / k.max(1)).max(1).ilog2() as usize + 3;
    k.saturating_mul(probes * 3 * k.min(n.saturating_sub(k)).clamp(1, 64))
}

/// The greatest number up to `most` that `holds`, given that 0 does. Small ones are found soonest.
fn last_that(most: u128, holds: impl Fn(u128) -> bool) -> u128 {
    let (mut found, mut stride) = (0, 1);
    while found + stride <= most && holds(found + stride) {
        (found, stride) = (found + stride, 2 * stride);
    }
    while stride > 1 {
        stride /= 2;
        if found + stride <= most && holds(found + stride) {
            found += stride;
        }
    }
    found
}

/// How many choices of `k` of `n` things take any of the `first` things. Subtracting the others from all
/// would be quicker, but is wrong once all have passed `u128::MAX`.
fn touching(first: u128, n: u128, k: u128) -> u128 {
    let taking = |some| binomial(first, some).saturating_mul(binomial(n - first, k - some));
    (1..=first.min(k)).map(taking).try_fold(0, u128::checked_add).unwrap_or(u128::MAX)
}

pub(super) fn product(factors: impl IntoIterator<Item = u128>) -> u128 {
    factors.into_iter().try_fold(1, u128::checked_mul).unwrap_or(u128::MAX)
}

pub(super) fn power(base: usize, exponent: usize) -> u128 {
    // Any exponent from 128 up gives 0, 1 or the ceiling.
    (base as u128).saturating_pow(exponent.min(128) as u32)
}

pub(super) fn binomial(n: u128, k: u128) -> u128 {
    let Some(others) = n.checked_sub(k) else { return 0 };
    let ways = (0..k.min(others)).try_fold(1u128, |ways, chosen| {
        let (factor, divisor) = (n - chosen, chosen + 1);
        // If the product overflows before the division, the quotient and remainder are multiplied separately.
        let in_parts =
            || (ways / divisor).checked_mul(factor)?.checked_add(ways % divisor * factor / divisor);
        ways.checked_mul(factor).map(|it| it / divisor).or_else(in_parts)
    });
    ways.unwrap_or(u128::MAX)
}

/// The distinct orderings of `len` items that fall into groups of equal ones, of these sizes.
pub(super) fn multinomial(mut len: usize, sizes: impl Iterator<Item = usize>) -> u128 {
    product(sizes.map(|size| {
        len -= size;
        binomial((len + size) as u128, size as u128)
    }))
}
