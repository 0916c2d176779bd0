//! What `cargo bench -- PATH` says of a solution, through the entry that it calls. Scripts
//! in `sh` stand in for solvers' programs, and the oracle gives them their right answers.

mod entry;
mod stand_ins;

mod deadlines;
mod doubts;
mod endings;
mod hints;
mod leftovers;
mod replays;
mod search;
mod short_lists;
mod shrinking;
mod starting;
mod surroundings;
mod timing;
mod verdicts;
