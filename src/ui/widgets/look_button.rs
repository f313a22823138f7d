//! The button that chooses a player's color and face.

use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    i18n::{gettext, gettext_f},
    rules::Look,
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        style,
    },
    words::players,
};

const CHOICES_IN_A_ROW: i32 = 4;

type OnChosen = Box<dyn Fn(Look)>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/widgets/look_button.ui")]
    #[properties(wrapper_type = super::LookButton)]
    pub(crate) struct LookButton {
        #[template_child]
        pub(super) button: TemplateChild<gtk::MenuButton>,
        #[property(get, set)]
        player_name: RefCell<String>,
        #[property(get, set)]
        color: Cell<u32>,
        #[property(get, set)]
        emblem: RefCell<String>,
        /// A computer has no look to choose.
        #[property(get, set)]
        computer: Cell<bool>,
        pub(super) on_chosen: OnceCell<OnChosen>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LookButton {
        const NAME: &str = "FivefoldLookButton";
        type Type = super::LookButton;
        type ParentType = adw::Bin;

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
    impl LookButton {
        #[template_callback]
        fn tooltip(name: String) -> String {
            // Translators: a button that chooses a player's color and emoji.
            gettext_f("Color and Face for {name}", &[("name", &players::in_sentence(name))])
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LookButton {}
    impl WidgetImpl for LookButton {}
    impl BinImpl for LookButton {}
}

glib::wrapper! {
    pub(crate) struct LookButton(ObjectSubclass<imp::LookButton>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LookButton {
    /// Call once.
    pub(crate) fn connect_chosen(&self, on_chosen: impl Fn(Look) + 'static) {
        self.imp().on_chosen.get_or_init(|| Box::new(on_chosen));
        let weak = self.downgrade();
        self.imp().button.set_create_popup_func(move |button| {
            button.set_popover(weak.upgrade().map(|this| this.choices()).as_ref());
        });
    }

    fn choices(&self) -> gtk::Popover {
        let parts = Blueprint::load("widgets/look_choices");
        let present = Look::read(Some(self.color() as usize), &self.emblem());
        for (color, name) in (0..).zip(players::color_names()) {
            let is_present = present.color == Some(color);
            let button = self.choice(
                Look { color: Some(color), ..present },
                is_present,
                &parts.get("colors"),
                color.into(),
            );
            button.set_label(if is_present { "✓" } else { "" });
            button.set_css_classes(&["swatch", "circular", &style::color_class(color.into())]);
            button.set_tooltip_text(Some(&name));
            button.reset_relation(gtk::AccessibleRelation::LabelledBy);
            speech::set_label(&button, &name);
        }
        for (index, face) in (0..).zip([None].into_iter().chain(Look::FACES.map(Some))) {
            let button = self.choice(
                Look { face, ..present },
                present.face == face,
                &parts.get("faces"),
                index,
            );
            button.set_label(&players::emblem(&self.player_name(), face));
            // Translators: the first letter of a player's name, in place of an emoji.
            button.set_tooltip_text(face.is_none().then(|| gettext("First Letter")).as_deref());
        }
        parts.get("popover")
    }

    fn choice(
        &self,
        look: Look,
        is_present: bool,
        grid: &gtk::Grid,
        index: i32,
    ) -> gtk::ToggleButton {
        let button: gtk::ToggleButton = Blueprint::load("widgets/look_choice").get("button");
        button.set_active(is_present);
        let weak = self.downgrade();
        button.connect_clicked(move |_| {
            let Some(this) = weak.upgrade() else { return };
            this.imp().button.popdown();
            if let Some(on_chosen) = this.imp().on_chosen.get() {
                on_chosen(look);
            }
        });
        grid.attach(&button, index % CHOICES_IN_A_ROW, index / CHOICES_IN_A_ROW, 1, 1);
        button
    }
}
