//! Files that the player picks, and files that they save.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, File, FileList, HtmlCanvasElement, HtmlElement, HtmlImageElement, Url,
};

use super::dom::{document, options};

const PNG_SIDE: u32 = 1080;

pub fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = options(&[("type", media_type)]);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), options.unchecked_ref()).ok()
}

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.map(|list| (0..list.length()).filter_map(|index| list.get(index)).collect()).unwrap_or_default()
}

pub async fn read(file: &Blob) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

pub fn save_text(name: &str, media_type: &str, text: &str) {
    if let Some(contents) = blob(text, media_type) {
        save(name, &contents);
    }
}

pub async fn save_as_png(name: &str, svg: &str) {
    if let Some(png) = paint(svg).await {
        save(name, &png);
    }
}

async fn paint(svg: &str) -> Option<Blob> {
    let image = create::<HtmlImageElement>("img")?;
    image.set_src(&short_lived_url(&blob(svg, "image/svg+xml")?)?);
    JsFuture::from(image.decode()).await.ok()?;

    let canvas = create::<HtmlCanvasElement>("canvas")?;
    canvas.set_width(PNG_SIDE);
    canvas.set_height(PNG_SIDE);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let side = PNG_SIDE.into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, side, side).ok()?;
    let encoded = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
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
