//! The window in which a game is set up.

use std::cell::{Cell, OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use super::{head_starts, lobby_page::LobbyPage, rules_page::RulesPage, seat_row::SeatRow};
use crate::{
    i18n::gettext_f,
    model::{
        house_rules::RuleSetList,
        items::SharedRules,
        phones::PhonesModel,
        setup::{GameMode, LobbyModel, SetupModel},
    },
    rules::{Level, Player},
    ui::{
        a11y::speech,
        blueprint::{Blueprint, TemplateFunctions},
        game_window::GameWindow,
        input::{actions::Action, stray_input},
        menus,
        widget_tree::bind_grid,
    },
    words::{phones, players, rule_sets},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/new_game/window.ui")]
    #[properties(wrapper_type = super::NewGameWindow)]
    pub(crate) struct NewGameWindow {
        #[template_child]
        pub(super) menu: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) seats: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) head_starts: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) names: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) navigation: TemplateChild<adw::NavigationView>,
        #[template_child]
        pub(super) start: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) real_dice: TemplateChild<adw::SwitchRow>,
        #[template_child]
        pub(super) options: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) own_windows: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) one_window: TemplateChild<gtk::ToggleButton>,
        pub(super) rule_set_list: OnceCell<RuleSetList>,
        #[property(get, construct_only)]
        setup: RefCell<Option<SetupModel>>,
        pub(super) lobby: OnceCell<LobbyModel>,
        pub(super) phones: OnceCell<PhonesModel>,
        /// Built when it is first shown.
        pub(super) lobby_page: OnceCell<LobbyPage>,
        /// True while the lobby is shown, or a page that has been opened from it.
        #[property(get)]
        pub(super) in_lobby: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NewGameWindow {
        const NAME: &str = "FivefoldNewGameWindow";
        type Type = super::NewGameWindow;
        type ParentType = adw::ApplicationWindow;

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
    impl NewGameWindow {
        #[template_callback(function)]
        fn has_computers(mode: GameMode) -> bool {
            mode == GameMode::Computer
        }

        #[template_callback(function)]
        fn rules_summary(rules: SharedRules) -> String {
            rule_sets::summary(&rules.0)
        }

        #[template_callback(function)]
        fn best_level(rules: SharedRules) -> String {
            players::level_name(&rules.0, Level::Perfect)
        }

        #[template_callback]
        fn on_phones_clicked(&self) {
            self.obj().show_lobby();
        }

        #[template_callback]
        fn on_page_changed(&self) {
            self.obj().follow_page();
        }

        #[template_callback]
        fn on_rules_activated(&self) {
            Action::ChooseRules.activate(&*self.obj(), None);
        }

        #[template_callback]
        fn on_add_clicked(&self) {
            let setup = self.obj().model();
            setup.add_player(&Player::person(""));
            if let Some(row) = self.seats.row_at_index(setup.seat_count() as i32 - 1) {
                row.grab_focus();
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for NewGameWindow {}
    impl WidgetImpl for NewGameWindow {}
    impl WindowImpl for NewGameWindow {}
    impl ApplicationWindowImpl for NewGameWindow {}
    impl AdwApplicationWindowImpl for NewGameWindow {}
}

glib::wrapper! {
    pub(crate) struct NewGameWindow(ObjectSubclass<imp::NewGameWindow>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager,
            gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameWindow for NewGameWindow {}

impl NewGameWindow {
    pub(crate) fn new(
        application: &impl IsA<gtk::Application>,
        setup: &SetupModel,
        rule_set_list: &RuleSetList,
        phones: &PhonesModel,
    ) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .property("setup", setup)
            .build();
        let imp = window.imp();
        menus::attach_menu(&imp.menu, "new_game_menu");
        imp.rule_set_list.get_or_init(|| rule_set_list.clone());
        rule_set_list.refresh();
        setup
            .bind_property("real-dice", &*imp.real_dice, "active")
            .bidirectional()
            .sync_create()
            .build();
        let chips: adw::SwitchRow = Blueprint::load("new_game/chips_switch").get("row");
        setup.bind_property("has-editions", &chips, "visible").sync_create().build();
        setup.bind_property("saves-rolls", &chips, "active").bidirectional().sync_create().build();
        imp.options.insert(&chips, 1);
        setup
            .bind_property("one-window", &*imp.own_windows, "active")
            .invert_boolean()
            .sync_create()
            .build();
        setup
            .bind_property("one-window", &*imp.one_window, "active")
            .bidirectional()
            .sync_create()
            .build();
        for name in ["mode", "level"] {
            window.add_action(&gio::PropertyAction::new(name, setup, name));
        }
        let weak_window = window.downgrade();
        bind_grid(
            &imp.names,
            setup.offered_names(),
            |_| 3,
            move |name| name_button(weak_window.clone(), name.clone()),
        );
        let seats = setup.seats();
        let own_setup = setup.clone();
        bind_grid(
            &imp.head_starts,
            seats,
            |_| 1,
            move |seat| head_starts::button(&own_setup, seat),
        );
        let setup = setup.clone();
        imp.seats.bind_model(Some(seats.store()), move |item| {
            let item: &glib::BoxedAnyObject = item.downcast_ref().expect("it is from a `List`");
            SeatRow::new(&setup, &item.borrow()).upcast()
        });
        imp.start.grab_focus();
        window.connect_visible_dialog_notify(Self::choose_default_widget);
        Action::ChooseRules.add_to(&window, |window| {
            stray_input::block_second_click();
            let rule_set_list = window.imp().rule_set_list.get().expect("set by new");
            RulesPage::show(&window.imp().navigation, &window.model(), rule_set_list);
        });
        window.set_up_lobby(phones);
        window.set_up_window();
        window
    }

    pub(crate) fn model(&self) -> SetupModel {
        self.setup().expect("set by new")
    }

    pub(crate) fn lobby(&self) -> LobbyModel {
        self.imp().lobby.get().expect("set by new").clone()
    }

    pub(crate) fn show_lobby(&self) {
        if self.in_lobby() {
            return;
        }
        stray_input::block_second_click();
        let page = self.imp().lobby_page.get_or_init(|| self.build_lobby_page());
        self.imp().navigation.push(page);
        self.lobby().fill_setup();
        self.set_up_content();
    }

    fn set_up_lobby(&self, phones: &PhonesModel) {
        let lobby = LobbyModel::new(&self.model());
        lobby.connect_arrival(self, |window, name| {
            window.show_lobby();
            speech::announce(window, &phones::has_joined(&name));
        });
        // So that Start Game has these players on the first page too.
        lobby.connect_changed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |lobby| if window.in_lobby() {
                lobby.fill_setup();
            }
        ));
        let window = self.clone();
        let leave = glib::closure_local!(
            #[watch]
            window,
            move |phones: PhonesModel, _: glib::ParamSpec| {
                if !phones.shared() && window.in_lobby() {
                    window.imp().navigation.pop();
                }
            }
        );
        phones.connect_closure("notify::shared", false, leave);
        self.imp().lobby.get_or_init(|| lobby);
        self.imp().phones.get_or_init(|| phones.clone());
    }

    fn build_lobby_page(&self) -> LobbyPage {
        let phones = self.imp().phones.get().expect("set by new");
        let page = LobbyPage::new(&self.lobby(), phones);
        page.start_button().connect_clicked(glib::clone!(
            #[weak(rename_to = window)]
            self,
            #[weak]
            page,
            move |_| {
                page.add_typed_name();
                window.imp().start.emit_clicked();
            }
        ));
        page
    }

    fn follow_page(&self) {
        let imp = self.imp();
        let Some(navigation) = imp.navigation.try_get() else { return };
        let stack = navigation.navigation_stack();
        let in_lobby = stack.iter::<glib::Object>().flatten().any(|page| page.is::<LobbyPage>());
        if imp.in_lobby.replace(in_lobby) != in_lobby {
            self.notify_in_lobby();
            self.choose_default_widget();
        }
    }

    /// None while there is a dialog, or Enter on one of its rows would start the game behind it.
    fn choose_default_widget(&self) {
        let imp = self.imp();
        let in_lobby =
            imp.lobby_page.get().filter(|_| self.in_lobby()).map(LobbyPage::start_button);
        let start = in_lobby.unwrap_or(&imp.start);
        self.set_default_widget(self.visible_dialog().is_none().then_some(start));
    }

    pub(crate) fn connect_start(&self, start: impl Fn(&Self) + 'static) {
        let window = self.downgrade();
        self.imp().start.connect_clicked(move |_| {
            stray_input::block_second_click();
            if let Some(window) = window.upgrade() {
                start(&window);
            }
        });
    }
}

/// Seats somebody who has played before.
fn name_button(window: glib::WeakRef<NewGameWindow>, name: String) -> gtk::Button {
    let button: gtk::Button = Blueprint::load("new_game/name_button").get("button");
    button.set_tooltip_text(Some(&name));
    // Translators: gives a seat to somebody who has played before.
    speech::set_label(&button, &gettext_f("Add {name}", &[("name", &name)]));
    button.connect_clicked(move |_| {
        let Some(window) = window.upgrade() else { return };
        stray_input::block_second_click();
        window.model().seat_by_name(&name);
        // This button has gone.
        let names = &window.imp().names;
        names.first_child().unwrap_or(window.imp().start.get().upcast()).grab_focus();
    });
    button
}
