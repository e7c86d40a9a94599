//! How much more than an expert a player wins from experts, with the luck taken out.
//!
//! Experts break even among themselves. So what another player wins is the sum, over its decisions,
//! of how much its choice is worth beyond the expert's, and that is measured on many
//! [worlds](super::worlds) at each decision. Which cards really lay there plays no part.

use poker_cards::{Random, Seed, Stream};
use poker_opponents::{Knowledge, Opponent, Player, Rivals, advise};
use poker_table::{Action, Street, TableHand};

use super::matches::{OWN, Rate, Setting};
use super::worlds::{self, World};
use crate::dice::Dice;

/// How many worlds a choice is made on, and how many others it is then judged on.
const WORLDS: usize = 600;
/// The shares of the pot that a local best response tries.
const SIZES: [f32; 5] = [0.0, 0.6, 1.5, 4.0, f32::INFINITY];

/// A player who takes the coach's pick at every decision.
pub fn follower(setting: Setting, hands: u32, seed: &Seed) -> Rate {
    lead(setting, hands, seed, |hand, _| {
        let advice =
            Knowledge::of(hand).and_then(|knowledge| advise(&knowledge, Rivals::Sound, None));
        advice.ok().map(|advice| advice.pick().action)
    })
}

/// One who tries each action, with an expert to play on, and takes any that is shown to gain
/// (Lisý and Bowling, 2017).
pub fn local_best_response(setting: Setting, hands: u32, seed: &Seed) -> Rate {
    lead(setting, hands, seed, |hand, dice| {
        let worlds = worlds::imagine(hand, WORLDS, dice);
        let as_expert = as_expert(hand, &worlds);
        let surely_gains = |action| {
            let gain = Rate::of(&gains(hand, action, &worlds, &as_expert));
            (action, gain.mean - gain.margin / 2.0)
        };
        let gaining =
            every_action(hand).into_iter().map(surely_gains).filter(|&(_, gain)| gain > 0.0);
        gaining.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    })
}

/// Any player, against whose long matches the method can be checked.
#[cfg(test)]
pub fn of_player(player: &dyn Player, setting: Setting, hands: u32, seed: &Seed) -> Rate {
    lead(setting, hands, seed, |hand, _| {
        Some(player.choose(hand.public(), hand.due()?.1, &mut hand.lots()))
    })
}

/// `choose` gives the player's action, or none where it plays as an expert.
fn lead(
    setting: Setting,
    hands: u32,
    seed: &Seed,
    choose: impl Fn(&TableHand, &mut Dice) -> Option<Action>,
) -> Rate {
    let (mut dice, mut random) = (Dice::new(seed), Random::new(seed, Stream::Player(0)));
    let lead_in = |number: u32| {
        let (mut hand, mut lead) =
            (setting.deal(seed, number, number as usize % setting.seats), 0.0);
        while let Some((seat, holding)) = hand.due() {
            let chosen = (seat == OWN).then(|| choose(&hand, &mut dice)).flatten();
            if let Some(action) = chosen {
                let worlds = worlds::imagine(&hand, WORLDS, &mut dice);
                let gains = gains(&hand, action, &worlds, &as_expert(&hand, &worlds));
                lead += gains.iter().sum::<f64>() / gains.len().max(1) as f64;
            }
            let action = chosen
                .unwrap_or_else(|| Opponent::Expert.choose(hand.public(), holding, &mut random));
            hand.act(action).expect("players choose legal actions");
        }
        100.0 * lead / f64::from(setting.stakes().big_blind)
    };
    Rate::of(&(0..hands).map(lead_in).collect::<Vec<_>>())
}

/// By world: what the expert's mix of actions comes to.
fn as_expert(hand: &TableHand, worlds: &[World]) -> Vec<f64> {
    let Some((_, holding)) = hand.due() else { return Vec::new() };
    let (public, plan) = (hand.public(), worlds::plan(hand.public()));
    let chances = Opponent::Expert.chances(public, &plan, holding);
    let mix = chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0);
    let mix: Vec<_> = mix
        .map(|(choice, chance)| (plan.action(choice, public, holding), f64::from(chance)))
        .collect();
    let worth = |world: &World| {
        mix.iter().map(|&(action, chance)| chance * world.play_out(*public, action)).sum()
    };
    worlds.iter().map(worth).collect()
}

fn gains(hand: &TableHand, action: Action, worlds: &[World], as_expert: &[f64]) -> Vec<f64> {
    worlds
        .iter()
        .zip(as_expert)
        .map(|(world, usual)| world.play_out(*hand.public(), action) - usual)
        .collect()
}

fn every_action(hand: &TableHand) -> Vec<Action> {
    let (public, Some((_, holding))) = (hand.public(), hand.due()) else { return Vec::new() };
    if public.street() == Street::Draw {
        let plan = worlds::plan(public);
        return plan.menu.all().map(|(count, _)| plan.action(count, public, holding)).collect();
    }
    let mut actions = hand.legal();
    if actions.pop_if(|action| matches!(action, Action::Bet(_) | Action::Raise(_))).is_some() {
        actions.extend(SIZES.map(|share| public.aggressive(public.raise_by_share(share))));
    }
    actions.dedup();
    actions
}
