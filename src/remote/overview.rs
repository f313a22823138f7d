//! What every page shows alike: the standings, the pad and the result. See `data/web/types.d.ts`.

use serde_json::{Value, json};

use crate::{
    i18n::pgettext,
    model::game::{BoxModel, BoxState, GameModel, PlayerModel, SEAT_COLORS, box_look},
    rules::{Face, RuleSet, Sheet},
    words::{bonus, boxes, controls, narration, rule_sets, status},
};

pub(super) fn of(model: &GameModel) -> Value {
    let game = model.game();
    let columns: Value = model.players().iter().map(|player| standing(model, player)).collect();
    let standings = if model.over() {
        game.ranking().into_iter().map(|seat| standing(model, model.player(seat))).collect()
    } else {
        columns.clone()
    };
    // No personal bests: the history stays on the host.
    let result = [status::outcome(&game), model.tally()];
    json!({
        "standings": standings,
        "result": model.over().then_some(result),
        "rules": rule_sets::title(game.rules()),
        "columns": columns,
        "rows": rows(model),
    })
}

pub(super) fn color(player: &PlayerModel) -> &'static str {
    SEAT_COLORS[player.place() as usize]
}

/// `None` is a die that has not been rolled.
pub(super) fn face(rules: &RuleSet, face: Option<Face>) -> Value {
    let color = face.filter(|_| rules.has_colors()).map(Face::color);
    json!({"pips": face.map_or(0, Face::pips), "color": color})
}

pub(super) fn box_title(score_box: &BoxModel) -> Value {
    let ((rules, _), category) = (score_box.rule(), score_box.category());
    match category.face() {
        Some(own) => json!({"text": boxes::name(rules, category), "face": face(rules, Some(own))}),
        None => json!({"text": boxes::name(rules, category), "icon": category.id()}),
    }
}

/// The points of a box in `state`, with its accessible name.
pub(super) fn box_cell(score_box: &BoxModel, state: BoxState) -> Value {
    let (model, points) = (Some(score_box.clone()), score_box.points());
    json!({
        "text": if state == BoxState::Open { String::new() } else { points.to_string() },
        "spoken": box_look::name(model.clone(), state, points),
        "look": box_look::classes(model, state, points, score_box.latest(), score_box.fresh()),
    })
}

pub(super) fn total(sheet: &Sheet) -> Value {
    json!({"text": sheet.total().to_string(), "spoken": narration::total(sheet.total().into())})
}

fn standing(model: &GameModel, player: &PlayerModel) -> Value {
    let rank = model.over().then(|| player.rank());
    let icon = match (player.winner(), player.active(), player.computer()) {
        (true, ..) => "trophy",
        (_, true, _) => "turn",
        (.., true) => "computer",
        _ => "person",
    };
    json!({
        "name": player.name(),
        "total": player.total().to_string(),
        "spoken": controls::standing(&player.name(), player.total(), player.active(), rank),
        "color": color(player),
        "icon": icon,
        "isMarked": player.active() || player.winner(),
    })
}

fn rows(model: &GameModel) -> Vec<Value> {
    let (game, first) = (model.game(), &model.players()[0]);
    let row = |kind: &str, title: Value, cell: &dyn Fn(&PlayerModel, &Sheet) -> Value| {
        let cells = model.players().iter().map(|player| {
            let mut cell = cell(player, game.sheet(player.seat()));
            let own = cell["spoken"].as_str().unwrap_or_default();
            cell["spoken"] = narration::of_player(&player.name(), own).into();
            cell
        });
        json!({"kind": kind, "title": title, "cells": cells.collect::<Value>()})
    };
    let box_rows = first.boxes().iter().enumerate().map(|(index, score_box)| {
        row("", box_title(score_box), &|player, _| {
            let own = &player.boxes()[index];
            box_cell(own, box_look::as_written(own.state()))
        })
    });
    let mut rows: Vec<_> = box_rows.collect();
    let upper = game.rules().categories().filter_map(|category| category.face()).count();
    let title = bonus::progress(&Sheet::new(game.rules())).title;
    let progress = row("bonus", json!({"text": title}), &|_, sheet| {
        let progress = bonus::progress(sheet);
        json!({"text": progress.in_short, "spoken": progress.spoken})
    });
    rows.insert(upper, progress);
    if game.rules().yahtzee_bonus() > 0 {
        let title = boxes::yahtzee_bonus_title(game.rules());
        rows.push(row("bonus", json!({"text": title}), &|_, sheet| {
            let spoken = bonus::yahtzee_bonus_spoken(sheet.rules(), sheet.yahtzee_bonus());
            json!({"text": bonus::yahtzee_bonus_figure(sheet), "spoken": spoken})
        }));
    }
    rows.push(row("total", json!({"text": pgettext("sheet", "Total")}), &|_, sheet| total(sheet)));
    rows
}
