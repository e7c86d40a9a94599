//! A finished hand in the Poker Hand History format.

use poker_cards::{Card, Positions};

use crate::hand::Step;
use crate::{Chips, Event, Exchange, Limit, Street, TableHand};

impl TableHand {
    /// The hand as PHH, with `??` for any card that is not known, once it is over. `names` are by seat.
    pub fn history(&self, names: &[&str]) -> Option<String> {
        let order = self.public().clockwise_from(self.deal().places.button).collect();
        self.is_over().then(|| Writer { hand: self, order }.text(names))
    }
}

struct Writer<'a> {
    hand: &'a TableHand,
    /// The seats of `p1`, `p2` and so on, from the button's left.
    order: Vec<usize>,
}

impl Writer<'_> {
    fn text(&self, names: &[&str]) -> String {
        let deal = self.hand.deal();
        let stakes = deal.stakes;
        let (small_bet, big_bet) = (stakes.least_bet(0), stakes.least_bet(stakes.variant.draws()));
        let (letter, bets) = match stakes.limit {
            Limit::Fixed => ('F', format!("small_bet = {small_bet}\nbig_bet = {big_bet}")),
            Limit::PotLimit => ('P', format!("min_bet = {small_bet}")),
            Limit::NoLimit => ('N', format!("min_bet = {small_bet}")),
        };
        // Heads-up, PHH lists the forced bets from the button.
        let mut forced_order = self.order.clone();
        if forced_order.len() == 2 {
            forced_order.reverse();
        }
        let are_antes_matched = deal.forced_bets.iter().all(|forced| forced.dead == 0);
        let actions: Vec<_> =
            self.actions().iter().map(|action| format!("  \"{action}\",")).collect();
        [
            format!("variant = \"{letter}{}\"", stakes.variant.code()),
            format!("ante_trimming_status = {are_antes_matched}"),
            format!("antes = {}", list(&forced_order, |seat| self.antes(seat))),
            format!("blinds_or_straddles = {}", list(&forced_order, |seat| self.blind(seat))),
            bets,
            format!("starting_stacks = {}", list(&self.order, |seat| deal.stacks[seat])),
            format!("actions = [\n{}\n]", actions.join("\n")),
            format!("hand = {}", u64::from(deal.number) + 1),
            format!("players = {}", list(&self.order, |seat| quoted(names[seat]))),
            format!("finishing_stacks = {}\n", list(&self.order, |seat| self.hand.stack(seat))),
        ]
        .join("\n")
    }

    /// What a seat paid in antes, over all the deals that it was in.
    fn antes(&self, seat: usize) -> Chips {
        let deal = self.hand.deal();
        let (stack, forced) = (deal.stacks[seat], deal.forced_bets[seat]);
        let fold =
            self.hand.log().iter().find(|step| step.seat == seat && step.event == Event::Fold);
        let deals_in = fold.map_or(self.hand.deals(), |step| step.deal);
        let antes = forced.ante.saturating_mul(deals_in).min(stack);
        antes + forced.dead.min((stack - antes).saturating_sub(forced.blind))
    }

    /// One that is posted out of turn is negative, as pokerkit has it, so that it is no straddle.
    fn blind(&self, seat: usize) -> i64 {
        let deal = self.hand.deal();
        let chips = i64::from(deal.forced_bets[seat].blind);
        let is_small_blind =
            seat == deal.places.small_blind && chips <= deal.stakes.small_blind.into();
        if is_small_blind || seat == deal.places.big_blind { chips } else { -chips }
    }

    fn actions(&self) -> Vec<String> {
        let deal = self.hand.deal();
        let (mut actions, hand_size) = (Vec::new(), deal.stakes.variant.ranking().cards());
        for &seat in &self.order {
            match self.hand.dealt(seat) {
                Some(dealt) => actions.push(self.dealing(seat, &codes(dealt.at(Positions::ALL)))),
                None if deal.is_record() => actions.push(self.dealing(seat, &unknown(hand_size))),
                None => {}
            }
        }
        let is_told = |step: &&Step| step.deal == self.hand.deals() || step.event == Event::Fold;

        // PHH has every seat discard before any is dealt its new cards.
        let mut replacements = Vec::new();
        let mut exchanges = self.hand.exchanges().iter().peekable();
        let mut have_drawn = Vec::new();
        for step in self.hand.log().iter().filter(is_told) {
            // Where all are all in, one draw follows another with no betting between.
            let is_next_draw = step.event != Event::Fold && have_drawn.contains(&step.seat);
            if step.street != Street::Draw || is_next_draw {
                actions.append(&mut replacements);
                have_drawn.clear();
            }
            let words = match step.event {
                Event::Fold => "f".to_owned(),
                Event::Check | Event::Call(_) => "cc".to_owned(),
                Event::Bet(total) | Event::Raise(total) => format!("cbr {total}"),
                Event::Draw(count) => {
                    have_drawn.push(step.seat);
                    let is_this =
                        |next: &&Exchange| next.seat == step.seat && next.discards.len() == count;
                    let (gone, come) = match exchanges.next_if(is_this) {
                        Some(exchange) => (codes(exchange.discarded()), codes(exchange.drawn())),
                        None => (unknown(count), unknown(count)),
                    };
                    replacements.extend((count > 0).then(|| self.dealing(step.seat, &come)));
                    format!("sd {gone}").trim_end().to_owned()
                }
            };
            actions.push(format!("{} {words}", self.player(step.seat)));
        }
        actions.append(&mut replacements);
        actions.extend(self.showdown());
        actions
    }

    /// A mucked hand is an `sm` with no cards.
    fn showdown(&self) -> impl Iterator<Item = String> {
        self.hand.showing_order().into_iter().map(|seat| match self.hand.shown(seat) {
            Some(held) => format!("{} sm {}", self.player(seat), codes(held.at(Positions::ALL))),
            None => format!("{} sm", self.player(seat)),
        })
    }

    fn player(&self, seat: usize) -> String {
        format!("p{}", 1 + self.order.iter().take_while(|&&other| other != seat).count())
    }

    fn dealing(&self, seat: usize, cards: &str) -> String {
        format!("d dh {} {cards}", self.player(seat))
    }
}

fn codes(cards: impl Iterator<Item = Card>) -> String {
    cards.map(|card| card.to_string()).collect()
}

fn unknown(cards: usize) -> String {
    "??".repeat(cards)
}

fn list<T: ToString>(seats: &[usize], item: impl Fn(usize) -> T) -> String {
    let items: Vec<_> = seats.iter().map(|&seat| item(seat).to_string()).collect();
    format!("[{}]", items.join(", "))
}

/// A JSON string is a TOML one too, but for the delete character. A no-break space is escaped so
/// that it is read back.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text)
        .to_string()
        .replace('\u{7f}', "\\u007f")
        .replace('\u{a0}', "\\u00a0")
}
