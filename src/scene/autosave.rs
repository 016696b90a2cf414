use std::fmt;

use super::Link;

/// What the page keeps of a scene in the browser: a line about it, and then its link.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Autosave {
    /// When it was written, in milliseconds since 1970.
    pub time: u64,
    /// The scene's name and size, for a list of them.
    pub title: String,
    /// The scene, with its step and its speed.
    pub link: Link,
}

impl Autosave {
    /// Reads what was stored.
    pub fn parse(text: &str) -> Option<Self> {
        let (head, link) = text.trim_end().rsplit_once('\n')?;
        let (time, title) = head.split_once(' ')?;
        Some(Self { time: time.parse().ok()?, title: title.to_owned(), link: Link::parse(link)? })
    }
}

impl fmt::Display for Autosave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\n{}", self.time, self.title, self.link)
    }
}
