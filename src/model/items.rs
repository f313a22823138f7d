//! The small values that several pages show.

use crate::{
    rules::{Dice, DieSet, RuleSet},
    strategy::{Choice, Position},
};

/// A row that ends in a number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FigureItem {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) figure: String,
}

impl FigureItem {
    pub(super) fn new(title: String, figure: String) -> Self {
        Self { title, subtitle: String::new(), figure }
    }

    pub(super) fn with_subtitle(self, subtitle: String) -> Self {
        Self { subtitle, ..self }
    }
}

/// A rule set as the value of a property.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldSharedRules")]
pub(crate) struct SharedRules(pub(crate) RuleSet);

impl Default for SharedRules {
    fn default() -> Self {
        Self(RuleSet::standard().clone())
    }
}

/// Dice as an illustration.
#[derive(Clone, Debug, PartialEq, glib::Boxed)]
#[boxed_type(name = "FivefoldDicePicture", nullable)]
pub(crate) struct DicePicture {
    pub(crate) dice: Dice,
    /// Whether the faces have the colors of the Colors game.
    pub(crate) colored: bool,
    /// These are drawn small and pale.
    pub(crate) faded: DieSet,
}

impl DicePicture {
    /// The dice that a keep rolls again are faded.
    pub(crate) fn of_choice(position: &Position, choice: Choice) -> Self {
        let dice = position.dice;
        let kept = choice.keep().map_or(dice.all(), |keep| keep.places(dice, DieSet::NONE));
        Self { dice, colored: position.sheet.rules().has_colors(), faded: dice.all().without(kept) }
    }
}
