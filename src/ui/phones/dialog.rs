//! The link for the phones, and who has joined.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gdk, gio, graphene};
use qrcodegen::QrCodeEcc;

use crate::{
    i18n::gettext_f,
    model::phones::{GuestItem, PhonesModel},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        game_window::set_up_dialog,
        input::actions::Action,
        style,
        widget_tree::bind_group,
        zoom,
    },
    words::join,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/phones/dialog.ui")]
    #[properties(wrapper_type = super::PhonesDialog)]
    pub(crate) struct PhonesDialog {
        #[template_child]
        pub(super) qr_code: TemplateChild<QrCode>,
        #[template_child]
        pub(super) guests: TemplateChild<adw::PreferencesGroup>,
        #[property(get, construct_only)]
        model: RefCell<Option<PhonesModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PhonesDialog {
        const NAME: &str = "FivefoldPhonesDialog";
        type Type = super::PhonesDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl PhonesDialog {
        /// The code is spelt out.
        #[template_callback(function)]
        fn spoken(how: String, address: String, code: &str) -> String {
            let letters = code.chars().filter(char::is_ascii_alphabetic).map(String::from);
            join::sentences([how, address, join::with_commas(letters)])
        }

        #[template_callback]
        fn on_stop_clicked(&self) {
            Action::StopSharing.activate(&*self.obj(), None);
            self.obj().force_close();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PhonesDialog {}

    impl WidgetImpl for PhonesDialog {
        fn root(&self) {
            self.parent_root();
            self.obj().fit_window();
        }
    }

    impl AdwDialogImpl for PhonesDialog {}
}

/// Of the QR code.
const MIN_SIDE: i32 = 200;
const MAX_SIDE: i32 = 430;
const GUEST_HEIGHT: i32 = 55;
const HEIGHT_OF_THE_REST: i32 = 350;

glib::wrapper! {
    pub(crate) struct PhonesDialog(ObjectSubclass<imp::PhonesDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PhonesDialog {
    pub(crate) fn new(model: &PhonesModel) -> Self {
        let dialog: Self = glib::Object::builder().property("model", model).build();
        bind_group(&dialog.imp().guests, model.guests(), guest_row);
        set_up_dialog(&dialog);
        let fit = glib::closure_local!(
            #[watch]
            dialog,
            move |_: gio::ListStore, _: u32, _: u32, _: u32| dialog.fit_window()
        );
        model.guests().store().connect_closure("items-changed", false, fit);
        dialog
    }

    /// On a television, the code is scanned from the sofa. Left alone, a dialog would be too short:
    /// it does not count the lines that wrap.
    fn fit_window(&self) {
        let (Some(window), Some(model)) = (self.root(), self.model()) else { return };
        let side = (window.width() * 3 / 5)
            .min(window.height() * 2 / 5)
            .clamp(MIN_SIDE, zoom::scale(self, MAX_SIDE));
        self.imp().qr_code.set_size_request(side, side);
        let rest = HEIGHT_OF_THE_REST + GUEST_HEIGHT * model.guests().store().n_items() as i32;
        self.set_content_height(side + zoom::scale(self, style::scale_by_text_size(rest)));
    }
}

fn guest_row(guest: &GuestItem) -> adw::ActionRow {
    let parts = Blueprint::load("phones/guest_row");
    let free: gtk::Button = parts.get("free");
    free.set_visible(guest.has_joined);
    free.set_action_target(Some(&guest.name));
    free.set_action_name(Some(&Action::FreeSeat.detailed_name()));
    let meaning = gettext_f("Let another phone play as {name}", &[("name", &guest.name)]);
    speech::set_description(&free, &meaning);
    free.set_tooltip_text(Some(&meaning));
    parts.action_row(&guest.name, &guest.presence)
}

/// In modules, as the standard asks.
const MARGIN: i32 = 4;

mod qr_code_imp {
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
            // Whole pixels, so that no edge is blurred.
            let module = width.min(height) / (code.size() + 2 * MARGIN);
            let [left, top] = [width, height].map(|room| (room - module * code.size()) / 2);
            let fill = |color, [x, y, width, height]: [i32; 4]| {
                let area = graphene::Rect::new(x as f32, y as f32, width as f32, height as f32);
                snapshot.append_color(color, &area);
            };
            fill(&gdk::RGBA::WHITE, [0, 0, width, height]);
            for y in 0..code.size() {
                for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
                    fill(&gdk::RGBA::BLACK, [left + x * module, top + y * module, module, module]);
                }
            }
        }
    }
}

glib::wrapper! {
    /// A text as a QR code, black on white in every theme.
    pub(crate) struct QrCode(ObjectSubclass<qr_code_imp::QrCode>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}
