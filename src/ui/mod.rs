//! Windows, dialogs and widgets. They come from the Blueprint files in `data/ui`, which has the
//! same folders, and are bound to models.
//!
//! ```text
//! PlayerWindow                                   GameModel
//! └── Table
//!     ├── TurnView
//!     │   ├── HintCard, CoachCard                while there is advice
//!     │   ├── DiceTray ── DieButton ── DieFace   until the game is over
//!     │   └── Results ─── PlayerChip, DailyCard  afterwards
//!     ├── SheetView ───── BoxButton              narrow, over the standings
//!     └── ScorePad ────── PadColumn              wide: BoxButtons for one player, else PadCells
//! EntryDialog                                    EntryForm: a score of real dice
//! NewGameWindow ───────── SeatRow                SetupModel
//! └── RulesPage ───────── RuleSetRow             RulesShelf
//! HouseRulesDialog ────── NumberRow              HouseRulesDraft
//! HistoryWindow                                  Library
//! ├── GamesPage ───────── GameRow ── ScoreLine
//! ├── HighScoresPage, StatisticsPage, DicePage   a model each
//! ├── CalendarPage ────── DayButton              CalendarModel
//! └── SheetsPage ──────── ScorePad               GameModel
//! RenameDialog                                   RenameForm
//! PracticeWindow ──────── Table                  PracticeModel, and a GameModel for each position
//! ReviewDialog ────────── DecisionRow, TurnRow   ReviewModel
//! ```

#[macro_use]
mod subclass;

// What a person opens.
pub(crate) mod dialogs;
pub(crate) mod history;
pub(crate) mod new_game;
pub(crate) mod phones;
pub(crate) mod player;
pub(crate) mod practice;
pub(crate) mod print;
mod review;

// What those are made of.
pub(crate) mod a11y;
pub(crate) mod actions;
mod files;
mod game_window;
mod keyboard_layouts;
mod lists;
mod menus;
mod motion;
pub(crate) mod resources;
pub(crate) mod shortcuts;
mod style;
mod template_functions;
mod toasts;
mod widget_tree;
mod widgets;

#[cfg(test)]
mod tests;
