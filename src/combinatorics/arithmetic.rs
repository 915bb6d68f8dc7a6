//! Counting that stops at `u128::MAX`, a number of results that no program can get through.

/// Multiplies positive factors, and stops early at the ceiling.
pub(super) fn product(factors: impl IntoIterator<Item = u128>) -> u128 {
    factors.into_iter().try_fold(1, u128::checked_mul).unwrap_or(u128::MAX)
}

pub(super) fn power(base: usize, exponent: usize) -> u128 {
    // Any exponent from 128 up gives 0, 1 or the ceiling.
    (base as u128).saturating_pow(exponent.min(128) as u32)
}

pub(super) fn binomial(n: usize, k: usize) -> u128 {
    let Some(others) = n.checked_sub(k) else { return 0 };
    let ways = (0..k.min(others)).try_fold(1u128, |ways, chosen| {
        // `ways * factor / divisor`, in two parts so that only a true overflow overflows.
        let (factor, divisor) = ((n - chosen) as u128, chosen as u128 + 1);
        (ways / divisor).checked_mul(factor)?.checked_add(ways % divisor * factor / divisor)
    });
    ways.unwrap_or(u128::MAX)
}

/// The distinct orderings of `len` items that fall into groups of equal ones, of these sizes.
pub(super) fn multinomial(mut len: usize, sizes: impl Iterator<Item = usize>) -> u128 {
    product(sizes.map(|size| {
        len -= size;
        binomial(len + size, size)
    }))
}

/// Writes `rank` in a mixed radix, most significant digit first.
pub(super) fn write_digits(mut rank: u128, digits: &mut [usize], radix: impl Fn(usize) -> usize) {
    digits.fill(0);
    for (at, digit) in digits.iter_mut().enumerate().rev() {
        if rank == 0 {
            break;
        }
        *digit = (rank % radix(at) as u128) as usize;
        rank /= radix(at) as u128;
    }
}
