//! Holds the imports to the table in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and the others that it may use.
const LAYERS: [(&str, &str); 11] = [
    ("grid", ""),
    ("solve", "grid"),
    ("logic", "grid"),
    ("generate", "grid solve logic"),
    ("game", "grid solve logic"),
    ("format", "grid solve logic generate game"),
    ("saves", "grid logic game"),
    ("jobs", "grid solve logic generate game format saves"),
    ("platform", "game saves"),
    ("ui", "grid solve logic game format saves jobs platform"),
    ("cli", "grid solve logic generate game format jobs"),
];

/// Outside crates that only some layers may use.
const CONFINED: [(&str, &str); 4] =
    [("leptos", "ui"), ("web_sys", "platform ui"), ("wasm_bindgen", "platform ui"), ("std::time", "cli")];

fn source_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().unwrap() != "tests");
    let files = paths.flat_map(|path| if path.is_dir() { source_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().unwrap() == "rs").collect()
}

/// A file's code, without its comments and the tests at its end.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let source = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

#[test]
fn each_layer_uses_only_what_it_may() {
    for (layer, allowed) in LAYERS {
        for file in source_files(&Path::new("src").join(layer)) {
            let code = code(&file);
            for (other, _) in LAYERS.iter().filter(|(other, _)| *other != layer && !lists(allowed, other)) {
                assert!(!code.contains(&format!("crate::{other}")), "{} uses {other}", file.display());
            }
            for (name, _) in CONFINED.iter().filter(|(_, layers)| !lists(layers, layer)) {
                assert!(!code.contains(&format!("{name}::")), "{} uses {name}", file.display());
            }
            assert!(!code.contains("crate::{"), "{} hides its layers in a grouped import", file.display());
        }
    }
}

#[test]
fn every_folder_is_a_layer() {
    for path in fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        assert!(path.ends_with("bin") || LAYERS.iter().any(|(layer, _)| path.ends_with(layer)), "{path:?}");
    }
}
