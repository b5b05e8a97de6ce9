//! Files that the player picks, and files that they save.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlImageElement, Url};

use super::dom::{self, callback, document, settle};

const PNG_SIDE: u32 = 1080;

pub fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = dom::object("type", &media_type.into());
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), options.unchecked_ref()).ok()
}

pub fn read(file: &Blob, done: impl Fn(Option<Vec<u8>>) + Clone + 'static) {
    settle(Ok(file.array_buffer()), move |buffer| {
        done(buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()))
    });
}

pub fn save_text(name: &str, media_type: &str, text: &str) {
    blob(text, media_type).and_then(|blob| save(name, &blob));
}

pub fn save_as_png(name: &'static str, svg: &str) {
    let Some(image) = create::<HtmlImageElement>("img") else { return };
    image.set_src(&blob(svg, "image/svg+xml").and_then(|blob| short_lived_url(&blob)).unwrap_or_default());
    settle(Ok(image.decode()), move |_| _ = paint(name, &image));
}

fn paint(name: &'static str, image: &HtmlImageElement) -> Option<()> {
    let canvas = create::<HtmlCanvasElement>("canvas")?;
    canvas.set_width(PNG_SIDE);
    canvas.set_height(PNG_SIDE);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let side = PNG_SIDE.into();
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, side, side).ok()?;
    canvas.to_blob(&callback(Box::new(move |png| _ = save(name, png.unchecked_ref())))).ok()
}

fn save(name: &str, contents: &Blob) -> Option<()> {
    let link = create::<HtmlElement>("a")?;
    link.set_attribute("href", &short_lived_url(contents)?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

fn short_lived_url(contents: &Blob) -> Option<String> {
    let url = Url::create_object_url_with_blob(contents).ok()?;
    let spent = url.clone();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&spent)).forget();
    Some(url)
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    Some(document().create_element(tag).ok()?.unchecked_into())
}
