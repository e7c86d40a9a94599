//! Finding a puzzle: a decision from the experts' play with one clear answer and a tempting wrong one.

use poker_cards::{Error, Random, Seed, Stream};
use poker_opponents::{Advice, Character, Knowledge, Opponent, Rivals, advise, by_lot};
use poker_table::{
    Action, Deal, Format, Limit, Places, Public, Stakes, Street, TableHand, Variant,
};
use serde::{Deserialize, Serialize};

use super::{LEVELS, offered_raise};
use crate::coach::{Leak, Way};
use crate::spot::Spot;

/// Sound play takes the right answer at least this often, so that it is no part of a mix.
const LEAST_SHARE: f32 = 0.97;
/// Some character takes the wrong one at least this often.
const TEMPTING: f32 = 0.4;
/// Beyond its margin, every wrong answer costs at least this share of the pot.
const CLEAR: f64 = 0.06;
/// The least that the nearest wrong answer costs at each level but the last.
const GAPS: [f64; LEVELS - 1] = [0.35, 0.22, 0.14, 0.09];
/// The least that the equity is from even, likewise.
const CERTAINTIES: [f64; LEVELS - 1] = [0.46, 0.4, 0.34, 0.28];
/// After this many clear decisions, the one that fits best is taken.
const MOST_WEIGHED: usize = 6;
/// Most decisions are before the first draw, and most of those are dull.
const FIRST_ROUND_SHARE: f64 = 0.04;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PuzzleOrder {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub seed: Seed,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    pub variant: Variant,
    pub limit: Limit,
    /// From 1.
    pub level: usize,
    /// The habit that it should tempt, if one can be found.
    pub habit: Option<Leak>,
}

pub struct Found {
    pub spot: Spot,
    pub level: usize,
    pub habit: Leak,
}

impl PuzzleOrder {
    /// It asks the coach several times, so it belongs in a worker.
    pub fn find(&self) -> Result<Found, Error> {
        let mut random = Random::new(&self.seed, Stream::Deal);
        let misfit = |found: &Found| {
            found.level.abs_diff(self.level)
                + 3 * usize::from(self.habit.is_some_and(|habit| habit != found.habit))
        };
        let mut weighed = Vec::new();
        for number in 0.. {
            // A habit that this game seldom tempts must not keep the player waiting.
            let habit = self.habit.filter(|_| number < 400);
            let Some(found) = self.puzzle_in_hand(number, habit, &mut random)? else { continue };
            weighed.push(found);
            if weighed.len() == MOST_WEIGHED || weighed.iter().any(|found| misfit(found) == 0) {
                break;
            }
        }
        weighed.into_iter().min_by_key(misfit).ok_or(Error::NoDecision)
    }

    fn puzzle_in_hand(
        &self,
        number: u32,
        habit: Option<Leak>,
        random: &mut Random,
    ) -> Result<Option<Found>, Error> {
        let format = Format::usual(self.limit, false);
        let stakes = Stakes { variant: self.variant, ..format.stakes };
        Format::check_game(stakes)?;
        poker_opponents::StrategyName::for_game(self.variant, self.limit).ensure_at_hand()?;
        let stacks = vec![format.usual_stack(); [3, 4, 6][random.below(3)]];
        let places = Places::after_button(0, &stacks);
        let mut hand =
            TableHand::new(Deal::new(stakes, self.seed.clone(), number, stacks, places))?;
        let mut candidates = Vec::new();
        while let Some((seat, _)) = hand.due() {
            let is_passed_over = hand.public().street() == Street::FirstRound
                && habit != Some(Leak::Loose)
                && random.share() > FIRST_ROUND_SHARE;
            if let Some((right, leak)) = temptation(&hand).filter(|_| !is_passed_over)
                && habit.is_none_or(|habit| habit == leak)
            {
                candidates.push((Spot::new(&hand, seat)?, right, leak));
            }
            hand.act(Opponent::Expert.decide(&hand))?;
        }
        let Some((spot, right, habit)) = candidates.pop() else { return Ok(None) };
        let knowledge = Knowledge::of(&spot.hand)?;
        let advice = advise(&knowledge, Rivals::Sound, None)?;
        let is_plain = is_plain_sense(spot.hand.public(), &knowledge, advice.equity, right);
        let gap = clear_gap(&spot.hand, &advice, right).filter(|_| is_plain);
        Ok(gap.map(|gap| Found { spot, level: level_of(gap, advice.equity, right), habit }))
    }
}

/// Bluffs, slow plays, big folds and rough pat hands can be right, but good players argue over them.
fn is_plain_sense(public: &Public, knowledge: &Knowledge, equity: f64, right: Way) -> bool {
    let is_first_round = public.street() == Street::FirstRound;
    match right {
        Way::Fold if is_first_round => knowledge.class().standing < 0.8,
        Way::Fold => equity < 0.15,
        Way::Stay => public.to_call() > 0 || equity < 0.5,
        Way::Raise if is_first_round => knowledge.class().standing > 0.8,
        Way::Raise => equity > 0.6,
        Way::Draw(0) => equity > 0.7,
        Way::Draw(_) => true,
    }
}

/// A puzzle is hard if a wrong answer costs little, unless the hand's fate is plain to see.
fn level_of(gap: f64, equity: f64, right: Way) -> usize {
    let certainty = if matches!(right, Way::Draw(_)) { 0.0 } else { (equity - 0.5).abs() };
    let by_gap = GAPS.iter().filter(|&&least| gap < least).count();
    1 + by_gap.min(CERTAINTIES.iter().filter(|&&least| certainty < least).count())
}

/// The way that the experts always play a decision, and the habit that would lead someone astray.
fn temptation(hand: &TableHand) -> Option<(Way, Leak)> {
    let (public, (_, held)) = (hand.public(), hand.due()?);
    let plan = Opponent::Casual(Character::Steady).strategy(public).plan(public);
    let choices = || plan.menu.all().map(|(choice, _)| (choice, plan.action(choice, public, held)));
    let share = |player: Opponent, way: Way| -> f32 {
        let chances = player.chances(public, &plan, held);
        choices()
            .filter(|&(_, action)| Way::of(action) == way)
            .map(|(choice, _)| chances[choice])
            .sum()
    };
    let usual = by_lot(&Opponent::Expert.chances(public, &plan, held), 0.5);
    let right = plan.action(usual, public, held);
    if share(Opponent::Expert, Way::of(right)) < LEAST_SHARE {
        return None;
    }
    let is_tempting = |wrong: Action| match wrong {
        Action::Draw(discards) => Knowledge::of(hand).is_ok_and(|known| match discards.len() {
            0 => known.stands_well() && known.class().usual_draw <= 1,
            count => known.is_natural_draw(count) && count == usize::from(known.class().usual_draw),
        }),
        _ => Character::ALL
            .into_iter()
            .any(|one| share(Opponent::Casual(one), Way::of(wrong)) >= TEMPTING),
    };
    let mut others =
        choices().map(|(_, action)| action).filter(|&other| Way::of(other) != Way::of(right));
    let wrong = others.find(|&other| is_tempting(other))?;
    Some((Way::of(right), Leak::of(public.street(), wrong, right)))
}

/// What the nearest wrong answer costs, as a share of the pot, if the coach leaves no doubt either.
fn clear_gap(hand: &TableHand, advice: &Advice, right: Way) -> Option<f64> {
    let offered = offered_raise(hand.public());
    let is_answer = |action: Action| {
        Way::of(action) == right && action.total().is_none_or(|total| Some(total) == offered)
    };
    let answer = advice.options.iter().find(|option| is_answer(option.action))?;
    let wrong = advice.options.iter().filter(|option| Way::of(option.action) != right);
    let gaps = wrong.map(|option| answer.value - option.value - option.margin);
    let gap = gaps.min_by(f64::total_cmp)? / f64::from(hand.public().pot());
    (answer.best && Way::of(advice.pick().action) == right && gap >= CLEAR).then_some(gap)
}
