//! The Circuit's matches. Each is a short tournament, and `train circuit` measures how hard it is.

use poker_cards::{Error, Seed};
use poker_opponents::Character::{Bold, Careful, Curious, Steady, Tricky};
use poker_opponents::Occupant::{self, Character, Expert};
use poker_opponents::{Kind, Table, TableOptions};
use poker_table::Limit::{Fixed, NoLimit, PotLimit};
use poker_table::Variant::{Badugi, DeucesWild, FiveCardDraw, JacksToOpen, SingleDraw, TripleDraw};
use poker_table::{Chips, Limit, Variant};

pub struct Match {
    /// The page has its words under this, and a record its stars.
    pub id: &'static str,
    /// The first is the one whose match it is.
    pub rivals: &'static [Occupant],
    variant: Variant,
    limit: Limit,
    is_mixed: bool,
    /// The player's, and each rival's, at blinds of 10 and 20.
    pub stacks: [Chips; 2],
}

const fn row(
    id: &'static str,
    rivals: &'static [Occupant],
    (variant, limit): (Variant, Limit),
    stacks: [Chips; 2],
) -> Match {
    Match { id, rivals, variant, limit, is_mixed: false, stacks }
}

const PLAIN: (Variant, Limit) = (FiveCardDraw, Fixed);

pub const MATCHES: [Match; 15] = [
    row("kitchen", &[Character(Steady)], PLAIN, [1_500, 300]),
    row("diner", &[Character(Curious)], PLAIN, [1_100, 400]),
    row("library", &[Character(Careful)], PLAIN, [1_400, 550]),
    row("garage", &[Character(Bold)], PLAIN, [1_500, 450]),
    row("den", &[Character(Tricky)], PLAIN, [1_100, 550]),
    row(
        "friday",
        &[Character(Steady), Character(Curious), Character(Careful)],
        PLAIN,
        [1_000, 220],
    ),
    row("fair", &[Character(Curious)], (FiveCardDraw, PotLimit), [1_000, 700]),
    row("roof", &[Character(Bold)], (FiveCardDraw, NoLimit), [1_400, 900]),
    row("cabin", &[Character(Steady), Character(Careful)], (JacksToOpen, Fixed), [900, 300]),
    row("carnival", &[Character(Curious)], (DeucesWild, Fixed), [700, 700]),
    row("cellar", &[Character(Tricky)], (SingleDraw, NoLimit), [1_100, 1_000]),
    row("train", &[Character(Careful)], (TripleDraw, Fixed), [900, 750]),
    row("harbour", &[Character(Bold)], (Badugi, Fixed), [900, 850]),
    row("lab", &[Expert], (FiveCardDraw, NoLimit), [1_100, 1_400]),
    Match { is_mixed: true, ..row("final", &[Expert, Expert], PLAIN, [700, 800]) },
];

impl Match {
    pub fn kind(&self) -> Kind {
        let mut kind = Kind::default();
        (kind.variant, kind.limit, kind.mixed) = (self.variant, self.limit, self.is_mixed);
        (kind.tournament, kind.opponents) = (true, self.rivals.len().try_into().unwrap_or(1));
        if self.rivals[0] == Expert {
            kind.level = poker_opponents::Level::Expert;
        }
        kind
    }

    pub fn occupants(&self) -> Vec<Occupant> {
        [&[Occupant::Person], self.rivals].concat()
    }

    pub fn table(&self, seed: Seed) -> Result<Table, Error> {
        let [own, each] = self.stacks;
        let mut options = TableOptions::default();
        (options.kind, options.seed) = (self.kind(), Some(seed));
        options.seats = Some(self.occupants());
        options.stacks = Some([own].into_iter().chain(self.rivals.iter().map(|_| each)).collect());
        Table::new(options)
    }
}
