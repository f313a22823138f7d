//! A QR code, as large as its room allows.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gdk, graphene, gsk};
use qrcodegen::QrCodeEcc;

/// In modules, as the standard asks.
const MARGIN: i32 = 4;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::QrCode)]
    pub(crate) struct QrCode {
        #[property(get, set)]
        text: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for QrCode {
        const NAME: &str = "FivefoldQrCode";
        type Type = super::QrCode;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for QrCode {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().connect_text_notify(WidgetExt::queue_draw);
        }
    }

    impl WidgetImpl for QrCode {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let code = match qrcodegen::QrCode::encode_text(&self.text.borrow(), QrCodeEcc::Medium)
            {
                Ok(code) => code,
                Err(error) => return log::error!("cannot draw a QR code: {error}"),
            };
            let width = self.obj().width();
            let height = self.obj().height();
            let side = width.min(height);
            // Whole pixels, so that no edge is blurred.
            let module = side / (code.size() + 2 * MARGIN);
            let left = (width - module * code.size()) / 2;
            let top = (height - module * code.size()) / 2;
            let square = |x: i32, y: i32, side: i32| {
                graphene::Rect::new(x as f32, y as f32, side as f32, side as f32)
            };
            let card = square((width - side) / 2, (height - side) / 2, side);
            snapshot.push_rounded_clip(&gsk::RoundedRect::from_rect(card, side as f32 / 24.0));
            snapshot.append_color(&gdk::RGBA::WHITE, &card);
            snapshot.pop();
            for y in 0..code.size() {
                for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
                    let area = square(left + x * module, top + y * module, module);
                    snapshot.append_color(&gdk::RGBA::BLACK, &area);
                }
            }
        }
    }
}

glib::wrapper! {
    /// A text as a QR code, black on white in every theme.
    pub(crate) struct QrCode(ObjectSubclass<imp::QrCode>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
