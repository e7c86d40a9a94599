//! The kept hands of one kind of game: their list, and where the chips went.

use std::cmp::Reverse;

use poker_cards::{Card, named_enum};
use poker_opponents::{Kind, YOU};
use serde::Serialize;

use super::{Coach, HandVerdict, Leak, PlayedHand};

const HABITS: usize = 3;
const EXAMPLES: usize = 3;
/// A mistake in fewer hands than this is no habit.
const FEWEST_HANDS: usize = 3;

named_enum! {
    /// Which hands come first.
    pub enum HandOrder as "order" {
        Latest = "latest",
        Costliest = "costliest",
        Won = "won",
        Lost = "lost",
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PastHands {
    hands: Vec<PastHand>,
    /// How many of them have been judged. The rest of this is of those alone.
    judged: usize,
    chips: ChipsExplained,
    /// The costliest first.
    habits: Vec<CostlyHabit>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PastHand {
    played: PlayedHand,
    /// From 1.
    number: u32,
    /// The player's, as dealt.
    cards: Vec<Card>,
    gain: i32,
    /// Of its mistakes, once it has been judged.
    cost: Option<f64>,
}

/// Whole chips. The first three add up to the last.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ChipsExplained {
    /// What the hands that were dealt were worth, with best play.
    dealt: f64,
    /// What mistakes gave up of that.
    play: f64,
    /// The draws, and what the others turned out to hold and do.
    luck: f64,
    net: f64,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CostlyHabit {
    leak: Leak,
    /// In how many hands.
    hands: usize,
    cost: f64,
    /// Those in which it cost the most.
    examples: Vec<PastHand>,
}

impl PastHands {
    pub fn new(coach: &Coach, kind: Kind, order: HandOrder) -> Self {
        let listed = |(played, verdict)| Some((PastHand::new(played, verdict)?, verdict));
        let all: Vec<_> = coach.hands(kind).filter_map(listed).collect();
        let judged: Vec<_> =
            all.iter().filter_map(|(hand, noted)| Some((hand, (*noted)?))).collect();

        let habit = |leak| CostlyHabit::new(leak, &judged);
        let mut habits: Vec<_> = Leak::ALL.into_iter().filter_map(habit).collect();
        tiny_sort::stable::sort_by(&mut habits, |a, b| b.cost.total_cmp(&a.cost));
        habits.truncate(HABITS);
        let (chips, judged) = (ChipsExplained::new(&judged), judged.len());

        let mut hands: Vec<_> = all.into_iter().map(|(hand, _)| hand).collect();
        let cost = |hand: &PastHand| hand.cost.unwrap_or(-1.0);
        match order {
            HandOrder::Latest => {}
            HandOrder::Costliest => {
                tiny_sort::stable::sort_by(&mut hands, |a, b| cost(b).total_cmp(&cost(a)));
            }
            HandOrder::Won => tiny_sort::stable::sort_by_key(&mut hands, |hand| Reverse(hand.gain)),
            HandOrder::Lost => tiny_sort::stable::sort_by_key(&mut hands, |hand| hand.gain),
        }
        Self { hands, judged, chips, habits }
    }
}

impl PastHand {
    /// A hand that does not play back, as after an edit, is left out.
    fn new(played: PlayedHand, verdict: Option<&HandVerdict>) -> Option<Self> {
        let hand = played.finished().ok()?;
        Some(Self {
            number: played.deal.number.saturating_add(1),
            cards: hand.dealt(YOU)?.cards().to_vec(),
            gain: hand.gain(YOU),
            cost: verdict.map(HandVerdict::cost),
            played,
        })
    }
}

impl ChipsExplained {
    fn new(judged: &[(&PastHand, &HandVerdict)]) -> Self {
        let net = judged.iter().map(|(hand, _)| f64::from(hand.gain)).sum();
        let dealt = judged.iter().map(|(_, verdict)| verdict.0).sum::<f64>().round();
        let play = -judged.iter().map(|(_, verdict)| verdict.cost()).sum::<f64>().round();
        Self { dealt, play, luck: net - dealt - play, net }
    }
}

impl CostlyHabit {
    fn new(leak: Leak, judged: &[(&PastHand, &HandVerdict)]) -> Option<Self> {
        let cost_in = |verdict: &HandVerdict| {
            let costs = verdict.1.iter().filter(|(other, _)| *other == leak).map(|&(_, cost)| cost);
            costs.reduce(|sum, cost| sum + cost)
        };
        let mut cases: Vec<_> =
            judged.iter().filter_map(|&(hand, verdict)| Some((hand, cost_in(verdict)?))).collect();
        tiny_sort::stable::sort_by(&mut cases, |(_, a), (_, b)| b.total_cmp(a));
        (cases.len() >= FEWEST_HANDS).then(|| Self {
            leak,
            hands: cases.len(),
            cost: cases.iter().map(|(_, cost)| cost).sum(),
            examples: cases.iter().take(EXAMPLES).map(|&(hand, _)| hand.clone()).collect(),
        })
    }
}
