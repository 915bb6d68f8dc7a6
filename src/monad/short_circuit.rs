//! `Option`, `Result` and `ControlFlow`: one monad under three sets of names.

use core::ops::ControlFlow::{self, Break, Continue};

use super::join::{Join, kind};
use super::{Bind, Body, Continuation, Drive, Fail, Guard, Loop, Monad, Pure};

/// `$go` wraps a value. `$stop` is both the pattern and the constructor of a failure.
macro_rules! short_circuit {
    ($kind:ident $(<$E:ident>)?, $of:ident, $go:ident, $stop:ident $(($reason:ident))?) => {
        kind! {
            /// The kind of the standard type of the same name.
            $kind $(<$E>)?
        }

        impl<T $(, $E)?> Monad for $of<T $(, $E)?> {
            type Kind = $kind $(<$E>)?;
            type Value = T;
        }

        impl<T $(, $E)?> From<Pure<T>> for $of<T $(, $E)?> {
            #[inline]
            fn from(Pure(value): Pure<T>) -> Self {
                $go(value)
            }
        }

        impl<T, C $(, $E)?> Bind<$of<T $(, $E)?>, C> for $kind $(<$E>)?
        where
            C: Continuation<T>,
            Self: Join<C::Kind>,
            C::Action: Into<$of<C::Value $(, $E)?>>,
        {
            type Output = $of<C::Value $(, $E)?>;

            #[inline]
            fn bind(action: $of<T $(, $E)?>, next: C) -> Self::Output {
                match action {
                    $go(value) => next.call(value).into(),
                    $stop $(($reason))? => $stop $(($reason))?,
                }
            }
        }

        impl<I, B, T $(, $E)?> Drive<I, B> for $kind $(<$E>)?
        where
            I: Iterator<Item = B::Item>,
            B: Body<Action = $of<T $(, $E)?>, Value = T>,
        {
            type Output = $of<B::Output $(, $E)?>;

            #[inline]
            fn drive(steps: Loop<I, B>) -> Self::Output {
                let outcome = steps.try_run(|action| match action {
                    $go(value) => Ok(value),
                    $stop $(($reason))? => Err(($($reason,)?)),
                });
                match outcome {
                    Ok(output) => $go(output),
                    Err(($($reason,)?)) => $stop $(($reason))?,
                }
            }
        }
    };
}

type ContinueOr<T, E> = ControlFlow<E, T>;

short_circuit!(OptionKind, Option, Some, None);
short_circuit!(ResultKind<E>, Result, Ok, Err(error));
short_circuit!(ControlFlowKind<E>, ContinueOr, Continue, Break(reason));

impl<T> Fail<Option<T>> for OptionKind {
    type Output = Option<T>;

    #[inline]
    fn or_fail(action: Option<Option<T>>) -> Option<T> {
        action.flatten()
    }
}

impl<T> From<Guard<T>> for Option<T> {
    #[inline]
    fn from(Guard(value): Guard<T>) -> Self {
        value
    }
}
