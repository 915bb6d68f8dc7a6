//! Actions, and chaining two of different types.

/// An action of some monad, which yields values of type [`Value`](Monad::Value).
///
/// `Via` only keeps the blanket impls for iterators and futures from overlapping. The compiler
/// infers it; leave it out when you implement the trait.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a monadic action",
    label = "expected an `Option`, a `Result`, an iterator, an array or another action",
    note = "wrap a plain value, as in `Some(value)`, `Ok(value)` or `[value]`",
    note = "wrap any other collection in `List(..)`",
    note = "in an `mdo!` block, write a plain statement as `let () = ..;`"
)]
pub trait Monad<Via = ()>: Sized {
    /// The empty type that names this action's monad.
    type Kind;
    /// What the action yields.
    type Value;

    /// Runs this action, then the action that `next` makes from its value.
    ///
    /// `next` runs when the monad does: at once for `Option`, on demand for a list. A list clones
    /// `next`, with its captures, for each value, so [share](crate::mdo) a counter by reference. Nothing
    /// is allocated.
    ///
    /// ```
    /// use foldm::prelude::*;
    ///
    /// let signed = [1, 2].bind(|n| [n, -n]);
    /// assert_eq!(signed.collect::<Vec<_>>(), [1, -1, 2, -2]);
    /// ```
    #[doc(alias = "flatMap", alias = "and_then", alias = "flat_map", alias = ">>=")]
    #[inline]
    fn bind<F, Next, NextVia, K, U>(self, next: F) -> Bound<Self::Kind, Self, Closure<F, K, U>>
    where
        F: FnOnce(Self::Value) -> Next,
        Next: Monad<NextVia, Kind = K, Value = U>,
        Self::Kind: Bind<Self, Closure<F, K, U>>,
    {
        Self::Kind::bind(self, Closure::new(next))
    }
}

/// A kind whose action `M` can be followed by the continuation `C`.
///
/// The rest of a block may be one of the monad's own actions, a `Pure` from `yield`, or a `Guard` from an
/// `if` before a `yield`. So take anything that converts into your action. A monad that has no way to fail
/// leaves out the last two impls, and then `if` lines do not compile.
///
/// ```
/// use foldm::monad::{Bind, Continuation, Fail, Guard, Pure};
/// use foldm::prelude::*;
///
/// /// A list that works out all of its values at once.
/// struct Bag<T>(Vec<T>);
/// enum BagKind {}
///
/// impl<T> Monad for Bag<T> {
///     type Kind = BagKind;
///     type Value = T;
/// }
///
/// impl<T, U, C: Continuation<T, Value = U, Action: Into<Bag<U>>> + Clone> Bind<Bag<T>, C> for BagKind {
///     type Output = Bag<U>;
///
///     fn bind(Bag(values): Bag<T>, next: C) -> Bag<U> {
///         Bag(values.into_iter().flat_map(|value| next.clone().call(value).into().0).collect())
///     }
/// }
///
/// impl<T> From<Pure<T>> for Bag<T> {
///     fn from(Pure(value): Pure<T>) -> Self {
///         Bag(vec![value])
///     }
/// }
///
/// impl<T> From<Guard<T>> for Bag<T> {
///     fn from(Guard(value): Guard<T>) -> Self {
///         Bag(value.into_iter().collect())
///     }
/// }
///
/// impl<T> Fail<Bag<T>> for BagKind {
///     type Output = Bag<T>;
///
///     fn or_fail(action: Option<Bag<T>>) -> Bag<T> {
///         action.unwrap_or(Bag(vec![]))
///     }
/// }
///
/// let pairs = mdo! { for a in Bag(vec![1, 2, 3]); if a > 1; for b in Bag(vec![2, 3]); if a != b; yield (a, b) };
/// assert_eq!(pairs.0, [(2, 3), (3, 2)]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{M}` cannot be followed by this action",
    label = "no `bind` is known for these two actions",
    note = "all the actions of a block must belong to one monad",
    note = "in a list, take an `Option` apart with `if let Some(value) = option;`",
    note = "give every `Result` the same type of error with `.map_err(..)`, and an `Option` one with `.ok_or(..)`"
)]
pub trait Bind<M, C> {
    /// The action that does both.
    type Output;

    /// Feeds the values of `action` to `next`.
    fn bind(action: M, next: C) -> Self::Output;
}

/// The action `M`, of kind `K`, followed by the continuation `C`.
pub type Bound<K, M, C> = <K as Bind<M, C>>::Output;

/// The rest of a computation, waiting for a `T`: the closure given to [`bind`](Monad::bind).
///
/// It stands in for `FnOnce`, which a monad stacked on another could not implement for a type that
/// it can name. [`Bind`] has an example.
pub trait Continuation<T> {
    /// The action that comes next.
    type Action;
    /// That action's [`Kind`](Monad::Kind).
    type Kind;
    /// That action's [`Value`](Monad::Value).
    type Value;

    /// Makes the next action.
    fn call(self, value: T) -> Self::Action;
}

tagged_struct! {
    /// A user's closure, with the kind and the value of the action that it returns.
    // Working them out again at each use would make a block's compile time exponential.
    Closure<K, U>
}

impl<T, F: FnOnce(T) -> Next, Next, K, U> Continuation<T> for Closure<F, K, U> {
    type Action = Next;
    type Kind = K;
    type Value = U;

    #[inline]
    fn call(self, value: T) -> Next {
        (self.0)(value)
    }
}
