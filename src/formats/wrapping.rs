//! What may surround a file's contents once it has been through a chat, a forum or an editor.

/// The most lines that a title above a document can have.
const TITLE: usize = 8;

/// What is inside a code fence, or else the whole text.
pub(crate) fn unfenced(text: &str) -> &str {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

/// The text from the first of its opening lines at which a document `begins`.
pub(crate) fn below_title(text: &str, begins: fn(&str) -> bool) -> Option<&str> {
    let mut rest = text.trim_start();
    for _ in 0..TITLE {
        if begins(rest) {
            return Some(rest);
        }
        rest = rest[rest.find(['\r', '\n'])?..].trim_start();
    }
    None
}

/// Whether a JSON object begins here.
pub(crate) fn is_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}
