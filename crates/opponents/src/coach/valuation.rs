//! From what the options came to, to what they are worth.
//!
//! The trained strategy stands in for sound players, but has flaws that such players would mend.
//! Against an equilibrium nothing earns more than the equilibrium's own play, and all parts of a
//! mix earn the same. So whatever the trials show beyond that is a flaw, and is taken out here.

use poker_table::{Action, Public};

use super::candidates::Candidate;
use super::{AdvisedOption, Tally};

/// How far a value may be off for want of finer classes, as a share of the pot.
const MODEL_ERROR: f64 = 0.02;
/// How far apart the parts of a trained mix may come out, likewise, and still be one. No margin is
/// wider, since sound rivals would not leave more than that to the lots of a very rare line.
const STRATEGY_ERROR: f64 = 0.1;
/// Rivals catch on to a bet that sound play would not make with this hand. That costs this share of it
/// with a hopeless hand, and nothing with one that cannot lose.
const CATCHING_ON: f64 = 0.03;

pub fn options(
    candidates: &[Candidate],
    tally: &Tally,
    equity: f64,
    is_sound: bool,
    public: &Public,
) -> Vec<AdvisedOption> {
    let pot = f64::from(public.pot());
    let measured: Vec<_> =
        (0..candidates.len()).map(|option| f64::from(tally.mean(option))).collect();
    let mut values =
        if is_sound { without_flaws(candidates, &measured, equity, public) } else { measured };
    if is_sound {
        give_benefit_of_the_doubt(candidates, tally, &mut values);
    }
    let by_merit = |&a: &usize, &b: &usize| {
        values[b].total_cmp(&values[a]).then(candidates[b].share.total_cmp(&candidates[a].share))
    };
    let mut order: Vec<_> = (0..candidates.len()).collect();
    tiny_sort::stable::sort_by(&mut order, by_merit);

    let option = |&index: &usize| {
        let Candidate { action, share, is_played, is_plain, .. } = candidates[index];
        let (value, gap) = (values[index], values[order[0]] - values[index]);
        let by_lots = f64::from(tally.margin(index).hypot(tally.margin(order[0])));
        let mut margin = if index == order[0] { 0.0 } else { by_lots.hypot(MODEL_ERROR * pot) };
        if is_sound {
            let is_in_mix = is_played || is_plain && matches!(action, Action::Draw(_));
            margin = margin.max(if is_in_mix && gap <= STRATEGY_ERROR * pot { gap } else { 0.0 });
            margin = margin.min(STRATEGY_ERROR * pot);
        }
        AdvisedOption { action, value, margin, best: gap <= margin, share, recommended: false }
    };
    let mut options: Vec<_> = order.iter().map(option).collect();
    if is_sound {
        recommend_the_usual(&mut options);
    } else {
        options[0].recommended = true;
    }
    options
}

fn without_flaws(
    candidates: &[Candidate],
    measured: &[f64],
    equity: f64,
    public: &Public,
) -> Vec<f64> {
    let own_bet = public.turn().map_or(0, |seat| public.seats()[seat].bet);
    let price = |action: Action| match action {
        Action::Call => f64::from(public.to_call()),
        _ => action.total().map_or(0.0, |total| f64::from(total - own_bet)),
    };
    let both = || candidates.iter().zip(measured.iter().copied());
    let sound =
        both().filter(|(candidate, _)| candidate.share >= super::LEAST_SHARE || candidate.is_plain);
    let ceiling = sound.map(|(_, value)| value).fold(0.0, f64::max);
    // The root, since the hands that call a bet beat it more often than the rest.
    let catching_on = CATCHING_ON * (1.0 - equity).max(0.0).sqrt();
    let value = |(candidate, measured): (&Candidate, f64)| {
        let (price, is_unsound) =
            (price(candidate.action), !candidate.is_played && !candidate.is_plain);
        let value = measured.min(ceiling) - if is_unsound { catching_on * price } else { 0.0 };
        // At worst the player can give up the hand after this action.
        value.max(0.0 - price)
    };
    both().map(value).collect()
}

/// What sound play usually does is not marked down by as much as the lots could account for.
fn give_benefit_of_the_doubt(candidates: &[Candidate], tally: &Tally, values: &mut [f64]) {
    let best = values.iter().copied().fold(f64::MIN, f64::max);
    if let Some(usual) = candidates.iter().position(|candidate| candidate.share > 0.5) {
        values[usual] = best.min(values[usual] + f64::from(tally.margin(usual)));
    }
}

/// Picks the best option that sound play takes most. It gets the shares of any that are shown to lose.
fn recommend_the_usual(options: &mut [AdvisedOption]) {
    let losers = options.iter_mut().filter(|option| !option.best);
    let strays: f64 = losers.map(|option| std::mem::take(&mut option.share)).sum();
    let usual = options.iter().enumerate().rev().max_by(|a, b| a.1.share.total_cmp(&b.1.share));
    let pick = usual.filter(|(_, option)| option.share >= strays).map_or(0, |(place, _)| place);
    options[pick].recommended = true;
    options[pick].share += strays;
}
