//! The window of practice.

use std::cell::Cell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use crate::{
    i18n::{gettext, pgettext},
    model::{
        game::{GameEvent, GameModel},
        practice::PracticeModel,
        settings::Settings,
    },
    rules::{Move, RuleSet},
    strategy::Topic,
    ui::{
        a11y::{focus, speech},
        blueprint::TemplateFunctions,
        game_window::GameWindow,
        input::{actions, actions::Action, stray_input},
        player::{Table, install_shortcuts, practice_table},
        style,
    },
    view::Layout,
    words::{habits, join, narration},
};

const HEIGHT_FOR_A_DENSE_SHEET: i32 = 760;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/practice/window.ui")]
    #[properties(wrapper_type = super::PracticeWindow)]
    pub(crate) struct PracticeWindow {
        #[template_child]
        pub(super) model: TemplateChild<PracticeModel>,
        #[template_child]
        pub(super) holder: TemplateChild<adw::Bin>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) another_round: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) topics: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) stacked: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) wide: TemplateChild<adw::Breakpoint>,
        /// Passed on to each position's game.
        #[property(get, set)]
        sort_dice: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeWindow {
        const NAME: &str = "FivefoldPracticeWindow";
        type Type = super::PracticeWindow;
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
    impl PracticeWindow {
        #[template_callback(function)]
        fn verdict(verdict: String) -> String {
            if verdict.is_empty() { question() } else { verdict }
        }

        #[template_callback(function)]
        fn next_label(has_more: bool, verdict: &str) -> String {
            match (has_more, verdict) {
                // Translators: this and the next two end a practice position. Little room.
                (false, _) => pgettext("button", "Done"),
                (true, "") => pgettext("button", "Skip"),
                (true, _) => pgettext("button", "Next"),
            }
        }

        #[template_callback]
        fn on_next_clicked(&self) {
            stray_input::block_second_click();
            if !self.model.has_more() {
                self.obj().close();
            } else if self.model.job().done() {
                self.model.next();
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PracticeWindow {}
    impl WidgetImpl for PracticeWindow {}
    impl WindowImpl for PracticeWindow {}
    impl ApplicationWindowImpl for PracticeWindow {}
    impl AdwApplicationWindowImpl for PracticeWindow {}
}

glib::wrapper! {
    pub(crate) struct PracticeWindow(ObjectSubclass<imp::PracticeWindow>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Native, gtk::Root, gtk::ShortcutManager,
            gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameWindow for PracticeWindow {
    fn restore_focus(&self) {
        match self.imp().holder.child().and_downcast::<Table>() {
            _ if self.imp().another_round.is_visible() => self.imp().another_round.grab_focus(),
            Some(table) if table.status().is_visible() => table.status().grab_focus(),
            _ if self.imp().next.is_visible() => self.imp().next.grab_focus(),
            // The first position is still being looked for.
            _ => self.imp().topics.grab_focus(),
        };
    }
}

impl PracticeWindow {
    pub(crate) fn new(application: &impl IsA<gtk::Application>, settings: &Settings) -> Self {
        let window: Self = glib::Object::builder().property("application", application).build();
        settings.bind("sort-dice", &window, "sort-dice");
        style::set_color(&window, 0);
        window.set_up_window();
        style::set_selected(&window, true);
        window.model().connect_game_notify(glib::clone!(
            #[weak]
            window,
            move |model| {
                if let Some(game) = model.game() {
                    window.show_position(&game);
                }
            }
        ));
        window.model().connect_result_notify(glib::clone!(
            #[weak]
            window,
            move |_| window.show_result()
        ));
        window.add_topics();
        install_shortcuts(&window.content().expect("set in Blueprint"), false);
        window
    }

    fn add_topics(&self) {
        let menu = gio::Menu::new();
        // Translators: practice on any topic.
        let all = (gettext("A bit of everything"), "");
        let named = |topic| (habits::topic_name(RuleSet::standard(), topic), Topic::id(topic));
        for (name, id) in [all].into_iter().chain(Topic::ALL.map(named)) {
            menu.append(
                Some(&name),
                Some(&format!("{}::{id}", Action::ChooseTopic.detailed_name())),
            );
        }
        self.imp().topics.set_menu_model(Some(&menu));
        // The arrows reach the boxes only from the table.
        self.imp().topics.connect_active_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                if !button.is_active() {
                    window.restore_focus();
                }
            }
        ));
        let action = gio::SimpleAction::new_stateful(
            &Action::ChooseTopic.name(),
            Some(glib::VariantTy::STRING),
            &"".into(),
        );
        self.model()
            .bind_property("topic", &action, "state")
            .transform_to(|_, id: String| Some(id.to_variant()))
            .build();
        actions::add(self, &action, |window, id| {
            window.model().choose_topic(id.and_then(glib::Variant::str).and_then(Topic::find));
        });
    }

    fn show_result(&self) {
        let model = self.model();
        if !model.result().is_empty() {
            focus::grab_after_layout(self.imp().another_round.upcast_ref());
            speech::announce_after_focus(
                self,
                join::sentences([model.result(), model.result_text()]),
            );
        }
    }

    pub(crate) fn model(&self) -> &PracticeModel {
        &self.imp().model
    }

    fn show_position(&self, game: &GameModel) {
        if Layout::is_dense(game.game().rules()) {
            self.set_default_height(self.default_height().max(HEIGHT_FOR_A_DENSE_SHEET));
        }
        let window = self.downgrade();
        let table = practice_table(self.upcast_ref(), game, move |wanted| {
            if let Some(window) = window.upgrade() {
                window.answer(wanted);
            }
        });
        self.bind_breakpoint(&self.imp().stacked, &table, "stacked");
        self.bind_breakpoint(&self.imp().wide, &table, "wide");
        self.bind_property("sort-dice", game, "sort-dice").sync_create().build();
        style::set_color(self, game.game().setup().color(game.game().seat()) as u32);
        self.imp().holder.set_child(Some(&table));
        self.imp().next.remove_css_class("suggested-action");
        focus::grab_after_layout(table.status());
        game.connect_event(self, Self::say_kept_dice);
        let state = game.game();
        let news = [
            self.model().count(),
            game.table().spoken_dice(),
            narration::sheet(&state, state.seat()),
            question(),
        ];
        speech::announce_after_focus(self, join::sentences(news));
    }

    /// Keeps a `property` of the table true for as long as `breakpoint` applies.
    fn bind_breakpoint(&self, breakpoint: &adw::Breakpoint, table: &Table, property: &str) {
        let breakpoint = Some(breakpoint.clone());
        let applies = glib::closure_local!(
            move |_: Option<glib::Object>, current: Option<adw::Breakpoint>| current == breakpoint
        );
        let current = self.property_expression_weak("current-breakpoint");
        current.chain_closure::<bool>(applies).bind(table, property, glib::Object::NONE);
    }

    fn answer(&self, wanted: Move) {
        stray_input::block_second_click();
        let model = self.model();
        let next = &self.imp().next;
        // First, or the hint would take over the focus of the status that it hides.
        next.grab_focus();
        next.add_css_class("suggested-action");
        model.answer(wanted);
        let best = model.game().and_then(|game| game.describe(GameEvent::Hinted));
        speech::announce_after_focus(
            self,
            join::sentences([model.verdict()].into_iter().chain(best)),
        );
    }

    fn say_kept_dice(&self, event: GameEvent) {
        if event == GameEvent::Kept
            && let Some(kept) = self.model().game().and_then(|game| game.describe(event))
        {
            speech::announce(self, &kept);
        }
    }
}

fn question() -> String {
    gettext("What is the best move here?")
}
