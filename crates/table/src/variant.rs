//! The games. Each is a row of data, which the rest of the engine reads.

use poker_cards::{Category, Error, HandValue, Holding, Positions, Rank, Ranking, named_enum};

use crate::{Action, Limit, Public, Street};

named_enum! {
    /// A draw game.
    #[derive(Default)]
    #[non_exhaustive]
    #[cfg_attr(target_arch = "wasm32", tsify(rename = "TableVariant"))]
    pub enum Variant as "variant" {
        /// Five cards and one draw. The high hand wins.
        #[default]
        FiveCardDraw = "five-card-draw",
        /// The same with antes, where the first bet needs a pair of jacks or better.
        JacksToOpen = "jacks-to-open",
        /// Five-card draw with the twos wild.
        DeucesWild = "deuces-wild",
        /// Deuce-to-seven lowball with one draw.
        SingleDraw = "single-draw",
        /// Deuce-to-seven lowball with three draws.
        TripleDraw = "triple-draw",
        /// Four cards and three draws, for the lowest of four ranks and four suits.
        Badugi = "badugi",
    }
}

struct Row {
    ranking: Ranking,
    draws: usize,
    /// The usual one first.
    limits: &'static [Limit],
    /// Its code in the Poker Hand History format, after the limit's letter.
    code: &'static str,
    /// Without them, everyone antes.
    has_blinds: bool,
    /// The least pair that may make the first bet. If nobody makes one, the cards are dealt again.
    openers: Option<Rank>,
    /// The most cards that a seat may draw, though one that keeps only an ace may draw the rest.
    most_drawn: usize,
}

const PLAIN: Row = Row {
    ranking: Ranking::High,
    draws: 1,
    limits: &[Limit::Fixed],
    code: "5CD",
    has_blinds: true,
    openers: None,
    most_drawn: 5,
};

impl Variant {
    #[inline]
    const fn row(self) -> &'static Row {
        use Limit::{Fixed, NoLimit, PotLimit};
        use Ranking::{Badugi, DeuceToSeven, DeucesWild};
        match self {
            Self::FiveCardDraw => &Row { limits: &[Fixed, PotLimit, NoLimit], ..PLAIN },
            Self::JacksToOpen => {
                &Row { has_blinds: false, openers: Some(Rank::Jack), most_drawn: 3, ..PLAIN }
            }
            Self::DeucesWild => &Row { ranking: DeucesWild, code: "5CDW", ..PLAIN },
            Self::SingleDraw => {
                &Row { ranking: DeuceToSeven, limits: &[NoLimit, PotLimit], code: "2L1D", ..PLAIN }
            }
            Self::TripleDraw => &Row { ranking: DeuceToSeven, draws: 3, code: "2L3D", ..PLAIN },
            Self::Badugi => &Row { ranking: Badugi, draws: 3, code: "B", ..PLAIN },
        }
    }

    /// What makes a hand best, and how many cards it has.
    pub const fn ranking(self) -> Ranking {
        self.row().ranking
    }

    /// How many draws a hand has.
    pub const fn draws(self) -> usize {
        self.row().draws
    }

    /// The limits that it is played at, the usual one first.
    pub const fn limits(self) -> &'static [Limit] {
        self.row().limits
    }

    /// Whether it has blinds. Otherwise everyone antes, and betting starts left of the button.
    pub const fn has_blinds(self) -> bool {
        self.row().has_blinds
    }

    /// The most cards that a seat may draw, whatever it holds.
    pub fn most_drawn(self) -> usize {
        self.row().most_drawn.min(self.ranking().cards())
    }

    /// The most cards that a seat may draw from this holding.
    pub fn most_discards(self, holding: Holding) -> usize {
        let cards = holding.cards();
        let but_for_an_ace = if cards.iter().any(|card| card.rank() == Some(Rank::Ace)) {
            cards.len() - 1
        } else {
            0
        };
        self.most_drawn().max(but_for_an_ace)
    }

    pub(crate) const fn code(self) -> &'static str {
        self.row().code
    }

    pub(crate) const fn needs_openers(self) -> bool {
        self.row().openers.is_some()
    }

    /// Whether a hand is good enough to make the first bet with.
    pub fn opens(self, value: HandValue) -> bool {
        let Some(least) = self.row().openers else { return true };
        let rank = value.rank();
        match rank.category() {
            Category::HighCard => false,
            Category::OnePair => {
                rank.heights().next() >= Some(self.ranking().rules().height(least))
            }
            _ => true,
        }
    }

    /// Whether the seat that is due may bet, as far as its cards decide.
    pub fn may_bet(self, holding: Holding, public: &Public) -> bool {
        let is_unopened = public.round() == 0 && public.rounds()[0].price == 0;
        let opens = || self.ranking().value(holding).is_ok_and(|value| self.opens(value));
        !(self.needs_openers() && is_unopened) || opens()
    }

    /// Checks as much of an action as depends on the cards of the seat that is due.
    ///
    /// # Errors
    ///
    /// For a first bet without openers, or a draw that the game does not allow.
    pub fn check_action(
        self,
        holding: Holding,
        public: &Public,
        action: Action,
    ) -> Result<(), Error> {
        match action {
            Action::Draw(discards) if public.street() == Street::Draw => {
                self.check_discards(holding, discards)
            }
            Action::Bet(_) if !self.may_bet(holding, public) => {
                let why = "a first bet with less than the pair that it takes to open";
                Err(Error::IllegalAction(why.to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// Checks a draw from a holding.
    ///
    /// # Errors
    ///
    /// If it has no card at one of the positions, or the game does not let it draw so many.
    pub fn check_discards(self, holding: Holding, discards: Positions) -> Result<(), Error> {
        let (held, most) = (holding.cards().len(), self.row().most_drawn);
        if let Some(position) = discards.iter().find(|&position| position >= held) {
            return Err(Error::NoSuchPosition { position, cards: held });
        }
        let keeps_an_ace = holding.at(!discards).any(|card| card.rank() == Some(Rank::Ace));
        if discards.len() > most && !keeps_an_ace {
            let count = discards.len();
            let why = format!("drawing {count}, when the most is {most} unless an ace is kept");
            return Err(Error::IllegalAction(why));
        }
        Ok(())
    }
}
