//! The actions of a player's window.
//!
//! A move's action is enabled while the model says that `Game::check` allows it and, except for
//! Undo and corrections, the application has enabled the window. Buttons get their sensitivity from
//! that.

use std::rc::Rc;

use adw::prelude::*;
use gtk::gio;

use super::entry_dialog::EntryDialog;
use crate::{
    model::{
        game::{BoxModel, BoxState, DiceInput, DieModel, GameEvent, GameModel, PlayerModel},
        items::Remark,
    },
    rules::{Category, Face, Move, Seat},
    ui::{
        a11y::{speech, stray_input},
        actions::{self, Action},
        review::ReviewDialog,
    },
    words::narration,
};

/// `enabled` says whether the application has enabled the window, and `player` whom it shows.
pub(super) fn install(
    window: &adw::ApplicationWindow,
    enabled: gtk::Expression,
    player: gtk::Expression,
    game: &GameModel,
) {
    let actions = Installer { window, enabled, player, game, decide: Rc::new(play) };
    actions.add_turn();
    let undo = actions.add_move(Action::Undo, |_| Some(Move::Undo));
    game.bind_property("can-undo", &undo, "enabled").sync_create().build();

    let hint = actions.add(Action::Hint, |_, game, _| {
        if game.hint().wanted() { game.cancel_hint() } else { game.request_hint() }
    });
    actions.enable_on_turn(&hint, &game.hint(), "available");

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
    let decide = Rc::new(move |_: &GameModel, _, wanted| decide(wanted));
    Installer { window, enabled, player, game, decide }.add_turn();
}

type Decide = Rc<dyn Fn(&GameModel, Seat, Move)>;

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
        let roll = if game.real_dice() {
            self.add_score_keeping();
            self.add_typing(Action::Roll, DiceInput::RollAgain)
        } else {
            self.add_move(Action::Roll, |_| Some(Move::Roll))
        };
        self.enable_on_turn(&roll, game, "can-roll");
        for die in game.dice() {
            self.add_die(die);
        }
        for (index, category) in game.game().rules().categories().enumerate() {
            self.add_box(index, category);
        }
        let five_alike = self.add_move(Action::ScoreFiveAlike, |game| {
            game.game().box_for_five_alike().map(Move::Score)
        });
        self.enable_on_turn(&five_alike, game, "can-score-five-alike");

        self.add(Action::CloseAdvice, |_, game, _| {
            game.cancel_hint();
            game.set_remark(None::<Remark>);
        });
        let apply_hint = self.add(Action::ApplyHint, |_, game, seat| {
            if let Err(error) = game.apply_hint(seat) {
                log::error!("the hint could be applied, but {error}");
            }
        });
        self.enable_on_turn(&apply_hint, &game.hint(), "can-apply");

        self.add_announcement(Action::SayDice, |game, _| game.spoken_dice());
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

    fn add_move(
        &self,
        action: Action,
        wanted: impl Fn(&GameModel) -> Option<Move> + 'static,
    ) -> gio::SimpleAction {
        let decide = self.decide.clone();
        self.add(action, move |_, game, seat| {
            if let Some(wanted) = wanted(game) {
                decide(game, seat, wanted);
            }
        })
    }

    fn add_typing(&self, action: Action, input: DiceInput) -> gio::SimpleAction {
        self.add(action, move |_, game, seat| type_dice(game, seat, input))
    }

    /// What only a game with real dice has.
    fn add_score_keeping(&self) {
        for face in Face::ALL {
            let enter = self.add_typing(Action::EnterFace(face), DiceInput::Face(face));
            self.enabled.bind(&enter, "enabled", glib::Object::NONE);
        }
        let erase = self.add_typing(Action::EraseFace, DiceInput::Erase);
        self.enable_on_turn(&erase, self.game, "can-erase");
        let correct = self.add(Action::CorrectScore, |window, game, _| {
            if let Some((seat, category)) = game.game().latest_box() {
                EntryDialog::show(window, game, seat, category);
            }
        });
        self.game.bind_property("can-undo", &correct, "enabled").sync_create().build();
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
            if game.real_dice() {
                type_dice(game, seat, DiceInput::Toggle(place));
            } else {
                play(game, seat, game.dice()[place].toggle(&game.game()));
            }
        });
        self.enable_on_turn(&action, die, "can-toggle");
    }

    fn add_box(&self, index: usize, category: Category) {
        let decide = self.decide.clone();
        let action = self.add(Action::Score(category), move |window, game, seat| {
            if game.player(seat).boxes()[index].state() == BoxState::Offered {
                decide(game, seat, Move::Score(category));
            } else {
                EntryDialog::show(window, game, seat, category);
            }
        });
        let own_box = glib::closure!(move |_: Option<glib::Object>, player: PlayerModel| {
            player.boxes()[index].clone()
        });
        let own_box = gtk::ClosureExpression::new::<BoxModel>([&self.player], own_box);
        let conditions = [
            own_box.chain_property::<BoxModel>("can-score").upcast(),
            self.enabled.clone(),
            self.game.property_expression_weak("over").upcast(),
        ];
        // After the game it is nobody's turn, but a score of real dice can still be corrected.
        let is_enabled =
            glib::closure!(|_: Option<glib::Object>,
                            can_score: bool,
                            enabled: bool,
                            over: bool| can_score && (enabled || over));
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
        let (game, player) = (self.game.downgrade(), self.player.clone());
        actions::add(self.window, action, move |window, _| {
            // An accelerator reaches the window through an open dialog.
            if let Some(game) = game.upgrade()
                && let Some(player) = player.evaluate_as::<PlayerModel, _>(glib::Object::NONE)
                && window.visible_dialog().is_none()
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

fn play(game: &GameModel, seat: Seat, wanted: Move) {
    match game.play(seat, wanted) {
        Ok(()) if matches!(wanted, Move::Keep(_)) => {}
        Ok(()) => stray_input::block_second_click(),
        Err(error) => log::error!("the action for {wanted:?} was enabled, but {error}"),
    }
}

fn type_dice(game: &GameModel, seat: Seat, input: DiceInput) {
    match game.type_dice(seat, input) {
        // Within a roll, two quick taps are two dice.
        Ok(GameEvent::Rolled) => stray_input::block_second_click(),
        Ok(_) => {}
        Err(error) => log::error!("the action for {input:?} was enabled, but {error}"),
    }
}
