//! Puzzles: single decisions, which get harder as the player does.

mod search;

use std::collections::BTreeMap;

use poker_cards::{Card, Error, Random, Seed, Stream};
use poker_games::part::Part;
use poker_opponents::{Knowledge, Rivals, StrategyName, advise};
use poker_table::{Action, Chips, Limit, Public, Variant};
use serde::{Deserialize, Serialize};

use crate::Screen;
use crate::coach::{Hint, Leak, Mark};
use crate::saves::Saved;
use crate::spot::Spot;
use crate::views::TableView;
pub use search::{Found, PuzzleOrder};

const LEVELS: usize = 5;
/// A right answer is one step up, and a wrong one two down.
const STEPS_A_LEVEL: usize = 4;
/// How many puzzles come back to a habit after each slip into it.
const RETURNS: u8 = 2;

#[derive(Serialize, Deserialize)]
pub struct Puzzles {
    /// With none, any game.
    game: Option<Variant>,
    steps: usize,
    tried: u32,
    solved: u32,
    /// How many more puzzles are to tempt each habit.
    owed: BTreeMap<Leak, u8>,
    current: Option<Current>,
}

#[derive(Serialize, Deserialize)]
struct Current {
    spot: Spot,
    /// One from a link counts for nothing, since it was not chosen for this player.
    is_shared: bool,
    answer: Option<Action>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleAction {
    ChooseGame(
        #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant | null"))] Option<Variant>,
    ),
    Set(Box<Spot>),
    OpenLink(String),
    /// The player's move, and the habit that it showed if it was wrong.
    Answer(#[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction"))] Action, Option<Leak>),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PuzzlesView {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant | null"))]
    game: Option<Variant>,
    level: usize,
    levels: usize,
    tried: u32,
    solved: u32,
    puzzle: Option<PuzzleView>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PuzzleView {
    spot: Spot,
    strategy: String,
    table: TableView,
    drawn: Vec<Card>,
    /// What a bet or raise comes to. Its size is no part of a puzzle.
    raise_to: Option<Chips>,
    is_shared: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableAction | null"))]
    answer: Option<Action>,
    link: String,
}

/// What the coach makes of one move in a spot.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Marking {
    hint: Hint,
    /// Which of its options the move is.
    taken: usize,
    /// None if the move is right.
    pub leak: Option<Leak>,
}

fn offered_raise(public: &Public) -> Option<Chips> {
    public.raise_by_share(1.0)
}

impl Marking {
    pub fn new(spot: &Spot, action: Action) -> Result<Self, Error> {
        let hand = spot.decision()?;
        let knowledge = Knowledge::of(hand)?;
        let advice = advise(&knowledge, Rivals::Sound, Some(action))?;
        let action = hand.public().clone().act(action)?.action(action.discards());
        let taken = advice.options.iter().position(|option| option.action == action);
        let (hint, taken) =
            (Hint::new(hand, &knowledge, &advice)?, taken.ok_or(Error::NoDecision)?);
        let leak = Leak::of(hand.public().street(), action, advice.pick().action);
        Ok(Self { leak: (hint.options[taken].mark == Mark::Mistake).then_some(leak), hint, taken })
    }
}

impl Puzzles {
    const fn level(&self) -> usize {
        1 + self.steps / STEPS_A_LEVEL
    }

    /// What the next puzzle should be, and the strategy that finding it takes. Every other one goes
    /// back to a slip in an earlier puzzle, or else now and then to the player's `weakness` in play.
    pub fn order(&self, weakness: Option<Leak>, seed: Seed) -> (PuzzleOrder, StrategyName) {
        let mut random = Random::new(&seed, Stream::Player(0));
        let variant = self.game.unwrap_or_else(|| Variant::ALL[random.below(Variant::ALL.len())]);
        let has_no_limit =
            variant == Variant::FiveCardDraw && self.level() > 2 && random.below(2) == 0;
        let limit = if has_no_limit { Limit::NoLimit } else { variant.limits()[0] };
        let slip = self.owed.iter().max_by_key(|&(_, &owed)| owed).map(|(&leak, _)| leak);
        let habit =
            slip.or(weakness.filter(|_| random.below(2) == 0)).filter(|_| self.tried % 2 == 1);
        let order = PuzzleOrder { seed, variant, limit, level: self.level(), habit };
        (order, StrategyName::for_game(variant, limit))
    }

    fn set(&mut self, spot: Spot, is_shared: bool) -> Result<(), Error> {
        spot.decision()?;
        self.current = Some(Current { spot, is_shared, answer: None });
        Ok(())
    }

    fn answer(&mut self, action: Action, leak: Option<Leak>) -> Result<(), Error> {
        let current = self.current.as_mut().filter(|current| current.answer.is_none());
        let current = current.ok_or(Error::NoDecision)?;
        current.answer = Some(action);
        if current.is_shared {
            return Ok(());
        }
        if let Some(leak) = leak {
            self.steps = self.steps.saturating_sub(2);
            self.owed.insert(leak, RETURNS);
        } else {
            self.steps = (self.steps + 1).min(LEVELS * STEPS_A_LEVEL - 1);
            self.solved = self.solved.saturating_add(1);
            if let Some(owed) = self.owed.values_mut().max().filter(|_| self.tried % 2 == 1) {
                *owed = owed.saturating_sub(1);
            }
            self.owed.retain(|_, owed| *owed > 0);
        }
        self.tried = self.tried.saturating_add(1);
        Ok(())
    }
}

impl Default for Puzzles {
    fn default() -> Self {
        let (game, owed) = (Some(Variant::FiveCardDraw), BTreeMap::new());
        Self { game, steps: 0, tried: 0, solved: 0, owed, current: None }
    }
}

impl Saved for Puzzles {
    const NAME: &'static str = "puzzles";
    type Part = ();

    fn holds_progress(&self) -> bool {
        self.tried > 0
    }

    fn with_parts(self, _: Vec<Part<()>>) -> Result<Self, Error> {
        let is_whole = self.steps < LEVELS * STEPS_A_LEVEL
            && self.current.as_ref().is_none_or(|current| current.spot.decision().is_ok());
        is_whole.then_some(self).ok_or_else(|| Error::damaged("the puzzles"))
    }
}

impl Screen for Puzzles {
    type Action = PuzzleAction;
    type View = PuzzlesView;

    fn act(&mut self, action: PuzzleAction) -> Result<(), Error> {
        match action {
            PuzzleAction::ChooseGame(game) => (self.game, self.current) = (game, None),
            PuzzleAction::Set(spot) => self.set(*spot, false)?,
            PuzzleAction::OpenLink(query) => self.set(Spot::from_link(&query)?, true)?,
            PuzzleAction::Answer(action, leak) => self.answer(action, leak)?,
        }
        Ok(())
    }

    fn view(&self) -> PuzzlesView {
        let puzzle = |Current { spot, is_shared, answer }: &Current| PuzzleView {
            spot: spot.clone(),
            strategy: spot.strategy().to_string(),
            table: spot.table(),
            drawn: spot.hand.drawn(spot.seat),
            raise_to: offered_raise(spot.hand.public()),
            is_shared: *is_shared,
            answer: *answer,
            link: spot.link(),
        };
        PuzzlesView {
            game: self.game,
            level: self.level(),
            levels: LEVELS,
            tried: self.tried,
            solved: self.solved,
            puzzle: self.current.as_ref().map(puzzle),
        }
    }
}
