//! What a phone is sent. Every text is ready to show, in the host's language.
//!
//! `data/web/types.d.ts` is generated from these types, and a test says how.

use serde::Serialize;

use super::{
    Cell, Control, Input, Layout, Offer, Row, RowView, Standing, Status, Sums, TableState, Title,
    Tray,
};
use crate::{
    rules::{BoxUse, Category, Correction, Entry, Game, Move, Seat},
    words::{boxes, join, numbers, phones, real_dice, rule_sets, series, status},
};

/// The answer to `GET /state`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct Answer {
    pub version: u64,
    /// For a guest whose seat is in the running game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GuestGame>,
    /// For any other; empty while no game is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<SeatChoice>>,
}

/// The answer to `POST /seat`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TakenSeat {
    pub secret: String,
}

/// The answer to `POST /move`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// What the next move is to name.
    pub state: u64,
    /// False if it has only kept or typed a die, so that the next tap may follow at once.
    pub is_decisive: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SeatChoice {
    pub name: String,
    pub is_free: bool,
    pub button: SeatButton,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatButton {
    pub free: String,
    pub(crate) taken: String,
    pub(crate) color: &'static str,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestGame {
    /// What a move has to name.
    pub state: u64,
    pub own: OwnView,
    pub overview: Overview,
}

/// What every phone shows alike.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    standings: Vec<Standing>,
    /// Who has won, and then the wins of the series; missing until the game is over.
    result: Option<[String; 2]>,
    rules: String,
    columns: Vec<Standing>,
    rows: Vec<PadRow>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PadRow {
    kind: &'static str,
    title: Title,
    cells: Vec<Cell>,
}

/// One person's turn and sheet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OwnView {
    pub name: String,
    title: String,
    color: &'static str,
    is_turn: bool,
    /// For a screen reader.
    news: String,
    status: Status,
    tray: Tray,
    sheet: OwnSheet,
    undo: Option<Offer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnSheet {
    upper: Vec<OwnBox>,
    lower: Vec<OwnBox>,
    #[serde(flatten)]
    sums: Sums,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnBox {
    title: Title,
    worth: String,
    description: String,
    cell: Cell,
    #[serde(rename = "move")]
    offer: Option<Offer>,
    /// With real dice, in place of a move.
    choice: Option<ScoreChoice>,
}

/// With real dice: what can be written in a box, or in place of what it holds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ScoreChoice {
    title: String,
    /// What else a correction would change.
    lines: Vec<String>,
    scores: Vec<ScoreButton>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ScoreButton {
    #[serde(flatten)]
    control: Control,
    /// Asks first, in place of a move.
    choice: Option<ScoreChoice>,
}

impl Overview {
    /// Personal bests stay on the host, with the history.
    pub fn of(table: &TableState) -> Self {
        let game = &*table.game;
        let standings = |seats: &[Seat]| seats.iter().map(|seat| table.standing(*seat)).collect();
        let layout = || Layout::pad(game.rules()).rows();
        let columns: Vec<_> =
            table.seats.iter().map(|seat| table.column(*seat, layout())).collect();
        let row = |(index, row): (usize, Row)| PadRow {
            kind: row.kind(),
            title: row.title(game.rules()),
            cells: columns.iter().map(|column| column[index].public.clone()).collect(),
        };
        Self {
            standings: if game.is_over() {
                standings(&game.ranking())
            } else {
                standings(&table.seats)
            },
            result: game.is_over().then(|| [status::outcome(game), series::tally(game)]),
            rules: rule_sets::title(game.rules()),
            columns: standings(&table.seats),
            rows: layout().enumerate().map(row).collect(),
        }
    }
}

impl OwnView {
    pub fn of(table: &TableState, seat: Seat, news: &str) -> Self {
        let game = &*table.game;
        let Standing { name, color, .. } = table.standing(seat);
        let is_turn = table.is_turn_of(seat) && game.is_person(seat);
        let turn = if is_turn { phones::your_turn() } else { String::new() };
        let layout = Layout::sheet(game.rules());
        // On the desktop anybody may undo; here only the person whose box it is.
        let may_undo = game.check(seat, Move::TakeBack).is_ok();
        Self {
            title: join::with_dots([name.clone(), turn]),
            name,
            color,
            is_turn,
            news: news.to_owned(),
            status: own_status(table, seat),
            tray: table.tray(seat),
            sheet: OwnSheet {
                upper: own_boxes(table, seat, &layout.upper),
                lower: own_boxes(table, seat, &layout.lower),
                sums: Sums::of(game.rules(), game.sheet(seat)),
            },
            undo: may_undo.then(|| Offer::new("undo", Input::Play(Move::TakeBack))),
        }
    }

    /// The button that takes this seat.
    pub fn button(&self) -> SeatButton {
        SeatButton {
            free: phones::play_as(&self.name),
            taken: phones::has_joined(&self.name),
            color: self.color,
        }
    }

    /// What the control of this name does. `None` unless it is there, and enabled.
    pub fn input(&self, name: &str) -> Option<Input> {
        let Tray { dice, keypad, erase, roll, take, .. } = &self.tray;
        let mut offers = vec![&self.undo, erase, &roll.offer];
        offers.extend(take.iter().map(|take| &take.offer));
        offers.extend(dice.iter().map(|die| &die.control.offer));
        offers.extend(keypad.iter().map(|key| &key.control.offer));
        for own in self.sheet.upper.iter().chain(&self.sheet.lower) {
            offers.push(&own.offer);
            offers.extend(own.choice.iter().flat_map(ScoreChoice::offers));
        }
        offers.into_iter().flatten().find(|offer| offer.name == name).map(|offer| offer.input)
    }
}

fn own_status(table: &TableState, seat: Seat) -> Status {
    let game = &*table.game;
    let mut status = table.status(seat);
    if table.is_turn_of(seat) && game.is_person(seat) && !game.shows_five_alike() {
        status.headline = phones::your_turn();
    }
    // Only the desktop can skip ahead, which the prompt would offer.
    let names_latest_box = game.dice().is_none() && game.latest_box().is_some();
    if game.is_computers_turn() && game.is_person(seat) && !names_latest_box {
        status.prompt.clear();
    }
    status
}

fn own_boxes(table: &TableState, seat: Seat, rows: &[Row]) -> Vec<OwnBox> {
    let game = &*table.game;
    let own_box = |(row, view): (&Row, RowView)| {
        let rule = row.rule()?;
        let category = rule.category();
        let is_offered = matches!(view.box_use, Some(BoxUse::Score(_)));
        let is_entered = view.box_use.is_some() && !is_offered;
        Some(OwnBox {
            title: row.title(game.rules()),
            worth: row.worth().map(numbers::points).unwrap_or_default(),
            description: boxes::explanation(&rule),
            cell: view.own,
            offer: is_offered
                .then(|| Offer::new(category.id(), Input::Play(Move::Score(category)))),
            choice: is_entered.then(|| ScoreChoice::of(game, seat, category)),
        })
    };
    rows.iter().zip(table.column(seat, rows.iter().copied())).filter_map(own_box).collect()
}

impl ScoreChoice {
    fn of(game: &Game, seat: Seat, category: Category) -> Self {
        let before = game.sheet_before(seat, category);
        let mut entries = before.unwrap_or(*game.sheet(seat)).entries(category);
        entries.sort_by_key(|entry| entry.earns_bonus);
        let purpose = before.map(|_| real_dice::correction_title()).unwrap_or_default();
        let title = join::with_dots([boxes::name(game.rules(), category), purpose]);
        let button = |entry: Entry| {
            let correction = before.map(|_| Correction::new(category, entry));
            let wanted = correction.map_or(Move::Write(entry), Move::Correct);
            let label = real_dice::score(game.rules(), entry);
            let offer = Some(Offer::new(format!("{} {label}", category.id()), Input::Play(wanted)));
            let Some(lines) =
                correction.and_then(|correction| consequences(game, seat, &correction))
            else {
                return ScoreButton { control: Control { label, offer }, choice: None };
            };
            let apply = Control { label: real_dice::apply_correction(), offer };
            let scores = vec![ScoreButton { control: apply, choice: None }];
            let question = Self { title: title.clone(), lines, scores };
            ScoreButton { control: Control { label, offer: None }, choice: Some(question) }
        };
        let scores = entries.into_iter().map(button).collect();
        Self { title, lines: Vec::new(), scores }
    }

    fn offers(&self) -> Vec<&Option<Offer>> {
        let further = self.scores.iter().flat_map(|score| &score.choice).flat_map(Self::offers);
        self.scores.iter().map(|score| &score.control.offer).chain(further).collect()
    }
}

/// What a correction would change beside its own box. `None` if nothing.
fn consequences(game: &Game, seat: Seat, correction: &Correction) -> Option<Vec<String>> {
    let preview = game.preview(seat, correction).ok()?;
    let changes =
        preview.consequences.iter().filter_map(|one| real_dice::change(game.rules(), one));
    let mut lines: Vec<_> = changes.collect();
    if lines.is_empty() {
        return None;
    }
    lines.insert(0, real_dice::consequences_title(game.rules(), correction.entry));
    lines.push(real_dice::new_total(game.sheet(seat), &preview.sheet));
    Some(lines)
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeMap, env, fs};

    use ts_rs::{Config, TS, TypeVisitor};

    use super::*;

    /// The TypeScript of a type and of all that it holds, by name.
    #[derive(Default)]
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<Type: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new().with_large_int("number");
            if Type::output_path().is_some() && !self.0.contains_key(&Type::ident(&config)) {
                let code = format!(
                    "\n{}export {}\n",
                    Type::docs().unwrap_or_default(),
                    Type::decl(&config)
                );
                self.0.insert(Type::ident(&config), code.replace(" \n", "\n"));
                Type::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_page_has_the_types_that_it_is_sent() {
        let mut all = Declarations::default();
        all.visit::<Answer>();
        all.visit::<TakenSeat>();
        all.visit::<Outcome>();
        let head = "// biome-ignore-all format: generated from src/view, by `FIVEFOLD_WRITE_TYPES=1 cargo test`.\n";
        let types = head.to_owned() + &all.0.into_values().collect::<String>();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/web/types.d.ts");
        if env::var_os("FIVEFOLD_WRITE_TYPES").is_some() {
            fs::write(path, &types).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap() == types,
            "set FIVEFOLD_WRITE_TYPES=1 to update {path}"
        );
    }
}
