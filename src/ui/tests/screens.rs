use adw::prelude::*;

use super::harness::{await_frames, find_all, new_game, player_window, show, texts, with_display};
use crate::{
    config::APP_ID,
    model::{
        choices::RulesChoice,
        house_rules::RuleSetList,
        phones::PhonesModel,
        settings::{Pace, Settings},
        setup::{Lineup, SetupModel},
        worker::Job,
    },
    rules::{Level, Move, Player, RuleSet},
    store::{Folder, Store},
    testing::run_until,
    ui::{
        a11y::focus,
        dialogs::preferences_dialog,
        input::actions::Action,
        new_game::NewGameWindow,
        widgets::{Confetti, DieFace, JobPlaceholder},
    },
};

#[test]
#[ignore = "needs a display"]
fn the_game_s_icons_are_found() {
    with_display(|_| {
        let icons = gtk::IconTheme::for_display(&gtk::gdk::Display::default().unwrap());
        assert!(icons.has_icon(APP_ID) && icons.has_icon("fivefold-undo-symbolic"));
        let undo = |direction| {
            let icon = icons.lookup_icon(
                "fivefold-undo-symbolic",
                &[],
                16,
                1,
                direction,
                gtk::IconLookupFlags::empty(),
            );
            icon.file().unwrap().uri()
        };
        assert_ne!(undo(gtk::TextDirection::Rtl), undo(gtk::TextDirection::Ltr));
    });
}

#[test]
#[ignore = "needs a display"]
fn with_reduced_motion_dice_do_not_tumble_and_no_confetti_falls() {
    with_display(|application| {
        for moves in [false, true] {
            wish_for_motion(moves);
            // The first roll is five alike.
            let game = new_game(RuleSet::standard(), 356_410);
            let window = player_window(application, &game, 0);
            show(&window);
            let dice = find_all::<DieFace>(&window);
            let confetti = find_all::<Confetti>(&window).remove(0);
            game.play(game.game().seat(), Move::Roll).unwrap();
            await_frames(&window);
            let tumbled = dice.iter().any(|die| die.airborne() > 0.0);
            // With animations off, the confetti jumps to its end.
            let is_falling = confetti.progress() > 0.0 && confetti.progress() < 1.0;
            assert_eq!((tumbled, is_falling), (moves, moves));
            window.destroy();
        }
    });
}

/// Before GTK 4.22, the only way to ask for less motion is to turn all animations off.
fn wish_for_motion(moves: bool) {
    let settings = gtk::Settings::default().unwrap();
    let Some(setting) = settings.find_property("gtk-interface-reduced-motion") else {
        return settings.set_gtk_enable_animations(moves);
    };
    let choices = glib::EnumClass::with_type(setting.value_type()).unwrap();
    let choice = choices.to_value_by_nick(if moves { "no-preference" } else { "reduce" });
    settings.set_property_from_value(setting.name(), &choice.unwrap());
}

#[test]
#[ignore = "needs a display"]
fn the_word_under_a_kept_die_is_whole_and_clear_of_its_frame_in_every_language() {
    with_display(|application| {
        let game = new_game(RuleSet::standard(), 1);
        let window = player_window(application, &game, 0);
        window.set_default_width(360);
        show(&window);
        for wanted in [Move::Roll, Move::Keep(RuleSet::standard().all_dice())] {
            game.play(game.game().seat(), wanted).unwrap();
        }
        let mut words = find_all::<gtk::Label>(&window);
        words.retain(|label| label.label() == "Kept");
        let word = &words[0];
        let frame = words[0].ancestor(gtk::Button::static_type()).unwrap();
        for language in include_str!("../../../po/LINGUAS").lines() {
            let path = format!("{}/po/{language}.po", env!("CARGO_MANIFEST_DIR"));
            let catalogue = std::fs::read_to_string(path).unwrap();
            let (_, rest) = catalogue.split_once("msgid \"Kept\"\nmsgstr \"").unwrap();
            words.iter().for_each(|word| word.set_label(rest.split('"').next().unwrap()));
            await_frames(&window);
            let [line, frame] = [word.parent().unwrap(), frame.clone()]
                .map(|widget| widget.compute_bounds(&window).unwrap());
            assert!(!word.layout().is_ellipsized(), "{language}");
            assert!(frame.width() - line.width() >= 12.0, "{language}");
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn preferences_and_the_settings_follow_each_other() {
    with_display(|_| {
        let settings = Settings::in_memory(&[("pace", "fast".into())]);
        let dialogs = [(); 2].map(|()| preferences_dialog(&settings));
        let rows = dialogs.each_ref().map(|dialog| {
            let page = dialog.child().unwrap();
            (
                find_all::<adw::ComboRow>(&page).remove(0),
                find_all::<adw::SwitchRow>(&page)
                    .into_iter()
                    .find(|row| row.title() == "Coach")
                    .unwrap(),
            )
        });
        let [(pace, coach), (other_pace, other_coach)] = rows;
        let shown = pace.selected_item().and_downcast::<gtk::StringObject>().unwrap();
        assert_eq!((shown.string().as_str(), coach.is_active()), ("Fast", false));
        pace.set_selected(0);
        coach.set_active(true);
        assert_eq!((settings.pace(), settings.coach()), (Pace::Slow, true));
        run_until(|| other_pace.selected() == 0 && other_coach.is_active());
    });
}

#[test]
#[ignore = "needs a display"]
fn new_game_edits_its_model() {
    with_display(|application| {
        let players = vec![Player::person("Ada"), Player::person("")];
        let setup = SetupModel::new(&Lineup::new(RuleSet::standard().clone(), players, false));
        let home = tempfile::tempdir().unwrap();
        let store = Store::start(Folder::new(home.path()), |_| ());
        let rule_set_list = RuleSetList::new(&store, &Settings::in_memory(&[]));
        let window =
            NewGameWindow::new(application, &setup, &rule_set_list, &PhonesModel::default());
        show(&window);
        let seats = find_all::<adw::EntryRow>(&window);
        seats[1].set_text("HAL");
        seats[1].activate_action("seat.kind", Some(&"hard".into())).unwrap();
        seats[1].activate_action("seat.up", None).unwrap();
        ActionRowExt::activate(&find_all::<adw::ActionRow>(&window)[0]);
        let pages = find_all::<adw::NavigationView>(&window).remove(0);
        let rows = find_all::<adw::ActionRow>(&pages.visible_page().unwrap());
        ActionRowExt::activate(
            rows.iter().find(|row| row.title() == "Scandinavian Yatzy").unwrap(),
        );
        assert_eq!(pages.visible_page().unwrap().title(), "New Game");

        let players = vec![Player::computer("HAL", Level::Hard), Player::person("Ada")];
        assert_eq!(
            setup.lineup(),
            Lineup::new(RuleSet::find("yatzy").unwrap().clone(), players, false)
        );
        assert_eq!(
            [seats[0].text(), seats[0].title(), seats[1].title()],
            ["HAL", "Computer", "Player 2"]
        );

        seats[1].activate_action("seat.remove", None).unwrap();
        assert_eq!(find_all::<adw::EntryRow>(&window).len(), 1);
        assert!(!window.default_widget().unwrap().is_sensitive());
    });
}

#[test]
#[ignore = "needs a display"]
fn a_computer_that_cannot_move_says_so_and_offers_to_try_again() {
    with_display(|application| {
        let model = new_game(RuleSet::standard(), 1);
        let window = player_window(application, &model, 0);
        show(&window);
        let cleared = model.clone();
        Action::RetryComputer.add_to(application, move |_| cleared.set_computer_problem(""));
        assert!(!texts(&window).contains(&"Try Again".into()));

        model.set_computer_problem("It <b>cannot</b> move");
        assert!(texts(&window).contains(&"It <b>cannot</b> move".into()));
        let buttons = find_all::<gtk::Button>(&window);
        let retry = buttons.iter().find(|button| texts(*button) == ["Try Again"]).unwrap();
        retry.emit_clicked();
        assert!(!retry.is_visible());
    });
}

#[test]
#[ignore = "needs a display"]
fn a_page_whose_job_fails_says_so_in_place_of_the_spinner() {
    with_display(|_| {
        let job = Job::default();
        let placeholder: JobPlaceholder = glib::Object::builder().property("job", &job).build();
        let spinner = find_all::<gtk::Spinner>(&placeholder).remove(0);
        assert!(spinner.is_visible() && texts(&placeholder).is_empty());
        job.run(&job, || panic!("on purpose"), |_, (): ()| ());
        run_until(|| job.failed());
        assert_eq!(
            texts(&placeholder),
            ["This could not be worked out. This is a fault in Fivefold."]
        );
        assert!(!spinner.is_visible());
        job.run(&job, || (), |_, ()| ());
        run_until(|| !placeholder.is_visible());
    });
}

#[test]
#[ignore = "needs a display"]
fn new_games_move_the_choice_only_until_a_person_has_made_one() {
    with_display(|_| {
        let all = RuleSet::all().to_vec();
        let choice = RulesChoice::default();
        for suggested in &all[1..3] {
            choice.suggest(all.clone(), suggested);
            assert_eq!(choice.chosen(), *suggested);
        }
        choice.set_selected(3);
        choice.suggest(all.clone(), &all[2]);
        assert_eq!(choice.chosen(), all[3]);
    });
}

#[test]
#[ignore = "needs a display"]
fn a_closing_dialog_does_not_take_the_focus_back() {
    with_display(|application| {
        let window = player_window(application, &new_game(RuleSet::standard(), 1), 0);
        show(&window);
        let dialog = preferences_dialog(&Settings::in_memory(&[]));
        let has_focus =
            || GtkWindowExt::focus(&window).is_some_and(|focus| focus.is_ancestor(&dialog));
        dialog.present(Some(&window));
        run_until(|| dialog.child().is_some_and(|content| content.is_mapped()));
        await_frames(&window);
        assert!(has_focus());
        dialog.close();
        assert!(dialog.is_mapped() && !has_focus());
        focus::move_to_first_row(&dialog);
        assert!(!has_focus());
    });
}
