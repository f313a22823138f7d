//! One player's name and score in the list of games.

use gtk::{prelude::*, subclass::prelude::*};

use crate::{
    rules::{Game, Seat},
    ui::style,
    words::players,
};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/fivefold/Fivefold/ui/history/score_line.ui")]
    pub(crate) struct ScoreLine {
        #[template_child]
        pub(super) badge: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) score: TemplateChild<gtk::Label>,
    }

    template_subclass!(ScoreLine: gtk::Box);

    impl ObjectImpl for ScoreLine {}
    impl WidgetImpl for ScoreLine {}
    impl BoxImpl for ScoreLine {}
}

widget_wrapper!(ScoreLine: gtk::Box; gtk::Orientable);

impl ScoreLine {
    pub(super) fn show_player(&self, game: &Game, seat: Seat) {
        let imp = self.imp();
        let has_won =
            game.setup().players().len() > 1 && game.winners().any(|winner| winner == seat);
        let icon = style::player_icon(!game.setup().is_person(seat));
        imp.badge.set_icon_name(Some(if has_won { "fivefold-trophy-symbolic" } else { icon }));
        imp.badge.set_css_classes(&["badge", &style::seat_class(seat.index())]);
        imp.name.set_label(&players::name(game, seat));
        imp.score.set_label(&game.sheet(seat).total().to_string());
        style::set_class(self, "winner", has_won);
    }
}
