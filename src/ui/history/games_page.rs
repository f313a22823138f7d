//! The list of games.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use crate::{
    history::{Standing, StoredGame},
    i18n::pgettext,
    model::{
        dates,
        history::{Library, stored_game_in},
    },
    rules::{Game, Seat},
    store::SavedGame,
    ui::{
        blueprint::{Blueprint, TemplateFunctions},
        input::actions::Action,
        style,
        widgets::Badge,
    },
    words,
    words::{errors, head_start, join, players, rule_sets, status, table_changes},
};

/// A list view builds about so many rows, however few it shows.
const ROWS_BUILT: u32 = 208;
const ROWS_AT_A_TIME: u32 = 8;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/games_page.ui")]
    #[properties(wrapper_type = super::GamesPage)]
    pub(crate) struct GamesPage {
        #[template_child]
        shown: TemplateChild<gtk::SliceListModel>,
        #[property(get, set)]
        library: RefCell<Option<Library>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GamesPage {
        const NAME: &str = "FivefoldGamesPage";
        type Type = super::GamesPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            GameRow::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl GamesPage {
        /// A few more rows for each frame. All at once would stall the main loop.
        #[template_callback]
        fn on_items_changed(&self) {
            if self.shown.n_items() == self.shown.size() {
                let next = self.shown.size() + ROWS_AT_A_TIME;
                let size = if next > ROWS_BUILT { u32::MAX } else { next };
                self.obj().add_tick_callback(move |page, _| {
                    page.imp().shown.set_size(size.max(page.imp().shown.size()));
                    glib::ControlFlow::Break
                });
            }
        }

        #[template_callback]
        fn on_activate(list: &gtk::ListView, position: u32) {
            let item = list.model().and_then(|items| items.item(position));
            if let Some(stored) = item.as_ref().and_then(stored_game_in) {
                Action::OpenGame.activate(list, Some(stored.path().to_variant()));
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GamesPage {}
    impl WidgetImpl for GamesPage {}
    impl BoxImpl for GamesPage {}
}

glib::wrapper! {
    pub(crate) struct GamesPage(ObjectSubclass<imp::GamesPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

mod game_row_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/game_row.ui")]
    #[properties(wrapper_type = super::GameRow)]
    pub(crate) struct GameRow {
        /// An item of the library. The other properties follow from it.
        #[property(name = "item", set = Self::set_item, type = Option<glib::Object>)]
        stored: RefCell<Option<StoredGame>>,
        #[template_child]
        lines: TemplateChild<gtk::Box>,
        /// The children of `lines`. A row is used for one game after another, and keeps them.
        score_lines: RefCell<Vec<Blueprint>>,
        /// What is read out first.
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        details: RefCell<String>,
        #[property(get, set)]
        can_resume: Cell<bool>,
        #[property(get, set)]
        can_delete: Cell<bool>,
        #[property(get, set)]
        is_finished: Cell<bool>,
        #[property(get, set)]
        can_review: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameRow {
        const NAME: &str = "FivefoldGameRow";
        type Type = super::GameRow;
        type ParentType = gtk::Box;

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
    impl GameRow {
        fn set_item(&self, item: Option<glib::Object>) {
            let stored = item.as_ref().and_then(stored_game_in);
            self.stored.replace(stored.clone());
            let Some(stored) = stored else { return };
            let (title, details) = match stored.game() {
                Ok(game) => {
                    let saved = game.saved();
                    self.show_scores(&saved.game);
                    (
                        scores(&saved.game),
                        join::with_dots([details(&saved), copy_mark(game.standing)]),
                    )
                }
                Err(error) => (errors::file_name(stored.path()), errors::load_error(error)),
            };
            let row = self.obj();
            row.set_title(title);
            row.set_details(details);
            let game = stored.game().ok();
            let finished = game.filter(|game| game.is_over());
            row.set_can_resume(game.is_some() && finished.is_none());
            row.set_is_finished(finished.is_some());
            row.set_can_review(finished.is_some_and(|game| !game.setup().has_real_dice()));
            // A file that cannot be read may be all that is left of a game.
            row.set_can_delete(game.is_some());
        }

        /// Best first.
        fn show_scores(&self, game: &Game) {
            let ranking = game.ranking();
            let mut lines = self.score_lines.borrow_mut();
            while lines.len() < ranking.len() {
                let parts = Blueprint::load("history/score_line");
                self.lines.append(&parts.get::<gtk::Box>("line"));
                lines.push(parts);
            }
            for (index, parts) in lines.iter().enumerate() {
                parts.get::<gtk::Box>("line").set_visible(index < ranking.len());
                if let Some(seat) = ranking.get(index) {
                    show_score(parts, game, *seat);
                }
            }
        }

        fn activate_with_path(&self, action: Action) {
            let path = self.stored.borrow().as_ref().map(|stored| stored.path().to_variant());
            if path.is_some() {
                action.activate(&*self.obj(), path);
            }
        }

        #[template_callback]
        fn on_open_clicked(&self) {
            self.activate_with_path(Action::OpenGame);
        }

        #[template_callback]
        fn on_review_clicked(&self) {
            self.activate_with_path(Action::ReviewGame);
        }

        #[template_callback]
        fn on_delete_clicked(&self) {
            self.activate_with_path(Action::DeleteGame);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameRow {}
    impl WidgetImpl for GameRow {}
    impl BoxImpl for GameRow {}
}

glib::wrapper! {
    /// One file in the list of games.
    pub(crate) struct GameRow(ObjectSubclass<game_row_imp::GameRow>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Orientable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

fn show_score(parts: &Blueprint, game: &Game, seat: Seat) {
    let has_won = game.has_opponents() && game.has_won(seat);
    let player = game.setup().player(seat);
    let name = players::name(game, seat);
    let badge: Badge = parts.get("badge");
    badge.show_player(player, &name, game.setup().color(seat) as u32);
    parts.get::<gtk::Image>("trophy").set_visible(has_won);
    parts.set_label("name", &name);
    parts.set_label(
        "note",
        &join::with_dots([table_changes::note(game, seat), head_start_of(game, seat)]),
    );
    parts.set_label("score", &table_changes::marked_total(game, seat));
    style::set_class(&parts.get::<gtk::Box>("line"), "winner", has_won);
}

fn head_start_of(game: &Game, seat: Seat) -> String {
    head_start::remark(game.sheet(seat).head_start())
}

/// Who has won, and everybody's score.
fn scores(game: &Game) -> String {
    let outcome = game.has_opponents().then(|| status::outcome(game));
    let scores = game.ranking().into_iter().map(|seat| {
        let note = game.setup().is_person(seat).then(|| table_changes::note(game, seat));
        join::with_dots([
            status::standing(game, seat),
            note.unwrap_or_default(),
            head_start_of(game, seat),
        ])
    });
    join::sentences(outcome.into_iter().chain(scores))
}

fn details(SavedGame { game, updated, .. }: &SavedGame) -> String {
    let progress = if game.is_over() { String::new() } else { status::round(game) };
    if let Some(daily) = game.setup().daily() {
        return join::with_dots([words::daily::title(daily, dates::date(daily.day)), progress]);
    }
    join::with_dots([
        rule_sets::title(game.rules()),
        dates::local_date(*updated),
        status::dice_mark(game.setup().dice_source()),
        progress,
    ])
}

fn copy_mark(standing: Standing) -> String {
    if standing != Standing::Copy {
        return String::new();
    }
    // Translators: marks a second version of a game, which the scores and statistics leave out.
    pgettext("game", "Copy, not counted")
}
