//! The application object. It owns the session, the store and the settings, and opens windows.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashSet,
    marker::PhantomData,
    path::PathBuf,
    rc::Rc,
    sync::LazyLock,
};

use adw::{prelude::*, subclass::prelude::*};
use glib::subclass::Signal;
use gtk::gio;

use super::{
    game_to_open::GameToOpen, narrator, player_windows::PlayerWindows, shared_shape::monitor_of,
    sharing::Sharing, sound, sound::Speaker,
};
use crate::{
    config::APP_ID,
    history::{History, looks, looks::Looks},
    i18n::gettext,
    model::{
        game::GameEvent,
        history::Library,
        house_rules::RuleSetList,
        practice::Exercise,
        settings::{Settings, WindowShape},
        setup::{Lineup, SetupModel},
        worker,
    },
    rules::{DiceSource, Game, Look, random_seed},
    session::{Autosave, Session, SolverSource},
    store::Store,
    ui::{history::HistoryWindow, new_game::NewGameWindow, practice::PracticeWindow, start_up},
};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Application)]
    pub(crate) struct Application {
        pub(super) settings: Settings,
        /// The one game that is being played.
        pub(super) running: RefCell<Option<(Rc<Session>, Rc<PlayerWindows>)>>,
        pub(super) games_opened: Cell<u64>,
        /// The seeds of the games whose reviews have been shown.
        pub(super) reviewed: RefCell<HashSet<u64>>,
        pub(super) speaker: Rc<Speaker>,
        pub(super) sharing: Rc<Sharing>,
        pub(super) history: OnceCell<History>,
        pub(super) rule_set_list: OnceCell<RuleSetList>,
        pub(super) library: OnceCell<Library>,
        /// Why the disk is not up to date; empty while it is.
        #[property(get, set)]
        save_problem: RefCell<String>,
        /// Whether the running game is over, and is no daily one.
        #[property(get, set)]
        can_rematch: Cell<bool>,
        /// The file of the game that a daily one has interrupted.
        pub(super) kept_game: RefCell<Option<PathBuf>>,
        #[property(get = |this: &Self| this.kept_game.borrow().is_some())]
        has_kept_game: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Application {
        const NAME: &str = "FivefoldApplication";
        type Type = super::Application;
        type ParentType = adw::Application;
    }

    impl ApplicationImpl for Application {
        fn startup(&self) {
            self.parent_startup();
            start_up::set_up_appearance();
            // Quitting saves the game; dying of the signal would not.
            for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
                let application = self.obj().clone();
                glib_unix::unix_signal_add_local_once(signal, move || application.quit());
            }
        }

        fn shutdown(&self) {
            self.sharing.pause();
            self.obj().close_game();
            self.obj().store().end_undo();
            let store = self.obj().store().clone();
            // The next start goes back to the game that a daily one has interrupted.
            if let Some((id, _)) = self.kept_game.take().and_then(|path| store.open(path).ok()) {
                store.set_open_game(Some(id));
            }
            if !store.flush() && !store.put_aside() {
                log::warn!("quitting with changes that could not be saved anywhere");
            }
            self.settings.flush();
            self.parent_shutdown();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Application {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    // A review sends it. Unlike an action, it can carry a whole game.
                    Signal::builder("try-again").param_types([Exercise::static_type()]).build(),
                    // Once the windows of a game that has been played before are there.
                    Signal::builder("resumed").build(),
                ]
            });
            &*SIGNALS
        }
    }

    impl GtkApplicationImpl for Application {
        fn window_added(&self, window: &gtk::Window) {
            self.parent_window_added(window);
            // GTK's tooltip keeps a closed window's actions, which would tell the freed window
            // of every change.
            if let Some(window) = window.downcast_ref::<gtk::ApplicationWindow>() {
                window.connect_destroy(|window| {
                    window.list_actions().iter().for_each(|name| window.remove_action(name));
                });
            }
        }

        fn window_removed(&self, window: &gtk::Window) {
            self.parent_window_removed(window);
            if window.is::<NewGameWindow>() {
                self.obj().update_lobby();
            }
        }
    }

    impl AdwApplicationImpl for Application {}
}

glib::wrapper! {
    pub(crate) struct Application(ObjectSubclass<imp::Application>)
        @extends adw::Application, gtk::Application, gio::Application,
        @implements gio::ActionGroup, gio::ActionMap;
}

impl Application {
    pub(super) fn new() -> Self {
        glib::Object::builder()
            .property("application-id", APP_ID)
            .property("flags", gio::ApplicationFlags::HANDLES_COMMAND_LINE)
            .build()
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.imp().settings
    }

    pub(super) fn sharing(&self) -> &Rc<Sharing> {
        &self.imp().sharing
    }

    pub(super) fn session(&self) -> Option<Rc<Session>> {
        self.imp().running.borrow().as_ref().map(|(session, _)| session.clone())
    }

    fn player_windows(&self) -> Option<Rc<PlayerWindows>> {
        self.imp().running.borrow().as_ref().map(|(_, windows)| windows.clone())
    }

    pub(super) fn window<Kind: IsA<gtk::Window>>(&self) -> Option<Kind> {
        self.windows().into_iter().find_map(|window| window.downcast().ok())
    }

    pub(super) fn set_store(&self, store: Store) {
        self.imp().history.get_or_init(|| History::new(store)).set_looks(self.settings().looks());
    }

    pub(super) fn history(&self) -> &History {
        self.imp().history.get().expect("set at start-up")
    }

    pub(super) fn store(&self) -> &Store {
        self.history().store()
    }

    pub(super) fn rule_set_list(&self) -> &RuleSetList {
        self.imp().rule_set_list.get_or_init(|| RuleSetList::new(self.store(), self.settings()))
    }

    pub(super) fn games_opened(&self) -> u64 {
        self.imp().games_opened.get()
    }

    pub(super) fn show_new_game(&self) -> NewGameWindow {
        let window = self.window().unwrap_or_else(|| {
            let setup = SetupModel::new(&self.settings().lineup());
            setup.set_looks(self.settings().looks());
            setup.set_one_window(self.settings().one_window());
            setup.find_known_names(self.history().clone());
            let window =
                NewGameWindow::new(self, &setup, self.rule_set_list(), &self.sharing().model);
            window.connect_start(glib::clone!(
                #[weak(rename_to = application)]
                self,
                move |window| application.start_from(window)
            ));
            let shape = self.settings().window_shape();
            window.set_maximized(shape.maximized);
            window.set_fullscreened(shape.fullscreen);
            window
        });
        self.update_lobby();
        self.present_over_game(&window);
        window
    }

    /// Guests come to New Game while its lobby is open, or while there is no game to go to.
    pub(super) fn update_lobby(&self) {
        let window = self.window::<NewGameWindow>();
        let window = window.filter(|window| window.in_lobby() || self.session().is_none());
        self.sharing().set_lobby(window.map(|window| window.lobby()));
    }

    /// Opens a dialog over the window in use, unless that already has one.
    pub(super) fn show_dialog<Dialog: IsA<adw::Dialog>>(&self, build: impl FnOnce() -> Dialog) {
        if let Some(window) = self.active_window().and_downcast::<adw::ApplicationWindow>()
            && window.visible_dialog().is_none()
        {
            build().present(Some(&window));
        }
    }

    /// The game takes over the set-up, and the screen if New Game fills it.
    fn start_from(&self, window: &NewGameWindow) {
        let settings = self.settings();
        let setup = window.model();
        let running = self.session().map(|session| session.model().game());
        self.close_game();
        settings.set_lineup(&setup.lineup());
        settings.set_one_window(setup.one_window());
        let shape = WindowShape {
            maximized: window.is_maximized(),
            fullscreen: window.is_fullscreen(),
            ..settings.window_shape()
        };
        if shape != settings.window_shape() {
            settings.set_window_shape(shape);
        }
        self.set_looks(setup.looks());
        self.start_game(&setup.lineup(), None);
        if running.is_some_and(|game| game.is_unfinished())
            && let Some(session) = self.session()
        {
            session.tell(gettext("Your other game is kept in the history"));
        }
    }

    /// Over a full-screen game it is full screen too, so that the desktop never shows.
    pub(super) fn present_over_game(&self, window: &impl IsA<gtk::Window>) {
        let is_other = |other: &gtk::Window| other != window.as_ref() && other.is_visible();
        if let Some(front) = self.windows().into_iter().find(is_other)
            && front.is_fullscreen()
            && let Some(monitor) = monitor_of(&front)
        {
            window.fullscreen_on_monitor(&monitor);
        }
        window.present();
    }

    /// Remembers them, and shows them in the running game too.
    fn set_looks(&self, looks: Looks) {
        if let Some(session) = self.session() {
            session.set_looks(&looks);
        }
        self.remember_looks(looks);
    }

    fn remember_looks(&self, looks: Looks) {
        self.settings().set_looks(&looks);
        if let Some(window) = self.window::<NewGameWindow>() {
            window.model().set_looks(looks.clone());
        }
        self.history().set_looks(looks);
    }

    pub(super) fn choose_look(&self, (place, color, face): (u32, u32, String)) {
        let Some(model) = self.session().map(|session| session.model().clone()) else { return };
        let Some(player) = model.players().get(place as usize).cloned() else { return };
        let before = model.game().setup().players().to_vec();
        let mut after = before.clone();
        looks::swap_look(
            &mut after,
            player.seat().index(),
            Look::read(Some(color as usize), &face),
        );
        let mut looks = self.settings().looks();
        looks.choose(&after, |index| before[index].look != after[index].look);
        model.rename_players(&after);
        self.set_looks(looks);
    }

    /// Gives the players their own looks, and remembers those of people who are new.
    fn dress(&self, game: &Game) -> Game {
        let mut looks = self.settings().looks();
        let game = looks.dress_game(game);
        looks.meet(game.setup().players());
        self.remember_looks(looks);
        game
    }

    pub(super) fn keep_game(&self, path: Option<PathBuf>) {
        self.imp().kept_game.replace(path);
        self.notify_has_kept_game();
    }

    pub(super) fn kept_game(&self) -> Option<PathBuf> {
        self.imp().kept_game.borrow().clone()
    }

    pub(super) fn show_history(&self) {
        let window = self.window().unwrap_or_else(|| {
            let window = HistoryWindow::new(self, self.library());
            self.bind_property("save-problem", &window, "save-problem").sync_create().build();
            window
        });
        self.present_over_game(&window);
    }

    fn library(&self) -> &Library {
        self.imp().library.get_or_init(|| {
            let library = Library::new(self.history().clone());
            library.connect_renamed(glib::clone!(
                #[weak(rename_to = application)]
                self,
                move |from, to| application.show_new_name(from, to)
            ));
            library
        })
    }

    /// Shows the new name in every open window, and in the next game's set-up.
    fn show_new_name(&self, from: &str, to: &str) {
        let mut looks = self.settings().looks();
        looks.rename(from, to);
        if let Some(lineup) = self.settings().lineup().renamed(from, to) {
            self.settings().set_lineup(&lineup);
        }
        if let Some(window) = self.window::<NewGameWindow>() {
            window.model().rename_player(from, to);
            window.model().find_known_names(self.history().clone());
        }
        self.remember_looks(looks);
        if let Some(window) = self.window::<PracticeWindow>() {
            window.model().rename_player(from, to);
        }
        let application = self.clone();
        let history = self.history().clone();
        glib::spawn_future_local(async move {
            let renames = worker::run(move || history.renames()).await;
            if let (Ok(renames), Some(session)) = (renames, application.session()) {
                session.set_renames(renames);
            }
        });
    }

    pub(super) fn show_turn(&self) {
        if let Some(windows) = self.player_windows() {
            windows.show_turn();
        }
    }

    pub(super) fn arrange_windows(&self) {
        if let Some(windows) = self.player_windows() {
            glib::spawn_future_local(async move { windows.arrange().await });
        }
    }

    pub(super) fn show_player(&self, place: u32) {
        if let Some(windows) = self.player_windows() {
            windows.show_player(place as usize);
        }
    }

    pub(super) fn skip_ahead(&self) {
        if let Some(session) = self.session() {
            session.skip_ahead();
        }
    }

    pub(super) fn retry_computer(&self) {
        if let Some(session) = self.session() {
            session.let_computer_move();
        }
    }

    pub(super) fn rematch(&self) {
        if let Some(session) = self.session() {
            session.model().rematch(random_seed());
        }
    }

    pub(super) fn note_review(&self, seed: u64) {
        self.imp().reviewed.borrow_mut().insert(seed);
        if let Some(session) =
            self.session().filter(|session| session.model().game().seed() == seed)
        {
            session.note_review();
        }
    }

    pub(super) fn start_game(&self, lineup: &Lineup, seed: Option<u64>) {
        match lineup.to_setup() {
            Ok(setup) => {
                self.sharing().forget_earlier_invitation();
                let seed = seed.filter(|_| setup.dice_source() == DiceSource::Chosen);
                self.open_game(GameToOpen::new(Game::new(setup, seed.unwrap_or_else(random_seed))));
            }
            Err(error) => log::error!("a set-up was let through, but {error}"),
        }
    }

    pub(super) fn open_game(&self, game: GameToOpen) {
        let GameToOpen { id, mut saved, renames, interrupted } = game;
        self.close_game();
        // From one daily game to the next, the way back stays.
        let kept = interrupted.or(self.kept_game());
        self.keep_game(kept.filter(|_| saved.game.setup().daily().is_some()));
        let dressed = self.dress(&renames.apply(&saved).game);
        let in_file = saved.game.setup().clone();
        let under_stored_name =
            |seat| dressed.setup().player(seat).renamed(in_file.player(seat).name());
        saved.game = dressed.reseated(under_stored_name).expect("they are the same players");
        self.imp().games_opened.update(|count| count + 1);
        let solver = SolverSource::shared(**saved.game.rules());
        // A finished game's page in the history outlasts an Undo, and still opens its review.
        let was_reviewed = self.imp().reviewed.borrow().contains(&saved.game.seed());
        let is_replay = saved.game.setup().daily().is_some_and(|daily| daily.is_replay)
            && !saved.game.is_over();
        let is_resumed = saved.game.is_worth_keeping();
        let autosave = Autosave::new(self.history().clone(), id, saved, renames);
        let session = Session::new(autosave, self.settings().clone(), solver);
        if was_reviewed && session.model().game().has_begun() {
            session.note_review();
        }
        if !session.model().is_daily() {
            session.model().bind_property("over", self, "can-rematch").sync_create().build();
        }
        let model = session.model().downgrade();
        session.model().connect_event(self, move |application, event| {
            // A latecomer may have played here before.
            if let (GameEvent::Joined(seat), Some(model)) = (event, model.upgrade()) {
                let game = model.game();
                let mut looks = application.settings().looks();
                looks.choose_face(game.setup().player(seat));
                application.settings().set_looks(&looks);
                model.rename_players(application.dress(&game).setup().players());
            }
        });
        self.sharing().set_session(&session);
        let phones = &self.sharing().model;
        let windows =
            PlayerWindows::subscribe(&session, self.upcast_ref(), self.settings(), phones);
        narrator::subscribe(&session, self.upcast_ref(), self.settings());
        sound::subscribe(&session, &self.imp().speaker, self.settings());
        self.imp().running.replace(Some((session.clone(), windows.clone())));
        let application = self.clone();
        glib::spawn_future_local(async move {
            windows.arrange().await;
            session.start();
            windows.offer_one_window();
            if is_replay {
                session.tell(gettext(
                    "You have seen these dice before, so this replay sets no record.",
                ));
            }
            if is_resumed {
                application.emit_by_name::<()>("resumed", &[]);
            }
        });
        if let Some(window) = self.window::<NewGameWindow>() {
            window.destroy();
        }
    }

    pub(super) fn close_game(&self) {
        if let Some((session, _)) = self.imp().running.take() {
            session.close();
            self.sharing().forget_session();
            self.set_can_rematch(false);
        }
    }
}
