//! The files of `data/web`, which anybody may have: they say nothing of the game.

use axum::{Extension, Router, body::Bytes, http::header, response::Html, routing::get};

use super::languages::Language;
use crate::{
    embedded,
    words::{phones, players},
};

const STYLES: [&str; 6] = ["page.css", "door.css", "game.css", "dice.css", "sheet.css", "pad.css"];

pub(super) fn router<State: Clone + Send + Sync + 'static>() -> Router<State> {
    let file = |kind: &'static str, text: Bytes| get(([(header::CONTENT_TYPE, kind)], text));
    let icon = include_str!("../../data/icons/io.github.fivefold.Fivefold.svg");
    let mut router = Router::new()
        .route("/", get(async |Extension(language): Extension<Language>| Html(language.say(html))))
        .route("/style.css", file("text/css; charset=utf-8", STYLES.map(web_file).concat().into()))
        .route("/icon.svg", file("image/svg+xml", icon.into()));
    for &(name, text) in embedded::WEB_FILES.iter().filter(|(name, _)| name.ends_with(".js")) {
        router =
            router.route(&format!("/{name}"), file("text/javascript; charset=utf-8", text.into()));
    }
    router
}

fn web_file(name: &str) -> &'static str {
    embedded::WEB_FILES.iter().find(|(own, _)| *own == name).expect("it is in data/web").1
}

fn html() -> String {
    let escape = |(name, text): (_, String)| (name, glib::markup_escape_text(&text).into());
    let words = phones::of_the_page().into_iter().map(escape);
    let direction = if players::language_runs_right_to_left() { "rtl" } else { "ltr" };
    let root = format!(r#"lang="{{language}}" dir="{direction}""#);
    let page = web_file("index.html").replace(r#"lang="en" dir="ltr""#, &root);
    let texts: Vec<(&str, String)> = words.chain([("icons", icons())]).collect();
    let values: Vec<_> = texts.iter().map(|(name, text)| (*name, text as _)).collect();
    crate::i18n::fill(&page, &values).expect("the page has no other placeholders")
}

/// The windows' own, each as a template.
fn icons() -> String {
    embedded::icons()
        .map(|(name, svg)| format!("<template id='icon-{name}'>{svg}</template>"))
        .collect()
}

#[test]
fn the_page_has_all_its_words_and_a_picture_for_every_box() {
    use crate::rules::RuleSet;

    let html = html();
    assert!(!html.contains('{'), "{html}");
    for category in RuleSet::all().iter().flat_map(|rules| rules.categories()) {
        let icon = format!("id='icon-{}'", category.id());
        assert!(category.is_upper() || html.contains(&icon), "{icon}");
    }
}
