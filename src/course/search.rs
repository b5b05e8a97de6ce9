//! Searching the reference.

/// Whether each word of the query begins a word of the text. Case and hyphens do not matter: `xwing`, `x wing`
/// and `X-Wing` all find the X-Wing.
pub fn is_match(query: &str, text: &str) -> bool {
    let text = words(text);
    words(query).iter().all(|wanted| (0..text.len()).any(|start| text[start..].concat().starts_with(wanted)))
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
