use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

/// The side of a link's QR code and its dark squares as path data, if the link fits one.
pub fn draw(link: &str) -> Option<(u32, String)> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    Some(((code.size() + 2 * MARGIN) as u32, path))
}
