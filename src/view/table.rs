//! A game in play, as each player sees it: the dice, the boxes, the status and the standings.

use std::sync::Arc;

use serde::Serialize;

use super::{Cell, FacePicture, Row};
use crate::{
    rules::{
        Attendance, BoxUse, Category, DiceInput, DieSet, Face, Game, IllegalMove, MAX_PLAYERS,
        Move, Played, Seat, Typing,
    },
    words::{
        controls, join, narration, players, real_dice, saved_rolls, series, status, table_changes,
    },
};

/// White text on each has a contrast of at least 4.5 to 1.
pub const PLAYER_COLORS: [&str; MAX_PLAYERS] =
    ["#1c6ace", "#1a7f4e", "#c64600", "#813d9c", "#c01c5a", "#0f7585", "#6e6e00", "#505a66"];

/// All that the table shows follows from this.
#[derive(Clone, Debug, PartialEq)]
pub struct TableState {
    pub game: Arc<Game>,
    /// By seat, so that half a roll of real dice waits while somebody takes a turn back.
    typings: [Typing; MAX_PLAYERS],
    /// Whether the dice are shown lowest first.
    pub sorts_dice: bool,
    /// From left to right. Players keep their places in a rematch.
    pub seats: Vec<Seat>,
    /// The last box that anybody has filled since the game was opened.
    pub fresh_box: Option<(Seat, Category)>,
    /// For each die as it is shown, the rolls that it has taken part in.
    roll_counts: Vec<u32>,
}

/// What a control does.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Play(Move),
    Type(DiceInput),
}

/// An input that is allowed now. A phone knows it only by its name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(as = "String"))]
#[serde(transparent)]
pub struct Offer {
    /// A control keeps it from state to state, so that quick taps can wait in line.
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) input: Input,
}

impl Offer {
    pub(super) fn new(name: impl Into<String>, input: Input) -> Self {
        Self { name: name.into(), input }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Control {
    pub label: String,
    /// Missing while the control is disabled.
    #[serde(rename = "move")]
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Die {
    #[serde(flatten)]
    pub control: Control,
    pub(crate) description: String,
    pub face: FacePicture,
    /// False while it is kept. A real die then waits for no face.
    pub will_roll: bool,
    /// Rises with each roll that it takes part in, even if its face stays the same.
    pub roll_count: u32,
}

/// Enters the face of a real die.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FaceKey {
    #[serde(flatten)]
    pub(crate) control: Control,
    pub(crate) face: FacePicture,
}

/// The dice and their buttons.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tray {
    pub dice: Vec<Die>,
    /// Empty unless the dice are real.
    pub(crate) keypad: Vec<FaceKey>,
    pub erase: Option<Offer>,
    pub roll: Control,
    /// Scores dice that are all alike, and is there only for them.
    pub take: Option<Control>,
    /// Whether each of the turn's own rolls is still to come.
    pub(crate) rolls: Vec<bool>,
    /// The mover's chips. Missing under rules without them.
    pub saved_rolls: Option<u8>,
    /// Whether Roll takes one of those.
    pub spends_saved_roll: bool,
    pub rolls_left: String,
}

/// One row of one player's column.
pub struct RowView {
    /// What is offered or written; 0 while a box is merely open.
    pub points: u16,
    /// What choosing it does.
    pub box_use: Option<BoxUse>,
    /// Only the player is shown what their dice would score.
    pub own: Cell,
    /// As the pad shows it to the others.
    pub public: Cell,
}

/// The lines over the dice.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    /// How the rematches stand; empty in a first game.
    pub series: String,
    /// Points out a 0 that may have been a slip; otherwise empty.
    pub slip: String,
    /// Empty once the game is over.
    pub round: String,
    pub headline: String,
    pub prompt: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub name: String,
    pub(crate) total: String,
    pub(crate) spoken: String,
    pub(crate) color: &'static str,
    /// A trophy or a computer, in place of the emblem.
    pub icon: Option<&'static str>,
    /// A person's face or initial.
    pub emblem: String,
    /// Stands under the name.
    pub note: String,
    pub has_left: bool,
    /// Whether they are to move, or have won.
    pub(crate) is_marked: bool,
}

impl TableState {
    pub fn new(game: Game) -> Self {
        Self {
            typings: Default::default(),
            sorts_dice: false,
            seats: game.places(),
            fresh_box: None,
            roll_counts: vec![0; game.rules().dice_count()],
            game: Arc::new(game),
        }
    }

    /// Changes nothing if the rules refuse the move.
    pub fn play(&mut self, seat: Seat, wanted: Move) -> Result<(), IllegalMove> {
        let moving = if wanted == Move::Undo { self.game.seat_to_undo(seat) } else { Some(seat) };
        Arc::make_mut(&mut self.game).play(seat, wanted)?;
        let leaves_turn_alone = matches!(wanted, Move::Correct(_) | Move::HeadStart(_));
        if let Some(moving) = moving.filter(|_| !leaves_turn_alone) {
            self.typings[moving.index()] = Typing::default();
        }
        Ok(())
    }

    /// True if a roll of real dice is now whole.
    pub fn type_die(&mut self, seat: Seat, input: DiceInput) -> Result<bool, IllegalMove> {
        self.typings[seat.index()].apply(Arc::make_mut(&mut self.game), seat, input)
    }

    /// That of the player whose turn it is.
    pub fn typing(&self) -> Typing {
        self.typings[self.game.seat().index()]
    }

    pub fn set_typing(&mut self, typing: Typing) {
        self.typings[self.game.seat().index()] = typing;
    }

    /// Those who have left lose their places.
    pub fn rematch(&mut self, seed: u64) {
        let before = self.game.setup();
        // A name that was left blank would stay with the seat.
        let named = players::with_unique_names(before.players());
        let game = self
            .game
            .reseated(|seat| named[seat.index()].clone())
            .expect("they are the same players");
        self.game = Arc::new(game.rematch(seed));
        self.typings = Default::default();
        self.seats = self.game.places();
    }

    /// Call after a roll.
    pub fn count_roll(&mut self) {
        let Some(Played::Roll { kept, .. }) = self.game.latest_move(self.game.seat()) else {
            return;
        };
        for (shown_at, place) in self.dice_order().into_iter().enumerate() {
            self.roll_counts[shown_at] += u32::from(!kept.contains(place));
        }
    }

    /// The places of the game's dice, in the order in which they are shown.
    pub fn dice_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = self.game.rules().all_dice().places().collect();
        if let Some(dice) = self.game.dice()
            && self.sorts_dice
            && !self.has_real_dice()
        {
            order.sort_by_key(|place| dice.faces()[*place]);
        }
        order
    }

    pub fn kept(&self) -> DieSet {
        self.typing().kept(&self.game)
    }

    pub fn dice_to_roll(&self) -> u32 {
        (self.game.rules().dice_count() - self.kept().count()) as u32
    }

    pub fn is_turn_of(&self, seat: Seat) -> bool {
        !self.game.is_over() && self.game.seat() == seat
    }

    pub fn roll_input(&self) -> Input {
        if self.has_real_dice() {
            Input::Type(DiceInput::RollAgain)
        } else {
            Input::Play(Move::Roll)
        }
    }

    /// Keeps the die that is shown at this place, or releases it.
    pub fn toggle_input(&self, shown_at: usize) -> Input {
        if self.has_real_dice() {
            return Input::Type(DiceInput::Toggle(shown_at));
        }
        Input::Play(Move::Keep(self.game.kept().toggled(self.dice_order()[shown_at])))
    }

    fn has_real_dice(&self) -> bool {
        self.game.setup().has_real_dice()
    }

    /// `None` unless the rules allow it.
    fn offer(&self, seat: Seat, name: impl Into<String>, input: Input) -> Option<Offer> {
        let allowed = match input {
            Input::Play(wanted) => self.game.check(seat, wanted),
            Input::Type(input) => self.typing().check(&self.game, seat, input),
        };
        // While a computer plays for somebody, their own controls do nothing.
        let is_present = self.game.attendance(seat) == Attendance::Present;
        (allowed.is_ok() && is_present).then(|| Offer::new(name, input))
    }

    pub fn tray(&self, seat: Seat) -> Tray {
        let game = &*self.game;
        let all_alike = game.box_for_all_alike().filter(|_| !self.typing().is_under_way());
        let take =
            all_alike.and_then(|own| self.offer(seat, "all-alike", Input::Play(Move::Score(own))));
        let roll = self.offer(seat, "roll", self.roll_input());
        let counts_dice = game.check(game.seat(), Move::Roll).is_ok() && take.is_none();
        let faces = Face::ALL.into_iter().filter(|_| self.has_real_dice());
        let order = self.dice_order().into_iter().enumerate();
        Tray {
            dice: order.map(|(shown_at, place)| self.die(seat, shown_at, place)).collect(),
            keypad: faces.map(|face| self.face_key(seat, face)).collect(),
            erase: self.offer(seat, "erase", Input::Type(DiceInput::Erase)),
            roll: Control {
                label: controls::roll(self.has_real_dice(), self.dice_to_roll(), counts_dice),
                offer: roll,
            },
            take: take
                .map(|offer| Control { label: controls::take_all_alike(game), offer: Some(offer) }),
            rolls: (1..=game.rules().rolls()).map(|roll| roll <= game.own_rolls_left()).collect(),
            saved_rolls: game.rules().saves_rolls().then(|| game.saved_rolls(game.seat())),
            spends_saved_roll: game.spends_saved_roll(),
            rolls_left: status::rolls_left(game),
        }
    }

    fn die(&self, seat: Seat, shown_at: usize, place: usize) -> Die {
        let face = self.typing().face(&self.game, place);
        let will_roll = !self.kept().contains(place);
        let offer = self.offer(seat, format!("die-{}", shown_at + 1), self.toggle_input(shown_at));
        Die {
            control: Control { label: controls::die(shown_at, face), offer },
            description: controls::die_description(will_roll, false, self.has_real_dice()),
            face: FacePicture::new(self.game.rules(), face),
            will_roll,
            roll_count: self.roll_counts[shown_at],
        }
    }

    fn face_key(&self, seat: Seat, face: Face) -> FaceKey {
        let offer =
            self.offer(seat, format!("face-{}", face.pips()), Input::Type(DiceInput::Face(face)));
        FaceKey {
            control: Control { label: controls::enter_face(face), offer },
            face: FacePicture::new(self.game.rules(), Some(face)),
        }
    }

    /// The column of the player in `seat`.
    pub fn column(&self, seat: Seat, rows: impl IntoIterator<Item = Row>) -> Vec<RowView> {
        let game = &*self.game;
        let name = players::name(game, seat);
        let own_turns = game.turns().filter(|turn| turn.seat == seat && !game.is_over());
        let latest_box = own_turns.filter_map(|turn| turn.category()).last();
        let view = |row: Row| {
            let mut view = self.row(seat, row);
            view.public.spoken = narration::of_player(&name, &view.public.spoken);
            let Some(category) = row.rule().map(|rule| rule.category()) else { return view };
            for look in [&mut view.own.look, &mut view.public.look] {
                if latest_box == Some(category) {
                    look.push_str(" latest");
                }
                if self.fresh_box == Some((seat, category)) {
                    look.push_str(" fresh");
                }
            }
            view
        };
        rows.into_iter().map(view).collect()
    }

    fn row(&self, seat: Seat, row: Row) -> RowView {
        let rules = self.game.rules();
        let sheet = self.game.sheet(seat);
        let written = row.cell(rules, sheet);
        let category = row.rule().map(|rule| rule.category());
        let box_use =
            category.and_then(|category| self.typing().box_use(&self.game, seat, category));
        let box_use = box_use.filter(|_| self.game.attendance(seat) == Attendance::Present);
        if let (Some(category), Some(BoxUse::Score(points))) = (category, box_use) {
            let own = Cell {
                text: points.to_string(),
                spoken: controls::offered_box(rules, category, points),
                look: if points == 0 { "box worthless" } else { "box offered" }.to_owned(),
            };
            return RowView { points, box_use, own, public: written };
        }
        RowView {
            points: row.points(sheet).unwrap_or_default(),
            box_use,
            own: written.clone(),
            public: written,
        }
    }

    /// As the player in `seat` reads it.
    pub fn status(&self, seat: Seat) -> Status {
        let game = &*self.game;
        let typing_prompt = self.typing_prompt().filter(|_| seat == game.seat());
        Status {
            series: series::progress(game),
            slip: table_changes::hasty_zero(game),
            round: if game.is_over() { String::new() } else { status::round(game) },
            headline: status::headline(game),
            prompt: typing_prompt.unwrap_or_else(|| status::prompt(game, seat)),
        }
    }

    /// What to do about the real dice that wait for a face.
    fn typing_prompt(&self) -> Option<String> {
        let game = &*self.game;
        if !self.has_real_dice() || self.dice_to_roll() == 0 {
            None
        } else if self.typing().check(game, game.seat(), DiceInput::RollAgain).is_ok() {
            Some(real_dice::correct_or_roll())
        } else if self.typing().is_under_way() || game.dice().is_some() {
            Some(real_dice::faces_to_type(self.dice_to_roll()))
        } else {
            None
        }
    }

    /// The dice as they are shown, for a screen reader.
    pub fn spoken_dice(&self) -> String {
        if !self.has_real_dice() {
            return narration::dice(&self.game, &self.dice_order());
        }
        let faces = self.kept().places().filter_map(|place| self.typing().face(&self.game, place));
        real_dice::typed(faces.collect(), self.dice_to_roll())
    }

    pub fn standing(&self, seat: Seat) -> Standing {
        let game = &*self.game;
        let name = players::name(game, seat);
        let total = game.sheet(seat).total();
        let rank = game.rank(seat).filter(|_| game.is_over()).map(|rank| rank as u32);
        let icon = match game.level(seat) {
            _ if game.has_won(seat) => Some("trophy"),
            // Afterwards, somebody who was away has their own face again.
            Some(_) if !game.is_over() || !game.setup().is_person(seat) => Some("computer"),
            _ => None,
        };
        let note =
            join::with_dots([saved_rolls::of_player(game, seat), table_changes::note(game, seat)]);
        let spoken = controls::standing(&name, total.into(), self.is_turn_of(seat), rank);
        let spoken =
            if note.is_empty() { spoken } else { join::with_commas([spoken, note.clone()]) };
        Standing {
            spoken,
            emblem: players::emblem(&name, game.setup().player(seat).look.face),
            name,
            note,
            has_left: game.has_left(seat),
            total: table_changes::marked_total(game, seat),
            color: PLAYER_COLORS[game.setup().color(seat)],
            icon,
            is_marked: self.is_turn_of(seat) || game.has_won(seat),
        }
    }
}
