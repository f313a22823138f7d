//! Tests of everything that needs no toolkit.

mod any_sheet;
mod bonuses;
mod cli;
mod coming_and_going;
mod computers;
mod corrections;
mod dice;
mod game;
mod head_start;
mod history;
mod house_rules;
mod plain_solver;
mod plain_wins;
mod real_dice;
mod reasons;
mod referee;
mod reference;
mod review;
mod rules_file;
mod scoring;
mod solver;
mod store;
mod support;
mod undo;
mod winning;
mod winning_cli;
