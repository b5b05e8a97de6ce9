//! QR codes, for handing a link to a phone.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// The light border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A QR code, to be drawn dark on light in an SVG with the view box `0 0 size size`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qr {
    /// The side in modules, border included.
    pub size: i32,
    /// The dark modules, as the data of a filled path.
    pub path: String,
}

/// `None` if the text is too long for a QR code.
pub fn encode(text: &str) -> Option<Qr> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let starts = (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for start in starts {
            let width = (start..).take_while(|&x| code.get_module(x, y)).count();
            path += &format!("M{} {}h{width}v1h-{width}z", start + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some(Qr { size: code.size() + 2 * QUIET_ZONE, path })
}
