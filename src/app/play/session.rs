//! Hand after hand on the Play screen, under settings that outlast any one of them.

use serde::{Deserialize, Serialize};

use crate::app::links;
use crate::play::{Decision, Game, Options, Phase, Score, Standing};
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
    coach: bool,
    standing: Standing,
    score: Score,
}

impl Default for PlaySession {
    fn default() -> Self {
        let settings = Settings::default();
        let game = settings.deal_fresh();
        Self { settings, game, coach: false, standing: Standing::Counts, score: Score::default() }
    }
}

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

    /// Exchanges the marked cards, and scores the hand if it counts.
    pub fn draw(&mut self) -> Result<(), Error> {
        self.game.draw()?;
        if !self.coach {
            self.stop_counting(Standing::Uncoached);
        }
        if self.standing == Standing::Counts {
            let Score { points, hands } = self.score;
            let points = points.saturating_add(self.game.rank().category().points());
            self.score = Score { points, hands: hands.saturating_add(1) };
        }
        Ok(())
    }

    /// Deals a fresh hand.
    pub fn deal(&mut self) {
        self.game = self.settings.deal_fresh();
        self.standing = Standing::Counts;
    }

    /// Deals with the typed cards on top of the deck.
    pub fn set_up(&mut self, text: &str) -> Result<(), Error> {
        self.game = self.settings.deal(Options::require_cards(parse_cards(text)?)?)?;
        self.standing = Standing::SetUp;
        Ok(())
    }

    /// The query of a link to the hand in play.
    pub fn link(&self) -> String {
        links::to_game(&self.game)
    }

    /// Deals the game in a link's query, under the link's rules. The settings stay.
    pub fn open_link(&mut self, query: &str) -> Result<(), Error> {
        self.game = links::read_game(query)?;
        self.standing = Standing::Linked;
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

    /// Turns the coach on or off.
    pub const fn set_coach(&mut self, coach: bool) {
        self.coach = coach;
    }

    /// The odds of this hand's holds, if the coach is on.
    pub fn decision(&self) -> Option<Decision> {
        self.coach.then(|| Decision::of(&self.game))
    }

    /// Marks exactly the cards that the best hold exchanges.
    pub fn hint(&mut self) -> Result<(), Error> {
        self.game.mark_best()?;
        self.stop_counting(Standing::Hinted);
        Ok(())
    }

    /// Notes that the player has seen the holds ranked, which before the draw is a hint.
    pub fn see_choices(&mut self) {
        if matches!(self.game.phase(), Phase::Select { .. }) {
            self.stop_counting(Standing::Hinted);
        }
    }

    /// Whether this hand counts toward the score.
    pub const fn standing(&self) -> Standing {
        self.standing
    }

    /// The running total.
    pub const fn score(&self) -> Score {
        self.score
    }

    fn stop_counting(&mut self, why: Standing) {
        if self.standing == Standing::Counts {
            self.standing = why;
        }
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
