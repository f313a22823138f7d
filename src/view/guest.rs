//! A game as one guest's phone shows it.

use serde::Serialize;

use super::{
    Cell, Input, Layout, Offer, Row, RowView, Standing, Status, Sums, TableState, Title, Tray,
    Wish, guest_choices,
};
use crate::{
    rules::{BoxUse, Move, Seat},
    words::{boxes, join, numbers, phones, rule_sets, series, status},
};

/// What every phone shows alike.
#[derive(Clone, Debug, Serialize)]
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

    status: Status,
    tray: Tray,
    sheet: OwnSheet,
    undo: Option<Offer>,
    /// Asks for the rematch, or takes over from a computer.
    next_step: Option<guest_choices::Button>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnSheet {
    first: Vec<Line>,
    second: Vec<Line>,
    /// The total, unless it is in one of the halves.
    below: Vec<Line>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Line {
    Box(Box<OwnBox>),
    Sum(SumLine),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SumLine {
    name: String,
    remark: String,
    cell: Cell,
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
    /// With real dice, in place of a move: the path of the choice that it opens.
    choice: Option<String>,
}

impl Overview {
    /// Personal bests stay on the host, with the history.
    pub fn of(table: &TableState) -> Self {
        let game = &*table.game;
        let standings = |seats: &[Seat]| seats.iter().map(|seat| table.standing(*seat)).collect();
        let layout = || Layout::pad(game.rules(), game.has_head_start()).rows();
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
    pub fn of(table: &TableState, seat: Seat) -> Self {
        let game = &*table.game;
        let Standing { name, color, .. } = table.standing(seat);
        let is_turn = table.is_turn_of(seat) && game.is_person(seat);
        let turn = if is_turn { phones::your_turn() } else { String::new() };
        let layout = Layout::sheet(game.rules());
        let below = if layout.has_total() { &[][..] } else { &[Row::Total] };
        let sums = Sums::of(game.rules(), game.sheet(seat));
        // On the desktop anybody may undo; here only the person whose box it is.
        let may_undo = game.check(seat, Move::TakeBack).is_ok();
        Self {
            title: join::with_dots([name.clone(), turn]),
            name,
            color,
            is_turn,

            status: own_status(table, seat),
            tray: table.tray(seat),
            sheet: OwnSheet {
                first: lines(table, seat, &sums, &layout.first),
                second: lines(table, seat, &sums, &layout.second),
                below: lines(table, seat, &sums, below),
            },
            undo: may_undo.then(|| Offer::new("undo", Input::Play(Move::TakeBack))),
            next_step: guest_choices::next_step(game, seat),
        }
    }

    /// What the control of this name does. `None` unless it is there, and enabled.
    fn input(&self, name: &str) -> Option<Input> {
        let Tray { dice, keypad, erase, roll, take, .. } = &self.tray;
        let mut offers = vec![&self.undo, erase, &roll.offer];
        offers.extend(take.iter().map(|take| &take.offer));
        offers.extend(dice.iter().map(|die| &die.control.offer));
        offers.extend(keypad.iter().map(|key| &key.control.offer));
        for line in self.sheet.first.iter().chain(&self.sheet.second) {
            if let Line::Box(own) = line {
                offers.push(&own.offer);
            }
        }
        offers.into_iter().flatten().find(|offer| offer.name == name).map(|offer| offer.input)
    }
}

/// What the control or the dialog's button of this name asks for. `None` unless it is offered now.
pub fn wish(table: &TableState, seat: Seat, name: &str) -> Option<Wish> {
    guest_choices::wish_at(&table.game, seat, name)
        .or_else(|| OwnView::of(table, seat).input(name).map(Wish::Input))
}

fn own_status(table: &TableState, seat: Seat) -> Status {
    let game = &*table.game;
    let mut status = table.status(seat);
    if table.is_turn_of(seat) && game.is_person(seat) && !game.shows_all_alike() {
        status.headline = phones::your_turn();
    }
    // Only the desktop can skip ahead, which the prompt would offer.
    let names_latest_box = game.dice().is_none() && game.latest_box().is_some();
    if game.is_computers_turn() && game.is_person(seat) && !names_latest_box {
        status.prompt.clear();
    }
    status
}

fn lines(table: &TableState, seat: Seat, sums: &Sums, rows: &[Row]) -> Vec<Line> {
    let game = &*table.game;
    let line = |(row, view): (&Row, RowView)| {
        let title = row.title(game.rules());
        let Some(rule) = row.rule() else {
            let remark = remark(*row, sums);
            let cell = Cell { look: row.kind().to_owned(), ..view.own };
            return Line::Sum(SumLine { name: title.text, remark, cell });
        };
        let category = rule.category();
        let is_offered = matches!(view.box_use, Some(BoxUse::Score(_)));
        Line::Box(Box::new(OwnBox {
            title,
            worth: row.worth().map(numbers::points).unwrap_or_default(),
            description: boxes::explanation(&rule),
            cell: view.own,
            offer: is_offered
                .then(|| Offer::new(category.id(), Input::Play(Move::Score(category)))),
            choice: guest_choices::of_box(game, seat, category, view.box_use),
        }))
    };
    rows.iter().zip(table.column(seat, rows.iter().copied())).map(line).collect()
}

fn remark(row: Row, sums: &Sums) -> String {
    match row {
        Row::Progress => sums.bonus.remark.clone(),
        Row::Total => join::with_dots([sums.head_start.clone(), sums.yahtzee_bonus.clone()]),
        _ => String::new(),
    }
}
