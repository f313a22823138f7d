//! The link for the phones, and who has joined.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{Invitation, SharingOptions, guest_row};
use crate::{
    model::phones::PhonesModel,
    ui::{
        blueprint::TemplateFunctions, game_window::set_up_dialog, style, widget_tree::bind_group,
        zoom,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/phones/dialog.ui")]
    #[properties(wrapper_type = super::PhonesDialog)]
    pub(crate) struct PhonesDialog {
        #[template_child]
        pub(super) columns: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) invitation: TemplateChild<Invitation>,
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
            SharingOptions::ensure_type();
            class.bind_template();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PhonesDialog {}

    impl WidgetImpl for PhonesDialog {}
    impl AdwDialogImpl for PhonesDialog {}
}

/// The least and the greatest side of the QR code.
const MIN_SIDE: i32 = 200;
const MAX_SIDE: i32 = 360;

const WIDTH_OF_TWO_COLUMNS: i32 = 780;
const GUEST_HEIGHT: i32 = 55;
const HEIGHT_UNDER_THE_CODE: i32 = 200;
const HEIGHT_OF_THE_OPTIONS: i32 = 320;

glib::wrapper! {
    pub(crate) struct PhonesDialog(ObjectSubclass<imp::PhonesDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PhonesDialog {
    pub(crate) fn new(model: &PhonesModel) -> Self {
        let dialog: Self = glib::Object::builder().property("model", model).build();
        bind_group(&dialog.imp().guests, model.guests(), |guest| guest_row(guest, None));
        set_up_dialog(&dialog);
        dialog.connect_root_notify(Self::fit_window);
        let close = glib::closure_local!(
            #[watch]
            dialog,
            move |model: PhonesModel, _: glib::ParamSpec| {
                if !model.shared() {
                    dialog.force_close();
                }
            }
        );
        model.connect_closure("notify::shared", false, close);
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

        let scaled = |pixels| zoom::scale(self, style::scale_by_text_size(pixels));
        let guests = GUEST_HEIGHT * model.guests().store().n_items() as i32;
        let list = scaled(guests + HEIGHT_OF_THE_OPTIONS);
        let is_wide = window.width() > scaled(WIDTH_OF_TWO_COLUMNS);
        let room = if is_wide { window.height() / 2 } else { window.height() * 2 / 5 };
        let side = room.min(window.width() * 3 / 5).clamp(MIN_SIDE, zoom::scale(self, MAX_SIDE));
        let invitation = side + scaled(HEIGHT_UNDER_THE_CODE);
        self.imp().invitation.set_side(side);
        if is_wide {
            self.imp().columns.set_orientation(gtk::Orientation::Horizontal);
            self.imp().columns.set_homogeneous(true);
            self.set_content_width(scaled(WIDTH_OF_TWO_COLUMNS));
        }
        self.set_content_height(if is_wide { invitation.max(list) } else { invitation + list });
    }
}
