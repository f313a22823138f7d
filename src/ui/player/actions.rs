//! The actions of a player's window.
//!
//! A move's action is enabled while the model says that `Game::check` allows it and, except for
//! Undo and corrections, the application has enabled the window. Buttons get their sensitivity from
//! that.

use std::rc::Rc;

use adw::prelude::*;
use gtk::gio;

use super::{entry_dialog::EntryDialog, players_dialog::PlayersDialog};
use crate::{
    model::{
        explanation::Remark,
        game::{DieModel, GameModel, PlayerModel, RowModel},
    },
    rules::{BoxRule, Category, DiceInput, Face, Move, Seat},
    ui::{
        a11y::speech,
        input::{actions, actions::Action, stray_input},
        review::{ReviewDialog, explanation_dialog},
    },
    view::{Input, Row},
    words::{hint, narration},
};

/// `enabled` says whether the application has enabled the window, and `player` whom it shows.
pub(super) fn install(
    window: &adw::ApplicationWindow,
    enabled: gtk::Expression,
    player: gtk::Expression,
    game: &GameModel,
) {
    let actions = Installer { window, enabled, player, game, decide: Rc::new(apply) };
    actions.add_turn();
    let undo = actions.add_input(Action::Undo, Input::Play(Move::Undo));
    game.bind_property("can-undo", &undo, "enabled").sync_create().build();

    let hint = actions.add(Action::Hint, |window, game, _| {
        if game.hint().wanted() {
            game.cancel_hint();
            speech::announce_after_focus(window, hint::hidden());
        } else {
            game.request_hint();
        }
    });
    actions.enable_on_turn(&hint, &game.hint(), "available");

    let players = actions.add(Action::Players, |window, game, seat| {
        PlayersDialog::new(game, seat).present(Some(window))
    });
    players.set_enabled(!game.is_daily());

    if !game.real_dice() {
        let review = actions.add(Action::Review, |window, game, seat| {
            ReviewDialog::new(game, seat).present(Some(window));
        });
        game.bind_property("over", &review, "enabled").sync_create().build();
    }
}

/// Only those of the turn at hand. A roll or a box goes to `decide`, and is not played.
pub(super) fn install_for_practice(
    window: &adw::ApplicationWindow,
    game: &GameModel,
    decide: impl Fn(Move) + 'static,
) {
    let enabled = gtk::ConstantExpression::new(true).upcast();
    let player = game.property_expression_weak("mover").upcast();
    let decide = Rc::new(move |_: &GameModel, _, input| {
        if let Input::Play(wanted) = input {
            decide(wanted);
        }
    });
    Installer { window, enabled, player, game, decide }.add_turn();
}

type Decide = Rc<dyn Fn(&GameModel, Seat, Input)>;

struct Installer<'a> {
    window: &'a adw::ApplicationWindow,
    enabled: gtk::Expression,
    player: gtk::Expression,
    game: &'a GameModel,
    /// Takes every move but a change of the kept dice.
    decide: Decide,
}

impl Installer<'_> {
    fn add_turn(&self) {
        let game = self.game;
        if game.real_dice() {
            self.add_score_keeping();
        }
        let roll = self.add_input(Action::Roll, game.table().roll_input());
        self.enable_on_turn(&roll, game, "can-roll");
        for die in game.dice() {
            self.add_die(die);
        }
        for rule in game.game().rules().boxes() {
            self.add_box(*rule);
        }
        let decide = self.decide.clone();
        let all_alike = self.add(Action::ScoreAllAlike, move |_, game, seat| {
            if let Some(category) = game.game().box_for_all_alike() {
                decide(game, seat, Input::Play(Move::Score(category)));
            }
        });
        self.enable_on_turn(&all_alike, game, "can-score-all-alike");

        self.add(Action::CloseAdvice, |_, game, _| {
            game.cancel_hint();
            game.set_remark(None::<Remark>);
        });
        self.add(Action::Explain, |window, game, _| {
            if let Some(explanation) = game.explanation() {
                explanation_dialog(&explanation).present(Some(window));
            }
        });
        let apply_hint = self.add(Action::ApplyHint, |_, game, seat| {
            if let Err(error) = game.apply_hint(seat) {
                log::error!("the hint could be applied, but {error}");
            }
        });
        self.enable_on_turn(&apply_hint, &game.hint(), "can-apply");

        self.add_announcement(Action::SayDice, |game, _| game.table().spoken_dice());
        self.add_announcement(Action::SayStandings, |game, _| narration::standings(&game.game()));
        self.add_announcement(Action::SaySheet, |game, seat| narration::sheet(&game.game(), seat));
    }

    fn add(
        &self,
        action: Action,
        run: impl Fn(&adw::ApplicationWindow, &GameModel, Seat) + 'static,
    ) -> gio::SimpleAction {
        let action = gio::SimpleAction::new(&action.name(), None);
        self.connect(&action, run);
        action
    }

    fn add_input(&self, action: Action, input: Input) -> gio::SimpleAction {
        let decide = self.decide.clone();
        self.add(action, move |_, game, seat| decide(game, seat, input))
    }

    /// What only a game with real dice has.
    fn add_score_keeping(&self) {
        for face in Face::ALL {
            let enter = self.add_input(Action::EnterFace(face), Input::Type(DiceInput::Face(face)));
            self.enabled.bind(&enter, "enabled", glib::Object::NONE);
        }
        let erase = self.add_input(Action::EraseFace, Input::Type(DiceInput::Erase));
        self.enable_on_turn(&erase, self.game, "can-erase");
        let correct = self.add(Action::CorrectScore, |window, game, _| {
            if let Some((seat, category)) = game.game().latest_box() {
                EntryDialog::show(window, game, seat, category);
            }
        });
        let game = self.game.downgrade();
        Action::CorrectBox.add_with_target_to(
            self.window,
            move |window, (place, row): (u32, u32)| {
                let Some(game) = game.upgrade() else { return };
                let Some(player) = game.players().get(place as usize).cloned() else { return };
                let rule = player.rows().get(row as usize).and_then(|model| model.row().rule());
                let is_filled = |category: &Category| {
                    game.game().sheet(player.seat()).written(*category).is_some()
                };
                if let Some(category) = rule.map(|rule| rule.category()).filter(is_filled) {
                    EntryDialog::show(window, &game, player.seat(), category);
                }
            },
        );
        self.game.bind_property("can-correct", &correct, "enabled").sync_create().build();
    }

    /// The action's state says whether the die will be rolled, and presses its button.
    fn add_die(&self, die: &DieModel) {
        let place = die.place() as usize;
        let name = Action::ToggleDie(place).name();
        let action = gio::SimpleAction::new_stateful(&name, None, &true.to_variant());
        die.bind_property("will-roll", &action, "state")
            .transform_to(|_, will_roll: bool| Some(will_roll.to_variant()))
            .sync_create()
            .build();
        self.connect(&action, move |_, game, seat| {
            apply(game, seat, game.table().toggle_input(place))
        });
        self.enable_on_turn(&action, die, "can-toggle");
    }

    fn add_box(&self, rule: BoxRule) {
        let category = rule.category();
        let decide = self.decide.clone();
        let action = self.add(Action::Score(category), move |window, game, seat| {
            if game.player(seat).row(Row::Box(rule)).is_offered() {
                decide(game, seat, Input::Play(Move::Score(category)));
            } else {
                EntryDialog::show(window, game, seat, category);
            }
        });
        let own_box = glib::closure!(move |_: Option<glib::Object>, player: PlayerModel| {
            player.row(Row::Box(rule)).clone()
        });
        let own_box = gtk::ClosureExpression::new::<RowModel>([&self.player], own_box);
        let conditions = [
            own_box.chain_property::<RowModel>("can-choose").upcast(),
            self.enabled.clone(),
            self.game.property_expression_weak("over").upcast(),
        ];
        // After the game it is nobody's turn, but a score of real dice can still be corrected.
        let is_enabled =
            glib::closure!(|_: Option<glib::Object>,
                            can_choose: bool,
                            enabled: bool,
                            over: bool| can_choose && (enabled || over));
        gtk::ClosureExpression::new::<bool>(conditions, is_enabled).bind(
            &action,
            "enabled",
            glib::Object::NONE,
        );
    }

    fn add_announcement(&self, action: Action, words: fn(&GameModel, Seat) -> String) {
        self.add(action, move |window, game, seat| {
            speech::announce(window, &words(game, seat));
        });
    }

    fn connect(
        &self,
        action: &gio::SimpleAction,
        run: impl Fn(&adw::ApplicationWindow, &GameModel, Seat) + 'static,
    ) {
        // Weak, because GTK's tooltip keeps a closed window's actions alive.
        let game = self.game.downgrade();
        let player = self.player.clone();
        actions::add(self.window, action, move |window, _| {
            // An accelerator reaches the window through an open dialog.
            if let Some(game) = game.upgrade()
                && let Some(player) = player.evaluate_as::<PlayerModel, _>(glib::Object::NONE)
                && window.visible_dialog().is_none()
                // The window of a player who has gone stays while the Players dialog is open.
                && game.players().contains(&player)
            {
                run(window, &game, player.seat());
            }
        });
    }

    /// Enables `action` while the window is enabled and this `property` of `model` is true.
    fn enable_on_turn(
        &self,
        action: &gio::SimpleAction,
        model: &impl IsA<glib::Object>,
        property: &str,
    ) {
        let conditions = [self.enabled.clone(), model.property_expression_weak(property).upcast()];
        let both = glib::closure!(|_: Option<glib::Object>, one: bool, other: bool| one && other);
        gtk::ClosureExpression::new::<bool>(conditions, both).bind(
            action,
            "enabled",
            glib::Object::NONE,
        );
    }
}

fn apply(game: &GameModel, seat: Seat, input: Input) {
    match game.apply(seat, input) {
        Ok(event) if event.is_decisive() => stray_input::block_second_click(),
        // Two quick taps are two dice.
        Ok(_) => {}
        Err(error) => log::error!("the action for {input:?} was enabled, but {error}"),
    }
}
