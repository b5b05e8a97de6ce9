//! The types in `ninefold.d.ts`. The lists of names are made from the engine's own tables.

use wasm_bindgen::prelude::*;

use crate::jobs::library::{Level, Symmetry, Technique};

/// Text put together at compile time.
struct Declaration {
    bytes: [u8; 4096],
    length: usize,
}

impl Declaration {
    const EMPTY: Self = Self { bytes: [0; 4096], length: 0 };

    const fn and(mut self, text: &str) -> Self {
        let room = self.bytes.split_at_mut(self.length).1;
        room.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        self.length += text.len();
        self
    }

    const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => panic!("whole strings join into a string"),
        }
    }
}

/// Declares a TypeScript type that is any of an enum's ids.
macro_rules! union_of_ids {
    ($type:ident) => {{
        const UNION: &Declaration = &{
            let mut union = Declaration::EMPTY.and(concat!("export type ", stringify!($type), " ="));
            let mut index = 0;
            while index < $type::ALL.len() {
                union = union.and("\n  | \"").and($type::ALL[index].id()).and("\"");
                index += 1;
            }
            union.and(";")
        };
        UNION.as_str()
    }};
}

#[wasm_bindgen(typescript_custom_section)]
const RECORDS: &str = include_str!("records.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const LEVEL: &str = union_of_ids!(Level);

#[wasm_bindgen(typescript_custom_section)]
const SYMMETRY: &str = union_of_ids!(Symmetry);

#[wasm_bindgen(typescript_custom_section)]
const TECHNIQUE: &str = union_of_ids!(Technique);
