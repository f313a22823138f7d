use std::time::Instant;

use adw::prelude::*;

use super::harness::{find_all, new_game, player_window, show, texts, with_display};
use crate::{
    history::History,
    model::{
        explanation::Explanation,
        game::GameModel,
        history::Library,
        house_rules::RuleSetList,
        phones::{GuestItem, PhonesModel, Presence},
        practice::Course,
        settings::Settings,
        setup::{Lineup, SetupModel},
    },
    rules::{Category, Game, Move, Player, RuleSet, Sheet},
    store::{Folder, SavedGame, Store},
    strategy::{Advisor, Position},
    testing::run_until,
    ui::{
        dialogs::{DailyDialog, how_to_play, preferences_dialog, shortcuts_dialog},
        history::HistoryWindow,
        input::actions::Action,
        new_game::NewGameWindow,
        phones::PhonesDialog,
        practice::PracticeWindow,
        print::BlankPadDialog,
        review::{ReviewDialog, explanation_dialog},
        widget_tree::children,
    },
};

/// GTK lends its one tooltip to the window under the pointer.
fn is_tooltip(widget: &gtk::Widget) -> bool {
    widget.css_name() == "tooltip"
}

fn with_descendants(widget: gtk::Widget) -> Vec<glib::WeakRef<gtk::Widget>> {
    let own = children(&widget).filter(|child| !is_tooltip(child));
    own.flat_map(with_descendants).chain([widget.downgrade()]).collect()
}

#[track_caller]
fn await_freed(widgets: &[glib::WeakRef<gtk::Widget>]) {
    assert!(widgets.len() > 100);
    run_until(|| widgets.iter().all(|widget| widget.upgrade().is_none()));
}

#[test]
#[ignore = "needs a display"]
fn closed_windows_and_their_game_are_freed() {
    with_display(|application| {
        let lineup = Lineup::new(RuleSet::standard().clone(), vec![Player::person(""); 2], false);
        let model = new_game(RuleSet::standard(), 1);
        let home = tempfile::tempdir().unwrap();
        let store = Store::start(Folder::new(home.path()), |_| ());
        let rule_set_list = RuleSetList::new(&store, &Settings::in_memory(&[]));
        let library = Library::new(History::new(store));
        let windows: [gtk::Window; 3] = [
            HistoryWindow::new(application, &library).upcast(),
            NewGameWindow::new(
                application,
                &SetupModel::new(&lineup),
                &rule_set_list,
                &PhonesModel::default(),
            )
            .upcast(),
            player_window(application, &model, 0).upcast(),
        ];
        let mut widgets = Vec::new();
        for window in windows {
            show(&window);
            // The last window to have had the tooltip is the hardest to free. It gets it under
            // `tests/session`, but not if the pointer is elsewhere.
            let shown = Instant::now();
            run_until(|| {
                children(&window).any(|child| is_tooltip(&child)) || shown.elapsed().as_secs() >= 2
            });
            model.play(model.game().seat(), Move::Roll).unwrap();
            widgets.extend(with_descendants(window.clone().upcast()));
            window.destroy();
        }
        await_freed(&widgets);
        let weak = model.downgrade();
        drop(model);
        run_until(|| weak.upgrade().is_none());
    });
}

#[test]
#[ignore = "needs a display"]
fn the_practice_window_and_each_of_its_positions_are_freed() {
    with_display(|application| {
        let home = tempfile::tempdir().unwrap();
        let store = Store::start(Folder::new(home.path().join("games")), |_| ());
        let window = PracticeWindow::new(application, &Settings::in_memory(&[]));
        window.model().start_course(Course {
            history: History::new(store),
            name: "Ada".into(),
            rules: RuleSet::standard().clone(),
            topic: None,
        });
        show(&window);
        run_until(|| window.model().game().is_some());
        let first = window.model().game().unwrap().downgrade();
        window.model().next();
        run_until(|| first.upgrade().is_none());
        let widgets = with_descendants(window.clone().upcast());
        window.destroy();
        drop(window);
        await_freed(&widgets);
    });
}

#[test]
#[ignore = "needs a display"]
fn closed_dialogs_are_freed() {
    with_display(|application| {
        let window = player_window(application, &new_game(RuleSet::standard(), 1), 0);
        show(&window);
        let game =
            SavedGame::from_bytes(include_bytes!("../../../tests/data/format-1/simple.json"));
        let model = GameModel::new(game.unwrap().game);
        let game = model.game();
        let home = tempfile::tempdir().unwrap();
        let store = Store::start(Folder::new(home.path()), |_| ());
        let rule_set_list = RuleSetList::new(&store, &Settings::in_memory(&[]));
        let position =
            Position::new(Sheet::new(game.rules()), "11666".parse().unwrap(), 2).unwrap();
        let hint = Advisor::shared(game.rules()).hint(position, None);
        let phones = PhonesModel::default();
        phones.show_invitation(([127, 0, 0, 1], 1).into(), "BCDFGH");
        phones.show_guests(vec![GuestItem::new(
            RuleSet::standard(),
            &Player::person("Ada"),
            Presence::Connected,
        )]);
        let dialogs: [(adw::Dialog, &str); 8] = [
            (
                DailyDialog::new(History::new(store.clone()), vec!["Ada".into()], true).upcast(),
                "Not played",
            ),
            (explanation_dialog(&Explanation::new(game.rules(), &hint, None)), "Other Moves"),
            (PhonesDialog::new(&phones).upcast(), "Phone connected"),
            (BlankPadDialog::new(&rule_set_list, game.rules().clone()).upcast(), "Paper size"),
            (how_to_play::dialog(game.rules()), "Full House"),
            (shortcuts_dialog(RuleSet::standard()), "Say the dice"),
            (preferences_dialog(&Settings::in_memory(&[])), "Coach"),
            (ReviewDialog::new(&model, game.seat()).upcast(), "Worth a Second Look"),
        ];
        let mut widgets = Vec::new();
        for (dialog, text) in dialogs {
            dialog.present(Some(&window));
            run_until(|| texts(&dialog).contains(&text.into()));
            find_all::<adw::ExpanderRow>(&dialog).iter().for_each(|row| row.set_expanded(true));
            widgets.extend(with_descendants(dialog.clone().upcast()));
            dialog.force_close();
            run_until(|| window.visible_dialog().is_none());
        }
        await_freed(&widgets);
    });
}

#[test]
#[ignore = "needs a display"]
fn the_house_rules_dialog_and_its_page_are_freed() {
    with_display(|application| {
        let home = tempfile::tempdir().unwrap();
        let store = Store::start(Folder::new(home.path()), |_| ());
        store.move_from_settings(vec![r#"{"base": "yatzy"}"#.into()]);
        let settings = Settings::in_memory(&[]);
        let rule_set_list = RuleSetList::new(&store, &settings);
        let window = NewGameWindow::new(
            application,
            &SetupModel::new(&settings.lineup()),
            &rule_set_list,
            &PhonesModel::default(),
        );
        show(&window);
        run_until(|| rule_set_list.house().to_vec().len() == 1);
        for title in ["Simple Yahtzee", "New House Rules…"] {
            let rows = find_all::<adw::ActionRow>(&window);
            ActionRowExt::activate(rows.iter().find(|row| row.title() == title).unwrap());
        }
        run_until(|| texts(&window).contains(&"Perfect play averages 229.6".into()));
        let widgets = with_descendants(window.clone().upcast());
        window.destroy();
        drop(window);
        await_freed(&widgets);
    });
}

#[test]
#[ignore = "needs a display"]
fn the_lobby_is_freed_while_the_phones_play_on() {
    with_display(|application| {
        let home = tempfile::tempdir().unwrap();
        let settings = Settings::in_memory(&[]);
        let rule_set_list =
            RuleSetList::new(&Store::start(Folder::new(home.path()), |_| ()), &settings);
        let phones = PhonesModel::default();
        phones.show_invitation(([127, 0, 0, 1], 1).into(), "BCDFGH");
        let window = NewGameWindow::new(
            application,
            &SetupModel::new(&settings.lineup()),
            &rule_set_list,
            &phones,
        );
        show(&window);
        window.lobby().tell_of_arrival("Ada");
        phones.show_guests(vec![GuestItem::new(
            RuleSet::standard(),
            &Player::person("Ada"),
            Presence::Connected,
        )]);
        run_until(|| texts(&window).contains(&"Phone connected".into()));
        let widgets = with_descendants(window.clone().upcast());
        let lobby = window.lobby().downgrade();
        window.destroy();
        drop(window);
        await_freed(&widgets);
        assert!(lobby.upgrade().is_none() && !phones.on_screen());
    });
}

#[test]
#[ignore = "needs a display"]
fn a_game_with_real_dice_is_freed_while_its_scores_are_shown() {
    with_display(|application| {
        let setup = Lineup::new(RuleSet::standard().clone(), vec![Player::person("")], true);
        let model = GameModel::new(Game::new(setup.to_setup().unwrap(), 0));
        let window = player_window(application, &model, 0);
        let weak = model.downgrade();
        show(&window);
        Action::Score(Category::Chance).activate(&window, None);
        run_until(|| texts(&window).contains(&"30".into()));
        let widgets = with_descendants(window.clone().upcast());
        window.destroy();
        drop((window, model));
        await_freed(&widgets);
        run_until(|| weak.upgrade().is_none());
    });
}
