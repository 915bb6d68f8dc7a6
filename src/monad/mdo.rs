//! Do-notation.

use super::{Monad, Pure};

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
/// A number is copied in, so a statement such as `total += n;` changes only the block's own copy.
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
/// | `statement;` | Any expression of type `()`, such as `println!(..)`, or a `{ .. }` with an `if` or a loop in it |
/// | `let pattern = value;` | An ordinary `let` |
/// | `let pattern = value else { .. };` | If the pattern does not match, `return action` ends the block with that action, and `continue` ends the branch |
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
///
/// let port = |address: &'static str| mdo! {
///     let Some((_, port)) = address.split_once(':') else { return Err("no port") };
///     for port in port.parse::<u16>().map_err(|_| "bad port");
///     println!("listening on {port}");
///     yield port
/// };
/// assert_eq!(["a:80", "a", "a:b"].map(port), [Ok(80), Err("no port"), Err("bad port")]);
/// ```
///
/// All the actions of a block belong to one monad. In a list, take an `Option` apart with `if let`. In a
/// `Result`, give every line the same type of error with `map_err`, as above.
///
/// ```
/// use foldm::prelude::*;
///
/// let digits = mdo! { for c in "1x3".chars(); if let Some(digit) = c.to_digit(10); yield digit };
/// assert_eq!(digits.collect::<Vec<_>>(), [1, 3]);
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
    (let $pattern:pat = $($rest:tt)+) => {
        $crate::__mdo_let_else!(@value $pattern, [] $($rest)+)
    };
    (if let $pattern:pat = $value:expr; $($rest:tt)+) => {{
        let rest = match $value {
            $pattern => ::core::option::Option::Some($crate::mdo!($($rest)+)),
            _ => ::core::option::Option::None,
        };
        $crate::monad::Monad::bind($crate::monad::Guard(rest), |rest| rest)
    }};
    (if $condition:expr; $($rest:tt)+) => {{
        // The `let` drops the condition's temporaries, such as a lock's guard, before the rest runs.
        let holds: bool = $condition;
        $crate::mdo!(if let true = holds; $($rest)+)
    }};
    ($name:ident!$arguments:tt; $($rest:tt)+) => {
        $crate::__mdo_macro_line!($name, $name!$arguments; $($rest)+)
    };
    ($line:expr; $($rest:tt)+) => {
        $crate::__mdo_macro_line!(_, $line; $($rest)+)
    };
    ($action:expr) => {
        $action
    };
}

/// A line of [`mdo!`] that ends in `;`, after the name of its macro if it is a call of one.
///
/// Only its type tells an action from a statement, so the rest of the block goes into a closure, which
/// moves what it mentions. Std's macros are known to be statements, so a block can begin with one of them
/// and still borrow.
#[doc(hidden)]
#[macro_export]
macro_rules! __mdo_macro_line {
    (print, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (println, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (eprintln, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (assert, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (assert_eq, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (assert_ne, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (debug_assert, $($line:tt)+) => { $crate::__mdo_macro_line!(@plain $($line)+) };
    (@plain $statement:expr; $($rest:tt)+) => {{
        let () = $statement;
        $crate::mdo!($($rest)+)
    }};
    ($_:tt, $line:expr; $($rest:tt)+) => {{
        // The `let` drops the line's temporaries, such as a lock's guard, before the rest runs.
        let action = $crate::monad::Line::into_action($line);
        $crate::monad::Monad::bind(action, move |value| {
            $crate::plumbing::Unit::discard(value);
            $crate::mdo!($($rest)+)
        })
    }};
}

/// A `let … else` line of [`mdo!`]. A macro cannot match an expression that `else` follows, so this moves the
/// value into the brackets token by token. Then it looks through the `else` block for how that leaves.
#[doc(hidden)]
#[macro_export]
macro_rules! __mdo_let_else {
    (@value $pattern:pat, [$($value:tt)+] else { $($otherwise:tt)* }; $($rest:tt)+) => {
        $crate::__mdo_let_else!(@else $pattern, $($value)+, [] [$($otherwise)*] $($rest)+)
    };
    (@value $pattern:pat, [$($value:tt)*] $next:tt $($rest:tt)+) => {
        $crate::__mdo_let_else!(@value $pattern, [$($value)* $next] $($rest)+)
    };
    // The two arms are actions of different types, and binding the `Either` gives them one.
    (@else $pattern:pat, $value:expr, [$($first:tt)*] [return $action:expr $(;)?] $($rest:tt)+) => {{
        let arm = 'arm: {
            let $pattern = $value else { $($first)* break 'arm $crate::monad::Either::Right($action) };
            $crate::monad::Either::Left($crate::mdo!($($rest)+))
        };
        $crate::monad::Monad::bind(arm, $crate::monad::pure)
    }};
    (@else $pattern:pat, $value:expr, [$($first:tt)*] [continue $(;)?] $($rest:tt)+) => {{
        let rest = 'rest: {
            let $pattern = $value else { $($first)* break 'rest ::core::option::Option::None };
            ::core::option::Option::Some($crate::mdo!($($rest)+))
        };
        $crate::monad::Monad::bind($crate::monad::Guard(rest), |rest| rest)
    }};
    (@else $pattern:pat, $value:expr, [$($first:tt)*] [$next:tt $($later:tt)*] $($rest:tt)+) => {
        $crate::__mdo_let_else!(@else $pattern, $value, [$($first)* $next] [$($later)*] $($rest)+)
    };
    // The block leaves in some other way, such as by a panic.
    (@else $pattern:pat, $value:expr, [$($otherwise:tt)*] [] $($rest:tt)+) => {{
        let $pattern = $value else { $($otherwise)* };
        $crate::mdo!($($rest)+)
    }};
}

/// What can stand before a `;` in a block: an action, or a statement of type `()`.
///
/// `()` is no [`Monad`], so a closure that ends in a stray `;` is still refused everywhere else.
#[diagnostic::on_unimplemented(
    message = "this line gives a `{Self}`, which would be lost",
    label = "a line that ends in `;` must be an action, or have the type `()`",
    note = "to drop the value on purpose, write `let _ = value;`"
)]
pub trait Line<Via> {
    /// The action that the line stands for.
    type Action;

    #[doc(hidden)]
    fn into_action(self) -> Self::Action;
}

#[diagnostic::do_not_recommend]
impl<M: Monad<Via>, Via> Line<(Via,)> for M {
    type Action = M;

    #[inline]
    fn into_action(self) -> M {
        self
    }
}

#[diagnostic::do_not_recommend]
impl Line<()> for () {
    type Action = Pure<()>;

    #[inline]
    fn into_action(self) -> Pure<()> {
        Pure(())
    }
}
