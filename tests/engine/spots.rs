//! Putting a spot to the coach.

use std::fmt::Display;

use draw_poker::table::{Action, Advice, Chips, Limit, Occupant, Table, TableOptions, Variant};

use crate::support::{holding, seed};

/// Five-card draw at some limit, or another game at its usual one.
pub trait Game: Copy + Display {
    fn options(self) -> TableOptions;
}

impl Game for Limit {
    fn options(self) -> TableOptions {
        let mut options = TableOptions::default();
        options.kind.limit = self;
        options
    }
}

impl Game for Variant {
    fn options(self) -> TableOptions {
        TableOptions::of(self)
    }
}

pub fn people(game: impl Game, stacks: &[Chips]) -> TableOptions {
    let mut options = game.options();
    options.seats = Some(vec![Occupant::Person; stacks.len()]);
    options.stacks = Some(stacks.to_vec());
    options.seed = Some(seed("plain poker"));
    options
}

/// The advice to whoever is due after this story, if it was dealt these cards.
pub fn advice(game: impl Game, stacks: &[Chips], story: &[Action], cards: &str) -> Advice {
    let told = |options: &TableOptions| {
        let mut table = Table::new(options.clone()).unwrap();
        for &action in story {
            table.act(action).unwrap();
        }
        table
    };
    let mut options = people(game, stacks);
    options.hands = vec![None; stacks.len()];
    if !options.kind.variant.has_blinds() {
        // Whoever speaks first can then open.
        options.hands[1] = Some(holding("Qd Qc 6h 3h 2d"));
    }
    let due = told(&options).turn().unwrap();
    options.hands[due] = Some(holding(cards));
    told(&options).advice(None).unwrap()
}

/// Checks the pick, by its name and for a draw its size, against those that are right.
pub fn assert_picks(game: impl Game, stacks: &[Chips], spots: &[(&[Action], &str, &str)]) {
    let wrong = spots.iter().filter_map(|&(story, cards, right)| {
        let advice = advice(game, stacks, story, cards);
        let pick = match advice.pick().action {
            Action::Draw(discards) => format!("draw-{}", discards.len()),
            action => action.name().to_owned(),
        };
        let is_right = right.split(' ').any(|name| name == pick);
        (!is_right).then(|| format!("{cards} after {story:?}: {:?}", advice.options))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0], "{game}");
}
