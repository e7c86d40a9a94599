//! The way from never having played to playing well: lessons, the Circuit, a rating and puzzles.

pub mod circuit;
pub mod lessons;
pub mod puzzles;
pub mod rating;
