//! The actions of the application and its windows. `shortcuts` gives them their keys.
//!
//! Blueprint files name an action as [`Action::detailed_name`] gives it.

use gtk::{gio, prelude::*};

use crate::rules::{Category, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    NewGame,
    History,
    /// Asks who plays today's game.
    Daily,
    /// Takes a name, which may be empty for the person whose window is in use, and a date such as `2026-12-25`.
    PlayDay,
    /// Takes a name, which may be empty as above.
    Practice,
    /// Takes the same, and a topic.
    PracticeTopic,
    /// In practice; takes a topic, which is empty for all.
    ChooseTopic,
    /// In New Game.
    ChooseRules,

    /// Shares the game if it is not shared yet, and shows the invitation or the lobby.
    PlayOnPhones,
    /// The same, enabled only while the game is shared.
    ShowInvitation,
    /// Shares the game, or tries to again.
    StartSharing,
    NextNetwork,
    /// Takes a name.
    FreeSeat,
    /// Takes a name, and that player out of the lobby or the game.
    RemoveGuest,
    StopSharing,
    Preferences,
    HowToPlay,
    BlankPad,
    Shortcuts,
    About,
    Quit,
    Rematch,
    /// Pauses the game, and closes all of its windows.
    CloseGame,
    /// Asks a computer that could not move to try again.
    RetryComputer,
    /// Has the computers finish their turns at once.
    SkipAhead,
    /// Switches between one window and a window for each person.
    OneWindow,
    /// Presents the window of the next person to move.
    ShowTurn,
    /// Takes a player's place. Presents their window, or else the Players dialog.
    ShowPlayer,
    /// Opens the windows that the players need, and closes any others.
    ArrangeWindows,
    /// Takes a player's place, a color and a face.
    SetLook,
    /// Goes back to the game that a daily one has interrupted.
    ResumeKept,
    /// Takes the path of a stored game.
    Resume,
    /// Takes the seed of a game whose review is being shown.
    NoteReview,

    // Each move has an action of its own, so that it is enabled exactly while it is legal.
    Roll,
    ToggleDie(usize),
    Score(Category),
    ScoreAllAlike,
    Undo,
    /// With real dice, as are the next two.
    EnterFace(Face),
    EraseFace,
    CorrectScore,
    /// Takes a player's place, and the number of a row of the pad.
    CorrectBox,
    Players,
    /// Shows a hint, or puts it away.
    Hint,
    ApplyHint,
    /// Shows the figures behind a hint or a remark of the coach's.
    Explain,
    /// Puts away a hint or a remark of the coach's.
    CloseAdvice,
    /// Switches a narrow window between its sheet and the pad.
    ShowPad,
    FullScreen,
    Review,
    SayDice,
    SayStandings,
    SaySheet,

    /// In the history; takes the path of a stored game.
    OpenGame,
    /// In the history; takes the path of a stored game.
    ReviewGame,
    /// In the history; takes the path of a stored game.
    DeleteGame,

    Print,
    SavePdf,
    /// GTK's own.
    CloseWindow,
}

impl Action {
    /// The name with its group, such as `win.roll`.
    pub(crate) fn detailed_name(self) -> String {
        let name = match self {
            Self::NewGame => "app.new-game",
            Self::History => "app.history",
            Self::Daily => "app.daily",
            Self::PlayDay => "app.play-day",
            Self::Practice => "app.practice",
            Self::PracticeTopic => "app.practice-topic",
            Self::ChooseTopic => "win.topic",
            Self::ChooseRules => "win.choose-rules",
            Self::PlayOnPhones => "app.play-on-phones",
            Self::ShowInvitation => "app.show-invitation",
            Self::StartSharing => "app.start-sharing",
            Self::NextNetwork => "app.next-network",
            Self::FreeSeat => "app.free-seat",
            Self::RemoveGuest => "app.remove-guest",
            Self::StopSharing => "app.stop-sharing",
            Self::Preferences => "app.preferences",
            Self::HowToPlay => "app.how-to-play",
            Self::BlankPad => "app.blank-pad",
            Self::Shortcuts => "app.shortcuts",
            Self::About => "app.about",
            Self::Quit => "app.quit",
            Self::Rematch => "app.rematch",
            Self::CloseGame => "app.close-game",
            Self::RetryComputer => "app.retry-computer",
            Self::SkipAhead => "app.skip-ahead",
            Self::OneWindow => "app.one-window",
            Self::ShowTurn => "app.show-turn",
            Self::ShowPlayer => "app.show-player",
            Self::ArrangeWindows => "app.arrange-windows",
            Self::SetLook => "app.set-look",
            Self::ResumeKept => "app.resume-kept",
            Self::Resume => "app.resume",
            Self::NoteReview => "app.note-review",
            Self::Roll => "win.roll",
            Self::ToggleDie(place) => return format!("win.toggle-die-{}", place + 1),
            Self::Score(category) => return format!("win.score-{}", category.id()),
            Self::ScoreAllAlike => "win.score-all-alike",
            Self::CloseAdvice => "win.close-advice",
            Self::ShowPad => "win.show-pad",
            Self::FullScreen => "win.full-screen",
            Self::Undo => "win.undo",
            Self::EnterFace(face) => return format!("win.enter-{}", face.pips()),
            Self::EraseFace => "win.erase-face",
            Self::CorrectScore => "win.correct-score",
            Self::CorrectBox => "win.correct-box",
            Self::Players => "win.players",
            Self::Hint => "win.hint",
            Self::ApplyHint => "win.apply-hint",
            Self::Explain => "win.explain",
            Self::Review => "win.review",
            Self::SayDice => "win.say-dice",
            Self::SayStandings => "win.say-standings",
            Self::SaySheet => "win.say-sheet",
            Self::OpenGame => "win.open-game",
            Self::ReviewGame => "win.review-game",
            Self::DeleteGame => "win.delete-game",
            Self::Print => "game.print",
            Self::SavePdf => "game.save-pdf",
            Self::CloseWindow => "window.close",
        };
        name.to_owned()
    }

    /// The name within its group, such as `roll`.
    pub(crate) fn name(self) -> String {
        self.detailed_name().split('.').skip(1).collect()
    }

    /// Adds the action to `owner`, which `run` is given. The action does not keep `owner` alive.
    pub(crate) fn add_to<Owner: IsA<gio::ActionMap> + IsA<glib::Object>>(
        self,
        owner: &Owner,
        run: impl Fn(&Owner) + 'static,
    ) -> gio::SimpleAction {
        let action = gio::SimpleAction::new(&self.name(), None);
        add(owner, &action, move |owner, _| run(owner));
        action
    }

    /// The same for an action that takes a target.
    pub(crate) fn add_with_target_to<Owner, Target>(
        self,
        owner: &Owner,
        run: impl Fn(&Owner, Target) + 'static,
    ) where
        Owner: IsA<gio::ActionMap> + IsA<glib::Object>,
        Target: FromVariant,
    {
        let action = gio::SimpleAction::new(&self.name(), Some(&Target::static_variant_type()));
        add(owner, &action, move |owner, target| match target.and_then(Target::from_variant) {
            Some(target) => run(owner, target),
            None => log::warn!("{self:?} cannot take the target {target:?}"),
        });
    }

    /// Activates the action of `widget`, of one of its ancestors, or of the application.
    pub(crate) fn activate(self, widget: &impl IsA<gtk::Widget>, target: Option<glib::Variant>) {
        if let Err(error) = widget.activate_action(&self.detailed_name(), target.as_ref()) {
            log::error!("cannot activate {self:?}: {error}");
        }
    }
}

pub(crate) fn add<Owner: IsA<gio::ActionMap> + IsA<glib::Object>>(
    owner: &Owner,
    action: &gio::SimpleAction,
    run: impl Fn(&Owner, Option<&glib::Variant>) + 'static,
) {
    owner.add_action(action);
    let owner = owner.downgrade();
    action.connect_activate(move |_, target| {
        if let Some(owner) = owner.upgrade() {
            run(&owner, target);
        }
    });
}
