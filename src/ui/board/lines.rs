use std::fmt::Write;

use leptos::prelude::*;

use crate::puzzle::{Border, Shape};

/// The thin lines between cells, and the heavy ones between regions.
#[component]
pub fn Lines(shape: Shape) -> impl IntoView {
    let (mut thin, mut heavy) = (String::new(), String::new());
    for Border { is_vertical, offset, start, length, parts_regions } in shape.borders() {
        let path = if parts_regions { &mut heavy } else { &mut thin };
        let _ = if is_vertical {
            write!(path, "M{offset} {start}v{length}")
        } else {
            write!(path, "M{start} {offset}h{length}")
        };
    }
    view! {
        <div class="overlay">
            <svg class="lines" viewBox=format!("0 0 {0} {0}", shape.size()) aria-hidden="true">
                <path class="thin" d=thin />
                <path d=heavy />
            </svg>
        </div>
    }
}
