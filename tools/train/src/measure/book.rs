//! A player who follows the usual advice to beginners: play few hands, bet good ones, never bluff.
//!
//! No strategy is trained against it.

use poker_cards::{Card, Category, Holding, Random, Ranking};
use poker_opponents::Player;
use poker_table::{Action, Public, Street};

use super::matches::usual_draw;

pub struct Book;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Poor,
    Playable,
    Good,
    Great,
}

impl Player for Book {
    fn choose(&self, public: &Public, holding: Holding, _random: &mut Random) -> Action {
        if public.street() == Street::Draw {
            return usual_draw(public, holding);
        }
        let is_in_blind = public.turn().is_some_and(|seat| public.seats()[seat].bet > 0);
        let (to_raise, to_call) = match (public.round(), public.rounds()[public.round()].raises) {
            (0, 0) => (Some(Tier::Playable), Tier::Playable),
            (0, 1) if !is_in_blind => (Some(Tier::Great), Tier::Good),
            (_, 0) => (Some(Tier::Good), Tier::Playable),
            (_, 1) => (Some(Tier::Great), Tier::Playable),
            (_, 2) => (None, Tier::Good),
            _ => (None, Tier::Great),
        };
        let tier = tier(public, holding);
        let raises = to_raise.is_some_and(|least| tier >= least)
            && public.stakes().variant.may_bet(holding, public);
        match public.raise_by_share(0.75) {
            Some(total) if raises => public.aggressive(Some(total)),
            _ if tier >= to_call || public.to_call() == 0 => public.passive(),
            _ => Action::Fold,
        }
    }
}

fn tier(public: &Public, holding: Holding) -> Tier {
    let ranking = public.stakes().variant.ranking();
    let rank = ranking.value(holding).expect("it was dealt in this game").rank();
    let (made, top) = (rank.category(), rank.heights().next().unwrap_or(0));
    let has = |category, least| (made, top) >= (category, least);
    let is_low = |most| made == Category::HighCard && top <= most;
    let is_badugi =
        |cards, most| (rank.heights().count(), u8::MAX - top) >= (cards, u8::MAX - most);
    let low_cards = |most| rank.heights().filter(|&height| height <= most).count();
    let has_deuce = holding
        .cards()
        .iter()
        .any(|card: &Card| card.rank().is_some_and(|rank| rank.number() == 2));

    let [playable, good, great] = match (ranking, public.draws_left()) {
        (Ranking::High, 0) => {
            [has(Category::OnePair, 13), has(Category::TwoPair, 0), has(Category::Straight, 0)]
        }
        (Ranking::High, _) => {
            [has(Category::OnePair, 11), has(Category::OnePair, 14), has(Category::ThreeOfAKind, 0)]
        }
        (Ranking::DeucesWild, 0) => [
            has(Category::ThreeOfAKind, 0),
            has(Category::ThreeOfAKind, 14),
            has(Category::FullHouse, 0),
        ],
        (Ranking::DeucesWild, _) => {
            [has(Category::OnePair, 14), has(Category::ThreeOfAKind, 8), has(Category::Straight, 0)]
        }
        (Ranking::DeuceToSeven, 0) => [is_low(11), is_low(9), is_low(7)],
        (Ranking::DeuceToSeven, 1) => {
            [is_low(11) || low_cards(9) >= 4, is_low(10) || low_cards(7) >= 4, is_low(8)]
        }
        (Ranking::DeuceToSeven, _) => {
            [has_deuce && low_cards(7) >= 3, has_deuce && low_cards(8) >= 4, is_low(8)]
        }
        (_, 0) => [is_badugi(3, 5), is_badugi(4, 11), is_badugi(4, 7)],
        _ => [is_badugi(3, 7), is_badugi(3, 5), is_badugi(4, 9)],
    };
    let tiers = [(great, Tier::Great), (good, Tier::Good), (playable, Tier::Playable)];
    tiers.into_iter().find(|&(holds, _)| holds).map_or(Tier::Poor, |(_, tier)| tier)
}
