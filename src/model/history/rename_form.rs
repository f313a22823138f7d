//! A person's new name. If somebody else has it, the two become one.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashSet,
    time::SystemTime,
};

use glib::subclass::prelude::*;
use gtk::prelude::*;

use crate::{
    history::{PastGame, StoredGames, identity::Identity},
    i18n::{gettext, gettext_f},
    model::{
        objects::{List, set_if_new},
        worker::Job,
    },
    store::Rename,
    words::{players, typed},
};

#[derive(Clone)]
pub(crate) struct FormerName {
    pub(crate) name: String,
    pub(crate) rename: Rename,
}

/// What the stored games say of the person and of the others.
struct KnownPlayers {
    everybody: HashSet<Identity>,
    opponents: HashSet<Identity>,
    /// A clock that was ahead has left games from the future.
    latest_start: SystemTime,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::RenameForm)]
    pub(crate) struct RenameForm {
        pub(super) known: OnceCell<(Identity, KnownPlayers)>,
        pub(super) job: Job,
        /// As it is typed.
        #[property(get, set)]
        name: RefCell<String>,
        /// What taking that name would do, or why it cannot be taken.
        #[property(get)]
        pub(super) outcome: RefCell<String>,
        #[property(get)]
        pub(super) merges: Cell<bool>,
        #[property(get)]
        pub(super) can_apply: Cell<bool>,
        #[property(get)]
        pub(super) has_former_names: Cell<bool>,
        pub(super) former_names: List<FormerName>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RenameForm {
        const NAME: &str = "FivefoldRenameForm";
        type Type = super::RenameForm;
    }

    #[glib::derived_properties]
    impl ObjectImpl for RenameForm {}
}

glib::wrapper! {
    pub(crate) struct RenameForm(ObjectSubclass<imp::RenameForm>);
}

impl RenameForm {
    pub(crate) fn former_names(&self) -> &List<FormerName> {
        &self.imp().former_names
    }

    /// Call it once.
    pub(crate) fn edit(&self, games: StoredGames, person: Identity) {
        let former = games.renames.of(&person).map(|rename| {
            let name = players::known_as(&Identity::of_person(&rename.from));
            FormerName { name, rename: rename.clone() }
        });
        self.former_names().replace(former);
        self.set_name(players::known_as(&person));
        set_if_new(&self.imp().has_former_names, !self.former_names().to_vec().is_empty(), || {
            self.notify_has_former_names()
        });
        set_if_new(&self.imp().outcome, how_to_merge(), || self.notify_outcome());
        self.connect_name_notify(Self::check);
        let find = move || (KnownPlayers::of(&games, &person), person);
        self.imp().job.run(self, find, |form, (known, person)| {
            form.imp().known.get_or_init(|| (person, known));
            form.check();
        });
    }

    /// `None` unless it can be applied.
    pub(crate) fn rename(&self) -> Option<Rename> {
        let (person, known) = self.imp().known.get().filter(|_| self.can_apply())?;
        let until = known.latest_start.max(SystemTime::now());
        Some(Rename::new(
            person.spelling(),
            typed::sanitize_name(&self.name()),
            self.merges(),
            until,
        ))
    }

    fn check(&self) {
        let Some((person, known)) = self.imp().known.get() else { return };
        let own = players::known_as(person);
        let name = typed::sanitize_name(&self.name());
        let other =
            Some(Identity::of_person(&name)).filter(|other| !name.is_empty() && other != person);
        let other = other.and_then(|other| known.everybody.get(&other));
        let is_opponent = other.is_some_and(|other| known.opponents.contains(other));
        let [shown, other_shown] = [&own, &name].map(|name| players::in_sentence(name.clone()));
        let values = [("name", &shown as _), ("other", &other_shown as _)];
        let outcome = match other {
            None => how_to_merge(),
            Some(_) if is_opponent => gettext_f(
                "{name} and {other} have played against each other, so they cannot be merged.",
                &values,
            ),
            Some(_) => gettext_f("The games of {name} will count as games of {other}.", &values),
        };
        let imp = self.imp();
        set_if_new(&imp.outcome, outcome, || self.notify_outcome());
        set_if_new(&imp.merges, other.is_some(), || self.notify_merges());
        set_if_new(&imp.can_apply, !name.is_empty() && name != own && !is_opponent, || {
            self.notify_can_apply()
        });
    }
}

impl KnownPlayers {
    fn of(games: &StoredGames, person: &Identity) -> Self {
        let mut everybody = HashSet::new();
        let mut opponents = HashSet::new();
        for table in games.games().map(PastGame::players) {
            if table.contains(person) {
                opponents.extend(table.iter().cloned());
            }
            everybody.extend(table.iter().cloned());
        }
        let starts = games.games().map(PastGame::started);
        Self { everybody, opponents, latest_start: starts.fold(SystemTime::now(), Ord::max) }
    }
}

fn how_to_merge() -> String {
    gettext("All games follow the new name. To merge two players, type the other one’s name.")
}
