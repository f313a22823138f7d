//! "Are the dice fair?": each player's count of every face.

use adw::prelude::*;
use glib::BoxedAnyObject;
use gtk::gio;

use super::view;
use crate::{
    i18n::{gettext, gettext_f, ngettext_f},
    model::Shelf,
    rules::Player,
    store::fairness::{self, FaceCounts},
    ui::{
        chart::{Chart, Figure},
        rows, waiting,
    },
    words::{self, names, numbers},
};

/// `None` is the introduction.
type Item = Option<(Player, FaceCounts)>;

pub(super) fn fill(place: &adw::Bin, shelf: Shelf) {
    waiting::fill_later(place, move || fairness::face_counts(shelf.games()), page);
}

fn page(players: Vec<(Player, FaceCounts)>) -> gtk::Widget {
    let question = gettext("Are the Dice Fair?");
    if players.is_empty() {
        return view::empty(
            "fivefold-turn-symbolic",
            &question,
            &gettext("Roll a few, and every face is counted here"),
        );
    }
    let items: gio::ListStore = [None]
        .into_iter()
        .chain(players.into_iter().map(Some))
        .map(BoxedAnyObject::new::<Item>)
        .collect();
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(move |_, row| {
        let Some(row) = row.downcast_ref::<gtk::ListItem>() else { return };
        let Some(item) = row.item().and_downcast::<BoxedAnyObject>() else { return };
        let (title, chart, text) = match &*item.borrow::<Item>() {
            Some((player, counts)) => (names::with_level(player), Some(chart(*counts)), verdict(*counts)),
            None => (question.clone(), None, gettext("People and computers roll the same dice. The bars count each face from 1 to 6, and the dashed line is an even share.")),
        };
        let content = gtk::Box::new(gtk::Orientation::Vertical, 6);
        content.append(&rows::paragraph(&title, "heading"));
        chart.inspect(|chart| content.append(chart));
        content.append(&rows::paragraph(&text, "body"));
        row.set_activatable(false);

        row.set_accessible_label(&words::sentences([title, text]));
        row.set_child(Some(&content));
    });
    view::long_list(&items, &factory).1.upcast()
}

fn chart(counts: FaceCounts) -> Chart {
    let values = [
        ("counts", &words::series(counts.0.map(numbers::whole)) as _),
        ("expected", &numbers::whole(counts.expected()) as _),
    ];
    let in_words = gettext_f("Faces 1 to 6: {counts}. An even share is {expected}.", &values);
    Chart::new(Figure::Faces { counts: counts.0, expected: counts.expected() }, &in_words)
}

fn verdict(counts: FaceCounts) -> String {
    let reading = match counts.chance() {
        None => gettext("That is too few to tell anything."),
        Some(chance @ 0.05..) => gettext_f(
            "Nothing unusual: fair dice are at least this uneven {share} of the time.",
            &[("share", &numbers::percent(chance))],
        ),
        Some(0.001..) => gettext(
            "More uneven than usual, though fair dice do this to about one player in twenty.",
        ),
        Some(_) => gettext(
            "Fair dice are this uneven less than once in a thousand. Games started from the same seed repeat their dice, which can cause it.",
        ),
    };
    words::sentences([
        ngettext_f("{n} die rolled.", "{n} dice rolled.", counts.dice(), &[]),
        reading,
    ])
}
