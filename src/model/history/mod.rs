//! The stored games, and the pages that are worked out from them.

mod calendar;
mod dice;
mod game_list;
mod high_scores;
mod library;
mod rename_form;
mod skill;
mod statistics;

pub(crate) use calendar::{CalendarModel, DayItem};
pub(crate) use dice::{DiceItem, DiceModel};
pub(crate) use game_list::stored_game_in;
pub(crate) use high_scores::HighScoreItem;
pub(crate) use library::Library;
pub(crate) use rename_form::{FormerName, RenameForm};
pub(crate) use skill::{HabitItem, SkillModel};
pub(crate) use statistics::StatisticsModel;
