//! The page of New Game on which the code fills the screen, and guests arrive.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    model::{
        phones::{GuestItem, PhonesModel},
        setup::LobbyModel,
    },
    rules::Level,
    ui::{
        a11y::focus,
        blueprint::TemplateFunctions,
        dialogs::head_start,
        input::{actions::Action, stray_input},
        menus,
        phones::{Invitation, SharingOptions, guest_row},
        widget_tree::{bind_group, descendants},
        widgets::HeadStartButton,
    },
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/lobby_page.ui")]
    #[properties(wrapper_type = super::LobbyPage)]
    pub(crate) struct LobbyPage {
        #[template_child]
        invitation: TemplateChild<Invitation>,
        #[template_child]
        pub(super) guests: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub(super) name: TemplateChild<adw::EntryRow>,
        #[template_child]
        pub(super) add_computer: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) real_dice: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        lobby: RefCell<Option<LobbyModel>>,
        #[property(get, construct_only)]
        phones: RefCell<Option<PhonesModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LobbyPage {
        const NAME: &str = "FivefoldLobbyPage";
        type Type = super::LobbyPage;
        type ParentType = adw::NavigationPage;

        fn class_init(class: &mut Self::Class) {
            SharingOptions::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl LobbyPage {
        #[template_callback]
        fn on_rules_activated(&self) {
            Action::ChooseRules.activate(&*self.obj(), None);
        }

        #[template_callback]
        fn on_add_clicked(&self) {
            self.obj().add(None);
        }

        #[template_callback]
        fn on_name_entered(&self) {
            self.obj().add_typed_name();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for LobbyPage {}
    impl WidgetImpl for LobbyPage {}
    impl NavigationPageImpl for LobbyPage {
        /// A screen reader then reads out the address and the code.
        fn shown(&self) {
            self.parent_shown();
            let mut parts = descendants(&*self.invitation).filter(WidgetExt::is_mapped);
            if let Some(first) = parts.find(WidgetExt::is_focusable) {
                focus::grab_after_layout(&first);
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct LobbyPage(ObjectSubclass<imp::LobbyPage>)
        @extends adw::NavigationPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl LobbyPage {
    pub(super) fn new(lobby: &LobbyModel, phones: &PhonesModel) -> Self {
        let page: Self =
            glib::Object::builder().property("lobby", lobby).property("phones", phones).build();
        let imp = page.imp();
        let weak_lobby = lobby.downgrade();
        bind_group(&imp.guests, phones.guests(), move |guest| lobby_row(weak_lobby.clone(), guest));
        menus::attach_computer_menu(
            &imp.add_computer,
            &page,
            |page| Some(page.lobby()?.setup()?.rules().0),
            |page, level| page.add(Some(level)),
        );
        if let Some(setup) = lobby.setup() {
            setup
                .bind_property("real-dice", &*imp.real_dice, "active")
                .bidirectional()
                .sync_create()
                .build();
        }
        page
    }

    pub(super) fn start_button(&self) -> &gtk::Button {
        &self.imp().start
    }

    /// An empty field seats nobody, as when Enter is pressed once too often.
    pub(super) fn add_typed_name(&self) {
        if !self.imp().name.text().trim().is_empty() {
            self.add(None);
        }
    }

    fn add(&self, level: Option<Level>) {
        stray_input::block_second_click();
        let name = &self.imp().name;
        if let Some(lobby) = self.lobby() {
            lobby.add_player(&name.text(), level);
        }
        name.set_text("");
    }
}

/// Before the game, a guest can also be given a head start.
fn lobby_row(lobby: glib::WeakRef<LobbyModel>, guest: &GuestItem) -> adw::ActionRow {
    let name = guest.player.name().to_owned();
    let button = HeadStartButton::new(&name, guest.player.head_start);
    let points = guest.player.head_start;
    button.add_css_class("caption");
    button.connect_clicked(move |button| {
        let Some(lobby) = lobby.upgrade() else { return };
        let rules = lobby.lineup().rules;
        let guest = name.clone();
        head_start::ask(button, &rules, &name, points, move |points| {
            lobby.give_head_start(&guest, points)
        });
    });
    guest_row(guest, Some(&button))
}
