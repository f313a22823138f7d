//! What one person's page shows of their turn and their sheet. See `data/web/types.d.ts`.

use serde_json::{Value, json};

use super::{
    offers::{
        Offers,
        Wanted::{Play, Type},
    },
    overview,
    seating::SeatView,
};
use crate::{
    model::game::{BoxModel, BoxState, DiceInput, DieModel, GameModel, PlayerModel},
    rules::{Category, Correction, Entry, Face, Game, Move},
    words::{bonus, box_help, boxes, controls, join, numbers, phones, real_dice, status},
};

/// `news` is for a screen reader.
pub(super) fn seat_view(model: &GameModel, player: &PlayerModel, news: &str) -> SeatView {
    let (game, name, color) = (model.game(), player.name(), overview::color(player));
    let mut builder = Builder { model, game: &game, player, offers: Offers::default() };
    let turn = if player.active() { phones::your_turn() } else { String::new() };
    let view = json!({
        "name": name,
        "title": join::with_dots([name.clone(), turn]),
        "color": color,
        "isTurn": player.active(),
        "news": news,
        "status": builder.status(),
        "tray": builder.tray(),
        "sheet": builder.sheet(),
        "undo": builder.undo(),
    });
    let button =
        json!({"free": phones::play_as(&name), "taken": phones::has_joined(&name), "color": color});
    SeatView { name, button, view, offers: builder.offers }
}

struct Builder<'a> {
    model: &'a GameModel,
    game: &'a Game,
    player: &'a PlayerModel,
    offers: Offers,
}

impl Builder<'_> {
    fn status(&self) -> Value {
        let (game, seat) = (self.game, self.player.seat());
        let is_plain_turn = self.player.active() && !status::shows_five_alike(game);
        // Only the desktop can skip ahead.
        let has_prompt =
            !self.model.computers_turn() || (game.dice().is_none() && game.latest_box().is_some());
        let prompt = has_prompt.then(|| status::prompt_or(self.model.typing_prompt(), game, seat));
        json!({
            "round": if game.is_over() { String::new() } else { status::round(game) },
            "headline": if is_plain_turn { phones::your_turn() } else { status::headline(game) },
            "prompt": prompt.unwrap_or_default(),
        })
    }

    fn tray(&mut self) -> Value {
        let (model, is_turn, is_real) = (self.model, self.player.active(), self.model.real_dice());
        let five_alike =
            self.game.box_for_five_alike().filter(|_| is_turn && model.can_score_five_alike());
        let take = five_alike.map(|category| {
            let wanted = self.offers.add(true, "five-alike", Play(Move::Score(category)));
            json!({"label": controls::take_five_alike(self.game), "move": wanted})
        });
        let roll = if is_real { Type(DiceInput::RollAgain) } else { Play(Move::Roll) };
        let faces = Face::ALL.into_iter().filter(|_| is_real);
        json!({
            "dice": model.dice().iter().map(|die| self.die(die)).collect::<Value>(),
            "keypad": faces.map(|face| self.key(face)).collect::<Value>(),
            "erase": self.offers.add(is_turn && model.can_erase(), "erase", Type(DiceInput::Erase)),
            "roll": {
                "label": controls::roll(is_real, model.dice_to_roll(), model.can_roll() && take.is_none()),
                "move": self.offers.add(is_turn && model.can_roll(), "roll", roll),
            },
            "take": take,
            "rolls": (1..=u32::from(self.game.rules().rolls())).map(|roll| roll <= model.rolls_left()).collect::<Value>(),
            "rollsLeft": status::rolls_left(model.rolls_left()),
        })
    }

    fn die(&mut self, die: &DieModel) -> Value {
        let (place, allowed) = (die.place(), self.player.active() && die.can_toggle());
        let toggle = if die.real() {
            Type(DiceInput::Toggle(place as usize))
        } else {
            Play(die.toggle(self.game))
        };
        json!({
            "label": controls::die(place, die.face()),
            "description": controls::die_description(die.will_roll(), false, die.real()),
            "move": self.offers.add(allowed, format!("die-{}", place + 1), toggle),
            "face": overview::face(self.game.rules(), Face::new(die.face() as u8)),
            "willRoll": die.will_roll(),
            "rollCount": die.roll_count(),
        })
    }

    fn key(&mut self, face: Face) -> Value {
        let (name, wanted) = (format!("face-{}", face.pips()), Type(DiceInput::Face(face)));
        json!({
            "label": controls::enter_face(face),
            "move": self.offers.add(self.player.active(), name, wanted),
            "face": overview::face(self.game.rules(), Some(face)),
        })
    }

    fn sheet(&mut self) -> Value {
        let sheet = self.game.sheet(self.player.seat());
        let (upper, lower): (Vec<_>, Vec<_>) =
            self.player.boxes().iter().partition(|own| own.category().is_upper());
        let progress = bonus::progress(sheet);
        json!({
            "upper": upper.into_iter().map(|own| self.score_box(own)).collect::<Value>(),
            "lower": lower.into_iter().map(|own| self.score_box(own)).collect::<Value>(),
            "bonus": {
                "title": progress.title,
                "text": progress.figure,
                "remark": progress.remark,
                "spoken": progress.spoken,
            },
            "total": overview::total(sheet),
            "yahtzeeBonus": bonus::yahtzee_bonus(sheet),
        })
    }

    fn score_box(&mut self, own: &BoxModel) -> Value {
        let (rule, category, is_offered) =
            (own.rule().1, own.category(), own.state() == BoxState::Offered);
        let is_entered = own.can_score() && !is_offered;
        json!({
            "title": overview::box_title(own),
            "worth": rule.fixed_worth().map(numbers::points).unwrap_or_default(),
            "description": box_help::explanation(rule),
            "cell": overview::box_cell(own, own.state()),
            "move": self.offers.add(is_offered, category.id(), Play(Move::Score(category))),
            "choice": is_entered.then(|| self.choice_of_scores(category)),
        })
    }

    /// With real dice: what can be written in a box, or in place of what it holds.
    fn choice_of_scores(&mut self, category: Category) -> Value {
        let (seat, rules) = (self.player.seat(), self.game.rules());
        let before = self.game.sheet_before(seat, category);
        let mut entries = before.unwrap_or(*self.game.sheet(seat)).entries(category);
        entries.sort_by_key(|entry| entry.earns_bonus);
        let purpose = before.map(|_| real_dice::correction_title()).unwrap_or_default();
        let title = join::with_dots([boxes::name(rules, category), purpose]);
        let score = |entry: Entry| {
            let correction = before.map(|_| Correction::new(category, entry));
            let wanted = correction.map_or(Move::Write(entry), Move::Correct);
            let label = real_dice::score(rules, entry);
            let offer = self.offers.add(true, format!("{} {label}", category.id()), Play(wanted));
            match correction.and_then(|correction| self.consequences(&correction)) {
                None => json!({"label": label, "move": offer, "choice": null}),
                Some(lines) => {
                    let apply = json!({"label": real_dice::apply_correction(), "move": offer, "choice": null});
                    let choice = json!({"title": title, "lines": lines, "scores": [apply]});
                    json!({"label": label, "move": null, "choice": choice})
                }
            }
        };
        let scores: Value = entries.into_iter().map(score).collect();
        json!({"title": title, "lines": [], "scores": scores})
    }

    /// What a correction would change beside its own box. `None` if nothing.
    fn consequences(&self, correction: &Correction) -> Option<Vec<String>> {
        let (seat, rules) = (self.player.seat(), self.game.rules());
        let preview = self.game.preview(seat, correction).ok()?;
        let mut lines: Vec<_> =
            preview.consequences.iter().filter_map(|one| real_dice::change(rules, one)).collect();
        if lines.is_empty() {
            return None;
        }
        lines.insert(0, real_dice::consequences_title(rules, correction.entry));
        lines.push(real_dice::new_total(self.game.sheet(seat), &preview.sheet));
        Some(lines)
    }

    /// On the desktop anybody may undo; here only the person whose box it is.
    fn undo(&mut self) -> Option<String> {
        let (mut undone, seat) = (self.game.clone(), self.player.seat());
        let is_own =
            self.model.can_undo() && undone.play(seat, Move::Undo).is_ok() && undone.seat() == seat;
        self.offers.add(is_own, "undo", Play(Move::Undo))
    }
}
