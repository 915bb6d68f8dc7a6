//! `Option`, `Result` and `ControlFlow`: one monad under three sets of names.

use core::ops::ControlFlow::{self, Break, Continue};

use super::eager::{Eager, Settle};
use super::{Bind, Body, Continuation, Drive, Fail, Guard, Loop, Monad, Pure};
use crate::plumbing::join::{Join, kind};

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

        impl $(<$E>)? Eager for $kind $(<$E>)? {
            type Of<T> = $of<T $(, $E)?>;
        }

        impl<T $(, $E)?> Settle<$kind $(<$E>)?> for $of<T $(, $E)?> {
            type Value = T;

            fn settle(self) -> Self {
                self
            }
        }

        impl<M: Settle<Self>, C $(, $E)?> Bind<M, C> for $kind $(<$E>)?
        where
            C: Continuation<M::Value>,
            Self: Join<C::Kind>,
            C::Action: Settle<Self, Value = C::Value>,
        {
            type Output = $of<C::Value $(, $E)?>;

            #[inline]
            fn bind(action: M, next: C) -> Self::Output {
                match action.settle() {
                    $go(value) => next.call(value).settle(),
                    $stop $(($reason))? => $stop $(($reason))?,
                }
            }
        }

        impl<I, B $(, $E)?> Drive<I, B> for $kind $(<$E>)?
        where
            I: Iterator<Item = B::Item>,
            B: Body<Action: Settle<Self, Value = B::Value>>,
        {
            type Output = $of<B::Output $(, $E)?>;

            #[inline]
            fn drive(steps: Loop<I, B>) -> Self::Output {
                let outcome = steps.try_run(|action| match action.settle() {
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

impl<M: Settle<Self>> Fail<M> for OptionKind {
    type Output = Option<M::Value>;

    #[inline]
    fn or_fail(action: Option<M>) -> Self::Output {
        action?.settle()
    }
}

impl<T> Settle<OptionKind> for Guard<T> {
    type Value = T;

    fn settle(self) -> Option<T> {
        self.0
    }
}

impl<T> From<Guard<T>> for Option<T> {
    fn from(Guard(value): Guard<T>) -> Self {
        value
    }
}
