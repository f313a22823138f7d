//! The invitation to play on phones.

mod dialog;
mod qr_code;

pub(crate) use dialog::PhonesDialog;
