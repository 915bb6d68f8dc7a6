//! Writing a picture.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

/// Where Linux gives up, too.
const MOST_LINKS: usize = 40;

/// A place that has agreed to take a picture. Dropping it changes nothing there.
pub struct Destination {
    name: PathBuf,
    sink: Sink,
}

enum Sink {
    /// Replaced in one step, so that a failure leaves the old file whole.
    File(AtomicWriteFile),
    /// A pipe, a device, or a file that the shell has opened, which is added to.
    Stream(Box<dyn Write>),
}

impl Destination {
    /// `-` is stdout.
    pub fn open(name: &Path) -> anyhow::Result<Self> {
        let sink = Sink::open(name).with_context(|| cannot_write(name))?;
        Ok(Self { name: name.to_owned(), sink })
    }

    pub fn save(self, svg: &str) -> anyhow::Result<()> {
        let saved = match self.sink {
            Sink::File(mut file) => file.write_all(svg.as_bytes()).and_then(|()| file.commit()),
            Sink::Stream(mut out) => out.write_all(svg.as_bytes()).and_then(|()| out.flush()),
        };
        saved.with_context(|| cannot_write(&self.name))
    }
}

impl Sink {
    fn open(name: &Path) -> io::Result<Self> {
        if name == Path::new("-") {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        let path = resolve(name)?;
        if let Ok(found) = path.metadata() {
            if found.is_file() && found.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
            }
            let writable = File::options().append(true).open(&path)?;
            if !found.is_file() || is_descriptor(&path) {
                return Ok(Self::Stream(Box::new(writable)));
            }
        }
        AtomicWriteFile::open(path).map(Self::File)
    }
}

/// The file that `name` leads to, which need not exist yet.
pub fn resolve(name: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(name)?;
    for _ in 0..MOST_LINKS {
        let (Some(folder), Some(file)) = (path.parent(), path.file_name()) else { return Ok(path) };
        let folder = folder.canonicalize()?;
        path = folder.join(file);
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = folder.join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether it names an open file by number, as `/dev/stdout` does in the end.
fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/proc") || path.starts_with("/dev/fd")
}

fn cannot_write(name: &Path) -> String {
    format!("cannot write {}", name.display())
}
