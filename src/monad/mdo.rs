//! Do-notation.

/// A for-comprehension, or do-block, in any monad.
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
///
/// The lines after a `for` form a `move` closure for [`bind`](crate::monad::Monad::bind). A list
/// clones that closure for each value, so every later line can use a binding that is not `Copy`.
/// To use a large outer variable without moving and cloning it, borrow it before the block.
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
