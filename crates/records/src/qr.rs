use qrcodegen::QrCodeEcc;
use std::fmt::Write;
use xo::formats::records::QrCode;

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

/// A link's QR code, if the link fits one.
pub fn draw(link: &str) -> Option<QrCode> {
    let code = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    Some(QrCode { side: (code.size() + 2 * MARGIN) as u32, path })
}
