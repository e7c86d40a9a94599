//! A finished hand in the Poker Hand History format.

use super::{BETS, BLINDS, Chips, Event, Street, TableHand};
use crate::Card;

impl TableHand {
    /// The hand as PHH, with every card shown, once it is over.
    ///
    /// PHH has no code for this game, so `F5CD` is written with the fields of its `F2L3D`.
    pub fn history(&self) -> Option<String> {
        let order: Vec<_> = self.clockwise_from(self.button).collect();
        let list = |chips: &dyn Fn(usize) -> Chips| {
            let items: Vec<_> = (0..order.len()).map(|place| chips(place).to_string()).collect();
            format!("[{}]", items.join(", "))
        };
        let actions: Vec<_> =
            self.phh_actions(&order).iter().map(|a| format!("  \"{a}\",")).collect();
        let lines = [
            "variant = \"F5CD\"".to_owned(),
            "ante_trimming_status = true".to_owned(),
            format!("antes = {}", list(&|_| 0)),
            format!("blinds_or_straddles = {}", list(&|p| BLINDS.get(p).copied().unwrap_or(0))),
            format!("small_bet = {}\nbig_bet = {}", BETS[0], BETS[1]),
            format!("starting_stacks = {}", list(&|p| self.starting_stacks[order[p]])),
            format!("actions = [\n{}\n]", actions.join("\n")),
            format!("finishing_stacks = {}\n", list(&|p| self.stakes[order[p]].stack)),
        ];
        (self.street() == Street::Done).then(|| lines.join("\n"))
    }

    fn phh_actions(&self, order: &[usize]) -> Vec<String> {
        let player = |seat| 1 + order.iter().take_while(|&&other| other != seat).count();
        let codes = |cards: &mut dyn Iterator<Item = Card>| -> String {
            cards.map(|card| card.to_string()).collect()
        };
        let deal = |seat, cards: String| format!("d dh p{} {cards}", player(seat));
        let dealt =
            |&seat: &usize| deal(seat, codes(&mut self.cards[seat].dealt.cards().into_iter()));
        let mut actions: Vec<_> = order.iter().map(dealt).collect();

        // PHH has every seat discard before any is dealt its new cards.
        let mut replacements = Vec::new();
        let mut shows_first = order[0];
        for &(seat, event) in &self.log {
            let cards = self.cards[seat];
            let words = match event {
                Event::Fold => "f".to_owned(),
                Event::Check | Event::Call(_) => "cc".to_owned(),
                Event::Bet(total) | Event::Raise(total) => format!("cbr {total}"),
                Event::Draw(0) => "sd".to_owned(),
                Event::Draw(_) => {
                    let held = cards.current.cards().into_iter();
                    let mut new = held.filter(|card| !cards.dealt.cards().contains(card));
                    replacements.push(deal(seat, codes(&mut new)));
                    format!("sd {}", codes(&mut cards.dealt.at(cards.discards.unwrap_or_default())))
                }
            };
            match event {
                Event::Draw(_) => shows_first = order[0],
                Event::Bet(_) | Event::Raise(_) => shows_first = seat,
                _ => {}
            }
            if !matches!(event, Event::Draw(_)) {
                actions.append(&mut replacements);
            }
            actions.push(format!("p{} {words}", player(seat)));
        }
        actions.append(&mut replacements);

        let showing = self.clockwise_from(shows_first + order.len() - 1);
        for seat in showing.filter(|&seat| self.is_contested() && !self.stakes[seat].folded) {
            let shown = codes(&mut self.cards[seat].current.cards().into_iter());
            actions.push(format!("p{} sm {shown}", player(seat)));
        }
        actions
    }
}
