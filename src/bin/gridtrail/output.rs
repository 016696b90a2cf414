//! Standard output, standard error and files.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use serde::Serialize;

/// Prints a line. Its colours are dropped in a pipe and under `NO_COLOR`.
pub fn print(text: impl Display) -> io::Result<()> {
    anstream::stdout().write_all(format!("{text}\n").as_bytes())
}

pub fn json(value: &impl Serialize) -> Result<()> {
    Ok(bytes(&[serde_json::to_vec(value)?, vec![b'\n']].concat())?)
}

pub fn bytes(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes)
}

/// A line on standard error. It may quote a file, which must not get to steer the terminal.
pub fn remark(kind: &str, text: impl Display) {
    let text = text.to_string().replace(|symbol: char| symbol.is_control() && symbol != '\n', "�");
    _ = writeln!(io::stderr(), "{kind}: {text}");
}

/// Writes a file whole, or leaves what was there.
pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        // Renaming onto a link or a device would replace it, and not what it stands for.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if path.exists() && !path.is_file() {
            return std::fs::write(path, contents);
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
