//! Exact odds: what each of a hand's 32 holds can bring, and what perfect play returns.
//!
//! `docs/odds.md` explains the method.

mod analysis;
mod completions;
mod deals;
mod hold_name;
mod holding;
mod holds;
mod pay_table;
mod row;
mod scheme;
mod strategy;
mod variant;

pub use analysis::Analysis;
pub use completions::exclude_discards;
pub use deals::Deal;
pub use hold_name::{HoldKind, HoldName};
pub use holds::{Hold, Holds, Odds};
pub use pay_table::PayTable;
pub use row::Row;
pub use scheme::Scheme;
pub use strategy::{Detail, Line, Pattern, StrategyCard};
pub use variant::Variant;
