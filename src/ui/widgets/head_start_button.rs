//! The button that shows a player's head start, and asks for another.

use std::{
    cell::{Cell, OnceCell, RefCell},
    marker::PhantomData,
    rc::Rc,
};

use adw::{prelude::*, subclass::prelude::*};

use super::number_field;
use crate::{
    rules::MAX_HEAD_START,
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        input::stray_input,
    },
    words::head_start,
};

/// What is offered to a player who has none.
const FIRST_OFFER: u32 = 20;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/head_start_button.ui")]
    #[properties(wrapper_type = super::HeadStartButton)]
    pub(crate) struct HeadStartButton {
        #[property(get, set)]
        player_name: RefCell<String>,
        #[property(get, set)]
        points: Cell<u32>,
        #[property(set = |this: &Self, name: &str| speech::set_label(&*this.obj(), name))]
        accessible_label: PhantomData<String>,
        #[property(set = |this: &Self, text: &str| speech::set_description(&*this.obj(), text))]
        accessible_description: PhantomData<String>,
        /// Shared with the question, which may outlast this button.
        pub(super) on_chosen: OnceCell<Rc<dyn Fn(u16)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HeadStartButton {
        const NAME: &str = "FivefoldHeadStartButton";
        type Type = super::HeadStartButton;
        type ParentType = gtk::Button;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks(functions)]
    impl HeadStartButton {
        #[template_callback]
        fn title(name: &str) -> String {
            head_start::title_for(name)
        }

        #[template_callback]
        fn remark(points: u32) -> String {
            head_start::remark(points as u16)
        }

        #[template_callback]
        fn figure(points: u32) -> String {
            if points == 0 { String::new() } else { points.to_string() }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for HeadStartButton {}
    impl WidgetImpl for HeadStartButton {}
    impl ButtonImpl for HeadStartButton {
        fn clicked(&self) {
            self.obj().ask();
        }
    }
}

glib::wrapper! {
    pub(crate) struct HeadStartButton(ObjectSubclass<imp::HeadStartButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl HeadStartButton {
    pub(crate) fn new(player_name: &str, points: u16) -> Self {
        glib::Object::builder()
            .property("player-name", player_name)
            .property("points", u32::from(points))
            .build()
    }

    /// Call once.
    pub(crate) fn connect_chosen(&self, on_chosen: impl Fn(u16) + 'static) {
        self.imp().on_chosen.get_or_init(|| Rc::new(on_chosen));
    }

    /// Works while the button is hidden, too.
    pub(crate) fn ask(&self) {
        let Some(on_chosen) = self.imp().on_chosen.get().cloned() else { return };
        let parts = Blueprint::load("widgets/head_start_alert");
        let alert: adw::AlertDialog = parts.get("alert");
        let field: gtk::SpinButton = parts.get("points");
        let title = head_start::title_for(&self.player_name());
        alert.set_heading(Some(&title));
        speech::set_label(&field, &title);
        number_field::set_up(&field);
        // The spin button's own property would take a second Enter after typing.
        if let Some(text) = field.delegate().and_downcast::<gtk::Text>() {
            text.set_activates_default(true);
        }
        field.set_range(0.0, MAX_HEAD_START.into());
        if self.points() == 0 {
            alert.remove_response("none");
            field.set_value(FIRST_OFFER.into());
        } else {
            field.set_value(self.points().into());
        }
        alert.connect_response(None, move |_, response| {
            stray_input::block_second_click();
            field.update();
            match response {
                "give" => on_chosen(field.value() as u16),
                "none" => on_chosen(0),
                _ => {}
            }
        });
        stray_input::block_second_click();
        alert.present(Some(self));
    }
}
