//! Five alike, once the Yahtzee box is filled.

use super::{Category, Dice, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Joker {
    /// Earned if the Yahtzee box holds points. It belongs to no box.
    pub(crate) bonus: u16,
    /// Whether the rules choose the place.
    pub(crate) forced: bool,
}

/// Where the joker rule sends five alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forced {
    OwnUpperBox(Category),
    AnyLowerBox,
    ZeroInAnUpperBox,
}

impl Forced {
    pub(super) fn allows(self, category: Category) -> bool {
        match self {
            Self::OwnUpperBox(own) => category == own,
            Self::AnyLowerBox => category.face().is_none(),
            Self::ZeroInAnUpperBox => true,
        }
    }
}

impl RuleSet {
    /// The rule and the dice's own upper box, if the rule applies to `dice`.
    pub(super) fn joker_for(
        &self,
        filled: impl Fn(Category) -> bool,
        dice: Dice,
    ) -> Option<(Joker, Category)> {
        let own = Category::UPPER[dice.all_alike()?.index()];
        self.joker.filter(|_| filled(Category::Yahtzee)).map(|joker| (joker, own))
    }

    pub(super) fn forced_place(
        &self,
        filled: impl Fn(Category) -> bool,
        dice: Dice,
    ) -> Option<Forced> {
        let (_, own) = self.joker_for(&filled, dice).filter(|(joker, _)| joker.forced)?;
        let lower_is_open =
            || self.categories().any(|other| other.face().is_none() && !filled(other));
        Some(if !filled(own) {
            Forced::OwnUpperBox(own)
        } else if lower_is_open() {
            Forced::AnyLowerBox
        } else {
            Forced::ZeroInAnUpperBox
        })
    }
}
