//! Names and chat as people type them.

use crate::protocol::{Refusal, RefusalCode};

/// The text as one trimmed line of at most `limit` characters.
pub(crate) fn one_line(text: &str, what: &str, limit: usize) -> Result<String, Refusal> {
    let visible: String = text.chars().filter(|&c| !turns_its_surroundings(c)).collect();
    let line = visible.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
    let line = line.trim();
    if line.chars().count() > limit {
        return Err(RefusalCode::TooLong.because(format!("{what} has at most {limit} characters")));
    }
    Ok(line.into())
}

/// Unicode's directional embeddings and overrides, which could reverse the words around a name.
fn turns_its_surroundings(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
