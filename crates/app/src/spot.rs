//! One decision, with all that its player knows: what a puzzle asks, and what Study studies.

use std::str::FromStr;

use poker_cards::{Card, Error, Holding};
use poker_opponents::StrategyName;
use poker_table::{Chips, Deal, ForcedBet, Format, Places, Stakes, TableHand};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::links::Query;
use crate::views::TableView;

const FIELDS: [&str; 9] =
    ["game", "limit", "stakes", "stacks", "places", "forced", "seat", "cards", "moves"];

/// In place of cards that the player is not known to have held.
const UNSEEN: &str = "x";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spot {
    /// So far, as the player has seen it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))]
    pub hand: TableHand,
    /// The player's.
    pub seat: usize,
}

impl Spot {
    pub fn new(hand: &TableHand, seat: usize) -> Result<Self, Error> {
        Ok(Self { hand: hand.seen_by(seat)?, seat })
    }

    /// The hand, if it is the player's turn in it.
    pub fn decision(&self) -> Result<&TableHand, Error> {
        let is_due = self.hand.due().is_some_and(|(seat, _)| seat == self.seat);
        is_due.then_some(&self.hand).ok_or(Error::NoDecision)
    }

    pub const fn strategy(&self) -> StrategyName {
        let Stakes { variant, limit, .. } = self.hand.deal().stakes;
        StrategyName::for_game(variant, limit)
    }

    pub fn table(&self) -> TableView {
        TableView::of_hand(&self.hand, self.seat)
    }

    /// The query of a link. It holds the whole spot, and so opens the same one in every release.
    pub fn link(&self) -> String {
        let Deal { stakes, stacks, places, forced_bets, known, .. } = self.hand.deal();
        let is_usual = *forced_bets == stakes.forced_bets(stacks, *places);
        let forced = forced_bets.iter().flat_map(|bet| [bet.ante, bet.blind, bet.dead]);
        let holdings = known.get(self.seat).into_iter().flat_map(|own| &own.holdings);
        let codes = |holding: &Option<Holding>| match holding {
            Some(held) => held.cards().iter().map(Card::to_string).collect(),
            None => UNSEEN.to_owned(),
        };
        let values = [
            stakes.variant.to_string(),
            stakes.limit.to_string(),
            dashed([stakes.small_blind, stakes.big_blind, stakes.ante, stakes.big_blind_ante]),
            dashed(stacks),
            dashed([places.button, places.small_blind, places.big_blind]),
            dashed(forced.filter(|_| !is_usual)),
            self.seat.to_string(),
            dashed(holdings.map(codes)),
            self.hand.moves().to_string(),
        ];
        let check = check_of(&values.each_ref().map(String::as_str));
        let pairs = FIELDS.into_iter().zip(values.iter().map(String::as_str));
        Query::write(&pairs.chain([("check", check.as_str())]).collect::<Vec<_>>())
    }

    pub fn from_link(query: &str) -> Result<Self, Error> {
        let query = Query::parse(query, &FIELDS, "check")?;
        let values = FIELDS.map(|name| query.get(name).unwrap_or_default());
        if query.get("check") != Some(&check_of(&values)) {
            return Err(Error::bad_value("check", "that of the whole spot", "this"));
        }
        let [game, limit, stakes, stacks, places, forced, seat, cards, moves] = values;
        let [small_blind, big_blind, ante, big_blind_ante] = exactly(stakes)?;
        let (variant, limit) = (game.parse()?, limit.parse()?);
        let stakes = Stakes { variant, limit, small_blind, big_blind, ante, big_blind_ante };
        let [button, small_blind, big_blind] = exactly(places)?;
        let ([seat], places) =
            (exactly::<usize, 1>(seat)?, Places { button, small_blind, big_blind });

        let mut deal = Deal::recorded(stakes, 0, list(stacks)?, places)?;
        let forced: Vec<Chips> = list(forced)?;
        if !forced.is_empty() {
            let bet = |&[ante, blind, dead]: &[Chips; 3]| ForcedBet { ante, blind, dead };
            deal.forced_bets = forced.as_chunks().0.iter().map(bet).collect();
        }
        let holding = |codes: &str| (codes != UNSEEN).then(|| codes.parse()).transpose();
        let holdings = cards.split_terminator('-').map(holding).collect::<Result<_, _>>()?;
        deal.known.get_mut(seat).ok_or_else(damaged)?.holdings = holdings;
        Format::check_game(stakes)?;
        Ok(Self { hand: TableHand::played(deal, &moves.parse()?)?, seat })
    }
}

fn dashed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("-")
}

fn list<T: FromStr>(text: &str) -> Result<Vec<T>, Error> {
    text.split_terminator('-').map(|item| item.parse().map_err(|_| damaged())).collect()
}

fn exactly<T: FromStr, const N: usize>(text: &str) -> Result<[T; N], Error> {
    list(text)?.try_into().map_err(|_| damaged())
}

fn damaged() -> Error {
    Error::damaged("the spot")
}

/// Most slips in a link would still give a spot, and a different one.
fn check_of(values: &[&str]) -> String {
    let hash = Sha256::digest(values.join(" "));
    format!("{:02x}{:02x}", hash[0], hash[1])
}
