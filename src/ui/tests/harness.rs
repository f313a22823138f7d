//! Runs a widget test in a process of its own, and finds widgets for it.

use std::{env, process::Command, sync::Mutex, thread};

use adw::prelude::*;
use gtk::gio;

use crate::{
    model::game::GameModel,
    rules::{Game, Level, Player, RuleSet, Setup},
    testing::run_until,
    ui::{player::PlayerWindow, start_up, widget_tree::children},
};

const IS_CHILD: &str = "FIVEFOLD_WIDGET_TEST";

/// The test's own process gives GTK its one thread, a scratch home, and fatal warnings.
pub(super) fn with_display(test: impl FnOnce(&adw::Application)) {
    if env::var_os(IS_CHILD).is_some() {
        return test(&start_application());
    }
    let name = thread::current().name().expect("a test's thread has its name").to_owned();
    // Windows of two tests would cover each other.
    static DISPLAY: Mutex<()> = Mutex::new(());
    let _turn = DISPLAY.lock();
    let home = tempfile::tempdir().unwrap();
    let mut child = Command::new(env::current_exe().unwrap());
    child.args([&name, "--exact", "--include-ignored", "--nocapture"]).env(IS_CHILD, "1");
    for variable in ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"]
    {
        child.env(variable, home.path());
    }
    if let (None, Some(real_home)) = (env::var_os("XAUTHORITY"), env::home_dir()) {
        child.env("XAUTHORITY", real_home.join(".Xauthority"));
    }
    child.envs([
        ("G_DEBUG", "fatal-warnings"),
        ("GSETTINGS_BACKEND", "memory"),
        ("GSK_RENDERER", "cairo"),
        ("GTK_A11Y", "test"),
        ("LC_ALL", "C.UTF-8"),
    ]);
    let output = child.output().unwrap();
    let [said, complained] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success() && said.contains("1 passed"), "{said}{complained}");
}

fn start_application() -> adw::Application {
    gtk::init().expect("this test needs a display");
    let application = adw::Application::builder().flags(gio::ApplicationFlags::NON_UNIQUE).build();
    start_up::register(&application);
    application.register(gio::Cancellable::NONE).unwrap();
    start_up::set_up_appearance();
    application
}

/// Ada and Ben, and then a computer.
pub(super) fn new_game(rules: &RuleSet, seed: u64) -> GameModel {
    let players =
        vec![Player::person("Ada"), Player::person("Ben"), Player::computer("HAL", Level::Easy)];
    GameModel::new(Game::new(Setup::new(rules, players).unwrap(), seed))
}

/// Enabled as the application does it.
pub(super) fn player_window(
    application: &adw::Application,
    game: &GameModel,
    index: usize,
) -> PlayerWindow {
    let player = &game.players()[index];
    let window = PlayerWindow::new(application, game, player);
    window.fill();
    if !player.computer() {
        player.bind_property("active", &window, "enabled").sync_create().build();
    }
    window
}

pub(super) fn show(window: &impl IsA<gtk::Window>) {
    window.present();
    run_until(|| window.as_ref().width() > 0);
}

/// Waits until what has changed has been laid out, and animations have begun.
pub(super) fn await_frames(window: &impl IsA<gtk::Widget>) {
    let clock = window.frame_clock().unwrap();
    let before = clock.frame_counter();
    clock.begin_updating();
    run_until(|| clock.frame_counter() > before + 2);
    clock.end_updating();
}

/// `widget` and all below it that are of this kind, in the order of the tree.
pub(super) fn find_all<Kind: IsA<gtk::Widget>>(widget: &impl IsA<gtk::Widget>) -> Vec<Kind> {
    let own = widget.as_ref().clone().downcast().ok();
    own.into_iter().chain(children(widget).flat_map(|child| find_all(&child))).collect()
}

/// The text of every visible label.
pub(super) fn texts(widget: &impl IsA<gtk::Widget>) -> Vec<String> {
    let labels = find_all::<gtk::Label>(widget).into_iter().filter(WidgetExt::is_visible);
    labels.map(|label| label.text().into()).collect()
}
