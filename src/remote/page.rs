//! The files of `data/web`, which anybody may have: they say nothing of the game.

use axum::{Router, body::Bytes, http::header, routing::get};

use crate::words::{phones, players};

macro_rules! from_data {
    ($before:literal, [$($name:literal),+], $after:literal) => {
        [$(($name, include_str!(concat!("../../data/", $before, $name, $after)))),+]
    };
}

const SCRIPTS: [(&str, &str); 8] = from_data!(
    "web/",
    ["choice", "connection", "dom", "door", "game", "main", "sheet", "taps"],
    ".js"
);
const STYLES: [(&str, &str); 3] = from_data!("web/", ["page", "dice", "sheet"], ".css");
const APP_ICON: &str = include_str!("../../data/icons/io.github.fivefold.Fivefold.svg");

pub(super) fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    let file = |kind: &'static str, text: Bytes| get(([(header::CONTENT_TYPE, kind)], text));
    let styles: String = STYLES.iter().map(|(_, text)| *text).collect();
    let router = Router::new()
        .route("/", file("text/html; charset=utf-8", html().into()))
        .route("/style.css", file("text/css; charset=utf-8", styles.into()))
        .route("/icon.svg", file("image/svg+xml", APP_ICON.into()));
    SCRIPTS.into_iter().fold(router, |router, (name, text)| {
        router.route(&format!("/{name}.js"), file("text/javascript; charset=utf-8", text.into()))
    })
}

/// In the host's language.
fn html() -> String {
    let escape = |(name, text): (_, String)| (name, glib::markup_escape_text(&text).into());
    let words = phones::of_the_page().into_iter().map(escape);
    let direction = if players::language_runs_right_to_left() { "rtl" } else { "ltr" };
    let root = format!(r#"lang="{{language}}" dir="{direction}""#);
    let page = include_str!("../../data/web/index.html").replace(r#"lang="en" dir="ltr""#, &root);
    let texts: Vec<(&str, String)> = words.chain([("icons", icons())]).collect();
    let values: Vec<_> = texts.iter().map(|(name, text)| (*name, text as _)).collect();
    crate::i18n::fill(&page, &values).expect("the page has no other placeholders")
}

/// The windows' own, each as a template.
fn icons() -> String {
    let icons = from_data!(
        "icons/fivefold-",
        [
            "chance",
            "computer",
            "flush",
            "four-of-a-kind",
            "full-house",
            "full-house-same-color",
            "large-straight",
            "lock",
            "one-pair",
            "pad",
            "person",
            "small-straight",
            "three-of-a-kind",
            "trophy",
            "turn",
            "two-pairs",
            "two-pairs-same-color",
            "undo",
            "yahtzee"
        ],
        "-symbolic.svg"
    );
    icons.map(|(name, svg)| format!("<template id='icon-{name}'>{svg}</template>")).concat()
}

#[test]
fn the_page_has_all_its_words_and_a_picture_for_every_box() {
    use crate::rules::RuleSet;

    let html = html();
    assert!(!html.contains('{'), "{html}");
    for category in RuleSet::all().iter().flat_map(RuleSet::categories) {
        let icon = format!("id='icon-{}'", category.id());
        assert!(category.is_upper() || html.contains(&icon), "{icon}");
    }
}
