//! Checks that report every error.

use alloc::vec;
use alloc::vec::Vec;

use super::eager::{Eager, Settle};
use super::{Body, Drive, Loop, Monad};
use crate::plumbing::Independent;
use crate::plumbing::join::kind;

/// A value, or every error found while making it. Convert a `Result` to get one.
///
/// Checking goes on after an error, so no step may depend on the value of another: `map_m`,
/// `sequence` and their kin work, while `fold_m`, `loop_m`, `build_m` and `bind` do not compile.
/// A combinator runs at once, reads its whole input, and clones nothing.
///
/// ```
/// use foldm::prelude::*;
///
/// let port = |text: &'static str| Validated::from(text.parse::<u16>().map_err(|_| text));
/// assert_eq!(["80", "443"].into_iter().map_m(port).into_result(), Ok(vec![80, 443]));
/// assert_eq!(["x", "80", "-1"].into_iter().map_m(port).into_result(), Err(vec!["x", "-1"]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "this may hold errors, which should be handled"]
pub struct Validated<T, E>(Result<T, Vec<E>>);

impl<T, E> Validated<T, E> {
    /// The value, or the errors in the order found; there is at least one.
    pub fn into_result(self) -> Result<T, Vec<E>> {
        self.0
    }

    /// Applies `f` to the value, if there is one.
    pub fn map<U>(self, f: impl FnOnce(T) -> U) -> Validated<U, E> {
        Validated(self.0.map(f))
    }

    /// Both values, or the errors of both: for checks whose values differ in type.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let host = Validated::<String, _>::from(Err("no host"));
    /// let port = Validated::<u16, _>::from(Err("no port"));
    /// assert_eq!(host.zip(port).into_result(), Err(vec!["no host", "no port"]));
    /// ```
    #[doc(alias = "mapN", alias = "product")]
    pub fn zip<U>(self, other: Validated<U, E>) -> Validated<(T, U), E> {
        Validated(match (self.0, other.0) {
            (Ok(first), Ok(second)) => Ok((first, second)),
            (first, second) => Err(first.err().into_iter().chain(second.err()).flatten().collect()),
        })
    }
}

impl<T, E> From<Result<T, E>> for Validated<T, E> {
    #[inline]
    fn from(result: Result<T, E>) -> Self {
        Self(result.map_err(|error| vec![error]))
    }
}

kind! {
    /// The kind of [`Validated`].
    ValidatedKind<E>
}

impl<T, E> Monad for Validated<T, E> {
    type Kind = ValidatedKind<E>;
    type Value = T;
}

impl<E> Eager for ValidatedKind<E> {
    type Of<T> = Validated<T, E>;

    fn pure<T>(value: T) -> Validated<T, E> {
        Validated(Ok(value))
    }
}

impl<T, E> Settle<ValidatedKind<E>> for Validated<T, E> {
    type Value = T;

    fn settle(self) -> Self {
        self
    }
}

impl<I, B, E> Drive<I, B> for ValidatedKind<E>
where
    I: Iterator<Item = B::Item>,
    B: Body<Action: Settle<Self, Value = B::Value>> + Independent,
    B::State: Default,
{
    type Output = Validated<B::Output, E>;

    fn drive(Loop { input, mut body, mut trail, .. }: Loop<I, B>) -> Self::Output {
        let mut errors = Vec::new();
        for item in input {
            let mut item = Some(item);
            let (action, held) = body.step(&trail, B::State::default(), &mut item);
            match action.settle().0 {
                Ok(value) if errors.is_empty() => {
                    _ = body.resume(&mut trail, held, &mut item, value)
                }
                Ok(_) => {}
                Err(found) => errors.extend(found),
            }
        }
        if !errors.is_empty() {
            return Validated(Err(errors));
        }
        Validated(Ok(B::finish(body.end(&trail, B::State::default()), || trail)))
    }
}
