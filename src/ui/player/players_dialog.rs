//! Who plays: people and computers join, leave and stand in for each other.

use std::cell::RefCell;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gio;

use crate::{
    history::identity::Identity,
    i18n::{gettext, gettext_f, pgettext},
    model::game::{GameEvent, GameModel, PlayerModel},
    rules::{Attendance, Level, Look, MAX_PLAYERS, Move, Player, Seat},
    ui::{
        a11y::{focus, speech},
        blueprint::TemplateFunctions,
        dialogs,
        game_window::set_up_dialog,
        input::{actions::Action, stray_input},
        menus, toasts,
        widget_tree::children,
        widgets::{HeadStartButton, LookButton},
    },
    words::{head_start, players, table_changes},
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/players_dialog.ui")]
    #[properties(wrapper_type = super::PlayersDialog)]
    pub(crate) struct PlayersDialog {
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) rows: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub(super) name: TemplateChild<adw::EntryRow>,
        #[template_child]
        pub(super) add_computer: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) full: TemplateChild<gtk::Label>,
        pub(super) toast: RefCell<Option<adw::Toast>>,
        #[property(get, construct_only)]
        game: RefCell<Option<GameModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayersDialog {
        const NAME: &str = "FivefoldPlayersDialog";
        type Type = super::PlayersDialog;
        type ParentType = adw::Dialog;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl PlayersDialog {
        #[template_callback]
        fn on_add(&self) {
            self.obj().add(None);
        }

        /// Enter pressed once too often must not seat anybody.
        #[template_callback]
        fn on_name_entered(&self) {
            if !self.name.text().trim().is_empty() {
                self.obj().add(None);
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayersDialog {}
    impl WidgetImpl for PlayersDialog {}
    impl AdwDialogImpl for PlayersDialog {}
}

glib::wrapper! {
    pub(crate) struct PlayersDialog(ObjectSubclass<imp::PlayersDialog>)
        @extends adw::Dialog, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayersDialog {
    /// It opens at the row of `seat`.
    pub(super) fn new(game: &GameModel, seat: Seat) -> Self {
        let dialog: Self = glib::Object::builder().property("game", game).build();
        menus::attach_computer_menu(
            &dialog.imp().add_computer,
            &dialog,
            |dialog| Some(dialog.game()?.game().rules().clone()),
            |dialog, level| dialog.add(Some(level)),
        );
        dialog.update_rows();
        if let Some(row) = dialog.imp().rows.row_at_index(game.player(seat).place() as i32) {
            row.add_css_class(focus::STARTING_ROW);
        }
        game.connect_event(&dialog, |dialog, event| match event {
            GameEvent::Restarted => dialog.force_close(),
            GameEvent::Unseated => {
                // Its Undo may be for the seat that has gone.
                dialog.dismiss_toast();
                dialog.update_rows();
            }
            _ => dialog.update_rows(),
        });
        // Only now, because a window that opens or closes would take the dialog away.
        dialog.connect_closed(|_| {
            if let Some(application) = gio::Application::default() {
                application.activate_action(&Action::ArrangeWindows.name(), None);
            }
        });
        set_up_dialog(&dialog);
        dialog
    }

    fn model(&self) -> GameModel {
        self.game().expect("set by new")
    }

    /// Rows stay as they change, so that they keep the focus.
    fn update_rows(&self) {
        let list = &*self.imp().rows;
        let players = self.model().players();
        let rows: Vec<_> = children(list).flat_map(Cast::downcast::<PlayerRow>).collect();
        for row in rows.iter().skip(players.len()) {
            // GTK can hang if the widget with the focus is removed.
            self.set_focus(list.row_at_index(0).as_ref());
            list.remove(row);
        }
        for player in players.iter().skip(rows.len()) {
            list.append(&PlayerRow::new(player));
        }
        for row in children(list).flat_map(Cast::downcast::<PlayerRow>) {
            row.show_choices(&self.model());
        }
        self.imp().full.set_visible(players.len() == MAX_PLAYERS);
    }

    fn add(&self, level: Option<Level>) {
        stray_input::block_second_click();
        let model = self.model();
        let game = model.game();
        let typed = self.imp().name.text();
        self.imp().name.set_text("");
        let is_meant = |player: &PlayerModel| {
            let is_same = Identity::of_person(&player.name()) == Identity::of_person(&typed);
            player.has_left() && level.is_none() && !typed.trim().is_empty() && is_same
        };
        if let Some(returning) = model.players().into_iter().find(is_meant) {
            return self.attend(&returning, Attendance::Present);
        }
        let Ok(seat) = model.join(players::latecomer(game.setup().players(), &typed, level)) else {
            return;
        };
        if !model.can_join() {
            self.set_focus(self.imp().rows.last_child().as_ref());
        } else if level.is_none() {
            self.imp().name.grab_focus();
        }
        let news = table_changes::joined(&model.game(), seat);
        self.offer_undo(&news, move |model| {
            model.play(seat, Move::Attend(Attendance::Left)).is_ok()
        });
    }

    fn attend(&self, player: &PlayerModel, wanted: Attendance) {
        stray_input::block_second_click();
        let model = self.model();
        let seat = player.seat();
        let before = model.game();
        if let Err(error) = model.play(seat, Move::Attend(wanted)) {
            return log::error!("{wanted:?} was offered, but {error}");
        }
        if model.players().contains(player) {
            let earlier = Move::Attend(before.attendance(seat));
            let news = table_changes::attendance(&model.game(), seat);
            self.offer_undo(&news, move |model| model.play(seat, earlier).is_ok());
        } else {
            let forgotten: Player = before.setup().player(seat).clone();
            let news = table_changes::has_left(&players::name_in_sentence(&before, seat));
            self.offer_undo(&news, move |model| model.join(forgotten.clone()).is_ok());
        }
    }

    fn ask_head_start(&self, player: &PlayerModel) {
        let game = self.model().game();
        let points = game.sheet(player.seat()).head_start();
        let give = glib::clone!(
            #[weak(rename_to = dialog)]
            self,
            #[weak]
            player,
            move |points| dialog.give_head_start(&player, points)
        );
        dialogs::head_start::ask(self, game.rules(), &player.name(), points, give);
    }

    fn give_head_start(&self, player: &PlayerModel, points: u16) {
        let model = self.model();
        // The game goes on behind the question: the player may have gone, or the game ended.
        if !model.players().contains(player) || player.has_left() {
            return;
        }
        let seat = player.seat();
        let earlier = Move::HeadStart(model.game().sheet(seat).head_start());
        if model.play(seat, Move::HeadStart(points)).is_err() {
            return self.say_game_is_over();
        }
        let news = head_start::changed(&model.game(), seat);
        self.offer_undo(&news, move |model| model.play(seat, earlier).is_ok());
    }

    fn say_game_is_over(&self) {
        self.imp().toasts.add_toast(adw::Toast::new(&gettext("The game is over.")));
    }

    fn dismiss_toast(&self) {
        if let Some(toast) = self.imp().toast.take() {
            toast.dismiss();
        }
    }

    /// Until the next change. `undo` fails if a computer has finished the game meanwhile.
    fn offer_undo(&self, news: &str, undo: impl Fn(&GameModel) -> bool + 'static) {
        let toast = toasts::with_undo(news);
        toast.connect_button_clicked(glib::clone!(
            #[weak(rename_to = dialog)]
            self,
            move |_| {
                if !undo(&dialog.model()) {
                    dialog.say_game_is_over();
                }
            }
        ));
        self.dismiss_toast();
        self.imp().toast.replace(Some(toast.clone()));
        self.imp().toasts.add_toast(toast);
        speech::name_all_in(&*self.imp().toasts);
    }
}

mod row_imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/player/player_row.ui")]
    #[properties(wrapper_type = super::PlayerRow)]
    pub(crate) struct PlayerRow {
        #[template_child]
        pub(super) look: TemplateChild<LookButton>,
        #[template_child]
        pub(super) head_start: TemplateChild<HeadStartButton>,
        #[template_child]
        pub(super) take_back: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) stand_in: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) remove: TemplateChild<gtk::Button>,
        #[property(get, construct_only)]
        player: RefCell<Option<PlayerModel>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayerRow {
        const NAME: &str = "FivefoldPlayerRow";
        type Type = super::PlayerRow;
        type ParentType = gtk::ListBoxRow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            TemplateFunctions::bind_template_callbacks(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl PlayerRow {
        #[template_callback]
        fn on_take_back(&self) {
            let Some(dialog) = self.obj().dialog() else { return };
            stray_input::block_second_click();
            let model = dialog.model();
            let seat = self.obj().model().seat();
            // First, so that the move can send the focus on.
            dialog.force_close();
            if let Err(error) = model.play(seat, Move::TakeBack) {
                log::error!("a turn was offered to be taken back, but {error}");
            }
        }

        #[template_callback]
        fn on_head_start(&self) {
            if let Some(dialog) = self.obj().dialog() {
                dialog.ask_head_start(&self.obj().model());
            }
        }

        #[template_callback]
        fn on_stand_in(&self) {
            let player = self.obj().model();
            if let Some(dialog) = self.obj().dialog() {
                dialog.attend(
                    &player,
                    if player.playing() { Attendance::AWAY } else { Attendance::Present },
                );
            }
        }

        #[template_callback]
        fn on_remove(&self) {
            let player = self.obj().model();
            if let Some(dialog) = self.obj().dialog() {
                dialog.attend(
                    &player,
                    if player.has_left() { Attendance::Present } else { Attendance::Left },
                );
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PlayerRow {}
    impl WidgetImpl for PlayerRow {}
    impl ListBoxRowImpl for PlayerRow {}
}

glib::wrapper! {
    pub(crate) struct PlayerRow(ObjectSubclass<row_imp::PlayerRow>)
        @extends gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayerRow {
    fn new(player: &PlayerModel) -> Self {
        let row: Self = glib::Object::builder().property("player", player).build();
        row.imp().look.connect_chosen(glib::clone!(
            #[weak]
            row,
            move |look: Look| {
                let color = u32::from(look.color.unwrap_or_default());
                let target =
                    (row.model().place(), color, look.face.map(String::from).unwrap_or_default());
                Action::SetLook.activate(&row, Some(target.to_variant()));
            }
        ));
        row
    }

    fn model(&self) -> PlayerModel {
        self.player().expect("set by new")
    }

    fn dialog(&self) -> Option<PlayersDialog> {
        self.ancestor(PlayersDialog::static_type()).and_downcast()
    }

    fn show_choices(&self, model: &GameModel) {
        let imp = self.imp();
        let game = model.game();
        let player = self.model();
        let name = players::name_in_sentence(&game, player.seat());
        let named = [("name", &name as _)];
        let allows = |wanted| game.check(player.seat(), wanted).is_ok();
        speech::set_label(self, &player.title());
        speech::set_description(self, &player.note());

        name_button(
            &imp.take_back,
            pgettext("player", "Take Turn Back"),
            gettext_f("Take Back {name}’s Last Turn", &named),
        );
        imp.take_back.set_visible(allows(Move::TakeBack));
        imp.head_start.set_points(u32::from(game.sheet(player.seat()).head_start()));
        imp.head_start.set_visible(allows(Move::HeadStart(0)));

        if player.playing() {
            name_button(
                &imp.stand_in,
                pgettext("player", "Let Computer Play"),
                gettext_f("Let a Computer Play for {name}", &named),
            );
        } else {
            name_button(
                &imp.stand_in,
                // Translators: a person plays their own turns again, after a computer has.
                pgettext("player", "Take Over"),
                gettext_f("Let {name} Take Over Again", &named),
            );
        }
        let is_away = matches!(game.attendance(player.seat()), Attendance::StandIn(_));
        let can_hand_over = player.playing() && allows(Move::Attend(Attendance::AWAY));
        imp.stand_in
            .set_visible(can_hand_over || (is_away && allows(Move::Attend(Attendance::Present))));

        if player.has_left() {
            name_button(
                &imp.remove,
                // Translators: a player who has left the game plays on.
                pgettext("player", "Bring Back"),
                gettext_f("Bring {name} Back", &named),
            );
        } else {
            name_button(
                &imp.remove,
                pgettext("player", "Remove"),
                gettext_f("Remove {name}", &named),
            );
        }
        imp.remove.set_sensitive(player.has_left() || allows(Move::Attend(Attendance::Left)));
    }
}

/// `in_full` names the player, for those who do not see the row.
fn name_button(button: &gtk::Button, label: String, in_full: String) {
    if let Some(text) = button.child().and_downcast::<gtk::Label>() {
        text.set_label(&label);
    }
    button.set_tooltip_text(Some(&in_full));
    speech::set_label(button, &in_full);
}
