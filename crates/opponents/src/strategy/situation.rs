//! A decision as a few small numbers, by which a strategy tells it from others.

use poker_table::{Chips, Limit, Public, Role, SEATS, Seat, Street};

use super::{Menu, Oddity, Size};
use crate::Tree;
use crate::numbers::amount;

/// Something about a decision. Neighbouring values mean nearly the same, as rare ones are merged.
///
/// The *chief* rival is the round's last raiser, or else the one whose draw showed most strength.
/// A position is how many seats act later in the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// How many draws and rounds of betting came before.
    Street,
    /// The [`Oddity`] that is being weighed against the usual play, or 0.
    Oddity,
    /// A bit for each of the menu's choices that an expert might make.
    Choices,
    /// The round's bets and raises so far.
    Raises,
    /// The known [`Size`] of the last of them.
    Size,
    /// What a call costs, against the pot.
    Price,
    /// Whether anything more can be bet against this seat.
    HasChipsBehind,
    /// How much.
    Depth,
    /// How much there was at the deal, in big blinds.
    Stack,
    /// The pot in big blinds: in the first round now, and later at the start of the round.
    Pot,
    /// How much the pot has grown in this round.
    Growth,
    /// How many rivals are still in.
    Rivals,
    /// How many have yet to speak in this round.
    Waiting,
    /// How many have called or raised in it.
    Entered,
    /// How many are all in.
    AllIn,
    /// The most that this seat has done in the round.
    OwnRole,
    /// Whether the round began with a check or a call.
    OpenedPassively,
    /// Whether this seat acts last after the first round.
    ActsLast,
    /// This seat's position.
    OwnPosition,
    /// The chief rival's.
    ChiefPosition,
    /// The cards that this seat took in the latest draw, or 5 if it has yet to.
    OwnDraw,
    /// The same for the chief rival.
    ChiefDraw,
    /// The fewest for any other rival.
    OthersDraw,
    /// The cards that this seat took in the draw before.
    OwnEarlierDraw,
    /// The fewest that any rival did.
    RivalsEarlierDraw,
    /// The bets and raises of the round before.
    EarlierRaises,
    /// Who made the last of them: 0 for this seat, 2 for the chief rival, and otherwise 1.
    EarlierLeader,
    /// Whether that round began with a check or a call.
    EarlierOpenedPassively,
}

/// How many features there are.
pub const FEATURES: usize = Feature::EarlierOpenedPassively as usize + 1;

const NOT_DRAWN: u8 = 5;

/// Where each step of a feature starts.
const PRICES: [f32; 11] = [0.06, 0.1, 0.14, 0.18, 0.22, 0.26, 0.3, 0.34, 0.38, 0.43, 0.47];
const BLINDS_BEHIND: [f32; 7] = [1.1, 2.1, 3.1, 4.1, 6.1, 7.9, 15.9];
const POTS_BEHIND: [f32; 13] =
    [0.2, 0.4, 0.7, 1.1, 1.6, 2.2, 3.0, 4.01, 5.5, 7.5, 10.0, 15.0, 25.0];
const STACKS: [f32; 9] = [3.7, 6.0, 8.7, 12.5, 18.0, 26.0, 40.0, 70.0, 150.0];
const POTS: [f32; 11] = [1.8, 2.7, 3.7, 5.2, 7.2, 10.2, 14.2, 20.0, 30.0, 50.0, 90.0];
const GROWTHS: [f32; 7] = [1.2, 1.7, 2.4, 3.3, 4.6, 7.0, 12.0];

/// The decision that is due.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// By [`Feature`], with the known size at or below the real one.
    pub features: [u8; FEATURES],
    /// How far the real size is toward the next, from 0 to 1.
    pub lean: f32,
}

impl Situation {
    /// Describes the decision, which has this menu.
    pub fn of(public: &Public, menu: &Menu) -> Self {
        let mut situation = Self { features: [0; FEATURES], lean: 0.0 };
        let (seat, positions) = (public.turn().unwrap_or_default(), positions(public));
        let chief = chief_rival(public, seat, positions);
        let is_betting = public.street() != Street::Draw;
        situation.set(Feature::Street, 2 * small(public.round()) - u8::from(!is_betting));
        situation.set(Feature::Choices, menu.sound().map(|(choice, _)| 1 << choice).sum());
        situation.set(Feature::OwnPosition, positions[seat]);
        situation.set(Feature::ChiefPosition, chief.map_or(0, |chief| positions[chief]));
        situation.set(Feature::ActsLast, (public.contenders().last() == Some(seat)).into());
        situation.describe_chips(public, seat);
        situation.describe_round(public, seat);
        if let Some(chief) = chief.filter(|_| public.round() > 0) {
            situation.describe_past(public, seat, chief);
        }
        situation
    }

    /// The decision whether to do something odd here instead.
    #[must_use]
    pub const fn weighing(mut self, oddity: Oddity) -> Self {
        self.set(Feature::Oddity, oddity.number());
        self
    }

    /// Its features with the known size above the real one.
    pub const fn dearer(mut self) -> [u8; FEATURES] {
        self.features[Feature::Size as usize] += 1;
        self.features
    }

    /// Its leaves for the known sizes on either side of the real one.
    pub fn leaves(self, tree: &Tree) -> [usize; 2] {
        let cheaper = tree.leaf(&self.features);
        [cheaper, if self.lean > 0.0 { tree.leaf(&self.dearer()) } else { cheaper }]
    }

    const fn set(&mut self, feature: Feature, value: u8) {
        self.features[feature as usize] = value;
    }

    fn describe_chips(&mut self, public: &Public, seat: usize) {
        let (own, call, stakes) = (&public.seats()[seat], public.to_call(), public.stakes());
        let put_in = own.in_pot + own.bet + call;
        // Only what the seat could win counts as the pot.
        let (mut earlier, mut pot) = (public.dead_chips(), public.dead_chips() + call);
        for other in public.seats() {
            earlier += other.in_pot.min(put_in);
            pot += (other.in_pot + other.bet).min(put_in);
        }
        let deepest = rivals(public, seat).map(|(_, rival)| rival.in_pot + rival.all_in()).max();
        let behind = deepest.unwrap_or(0).min(own.in_pot + own.all_in()).saturating_sub(put_in);

        self.set(Feature::Price, steps(call, pot, &PRICES));
        self.set(Feature::HasChipsBehind, (behind > 0).into());
        if public.round() == 0 {
            self.set(Feature::Pot, steps(pot, stakes.big_blind, &POTS));
        } else {
            self.set(Feature::Pot, steps(earlier, stakes.big_blind, &POTS));
            self.set(Feature::Growth, steps(pot - call, earlier, &GROWTHS));
        }
        if stakes.limit == Limit::Fixed {
            self.set(Feature::Depth, steps(behind, stakes.big_blind, &BLINDS_BEHIND));
            return;
        }
        self.set(Feature::Depth, steps(behind, pot, &POTS_BEHIND));
        self.set(Feature::Stack, steps(behind + put_in, stakes.big_blind, &STACKS));
        let round = &public.rounds()[public.round()];
        if round.raises > 0 && call > 0 {
            let beyond_reach = round.price.saturating_sub(own.all_in());
            let added = round.added.saturating_sub(beyond_reach);
            let (size, lean) = Size(amount(added) / amount(round.added_to)).between();
            self.set(Feature::Size, size);
            self.lean = lean;
        }
    }

    fn describe_round(&mut self, public: &Public, seat: usize) {
        let number = public.round();
        let (mut all, mut waiting, mut entered, mut all_in) = (0, 0, 0, 0);
        for (_, rival) in rivals(public, seat) {
            all += 1;
            waiting += u8::from(rival.can_bet() && rival.roles[number] == Role::Waiting);
            entered += u8::from(rival.roles[number] >= Role::Called);
            all_in += u8::from(!rival.can_bet());
        }
        self.set(Feature::Rivals, all);
        self.set(Feature::Waiting, waiting);
        self.set(Feature::Entered, entered);
        self.set(Feature::AllIn, all_in);
        self.set(Feature::Raises, public.rounds()[number].raises.min(4));
        self.set(Feature::OpenedPassively, public.rounds()[number].opened_passively.into());
        self.set(Feature::OwnRole, public.seats()[seat].roles[number] as u8);
    }

    fn describe_past(&mut self, public: &Public, seat: usize, chief: usize) {
        let (seats, latest) = (public.seats(), public.round() - 1);
        let others = rivals(public, seat).filter(|&(other, _)| other != chief);
        let fewest = others.map(|(_, other)| drew(other, latest)).min();
        self.set(Feature::OwnDraw, drew(&seats[seat], latest));
        self.set(Feature::ChiefDraw, drew(&seats[chief], latest));
        self.set(Feature::OthersDraw, fewest.unwrap_or(NOT_DRAWN));
        if let Some(earlier) = latest.checked_sub(1) {
            let fewest = rivals(public, seat).map(|(_, rival)| drew(rival, earlier)).min();
            self.set(Feature::OwnEarlierDraw, drew(&seats[seat], earlier));
            self.set(Feature::RivalsEarlierDraw, fewest.unwrap_or(NOT_DRAWN));
        }
        let leader = match last_raiser(public, latest) {
            Some(raiser) if raiser == seat => 0,
            Some(raiser) if raiser == chief => 2,
            _ => 1,
        };
        self.set(Feature::EarlierLeader, leader);
        self.set(Feature::EarlierRaises, public.rounds()[latest].raises.min(4));
        self.set(Feature::EarlierOpenedPassively, public.rounds()[latest].opened_passively.into());
    }
}

fn rivals(public: &Public, seat: usize) -> impl Iterator<Item = (usize, &Seat)> {
    public.seats().iter().enumerate().filter(move |&(other, own)| other != seat && !own.folded)
}

fn last_raiser(public: &Public, round: usize) -> Option<usize> {
    public.rounds()[round].raisers.map(|[_, last]| last.into())
}

fn drew(seat: &Seat, draw: usize) -> u8 {
    seat.draws[draw].map_or(NOT_DRAWN, |count| count.min(NOT_DRAWN - 1))
}

/// By seat: how many act after it in the first round.
fn positions(public: &Public) -> [u8; SEATS] {
    let places = public.places();
    let last = if public.stakes().variant.has_blinds() { places.big_blind } else { places.button };
    let (mut positions, mut later) = ([0; SEATS], small(public.clockwise_from(last).count()));
    for seat in public.clockwise_from(last) {
        later -= 1;
        positions[seat] = later;
    }
    positions
}

fn chief_rival(public: &Public, seat: usize, positions: [u8; SEATS]) -> Option<usize> {
    let is_in = |&other: &usize| other != seat && !public.seats()[other].folded;
    let raiser = last_raiser(public, public.round()).filter(is_in);
    let Some(latest) = public.round().checked_sub(1) else {
        let callers = rivals(public, seat).filter(|(_, rival)| rival.roles[0] == Role::Called);
        return raiser.or_else(|| callers.map(|(other, _)| other).max_by_key(|&s| positions[s]));
    };
    let leader = last_raiser(public, latest);
    let weakness = |&(other, rival): &(usize, &Seat)| (drew(rival, latest), Some(other) != leader);
    raiser.or_else(|| rivals(public, seat).min_by_key(weakness).map(|(other, _)| other))
}

/// How many of the ascending `floors` a ratio reaches.
fn steps(chips: Chips, of: Chips, floors: &[f32]) -> u8 {
    let ratio = amount(chips) / amount(of);
    small(floors.iter().filter(|&&floor| ratio >= floor).count())
}

fn small(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
