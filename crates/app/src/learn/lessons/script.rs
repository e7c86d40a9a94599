//! What a lesson is: set-up hands, and the steps that go through each. `lessons.json` has them all,
//! and the page has each step's words under its `id`.

use std::sync::LazyLock;

use poker_cards::{Error, Holding, named_enum};
use poker_opponents::YOU;
use poker_table::{
    Action, Deal, Format, Known, Limit, Move, Moves, Places, Stakes, TableHand, Variant,
};
use serde::Deserialize;

pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("lessons.json")).expect("the tests play every lesson")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    hands: Vec<SetUp>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetUp {
    #[serde(default)]
    pub game: Variant,
    limit: Option<Limit>,
    /// Whether the chips are kept out of sight, because they have yet to be explained.
    #[serde(default)]
    pub is_bare: bool,
    button: usize,
    /// From the learner's: who sits there, and what they hold after the deal and each draw.
    pub seats: Vec<(String, Vec<Holding>)>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: String,
    /// The moves that are played before it is shown. A draw is a bare `d`.
    #[serde(default)]
    after: String,
    pub at: Option<Focus>,
    /// The move that the learner must make.
    ask: Option<String>,
    /// Two hands, of which the learner must pick the better.
    pub pick: Option<[Holding; 2]>,
}

named_enum! {
    /// The thing that a step's sentence is about.
    pub enum Focus as "focus" {
        Cards = "cards",
        Rank = "rank",
        Ladder = "ladder",
        Chips = "chips",
        Pot = "pot",
        Dealer = "dealer",
        Rival = "rival",
        Buttons = "buttons",
    }
}

/// A lesson at one of its steps.
pub struct Moment {
    pub set_up: &'static SetUp,
    pub step: &'static Step,
    pub hand: TableHand,
    pub wanted: Option<Action>,
}

impl Lesson {
    pub fn named(id: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id == id)
    }

    pub fn steps(&self) -> usize {
        self.hands.iter().map(|set_up| set_up.steps.len()).sum()
    }

    pub fn moment(&'static self, mut number: usize) -> Result<Moment, Error> {
        for (place, set_up) in (0..).zip(&self.hands) {
            if number < set_up.steps.len() {
                return set_up.moment(place, number);
            }
            number -= set_up.steps.len();
        }
        Err(Error::damaged("the step of a lesson"))
    }
}

impl SetUp {
    fn moment(&'static self, place: u32, number: usize) -> Result<Moment, Error> {
        let mut hand = TableHand::new(Deal { number: place, ..self.deal()? })?;
        for step in &self.steps[..number] {
            play(&mut hand, &step.after)?;
            play(&mut hand, step.ask.as_deref().unwrap_or_default())?;
        }
        let step = &self.steps[number];
        play(&mut hand, &step.after)?;
        let asked = step.ask.as_deref().map(str::parse::<Moves>).transpose()?;
        let wanted =
            match asked.and_then(|moves| moves.0.first().map(|&next| hand.as_recorded(next))) {
                Some(Move::Act(action)) => Some(action),
                _ => None,
            };
        Ok(Moment { set_up: self, step, hand, wanted })
    }

    fn deal(&self) -> Result<Deal, Error> {
        let format = Format::usual(self.limit.unwrap_or(self.game.limits()[0]), false);
        let stacks = vec![format.usual_stack(); self.seats.len()];
        let places = Places::after_button(self.button, &stacks);
        let known = |(_, holdings): &(_, Vec<Holding>)| Known {
            holdings: holdings.iter().copied().map(Some).collect(),
            shown: holdings.last().copied(),
            standing: None,
        };
        let deal =
            Deal::recorded(Stakes { variant: self.game, ..format.stakes }, 0, stacks, places)?;
        Ok(Deal { known: self.seats.iter().map(known).collect(), ..deal })
    }
}

fn play(hand: &mut TableHand, moves: &str) -> Result<(), Error> {
    moves.parse::<Moves>()?.0.into_iter().try_for_each(|next| hand.play(hand.as_recorded(next)))
}

impl Moment {
    /// Whether it is the move that was asked for. A bet of the least may or may not give its size.
    pub fn accepts(&self, action: Action) -> bool {
        let outcome = |action| {
            let mut hand = self.hand.clone();
            hand.act(action).ok().map(|()| hand)
        };
        self.hand.public().turn() == Some(YOU)
            && self.wanted.and_then(outcome).is_some_and(|hand| Some(hand) == outcome(action))
    }

    /// Which of the two hands to pick from is the better.
    pub fn better(&self) -> Option<usize> {
        let [first, second] =
            self.step.pick?.map(|held| self.set_up.game.ranking().value(held).ok());
        Some(usize::from(second > first))
    }
}
