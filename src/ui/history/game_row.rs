//! One file in the list of games.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};

use super::score_line::ScoreLine;
use crate::{
    history::{Standing, StoredGame},
    i18n::pgettext,
    model::{dates, history::stored_game_in},
    rules::Game,
    store::SavedGame,
    ui::{actions::Action, widget_tree::children},
    words::{self, errors, join, rule_sets, status},
};

mod imp {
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
        /// What is read out first.
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        details: RefCell<String>,
        #[property(get, set)]
        can_resume: Cell<bool>,
        #[property(get, set)]
        can_delete: Cell<bool>,
    }

    template_subclass!(GameRow: gtk::Box, callbacks);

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
            row.set_can_resume(stored.game().is_ok_and(|game| !game.is_over()));
            // A file that cannot be read may be all that is left of a game.
            row.set_can_delete(stored.game().is_ok());
        }

        /// Best first. A row is used for one game after another, and keeps its lines.
        fn show_scores(&self, game: &Game) {
            let ranking = game.ranking();
            for _ in children(&*self.lines).count()..ranking.len() {
                self.lines.append(&glib::Object::new::<ScoreLine>());
            }
            for (index, line) in
                children(&*self.lines).flat_map(Cast::downcast::<ScoreLine>).enumerate()
            {
                line.set_visible(index < ranking.len());
                if let Some(seat) = ranking.get(index) {
                    line.show_player(game, *seat);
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
        fn on_resume_clicked(&self) {
            self.activate_with_path(Action::OpenGame);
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

widget_wrapper!(GameRow: gtk::Box; gtk::Orientable);

/// Who has won, and everybody's score.
fn scores(game: &Game) -> String {
    let outcome = (game.setup().players().len() > 1).then(|| status::outcome(game));
    let scores = game.ranking().into_iter().map(|seat| status::standing(game, seat));
    join::sentences(outcome.into_iter().chain(scores))
}

fn details(SavedGame { game, updated, chosen_dice, daily, .. }: &SavedGame) -> String {
    let progress = if game.is_over() { String::new() } else { status::round(game) };
    if let Some(daily) = daily {
        return join::with_dots([words::daily::title(*daily, dates::date(daily.day)), progress]);
    }
    join::with_dots([
        rule_sets::title(game.rules()),
        dates::local_date(*updated),
        status::dice_mark(*chosen_dice, game.setup().has_real_dice()),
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
