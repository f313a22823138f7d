use adw::prelude::*;

use super::harness::{find_all, new_game, player_window, show, texts, with_display};
use crate::{
    config::APP_ID,
    model::{
        job::Job,
        settings::{Pace, Settings},
        setup::{Lineup, SetupModel},
    },
    rules::{Level, Player, RuleSet},
    testing::run_until,
    ui::{
        actions::Action, dialogs::PreferencesDialog, new_game::NewGameWindow,
        widgets::JobPlaceholder,
    },
};

#[test]
fn the_game_s_icons_are_found() {
    with_display(|_| {
        let icons = gtk::IconTheme::for_display(&gtk::gdk::Display::default().unwrap());
        assert!(icons.has_icon(APP_ID) && icons.has_icon("fivefold-undo-symbolic"));
    });
}

#[test]
fn preferences_and_the_settings_follow_each_other() {
    with_display(|_| {
        let settings = Settings::in_memory(&[("pace", "fast".into())]);
        let dialogs = [(); 2].map(|()| PreferencesDialog::new(&settings));
        let rows = dialogs.each_ref().map(|dialog| {
            let page = dialog.visible_page().unwrap();
            (
                find_all::<adw::ComboRow>(&page).remove(0),
                find_all::<adw::SwitchRow>(&page).remove(0),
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
fn new_game_edits_its_model() {
    with_display(|application| {
        let players = vec![Player::person("Ada"), Player::person("")];
        let setup = SetupModel::new(&Lineup { rules: RuleSet::standard(), players });
        let window = NewGameWindow::new(application, &setup);
        show(&window);
        let seats = find_all::<adw::EntryRow>(&window);
        seats[1].set_text("HAL");
        seats[1].activate_action("seat.kind", Some(&"hard".into())).unwrap();
        seats[1].activate_action("seat.up", None).unwrap();
        ActionRowExt::activate(&find_all::<adw::ActionRow>(&window)[3]);

        let players = vec![Player::computer("HAL", Level::Hard), Player::person("Ada")];
        assert_eq!(setup.lineup(), Lineup { rules: RuleSet::find("yatzy").unwrap(), players });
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
