//! Hand after hand on the Play screen, under settings that outlast any one of them.

use serde::{Deserialize, Serialize};

use super::{Game, Options, Phase};
use crate::{Card, Category, Error, HandRank, Positions, Rank, Rules, parse_cards};

/// The rules that the player has chosen. A hand in play may still be under others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Where the ace ranks.
    pub rules: Rules,
    /// Whether the deck has a joker.
    pub joker: bool,
}

impl Settings {
    fn deal(self, cards: Vec<Card>) -> Result<Game, Error> {
        Game::new(Options { rules: self.rules, joker: self.joker, seed: None, cards })
    }

    fn deal_fresh(self) -> Game {
        self.deal(Vec::new()).expect("only set-up cards can be refused")
    }
}

/// Everything that the Play screen remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaySession {
    settings: Settings,
    game: Game,
}

impl Default for PlaySession {
    fn default() -> Self {
        let settings = Settings::default();
        Self { settings, game: settings.deal_fresh() }
    }
}

#[expect(clippy::missing_errors_doc, reason = "each passes on what `Game` or a reader refuses")]
impl PlaySession {
    /// The settings for the next deal.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The hand in play.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Marks or unmarks a card.
    pub fn toggle(&mut self, position: usize) -> Result<(), Error> {
        self.game.toggle(position)
    }

    /// Exchanges the marked cards.
    pub fn draw(&mut self) -> Result<(), Error> {
        self.game.draw()
    }

    /// Deals a fresh hand.
    pub fn deal(&mut self) {
        self.game = self.settings.deal_fresh();
    }

    /// Deals with the typed cards on top of the deck.
    pub fn set_up(&mut self, text: &str) -> Result<(), Error> {
        self.game = self.settings.deal(Options::require_cards(parse_cards(text)?)?)?;
        Ok(())
    }

    /// The query of a link to the hand in play.
    pub fn link(&self) -> String {
        self.game.link()
    }

    /// Deals the game in a link's query, under the link's rules. The settings stay.
    pub fn open_link(&mut self, query: &str) -> Result<(), Error> {
        self.game = Game::from_link(query)?;
        Ok(())
    }

    /// Changes the ace rule: at once if the hand is untouched, and otherwise from the next deal.
    pub fn set_rules(&mut self, rules: Rules) {
        self.settings.rules = rules;
        self.redeal_if_untouched(Options { rules, ..self.game.options() });
    }

    /// Adds or removes the joker, taking effect as [`set_rules`](Self::set_rules) does.
    pub fn set_joker(&mut self, joker: bool) {
        self.settings.joker = joker;
        self.redeal_if_untouched(Options { joker, ..self.game.options() });
    }

    /// Takes up standard rules from the next deal, leaving this hand as it is.
    pub const fn adopt_standard_rules(&mut self) {
        self.settings.rules = Rules::Standard;
    }

    /// What the hand would be under standard rules, if it is a 10-J-Q-K-A that ace-low denies.
    pub fn denied_broadway(&self) -> Option<Category> {
        let standard = HandRank::of(self.game.hand(), Rules::Standard);
        let broadway =
            standard.ranks().eq([Rank::Ace, Rank::King, Rank::Queen, Rank::Jack, Rank::Ten]);
        (broadway && standard.category() != self.game.rank().category())
            .then_some(standard.category())
    }

    fn redeal_if_untouched(&mut self, options: Options) {
        // A hand set up with the joker cannot lose it, so that change waits too.
        if self.game.phase() == (Phase::Select { marked: Positions::NONE })
            && let Ok(game) = Game::new(options)
        {
            self.game = game;
        }
    }
}
