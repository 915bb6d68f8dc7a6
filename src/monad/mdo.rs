//! Do-notation.

/// A for-comprehension, or do-block, in any monad.
///
/// **A block moves what it mentions after its first action. To keep a local, or `self`, borrow it
/// first:** `let names = &names;`. A macro cannot do that for you, as it cannot tell your locals from
/// its own bindings, which must move.
///
/// ```
/// use foldm::prelude::*;
///
/// let names = vec!["Ann".to_owned(), "Bo".to_owned()];
/// let pairs = mdo! { let names = &names; for x in names; for y in names; if x < y; yield (x, y) };
/// assert_eq!((pairs.count(), names.len()), (1, 2));
/// ```
///
/// **Each branch of a list gets its own copy of what the block captures**, and so does each value
/// that [`bind`](crate::monad::Monad::bind) passes on. To share a counter or a random generator, put
/// it in a `Cell` or a `RefCell`, and borrow that:
///
/// ```
/// use foldm::prelude::*;
/// use std::cell::Cell;
///
/// let counter = &Cell::new(0);
/// let numbered = mdo! { for letter in 'a'..='c'; yield (counter.replace(counter.get() + 1), letter) };
/// assert_eq!(numbered.last(), Some((2, 'c')));
/// ```
///
/// | Line | Meaning |
/// |---|---|
/// | `for pattern in action;` | Runs the action and binds each value that it yields |
/// | `action;` | Runs an action that yields `()`. To drop any other value, write `for _ in action;` |
/// | `let pattern = value;` | An ordinary `let` |
/// | `if condition;` | Ends the branch unless the condition holds |
/// | `if let pattern = value;` | Ends the branch unless the pattern matches |
/// | `yield value` | Last line: the block's result |
/// | `action` | Last line: the action whose result is the block's |
///
/// ```
/// use foldm::prelude::*;
///
/// let mut triples = mdo! {
///     for c in 1u32..;
///     for b in 1..c;
///     let rest = c * c - b * b;
///     for a in 1..b;
///     if a * a == rest;
///     yield (a, b, c)
/// };
/// assert_eq!(triples.nth(2), Some((5, 12, 13)));
///
/// let area = mdo! {
///     for (width, height) in "3x4".split_once('x');
///     if let (Ok(width), Ok(height)) = (width.parse::<u32>(), height.parse::<u32>());
///     yield width * height
/// };
/// assert_eq!(area, Some(12));
/// ```
#[doc(alias = "do", alias = "for", alias = "comprehension", alias = "iproduct")]
#[macro_export]
macro_rules! mdo {
    (yield $value:expr $(;)?) => {
        $crate::monad::pure($value)
    };
    (for $pattern:pat in $action:expr; $($rest:tt)+) => {
        $crate::monad::Monad::bind($action, move |$pattern| $crate::mdo!($($rest)+))
    };
    (let $pattern:pat = $value:expr; $($rest:tt)+) => {{
        let $pattern = $value;
        $crate::mdo!($($rest)+)
    }};
    (let $pattern:tt: $type:ty = $value:expr; $($rest:tt)+) => {{
        let $pattern: $type = $value;
        $crate::mdo!($($rest)+)
    }};
    (let mut $name:ident: $type:ty = $value:expr; $($rest:tt)+) => {{
        let mut $name: $type = $value;
        $crate::mdo!($($rest)+)
    }};
    (if let $pattern:pat = $value:expr; $($rest:tt)+) => {{
        let rest = match $value {
            $pattern => ::core::option::Option::Some($crate::mdo!($($rest)+)),
            _ => ::core::option::Option::None,
        };
        $crate::monad::Monad::bind($crate::monad::Guard(rest), |rest| rest)
    }};
    (if $condition:expr; $($rest:tt)+) => {
        $crate::mdo!(if let true = $condition; $($rest)+)
    };
    ($action:expr; $($rest:tt)+) => {
        $crate::monad::Monad::bind($action, move |value| {
            $crate::plumbing::Unit::discard(value);
            $crate::mdo!($($rest)+)
        })
    };
    ($action:expr) => {
        $action
    };
}
