//! What every example does around its own work.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

pub type Out = BufWriter<StdoutLock<'static>>;

/// Runs an example on its arguments and a buffered stdout. A closed pipe ends it quietly.
pub fn run<A: clap::Parser>(example: impl FnOnce(A, &mut Out) -> anyhow::Result<()>) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = example(A::parse(), &mut out);
    let flushed = out.flush();
    let pipe_closed = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match outcome.and_then(|()| Ok(flushed?)) {
        Err(error) if !error.downcast_ref().is_some_and(pipe_closed) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
