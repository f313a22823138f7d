//! What the computer has to show at one moment, and what a seated guest sees of it.

use crate::{
    model::{game::GameEvent, setup::Lineup},
    rules::{Attendance, Move, Player, RuleSet, Seat},
    view::{
        Input, LEAVE_GAME, PLAYER_COLORS, TableState, Wish,
        answers::{GuestGame, GuestLobby, LobbyPlayer, Notice},
        guest::{self, Overview, OwnView},
    },
    words::{
        head_start, join, narration, phones, players, real_dice, rule_sets, status, table_changes,
    },
};

#[derive(Default)]
pub(super) struct Scene {
    /// As they sit, no two of the same name.
    pub(super) players: Vec<TablePlayer>,
    pub(super) stage: Stage,
}

#[derive(Default)]
pub(super) enum Stage {
    #[default]
    Nothing,
    Lobby(Lobby),
    /// `event` has led to it.
    Game {
        table: TableState,
        event: Option<GameEvent>,
        milestone: Option<Box<Milestone>>,
    },
}

pub(super) struct Lobby {
    pub(super) lineup: Lineup,
    /// They have played before, and are not at the table.
    pub(super) known: Vec<String>,
    /// Whether a game waits behind it.
    pub(super) interrupts: bool,
}

pub(super) struct TablePlayer {
    /// Under the name that the host's windows show.
    pub(super) player: Player,
    /// `None` in a lobby.
    pub(super) seat: Option<Seat>,
    pub(super) has_left: bool,
}

/// An event that a page is to tell of, even if it has missed the state that came with it.
#[derive(Clone)]
pub(super) struct Milestone {
    pub(super) state: u64,
    pub(super) table: TableState,
    pub(super) event: GameEvent,
}

impl TablePlayer {
    pub(super) fn name(&self) -> &str {
        self.player.name()
    }

    pub(super) fn color(&self) -> usize {
        self.player.look.color.unwrap_or_default().into()
    }

    fn in_lobby(&self) -> LobbyPlayer {
        LobbyPlayer {
            name: self.name().to_owned(),
            color: PLAYER_COLORS[self.color()],
            icon: (!self.player.is_person()).then_some("computer"),
            emblem: players::emblem(self.name(), self.player.look.face),
        }
    }
}

impl Scene {
    pub(super) fn of_lobby(lobby: Lobby) -> Self {
        let waiting =
            |player: &Player| TablePlayer { player: player.clone(), seat: None, has_left: false };
        Self {
            players: lobby.lineup.players.iter().map(waiting).collect(),
            stage: Stage::Lobby(lobby),
        }
    }

    pub(super) fn of_game(
        table: TableState,
        event: Option<GameEvent>,
        milestone: Option<Box<Milestone>>,
    ) -> Self {
        let game = &*table.game;
        let seated = |&seat: &Seat| TablePlayer {
            player: game.setup().player(seat).renamed(players::name(game, seat)),
            seat: Some(seat),
            has_left: game.has_left(seat),
        };
        Self {
            players: table.seats.iter().map(seated).collect(),
            stage: Stage::Game { table, event, milestone },
        }
    }

    pub(super) fn table(&self) -> Option<&TableState> {
        if let Stage::Game { table, .. } = &self.stage { Some(table) } else { None }
    }

    pub(super) fn is_over(&self) -> bool {
        self.table().is_some_and(|table| table.game.is_over())
    }

    /// The person of that name, unless they have left.
    pub(super) fn person(&self, name: &str) -> Option<&TablePlayer> {
        self.players
            .iter()
            .find(|one| one.name() == name && one.player.is_person() && !one.has_left)
    }

    /// The game, and that person's seat in it.
    pub(super) fn seat_of(&self, name: &str) -> Option<(&TableState, Seat)> {
        self.table().zip(self.person(name)?.seat)
    }

    /// What that person's control does. `None` unless it is offered.
    pub(super) fn wish(&self, name: &str, control: &str) -> Option<Wish> {
        match self.seat_of(name) {
            Some((table, seat)) => guest::wish(table, seat, control),
            None => (control == LEAVE_GAME).then_some(Wish::Attend(Attendance::Left)),
        }
    }

    /// False for what the others' moves do not affect, and what does no harm if it comes twice.
    pub(super) fn is_tied_to_its_state(&self, wish: Wish) -> bool {
        let Stage::Game { table, .. } = &self.stage else { return false };
        match wish {
            // With real dice, a second Undo would take back a second turn.
            Wish::Input(Input::Play(Move::TakeBack)) => table.game.setup().has_real_dice(),
            Wish::Input(Input::Play(Move::Correct(_))) => false,
            Wish::Input(_) => true,
            Wish::Attend(_) | Wish::GiveUpSeat | Wish::Rematch => false,
        }
    }

    pub(super) fn rules(&self) -> &RuleSet {
        match &self.stage {
            Stage::Nothing => RuleSet::standard(),
            Stage::Lobby(lobby) => &lobby.lineup.rules,
            Stage::Game { table, .. } => table.game.rules(),
        }
    }

    pub(super) fn lobby_for(&self, name: &str) -> Option<GuestLobby> {
        let Stage::Lobby(Lobby { lineup, interrupts, .. }) = &self.stage else { return None };
        Some(GuestLobby {
            own: self.person(name)?.in_lobby(),
            message: if *interrupts {
                phones::game_on_hold()
            } else {
                phones::waiting_for_the_start()
            },
            rules: join::with_dots([
                rule_sets::title(&lineup.rules),
                status::dice_mark(lineup.dice_source),
            ]),
            players: self.players.iter().map(TablePlayer::in_lobby).collect(),
        })
    }

    /// `askers` want a rematch. The phone of `missing` is waited for.
    pub(super) fn game_for(
        &self,
        name: &str,
        askers: &[String],
        missing: Option<&str>,
    ) -> Option<GuestGame> {
        let Stage::Game { table, event, milestone } = &self.stage else { return None };
        // A computer rolls faster than a phone can speak.
        let is_too_fast = |event: &GameEvent| {
            matches!(event, GameEvent::Kept | GameEvent::Rolled) && table.game.is_computers_turn()
        };
        let news =
            event.filter(|event| !is_too_fast(event)).and_then(|event| event.describe(table));
        Some(GuestGame {
            own: OwnView::of(table, self.person(name)?.seat?),
            overview: Overview::of(table),
            news: news.unwrap_or_default(),
            notice: milestone.as_ref().and_then(|milestone| milestone.notice()),
            remark: missing.map_or_else(|| phones::rematch_asked(askers), phones::out_of_reach),
            has_asked_for_rematch: askers.iter().any(|asker| asker == name),
        })
    }
}

impl Milestone {
    /// `None` for an event that speaks for itself.
    pub(super) fn notice(&self) -> Option<Notice> {
        let game = &*self.table.game;
        let text = match self.event {
            GameEvent::Restarted if !game.has_begun() => join::sentences([
                phones::new_game_begun(!game.series.is_empty()),
                status::turn(game),
            ]),
            GameEvent::Undone if game.is_retaking() => table_changes::retaken(game),
            GameEvent::Undone if game.has_opponents() => {
                join::sentences([narration::box_taken_back(), status::turn(game)])
            }
            GameEvent::Joined(seat) => table_changes::joined(game, seat),
            GameEvent::Attended(seat) => table_changes::attendance(game, seat),
            GameEvent::HeadStart(seat) => head_start::changed(game, seat),
            GameEvent::Corrected(seat, category) => real_dice::corrected(game, seat, category),
            _ => String::new(),
        };
        (!text.is_empty()).then_some(Notice { state: self.state, text })
    }
}
