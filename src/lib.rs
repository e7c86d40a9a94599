//! Five-card draw: deal five cards, exchange any of them once, and name the rank.
//!
//! # Playing a hand
//!
//! A [`Game`] opens on a dealt, sorted hand. Mark the cards to exchange, then draw.
//!
//! ```
//! use draw_poker::{Category, Game, Options, parse_cards};
//!
//! // Set-up cards lie on top of the deck: five to deal, and one more to draw.
//! let cards = parse_cards("Ks Kh 4d 4c 9s Kd")?;
//! let mut game = Game::new(Options { cards, ..Options::default() })?;
//! assert_eq!(game.hand().to_string(), "4d 4c 9s Ks Kh");
//! assert_eq!(game.rank().category(), Category::TwoPair);
//!
//! game.toggle(2)?;
//! game.draw()?;
//! assert_eq!(game.rank().category(), Category::FullHouse);
//!
//! // A refused call says why, and changes nothing.
//! assert_eq!(game.draw().unwrap_err().code(), "wrong-phase");
//! # Ok::<(), draw_poker::Error>(())
//! ```
//!
//! # Ranking
//!
//! A [`Hand`] is read from whatever people type, and its [`HandRank`] compares directly. By
//! default the ace is 1 and nothing else; [`Rules::Standard`] makes it high.
//!
//! ```
//! use draw_poker::{Category, Hand, HandRank, Rules};
//!
//! let broadway: Hand = "10♠ J♠ Q♠ K♠ ace of spades".parse()?;
//! assert_eq!(HandRank::of(broadway, Rules::AceLow).category(), Category::Flush);
//! assert_eq!(HandRank::of(broadway, Rules::Standard).category(), Category::RoyalFlush);
//!
//! let wild: Hand = "Jk 7s 7h 7d 7c".parse()?;
//! assert!(HandRank::of(wild, Rules::Standard) > HandRank::of(broadway, Rules::Standard));
//! # Ok::<(), draw_poker::Error>(())
//! ```
//!
//! # Seeds
//!
//! A [`Seed`] deals the same cards on every platform and in every release.
//!
//! ```
//! use draw_poker::{Game, Options};
//!
//! let options = Options { seed: Some("friday night".parse()?), ..Options::default() };
//! assert_eq!(Game::new(options.clone())?.hand(), Game::new(options)?.hand());
//! # Ok::<(), draw_poker::Error>(())
//! ```
//!
//! # More
//!
//! [`odds`] values every hold and whole video poker games, [`table`] plays six draw games for
//! chips and measures bots, [`histories`] reads hands from elsewhere, and [`janken`] is rock, scissors, paper.

pub mod histories;
pub mod janken;
pub mod odds;
pub mod table;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use poker_cards::{
    Card, Category, Error, Hand, HandRank, HandValue, Holding, Positions, Random, Rank, Ranker,
    Ranking, Rules, Seed, Suit, parse_cards,
};
pub use poker_games::play::{Game, Options, Phase};

/// Compiles and runs the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/janken.md")]
struct Manual;
