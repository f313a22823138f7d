//! Windows, dialogs and widgets. They come from the Blueprint files in `data/ui`, which has the
//! same folders, and are bound to models.
//!
//! ```text
//! PlayerWindow ────────── PlayArea               GameModel
//! └── Table
//!     ├── TurnView
//!     │   ├── HintCard, CoachCard                while there is advice
//!     │   ├── DiceTray ── DieButton ── DieFace   until the game is over
//!     │   └── Results ─── PlayerChip, DailyCard  afterwards
//!     ├── SheetView ───── BoxButton              narrow, over the standings
//!     └── ScorePad ────── PadColumn              wide: BoxButtons for one player, else PadCells
//! EntryDialog                                    EntryForm: a score of real dice
//! PlayersDialog ───────── PlayerRow              GameModel
//! NewGameWindow ───────── SeatRow                SetupModel
//! ├── LobbyPage ───────── Invitation             LobbyModel, PhonesModel
//! └── RulesPage ───────── RuleSetRow             RuleSetList
//! HouseRulesDialog ────── BoxRow, NumberRow      HouseRulesDraft
//! HistoryWindow                                  Library
//! ├── GamesPage ───────── GameRow ── score_line
//! ├── StatisticsPage, DicePage                   a model each
//! ├── CalendarPage ────── day_button             CalendarModel
//! └── SheetsPage ──────── ScorePad               GameModel
//! RenameDialog                                   RenameForm
//! PracticeWindow ──────── Table                  PracticeModel, and a GameModel for each position
//! PhonesDialog ────────── Invitation             PhonesModel
//! DailyDialog                                    DailyPlayer
//! ReviewDialog ────────── decision_row, turn_row ReviewModel
//! explanation_dialog                             Explanation
//! ```

mod blueprint;
pub(crate) mod start_up;
mod style;
mod widget_tree;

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
mod files;
mod game_window;
pub(crate) mod input;
mod menus;
mod toasts;
mod widgets;
mod zoom;

#[cfg(test)]
mod tests;
