use crate::ui::explanation::prose;
use crate::ui::kit::markup;

pub fn open() {
    super::open("Rules and keys", || prose(vec![markup("help", include_str!("help.html").into())]));
}
