//! Changing one thing in a spot. The actions after it are kept for as long as they still make sense.

use poker_cards::number::Limits;
use poker_cards::{Card, Deck, Error, Holding, Seed};
use poker_table::{Action, Chips, Deal, Format, Limit, Move, Places, Stakes, TableHand, Variant};
use serde::{Deserialize, Serialize};

use crate::spot::Spot;

/// The table before the deal. Its seats run from the button's left, so the last has the button.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "TableVariant"))]
    pub variant: Variant,
    pub limit: Limit,
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub ante: Chips,
    pub stacks: Vec<Chips>,
    /// The player's.
    pub seat: usize,
}

/// A move, and whose it was.
type Step = (usize, Move);

impl Setting {
    pub fn of(spot: &Spot) -> Self {
        let Deal { stakes, stacks, forced_bets, .. } = spot.hand.deal();
        Self {
            variant: stakes.variant,
            limit: stakes.limit,
            small_blind: stakes.small_blind,
            big_blind: stakes.big_blind,
            ante: if stakes.variant.has_blinds() {
                forced_bets[spot.seat].ante
            } else {
                stakes.ante
            },
            stacks: spot.order().map(|seat| stacks[seat]).collect(),
            seat: spot.place_of(spot.seat),
        }
    }
}

impl Spot {
    /// What Study opens with.
    #[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
    pub fn example() -> Self {
        let example = || {
            let format = Format::usual(Limit::Fixed, false);
            let stacks = vec![format.usual_stack(); 4];
            let mut deal =
                Deal::recorded(format.stakes, 0, stacks.clone(), Places::after_button(3, &stacks))?;
            deal.known[3].holdings.push(Some("As Ah 9d 6c 3s".parse()?));
            TableHand::played(deal, &"r".parse()?)
        };
        Self { hand: example().expect("it is a legal hand"), seat: 3 }
    }

    pub(super) fn is_whole(&self) -> bool {
        let deal = self.hand.deal();
        deal.is_record()
            && deal.stacks.get(self.seat).is_some_and(|&stack| stack > 0)
            && Format::check_game(deal.stakes).is_ok()
    }

    pub(super) fn set_to(&self, setting: &Setting) -> Result<Self, Error> {
        let Setting { variant, limit, small_blind, big_blind, ante, ref stacks, seat } = *setting;
        let limit = if variant.limits().contains(&limit) { limit } else { variant.limits()[0] };
        Limits("the small blind", 0..=big_blind).check(small_blind)?;
        let stakes = Stakes { variant, limit, small_blind, big_blind, ante, big_blind_ante: 0 };
        let places = Places::after_button(stacks.len().saturating_sub(1), stacks);
        let mut deal = Deal::recorded(stakes, 0, stacks.clone(), places)?;

        let mut holdings = self.holdings().to_vec();
        let before = self.hand.deal().stakes.variant;
        let is_same_hand = variant == before
            && (seat, stacks.len()) == (self.place_of(self.seat), self.order().count());
        if !is_same_hand {
            let cards = holdings.iter().flatten().flat_map(Holding::cards).copied();
            holdings = vec![Some(filled(
                cards.take(before.ranking().cards().min(variant.ranking().cards())).collect(),
                &[],
                variant,
            )?)];
        }
        deal.known
            .get_mut(seat)
            .ok_or_else(|| Error::bad_value("seat", "at the table", "this"))?
            .holdings = holdings;
        let steps =
            self.steps().filter(|_| is_same_hand).map(|(who, next)| (self.place_of(who), next));
        Self::replayed(deal, seat, steps)
    }

    /// Each new card changes places with an old one, through all the draws.
    pub(super) fn holding_at(&self, point: usize, held: Holding) -> Result<Self, Error> {
        let then = self.before(point)?;
        then.deal().stakes.variant.ranking().value(held)?;
        let old = then.held(self.seat).unwrap_or(held);
        let only_in = |one: Holding, other: Holding| -> Vec<Card> {
            one.cards().iter().copied().filter(|card| !other.cards().contains(card)).collect()
        };
        let (gone, come) = (only_in(old, held), only_in(held, old));
        let swapped = |card: &Card| {
            let pairs = gone.iter().zip(&come).chain(come.iter().zip(&gone));
            *pairs.into_iter().find(|&(from, _)| from == card).map_or(card, |(_, to)| to)
        };
        let mut holdings = self.holdings().to_vec();
        for holding in holdings.iter_mut().flatten() {
            *holding = holding.cards().iter().map(swapped).collect::<Vec<_>>()[..].try_into()?;
        }
        let now = then.holdings_so_far(self.seat);
        holdings.resize(holdings.len().max(now), None);
        holdings[now - 1] = Some(held);
        Self::replayed(self.deal_with(holdings), self.seat, self.steps())
    }

    /// Whoever was due at that point does this instead. The player's own new cards come at random.
    pub(super) fn acting_at(&self, point: usize, action: Action) -> Result<Self, Error> {
        let then = self.before(point)?;
        let due = then.public().turn().ok_or(Error::NoDecision)?;
        let mut holdings = self.holdings().to_vec();
        if let (Action::Draw(discards), Some((_, held))) = (action, then.due()) {
            holdings.truncate(then.holdings_so_far(self.seat));
            let seen: Vec<_> =
                holdings.iter().flatten().flat_map(Holding::cards).copied().collect();
            holdings.push(Some(filled(
                held.at(!discards).collect(),
                &seen,
                then.deal().stakes.variant,
            )?));
        }
        let deal = self.deal_with(holdings);
        let earlier = || self.steps().take(point);
        // Unlike a later action that no longer fits, this one must say why it does not.
        Self::replayed(deal.clone(), self.seat, earlier())?.hand.act(action)?;
        let steps = earlier().chain([(due, Move::Act(action))]).chain(self.steps().skip(point + 1));
        Self::replayed(deal, self.seat, steps)
    }

    fn replayed(deal: Deal, seat: usize, steps: impl Iterator<Item = Step>) -> Result<Self, Error> {
        let mut hand = TableHand::new(deal)?;
        for (who, next) in steps {
            let is_theirs = !matches!(next, Move::Act(_)) || hand.public().turn() == Some(who);
            let mut after = hand.clone();
            let is_played = is_theirs && after.play(hand.as_recorded(next)).is_ok();
            let loses_cards = hand.held(seat).is_some() && after.held(seat).is_none();
            if !is_played || loses_cards {
                break;
            }
            hand = after;
        }
        Self::new(&hand, seat)
    }

    fn before(&self, point: usize) -> Result<TableHand, Error> {
        self.hand.replay().nth(point).ok_or(Error::NoDecision)
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        self.hand.events().map(|(seat, _)| seat).zip(self.hand.moves().0)
    }

    fn holdings(&self) -> &[Option<Holding>] {
        &self.hand.deal().known[self.seat].holdings
    }

    fn deal_with(&self, holdings: Vec<Option<Holding>>) -> Deal {
        let mut deal = self.hand.deal().clone();
        deal.known[self.seat] = poker_table::Known { holdings, ..Default::default() };
        deal
    }

    fn order(&self) -> impl Iterator<Item = usize> {
        self.hand.public().clockwise_from(self.hand.deal().places.button)
    }

    fn place_of(&self, seat: usize) -> usize {
        self.order().take_while(|&other| other != seat).count()
    }
}

/// These cards, and as many more at random as make a hand.
fn filled(mut cards: Vec<Card>, seen: &[Card], variant: Variant) -> Result<Holding, Error> {
    let mut deck = Deck::shuffled(&Seed::fresh(), false);
    deck.remove(&[&cards, seen].concat());
    cards.extend(deck.cards().iter().take(variant.ranking().cards() - cards.len()));
    cards[..].try_into()
}
