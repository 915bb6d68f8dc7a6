//! For the tests that run the examples, or the compiler.

use std::path::PathBuf;
use std::sync::LazyLock;

/// What cargo builds for the examples: each target's name, with its executable or its library.
pub static BUILT: LazyLock<Vec<(String, PathBuf)>> = LazyLock::new(|| {
    let build =
        escargot::CargoBuild::new().features("counter pictures").examples().current_release();
    let file = |message: escargot::Message| match message.decode().unwrap() {
        escargot::format::Message::CompilerArtifact(built) => {
            let file = built.executable.or(built.filenames.into_iter().next())?;
            Some((built.target.name.into_owned(), file.into_owned()))
        }
        _ => None,
    };
    build.exec().unwrap().map(Result::unwrap).filter_map(file).collect()
});
