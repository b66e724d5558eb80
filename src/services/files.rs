//! Files in and out.

use gloo_utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Url};
use xo::formats::records::{Refusal, Source, check_size};

/// Enough of a file to tell a backup from a record.
const START_BYTES: i32 = 256;

/// The files in a list, which the browser empties once its event is over.
pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// Reads each file. One that is past its limit is refused unread.
pub async fn read_all(files: Vec<File>) -> Vec<Result<Source, (String, Refusal)>> {
    let mut sources = Vec::new();
    for file in files {
        let name = file.name();
        sources.push(match read(&file).await {
            Ok(bytes) => Ok(Source { name, bytes }),
            Err(refusal) => Err((name, refusal)),
        });
    }
    sources
}

async fn read(file: &File) -> Result<Vec<u8>, Refusal> {
    let start = file.slice_with_i32_and_i32(0, START_BYTES).map_err(|_| Refusal::Unreadable)?;
    check_size(&bytes_of(&start).await?, file.size() as u64)?;
    bytes_of(file).await
}

async fn bytes_of(blob: &Blob) -> Result<Vec<u8>, Refusal> {
    let buffer = blob.array_buffer().await.map_err(|_| Refusal::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Has the browser save a text as a file.
pub fn download_text(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    download(name, &Url::create_object_url_with_blob(&blob)?)
}

/// Has the browser save what is at an address as a file.
pub fn download(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
