//! Playing an option out to the end of the hand, with whole ranges in place of cards.
//!
//! Likely lines are all followed. Of the unlikely ones at each decision, one is followed by lot and
//! stands for them all.

use poker_cards::Random;
use poker_table::{Action, Public};

use super::{Knowledge, OwnHand, Players, own_hand};
use crate::numbers::amount;
use crate::{Range, Ranges, Stage, after, by_lot, gains, is_settled};

/// A line is likely if it comes up once in this many hands.
const LIKELY: f32 = 150.0;

pub struct Playout<'a> {
    knowledge: &'a Knowledge,
    players: &'a Players,
    own: &'a OwnHand,
    /// How many decisions and showdowns it has been through.
    pub work: usize,
    /// Until it has, its values are exact.
    pub has_drawn_lots: bool,
    /// Whether the viewer folds later in the first round wherever that beats the strategy's play.
    pub may_give_up: bool,
    /// What the viewer's draws come to, where they are not the natural ones.
    odd_draws: Vec<(Action, Range)>,
}

impl<'a> Playout<'a> {
    pub const fn new(knowledge: &'a Knowledge, players: &'a Players, own: &'a OwnHand) -> Self {
        let odd_draws = Vec::new();
        Self {
            knowledge,
            players,
            own,
            work: 0,
            has_drawn_lots: false,
            may_give_up: false,
            odd_draws,
        }
    }

    /// The chips that the viewer can expect from here by this action, net of what is still to be paid.
    pub fn value(&mut self, action: Action, ranges: Ranges, random: &mut Random) -> f32 {
        let (now, seat) = (&self.knowledge.now, self.knowledge.seat);
        let (range, mut ranges) = (self.own_range_after(action), ranges);
        ranges[seat] = &range;
        let staked = amount(now.seats()[seat].starting_stack - now.seats()[seat].stack);
        staked + self.gain(&after(now, action), ranges, LIKELY, random)
    }

    fn own_range_after(&mut self, action: Action) -> Range {
        let Action::Draw(discards) = action else { return Range::only(self.own.class) };
        let is_natural = discards == self.knowledge.discards(discards.len());
        let natural = self.own.draws.get(discards.len()).filter(|_| is_natural);
        let odd = self.odd_draws.iter().find(|&&(own, _)| own == action).map(|(_, range)| range);
        natural.or(odd).copied().unwrap_or_else(|| {
            let range = own_hand::outcomes(self.knowledge, discards);
            self.odd_draws.push((action, range));
            range
        })
    }

    /// What the viewer gains by the hand. `hands` is how many of the [`LIKELY`] come this way.
    fn gain(&mut self, public: &Public, ranges: Ranges, hands: f32, random: &mut Random) -> f32 {
        self.work += 1;
        let viewer = self.knowledge.seat;
        let Some(seat) = public.turn().filter(|_| !is_settled(public, viewer)) else {
            return (gains(public, viewer, &ranges, &self.own.ties) * *ranges[viewer]).total();
        };
        let mut parts = self.players.play(public);
        for (_, chances) in &mut parts {
            *chances *= *ranges[seat];
        }
        let mut shares: Vec<_> = parts.iter().map(|(_, part)| part.total()).collect();
        let whole: f32 = shares.iter().sum();
        for share in &mut shares {
            *share /= whole;
        }
        self.pool_the_unlikely(&mut shares, hands, random);

        let mut gain = 0.0;
        for ((action, part), share) in
            parts.into_iter().zip(shares).filter(|&(_, share)| share > 0.0)
        {
            let (range, mut ranges) =
                (self.range_after(public, action, &part.normalised()), ranges);
            ranges[seat] = &range;
            gain += share * self.gain(&after(public, action), ranges, hands * share, random);
        }
        if self.may_give_up && seat == viewer && public.round() == 0 {
            let own = public.seats()[viewer];
            return gain.max(-amount(own.starting_stack - own.stack));
        }
        gain
    }

    /// Gives all the unlikely actions' shares to one of them.
    fn pool_the_unlikely(&mut self, shares: &mut [f32], hands: f32, random: &mut Random) {
        let take_if_unlikely =
            |share: &mut f32| if *share * hands < 1.0 { std::mem::take(share) } else { 0.0 };
        let unlikely: Vec<_> = shares.iter_mut().map(take_if_unlikely).collect();
        let pooled: f32 = unlikely.iter().sum();
        if pooled > 0.0 {
            self.has_drawn_lots |= unlikely.iter().filter(|&&share| share > 0.0).count() > 1;
            shares[by_lot(&unlikely, random.share() * f64::from(pooled))] = pooled;
        }
    }

    /// The viewer's next draw is made with its real cards.
    fn range_after(&self, public: &Public, action: Action, range: &Range) -> Range {
        let viewer = self.knowledge.seat;
        let is_next = public.turn() == Some(viewer)
            && Stage::number_at(public) == self.knowledge.draws_made(viewer);
        match action {
            Action::Draw(discards) if is_next => self.own.draws[discards.len()],
            _ => self.players.strategy.model().after(public, action, range),
        }
    }
}
