//! Why the coach's pick is its pick. Each reason is chosen by the figures that it speaks of.

use poker_cards::{Category, Holding, Positions, Ranking, named_enum};
use poker_opponents::{Advice, Answer, HandClass, Knowledge};
use poker_table::{Action, Public};
use serde::Serialize;

use super::decision::price;
use super::facts::Facts;

named_enum! {
    pub enum Why as "reason" {
        PriceTooHigh = "price-too-high",
        /// A fold, though the equity covers the price.
        MoreToPay = "more-to-pay",
        PriceIsRight = "price-is-right",
        /// A call with a hand that is well ahead.
        SlowPlay = "slow-play",
        /// A call, though the equity falls short of the price.
        MoreToWin = "more-to-win",
        /// Neither a fold nor a call is shown to be better.
        TossUp = "toss-up",
        CheckBehind = "check-behind",
        CheckAhead = "check-ahead",
        /// A check that cannot be a bet, for want of openers.
        CannotOpen = "cannot-open",
        /// A bet that more worse hands call than better ones.
        Value = "value",
        /// A bet with the better equity, which mostly better hands call.
        TakeItNow = "take-it-now",
        /// A bet without it, while there is a draw to come, that all may fold to.
        SemiBluff = "semi-bluff",
        /// The same, where they hardly ever do.
        TakeTheLead = "take-the-lead",
        /// One without it, that some better hands fold to.
        Bluff = "bluff",
        /// One without it, that none do.
        SetThePrice = "set-the-price",
        PatMade = "pat-made",
        /// Standing pat on a hand that would usually draw, and that is not weak.
        PatAhead = "pat-ahead",
        PatAsBluff = "pat-as-bluff",
        /// Drawing to a hand that would usually stand pat.
        Break = "break",
        KeepMade = "keep-made",
        /// The same, with side cards that its usual draw keeps too.
        KeepMore = "keep-more",
        /// Fewer cards than the hand could use, so that it passes for two pair,
        PoseAsTwoPair = "pose-as-two-pair",
        /// or for three of a kind,
        PoseAsTrips = "pose-as-trips",
        /// or for a better draw.
        Disguise = "disguise",
        DrawToFour = "draw-to-four",
        DrawAfresh = "draw-afresh",
        /// In lowball.
        DrawLow = "draw-low",
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Reasoning {
    facts: Facts,
    why: Why,
    /// For a bet or raise: how often all fold.
    folds: Option<f64>,
    /// The commonest worse hands that stay in.
    worse_stay: Option<HandClass>,
    /// The commonest better ones that fold.
    better_fold: Option<HandClass>,
}

impl Reasoning {
    pub(super) fn new(
        advice: &Advice,
        public: &Public,
        knowledge: &Knowledge,
        held: Holding,
    ) -> Self {
        let why = match advice.pick().action {
            Action::Draw(discards) => {
                why_draw(knowledge, public.stakes().variant.ranking(), held, discards)
            }
            action => why_wager(advice, public, held, action),
        };
        let answer = advice.answer.unwrap_or_default();
        Self {
            facts: Facts::of(public),
            why,
            folds: advice.answer.map(|answer| answer.folds),
            worse_stay: answer
                .worse_stay
                .1
                .filter(|_| matches!(why, Why::Value | Why::TakeItNow | Why::SetThePrice)),
            better_fold: answer
                .better_fold
                .1
                .filter(|_| matches!(why, Why::SemiBluff | Why::Bluff)),
        }
    }
}

fn why_wager(advice: &Advice, public: &Public, held: Holding, action: Action) -> Why {
    const WELL_AHEAD: f64 = 0.75;
    let even_share =
        f64::from(poker_opponents::numbers::counted(public.contenders().count())).recip();
    let covers_price = advice.equity >= price(public);
    let is_ahead = advice.equity >= even_share && covers_price;
    let is_best = |action| advice.options.iter().any(|other| other.action == action && other.best);
    let may_raise = advice.options.iter().any(|option| option.action.total().is_some());
    match (action, advice.answer) {
        (_, Some(answer)) => why_raise(answer, is_ahead, public.draws_left() > 0),
        (Action::Fold, _) if !covers_price => Why::PriceTooHigh,
        (Action::Call, _) if advice.equity >= WELL_AHEAD && may_raise => Why::SlowPlay,
        (Action::Call, _) if covers_price => Why::PriceIsRight,
        (Action::Fold | Action::Call, _) if is_best(Action::Fold) && is_best(Action::Call) => {
            Why::TossUp
        }
        (Action::Fold, _) => Why::MoreToPay,
        (Action::Call, _) => Why::MoreToWin,
        _ if !public.stakes().variant.may_bet(held, public) => Why::CannotOpen,
        _ if is_ahead => Why::CheckAhead,
        _ => Why::CheckBehind,
    }
}

fn why_raise(answer: Answer, is_ahead: bool, has_draw: bool) -> Why {
    const SELDOM: f64 = 0.05;
    match answer {
        _ if is_ahead && answer.worse_stay.0 >= answer.better_stay => Why::Value,
        _ if is_ahead => Why::TakeItNow,
        _ if has_draw && answer.folds >= SELDOM => Why::SemiBluff,
        _ if has_draw => Why::TakeTheLead,
        Answer { better_fold: (_, Some(_)), .. } => Why::Bluff,
        _ => Why::SetThePrice,
    }
}

fn why_draw(knowledge: &Knowledge, ranking: Ranking, held: Holding, discards: Positions) -> Why {
    let (class, count) = (knowledge.class(), discards.len());
    let usual = usize::from(class.usual_draw);
    let is_high = matches!(ranking, Ranking::High | Ranking::DeucesWild);
    let value = ranking
        .value(held)
        .ok()
        .filter(|value| is_high && value.rank().category() > Category::HighCard);
    let made = value.map_or(Positions::NONE, |value| ranking.scoring(held, value));
    let keeps_made = !made.is_empty() && !discards.iter().any(|position| made.contains(position));
    let is_two_pair = value.is_some_and(|value| value.rank().category() == Category::TwoPair);
    match count {
        0 if usual == 0 || is_high && made.len() == held.cards().len() => Why::PatMade,
        0 if knowledge.stands_well() => Why::PatAhead,
        0 => Why::PatAsBluff,
        _ if keeps_made && count == held.cards().len() - made.len() => Why::KeepMade,
        _ if keeps_made && count >= usual => Why::KeepMore,
        _ if usual == 0 => Why::Break,
        1 if is_high && !keeps_made && knowledge.is_natural_draw(1) => Why::DrawToFour,
        1 if ranking == Ranking::High && usual > 1 && !is_two_pair => Why::PoseAsTwoPair,
        2 if ranking == Ranking::High && usual > 2 && keeps_made => Why::PoseAsTrips,
        _ if count < usual && (keeps_made || !knowledge.is_natural_draw(count)) => Why::Disguise,
        _ if is_high => Why::DrawAfresh,
        _ => Why::DrawLow,
    }
}
