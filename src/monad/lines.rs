//! What the lines of an [`mdo!`](crate::mdo) block call, mostly so that a wrong line does not compile.
//!
//! A block keeps a binding only while later lines name it. So a lock that is bound to `_guard`, to be held
//! and never named, would be released at once. A macro can see such a name only in the text of the pattern.

use core::mem;

use super::{Fail, Monad};

/// Runs a block. As the closure is `FnOnce`, its result may borrow mutably what the closure captures.
#[inline(always)]
pub fn call_once<R>(block: impl FnOnce() -> R) -> R {
    block()
}

/// The lines after an `if`, or else the action that ends the branch.
#[inline]
pub fn or_fail<M: Monad<Via, Kind = K>, Via, K: Fail<M>>(rest: Option<M>) -> K::Output {
    K::or_fail(rest)
}

const LOST_GUARD: &str = "a block would drop a binding such as `_guard` at once. To hold the value, call it \
    `guard` and write `let () = drop(guard);` where it should end. If it is not needed, write `_`";

/// `false`, or else the program does not compile.
#[inline(always)]
pub fn is_lost_guard<T: ?Sized, const HAS_UNUSED_NAME: bool>(_value: &T) -> bool {
    const { assert!(!(HAS_UNUSED_NAME && mem::needs_drop::<T>()), "{}", LOST_GUARD) };
    false
}

/// Whether a pattern, which ends at the first `=` that is not in a `..=`, has a name such as `_guard`.
pub const fn has_unused_name(text: &str) -> bool {
    const fn is_in_a_word(byte: u8) -> bool {
        byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'"' | 128..)
    }

    let (mut before, mut text) = (b' ', text.as_bytes());
    while let [byte, rest @ ..] = text {
        match (*byte, rest) {
            (b'=', _) if before != b'.' => break,
            (b'_', [after, ..]) if !is_in_a_word(before) && is_in_a_word(*after) => return true,
            _ => (before, text) = (*byte, rest),
        }
    }
    false
}

/// Checks the text of a `let` whose value the macro cannot reach, and so cannot ask for a destructor.
pub const fn check_let(statement: &str) {
    assert!(!has_unused_name(statement), "{}", LOST_GUARD);
    let mut text = statement.as_bytes();
    while let [rest @ .., b'}' | b';' | b' ' | b'\n'] = text {
        text = rest;
    }
    assert!(
        !matches!(text.last_chunk(), Some(b" continue" | b"\ncontinue")),
        "instead of `let pattern = value else {{ continue }};`, write `if let pattern = value;`"
    );
}
