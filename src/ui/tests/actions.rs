use adw::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::harness::{find_all, new_game, player_window, show, texts, with_display};
use crate::{
    random_move::random_move,
    rules::{Game, Move, RuleSet},
    testing::run_until,
    ui::{
        dialogs::shortcuts_dialog,
        input::{
            actions::Action,
            shortcuts,
            shortcuts::{SHORTCUTS, Scope},
        },
    },
};

/// Every action that makes a move, with the move that it would make now.
fn moves(game: &Game) -> Vec<(Action, Move)> {
    let places = game.rules().all_dice().places();
    let dice =
        places.map(|place| (Action::ToggleDie(place), Move::Keep(game.kept().toggled(place))));
    let boxes =
        game.rules().categories().map(|category| (Action::Score(category), Move::Score(category)));
    [(Action::Roll, Move::Roll), (Action::Undo, Move::Undo)]
        .into_iter()
        .chain(dice)
        .chain(boxes)
        .collect()
}

#[test]
#[ignore = "needs a display"]
fn an_action_and_its_button_are_enabled_exactly_when_the_move_is_legal() {
    with_display(|application| {
        for (seed, id) in [(356_410, "official"), (2, "yatzy")] {
            let model = new_game(RuleSet::find(id).unwrap(), seed);
            let windows = [0, 1, 2].map(|index| player_window(application, &model, index));
            let buttons = windows.each_ref().map(find_all::<gtk::Button>);
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let mut undone = 0;
            loop {
                let game = model.game();
                for seat in game.setup().seats() {
                    for (action, wanted) in moves(&game) {
                        let moves_itself = !game.setup().is_person(seat) && wanted != Move::Undo;
                        let legal = game.check(seat, wanted).is_ok() && !moves_itself;
                        let name = Some(action.detailed_name().into());
                        let button = buttons[seat.index()]
                            .iter()
                            .find(|button| button.action_name() == name);
                        assert_eq!(windows[seat.index()].is_action_enabled(&action.name()), legal);
                        assert_eq!(button.unwrap().is_sensitive(), legal, "{action:?} in {game:?}");
                    }
                }
                if game.is_over() {
                    break;
                }
                let wanted = random_move(&game, &mut random);
                undone +=
                    usize::from(model.play(game.seat(), wanted).is_ok() && wanted == Move::Undo);
            }
            assert!(undone > 0);
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn a_die_s_button_makes_the_move_and_shows_it_in_every_window() {
    with_display(|application| {
        let model = new_game(RuleSet::standard(), 1);
        let windows = [0, 1].map(|index| player_window(application, &model, index));
        let dice = windows.each_ref().map(|window| {
            let buttons = find_all::<gtk::ToggleButton>(window).into_iter();
            buttons.filter(|button| button.has_css_class("die-button")).collect::<Vec<_>>()
        });
        Action::Roll.activate(&windows[0], None);
        dice[0][1].emit_clicked();
        dice[1][3].emit_clicked();
        assert_eq!(model.game().kept().places().collect::<Vec<_>>(), [1]);
        for dice in dice {
            let pressed: Vec<_> = dice.iter().map(gtk::ToggleButton::is_active).collect();
            assert_eq!(pressed, [true, false, true, true, true]);
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn no_move_is_made_behind_a_dialog() {
    with_display(|application| {
        let model = new_game(RuleSet::standard(), 1);
        let window = player_window(application, &model, 0);
        let dialog = shortcuts_dialog(RuleSet::standard());
        show(&window);
        dialog.present(Some(&window));
        Action::Roll.activate(&window, None);
        assert_eq!(model.game().dice(), None);
        dialog.force_close();
        run_until(|| window.visible_dialog().is_none());
        Action::Roll.activate(&window, None);
        assert!(model.game().dice().is_some());
    });
}

#[test]
#[ignore = "needs a display"]
fn every_key_of_the_table_is_listed_once_and_has_its_action() {
    with_display(|application| {
        let dialog = shortcuts_dialog(RuleSet::standard());
        let listed = find_all::<gtk::ShortcutLabel>(&dialog.child().unwrap());
        let listed: Vec<_> = listed.iter().map(|label| label.accelerator().unwrap()).collect();
        let table: Vec<_> = SHORTCUTS
            .iter()
            .map(|shortcut| shortcut.keys.accelerator(RuleSet::standard()))
            .collect();
        assert_eq!(listed, table);
        assert!(texts(&dialog.child().unwrap()).contains(&"Take back the last turn".into()));

        let window =
            player_window(application, &new_game(RuleSet::find("maxi-yatzy").unwrap(), 1), 0);
        let scopes = [Scope::Application, Scope::PlayArea, Scope::RolledDice, Scope::PrintableGame];
        let mut taken = Vec::new();
        for (keys, action) in scopes.into_iter().flat_map(shortcuts::triggers) {
            assert!(gtk::ShortcutTrigger::parse_string(&keys).is_some() && !taken.contains(&keys));
            let of_the_window = action.detailed_name().starts_with("win.");
            assert_eq!(window.has_action(&action.name()), of_the_window, "{action:?}");
            taken.push(keys);
        }
    });
}

#[test]
#[ignore = "needs a display"]
fn an_open_menu_gets_a_lost_focus_back() {
    with_display(|application| {
        let window = player_window(application, &new_game(RuleSet::standard(), 1), 0);
        show(&window);
        let button = find_all::<gtk::MenuButton>(&window).remove(0);
        button.popup();
        let menu = button.popover().unwrap();
        let is_in_menu = || GtkWindowExt::focus(&window).is_some_and(|own| own.is_ancestor(&menu));
        run_until(is_in_menu);
        GtkWindowExt::set_focus(&window, gtk::Widget::NONE);
        run_until(is_in_menu);
    });
}
