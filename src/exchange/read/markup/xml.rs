//! The tags of an XML document, which need not be well formed.
//!
//! quick-xml reads attributes and references. Its `Reader` is not used to find the tags, because a stray `<`
//! or quote in a hand-edited file would make it stop, or swallow the tags that follow. Here every `<` starts
//! afresh, so damage stays within one tag.

use std::iter;

use quick_xml::escape;
use quick_xml::events::attributes::{AttrError, Attributes};

/// How comments and CDATA open after their `<`, and how they close.
const SKIPPED: [(&str, &str); 2] = [("!--", "-->"), ("![CDATA[", "]]>")];

pub struct XmlTag<'a> {
    /// That of an end tag starts with `/`.
    pub name: &'a str,
    /// Where the name starts in the document.
    pub offset: usize,
    /// From the name up to the next tag.
    body: &'a str,
}

impl XmlTag<'_> {
    /// `None` too if the attribute is damaged, as when a stray word comes just before its name.
    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut follows_stray_word = false;
        // The check for duplicates is not needed, since the first of a name counts.
        for attribute in Attributes::new(self.body, 0).with_checks(false) {
            match attribute {
                Ok(attribute) if attribute.key.0.trim() == name && !follows_stray_word => {
                    return Some(unescape(&attribute.value));
                }
                Ok(_) | Err(AttrError::ExpectedName(_)) => follows_stray_word = false,
                Err(AttrError::ExpectedEq(_)) => follows_stray_word = true,
                // After a value without its quotes, nothing tells names from values.
                Err(_) => break,
            }
        }
        None
    }

    /// As [`Self::attribute`], where a name may be in any case, and a value may lack its quotes.
    pub fn html_attribute(&self, name: &str) -> Option<String> {
        let inside = self.body.split('>').next().unwrap_or_default();
        let mut attributes = Attributes::html(inside, 0);
        let mut readable = attributes.with_checks(false).map_while(Result::ok);
        readable.find(|it| it.key.0.eq_ignore_ascii_case(name)).map(|it| unescape(&it.value))
    }

    /// The text from the tag's end up to the next tag.
    pub fn text(&self) -> String {
        unescape(self.body.split_once('>').map_or("", |(_, text)| text))
    }
}

pub fn tags(xml: &str) -> impl Iterator<Item = XmlTag<'_>> {
    let mut rest = xml;
    iter::from_fn(move || {
        rest = rest.split_once('<')?.1;
        while let Some((_, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            let (_, after) = rest.split_once(close)?;
            rest = after.split_once('<')?.1;
        }
        let tag = &rest[..rest.find('<').unwrap_or(rest.len())];
        let (name, body) = tag.split_at(tag.find([' ', '\t', '\n', '>']).unwrap_or(tag.len()));
        Some(XmlTag { name, offset: xml.len() - rest.len(), body })
    })
}

/// Resolves references, and makes a space of each line end. Each is resolved alone, so that a bare `&` or an
/// unknown entity stays as it is and spoils no other.
fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(start) = rest.find('&') {
        plain += &rest[..start];
        rest = &rest[start..];
        let length = rest[1..].find('&').map_or(rest.len(), |next| next + 1);
        let (piece, after) = rest.split_at(length);
        plain += &escape::unescape(piece).unwrap_or(piece.into());
        rest = after;
    }
    plain += rest;
    plain.replace('\n', " ")
}
