//! Do-notation.

/// A for-comprehension, or do-block, in any monad.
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
/// ```
///
/// For futures, prefer an `async` block. It borrows as a function body does, and compiles faster.
///
/// | Line | Meaning, wherever it stands |
/// |---|---|
/// | `for pattern in action;` | Runs the action, and binds each value that it yields |
/// | `action;` | Runs an action that yields `()`. To drop any other value, write `for _ in action;` |
/// | `if condition;` | Ends the branch unless the condition holds |
/// | `if let pattern = value;` | Ends the branch unless the pattern matches |
/// | `let ..;` | Rust's own `let`. Write a plain statement as `let () = statement;` |
/// | `name!(..);` | A statement of type `()`, such as `println!` or `assert!` |
/// | `yield value` | Last line: the block's result |
/// | `action` | Last line: the action whose result is the block's |
///
/// All the actions of a block belong to one monad. In a list, take an `Option` apart with `if let`. In a
/// `Result`, give every line the same type of error with `map_err`.
///
/// `?` and `return` end the block, never the function around it. What they return must have the type of
/// the lines that follow. So if no action follows, end with `Ok(value)` or `Some(value)`, not with `yield`.
///
/// ```
/// use foldm::prelude::*;
///
/// let digits = mdo! { for c in "1x3".chars(); if let Some(digit) = c.to_digit(10); yield digit };
/// assert_eq!(digits.collect::<Vec<_>>(), [1, 3]);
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
/// # How a block differs from a function body
///
/// The lines after each action become a `move` closure, which the monad calls with each value.
///
/// - **When lines run.** Those up to the first action run when the block is built. The others run when the
///   monad does: at once for `Option`, on demand for a list, and at `run` for `Io`.
/// - **What moves.** If a line after the first action names one of your variables, the block takes that
///   variable, or a copy if it is `Copy`. To keep it, borrow it on the first line: `let names = &names;`.
/// - **What is copied.** Each branch of a list gets its own clone of the variables that later lines name.
///   To share a counter among the branches, put it in a `Cell` and borrow that.
/// - **When a binding is dropped.** It lives until the last line that names it, and may be dropped at the
///   next action. To hold a lock, call it `guard` and end with `let () = drop(guard);`. A name such as
///   `_guard` would hold nothing, so it is refused if the line's value has a destructor, and in any `let`
///   that is more than `let _name = value;`. As in Rust, the temporaries of a `for` or `if let` line can
///   outlive that line, so take a value out of a lock with `let`.
///
/// ```
/// use foldm::prelude::*;
/// use std::cell::Cell;
///
/// let (names, count) = (vec!["Ann".to_owned(), "Bo".to_owned()], Cell::new(0));
/// let greetings = mdo! {
///     let (names, count) = (&names, &count);
///     for greeting in ["Hello", "Bye"];
///     for name in names;
///     let () = count.set(count.get() + 1);
///     yield format!("{greeting}, {name}")
/// };
/// assert_eq!(greetings.last().unwrap(), "Bye, Bo");
/// assert_eq!((names.len(), count.get()), (2, 4));
/// ```
#[doc(alias = "do", alias = "for", alias = "comprehension", alias = "iproduct")]
#[macro_export]
macro_rules! mdo {
    ($($lines:tt)*) => {
        $crate::monad::lines::call_once(|| $crate::__mdo_lines!($($lines)*))
    };
}

/// The lines of an [`mdo!`] block. Each rule takes the first line, and recurses on the rest.
#[doc(hidden)]
#[macro_export]
macro_rules! __mdo_lines {
    // The usual mistakes come first, because a failure to parse an `expr` would end the matching.
    () => {
        ::core::compile_error!("a block must end in `yield value`, or in an action with no `;` after it")
    };
    ($pattern:tt <- $($rest:tt)*) => {
        ::core::compile_error!("instead of `pattern <- action;`, write `for pattern in action;`")
    };
    (for $pattern:tt: $($rest:tt)*) => {
        ::core::compile_error!("a `for` line takes no type: write `for x in action; let x: Type = x;`")
    };
    (while $($rest:tt)*) => {
        ::core::compile_error!("to repeat an action, use `loop_m`; for a plain loop, write `let () = while .. { .. };`")
    };
    (if $(!)? $flag:ident { $($then:tt)* } $($rest:tt)*) => {
        ::core::compile_error!("for a statement, write `let () = if .. { .. };`; to choose an action, put the whole `if` in parentheses")
    };
    (if let $pattern:pat = $($name:tt $(($($arguments:tt)*))?).+ && $($rest:tt)*) => {
        ::core::compile_error!("give each test its own line: `if let pattern = value; if condition;`")
    };

    (yield $value:expr $(;)?) => {
        $crate::monad::pure($value)
    };
    (for $pattern:pat in $action:expr; $($rest:tt)*) => {
        $crate::monad::Monad::bind($action, move |value| {
            $crate::__mdo_lines!(@no_guard $pattern, &value);
            let $pattern = value;
            $crate::__mdo_lines!($($rest)*)
        })
    };
    (if let $pattern:pat = $value:expr; $($rest:tt)*) => {{
        let rest = match $value {
            ref value if $crate::__mdo_lines!(@no_guard $pattern, value) => ::core::option::Option::None,
            $pattern => ::core::option::Option::Some($crate::__mdo_lines!($($rest)*)),
            _ => ::core::option::Option::None,
        };
        $crate::monad::lines::or_fail(rest)
    }};
    (if $condition:expr; $($rest:tt)*) => {{
        // An `if` drops the condition's temporaries, such as a lock's guard, before the rest runs.
        let rest = if $condition {
            ::core::option::Option::Some($crate::__mdo_lines!($($rest)*))
        } else {
            ::core::option::Option::None
        };
        $crate::monad::lines::or_fail(rest)
    }};
    (let $name:ident = $value:expr; $($rest:tt)*) => {{
        let value = $value;
        $crate::__mdo_lines!(@no_guard $name, &value);
        let $name = value;
        $crate::__mdo_lines!($($rest)*)
    }};
    (let $($rest:tt)*) => {
        $crate::__mdo_lines!(@let let $($rest)*)
    };
    (@let $statement:stmt; $($rest:tt)*) => {{
        const _: () = $crate::monad::lines::check_let(::core::stringify!($statement));
        $statement
        $crate::__mdo_lines!($($rest)*)
    }};
    (@no_guard $pattern:pat, $value:expr) => {
        $crate::monad::lines::is_lost_guard::<_, { $crate::monad::lines::has_unused_name(::core::stringify!($pattern)) }>($value)
    };
    ($($path:ident)::+ ! $arguments:tt; $($rest:tt)*) => {{
        let statement = $($path)::+ ! $arguments;
        $crate::plumbing::Statement::check(&statement);
        // This gives a type to a macro that never returns, such as `todo!`.
        let () = statement;
        $crate::__mdo_lines!($($rest)*)
    }};
    ($action:expr; $($rest:tt)*) => {{
        // The `let` drops the line's temporaries, such as a lock's guard, before the rest runs.
        let action = $action;
        $crate::monad::Monad::bind(action, move |value| {
            $crate::plumbing::Unit::discard(value);
            $crate::__mdo_lines!($($rest)*)
        })
    }};
    ($action:expr) => {
        $action
    };
}
