//! Windows, dialogs and widgets. They come from the Blueprint files in `data/ui`, which has the
//! same folders, and are bound to models.
//!
//! ```text
//! PlayerWindow                                   GameModel
//! ├── TurnView
//! │   ├── HintCard                               while a hint is asked for
//! │   ├── DiceTray ── DieButton × 5 ── DieFace   until the game is over
//! │   └── Results ─── PlayerChip × players       afterwards
//! ├── SheetView ───── BoxButton × boxes
//! └── PlayerChip × players                       the standings
//! NewGameWindow ───── SeatRow, RuleSetRow        SetupModel
//! HistoryWindow                                  Library
//! ├── GamesPage ───── GameRow × games
//! ├── HighScoresPage, StatisticsPage, DicePage   a model each
//! └── SheetsPage ──── PlayerSheet × players      GameModel
//! ReviewDialog ────── DecisionRow, TurnRow       ReviewModel
//! ```

#[macro_use]
mod subclass;

// What a person opens.
pub(crate) mod dialogs;
pub(crate) mod history;
pub(crate) mod new_game;
pub(crate) mod player;
mod print;
mod review;

// What those are made of.
pub(crate) mod a11y;
pub(crate) mod actions;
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
