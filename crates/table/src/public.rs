//! A hand as everyone can see it: the chips, the turn and the sizes of the draws, and no card.

use std::ops::RangeInclusive;

use poker_cards::number::Limits;
use poker_cards::{Error, Positions};

use crate::betting::collect;
use crate::{
    Action, Chips, Event, ForcedBet, MOST_CHIPS, MOST_DRAWS, Places, Role, Round, SEATS, Seat,
    Stakes, Street, clockwise,
};

/// The rules of a hand, short of its cards. It is small and `Copy`, for playing many hands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Public {
    stakes: Stakes,
    seats: [Seat; SEATS],
    count: usize,
    places: Places,
    /// Chips in the main pot that are nobody's bet.
    dead: Chips,
    has_plain_blinds: bool,
    street: Street,
    turn: usize,
    /// The round of betting that is being played, or comes next.
    round: usize,
    rounds: [Round; MOST_DRAWS + 1],
}

impl Public {
    /// Posts the usual forced bets, with the blinds after the button.
    ///
    /// # Errors
    ///
    /// As [`with_forced_bets`](Self::with_forced_bets).
    pub fn new(stakes: Stakes, stacks: &[Chips], button: usize) -> Result<Self, Error> {
        let places = Places::after_button(button, stacks);
        Self::with_forced_bets(stakes, stacks, places, &stakes.forced_bets(stacks, places))
    }

    /// Posts these forced bets, which are by seat. A seat with no chips is left out of the hand.
    ///
    /// # Errors
    ///
    /// Unless there are two to eight seats, the big blind's and another have chips, and no amount is
    /// beyond [`MOST_CHIPS`].
    pub fn with_forced_bets(
        stakes: Stakes,
        stacks: &[Chips],
        places: Places,
        forced_bets: &[ForcedBet],
    ) -> Result<Self, Error> {
        check_seats(stacks, places, forced_bets)?;
        Limits("the big blind", 1..=MOST_CHIPS).check(stakes.big_blind)?;
        let mut seats = [Seat::new(0); SEATS];
        let (mut dead, mut price) = (0, 0);
        for ((seat, &stack), forced) in seats.iter_mut().zip(stacks).zip(forced_bets) {
            *seat = Seat::new(Limits("a stack", 0..=MOST_CHIPS).check(stack)?);
            seat.in_pot = seat.pay(forced.ante);
            seat.bet_up_to(forced.blind);
            dead += seat.pay(forced.dead);
            price = price.max(Limits("a blind", 0..=MOST_CHIPS).check(forced.blind)?);
        }
        let mut rounds = std::array::from_fn(|number| Round::new(stakes, number));
        rounds[0] = Round::with_blind(rounds[0], price);
        let total: u64 =
            forced_bets.iter().flat_map(|bet| [bet.ante, bet.blind, bet.dead]).map(u64::from).sum();
        let mut public = Self {
            stakes,
            seats,
            count: stacks.len(),
            places,
            dead,
            has_plain_blinds: total == u64::from(stakes.big_blind / 2 + stakes.big_blind)
                && stakes.small_blind == stakes.big_blind / 2,
            street: Street::FirstRound,
            turn: if price > 0 { places.big_blind } else { places.button },
            round: 0,
            rounds,
        };
        public.pass_turn();
        Ok(public)
    }

    /// What the hand is played for.
    pub const fn stakes(&self) -> Stakes {
        self.stakes
    }

    /// Every seat, clockwise.
    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.count]
    }

    /// Where the button and the blinds are.
    pub const fn places(&self) -> Places {
        self.places
    }

    /// Whether the forced bets were a big blind, half of one, and nothing else.
    pub const fn has_plain_blinds(&self) -> bool {
        self.has_plain_blinds
    }

    /// The part of the hand that is being played.
    pub const fn street(&self) -> Street {
        self.street
    }

    /// The seat that is due to act, until the hand is over.
    #[inline]
    pub fn turn(&self) -> Option<usize> {
        (self.street != Street::Done).then_some(self.turn)
    }

    /// The rounds of betting, with as many to spare as the game has no use for.
    pub const fn rounds(&self) -> &[Round; MOST_DRAWS + 1] {
        &self.rounds
    }

    /// Which of the [`rounds`](Self::rounds) is being played, or comes next.
    pub const fn round(&self) -> usize {
        self.round
    }

    /// How many draws are still to come, counting one that is under way.
    pub const fn draws_left(&self) -> usize {
        let after_this_round = self.stakes.variant.draws() - self.round;
        match self.street {
            Street::Done => 0,
            Street::Draw => after_this_round + 1,
            _ => after_this_round,
        }
    }

    /// All the chips at stake, this round's bets included.
    pub fn pot(&self) -> Chips {
        self.dead + self.seats().iter().map(|seat| seat.in_pot + seat.bet).sum::<Chips>()
    }

    /// The part of the pot that is nobody's bet, such as a big blind ante.
    pub const fn dead_chips(&self) -> Chips {
        self.dead
    }

    /// What a call would cost the seat that is due.
    #[inline]
    pub fn to_call(&self) -> Chips {
        let own = &self.seats[self.turn];
        if self.street.is_betting() { (self.price() - own.bet).min(own.stack) } else { 0 }
    }

    /// What a call would cost a seat that has yet to answer this round's price, due or not.
    pub fn price_for(&self, seat: usize) -> Option<Chips> {
        let own = self.seats().get(seat)?;
        let is_awaited = self.street.is_betting() && self.is_due(seat);
        is_awaited.then(|| (self.price() - own.bet).min(own.stack))
    }

    /// What the seat that is due may bet or raise to, as far as anyone can tell without its cards.
    pub fn raises_open(&self) -> Option<RangeInclusive<Chips>> {
        if !self.street.is_betting() {
            return None;
        }
        self.rounds[self.round].raises_open(self.seats(), self.turn, || self.pot())
    }

    /// A check, or else a call.
    pub fn passive(&self) -> Action {
        if self.to_call() == 0 { Action::Check } else { Action::Call }
    }

    /// A bet to this much, or else a raise.
    pub const fn aggressive(&self, to: Option<Chips>) -> Action {
        if self.price() == 0 { Action::Bet(to) } else { Action::Raise(to) }
    }

    /// The legal total nearest to calling, and then adding this share of the pot.
    pub fn raise_by_share(&self, share: f32) -> Option<Chips> {
        let (least, most) = self.raises_open()?.into_inner();
        let pot = f64::from(self.pot() + self.to_call());
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
        let added = (pot * f64::from(share)) as Chips;
        Some(self.price().saturating_add(added).clamp(least, most))
    }

    /// What the seat that is due may do, whatever its cards. A draw of none stands for any draw.
    pub fn legal(&self) -> Vec<Action> {
        match self.street {
            Street::Done => Vec::new(),
            Street::Draw => vec![Action::Draw(Positions::NONE)],
            _ => {
                let fold = (self.to_call() > 0).then_some(Action::Fold);
                let raise = self.raises_open().map(|_| self.aggressive(None));
                [fold, Some(self.passive()), raise].into_iter().flatten().collect()
            }
        }
    }

    /// Plays an action for the seat that is due.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless it is [legal](Self::legal), with an amount that is open.
    pub fn act(&mut self, action: Action) -> Result<Event, Error> {
        let (seat, round) = (self.turn, self.round);
        let (event, role) = match action {
            Action::Draw(discards) if self.street == Street::Draw => {
                self.seats[seat].draws[round - 1] = discards.len().try_into().ok();
                (Event::Draw(discards.len()), Role::Waiting)
            }
            Action::Fold if self.to_call() > 0 => {
                self.seats[seat].folded = true;
                (Event::Fold, Role::Waiting)
            }
            _ if self.street.is_betting() && action == self.passive() => {
                match self.rounds[round].call(&mut self.seats[seat]) {
                    0 => (Event::Check, Role::Checked),
                    paid => (Event::Call(paid), Role::Called),
                }
            }
            Action::Bet(to) | Action::Raise(to) if action == self.aggressive(to) => {
                let (total, pot) = (self.checked_total(action, to)?, self.pot());
                #[expect(clippy::cast_possible_truncation, reason = "there are eight seats")]
                self.rounds[round].raise(&mut self.seats[seat], seat as u8, total, pot);
                let opens = matches!(action, Action::Bet(_));
                (if opens { Event::Bet(total) } else { Event::Raise(total) }, Role::Raised)
            }
            _ => return Err(refusal(action.name(), &self.legal())),
        };
        self.seats[seat].roles[round] = self.seats[seat].roles[round].max(role);
        self.pass_turn();
        Ok(event)
    }

    /// The seats that are still in, starting from the left of the button.
    pub fn contenders(&self) -> impl Iterator<Item = usize> + Clone {
        clockwise(self.count, self.places.button).filter(|&seat| !self.seats[seat].folded)
    }

    /// Whether the hand has ended with more than one seat still in.
    pub fn is_showdown(&self) -> bool {
        self.street == Street::Done && self.is_contested()
    }

    /// Every seat that was dealt in, starting from the left of this one.
    pub fn clockwise_from(&self, seat: usize) -> impl Iterator<Item = usize> + Clone {
        clockwise(self.count, seat).filter(|&seat| self.seats[seat].starting_stack > 0)
    }

    /// Folds a seat that is still in, whether or not it is due. Any bet of its own stands.
    pub(crate) fn forfeit(&mut self, seat: usize) {
        self.seats[seat].folded = true;
        // Looking on from the seat before keeps the turn where it is, if that seat is still due.
        self.turn = self.turn.checked_sub(1).unwrap_or(self.count - 1);
        self.pass_turn();
    }

    /// Whether nobody has opened in a game that needs openers, though two seats could have.
    pub fn is_passed_out(&self) -> bool {
        if !self.stakes.variant.needs_openers() {
            return false;
        }
        let is_first_draw = self.street == Street::Draw && self.round == 1;
        let has_begun = self.seats().iter().any(|seat| seat.drew().is_some());
        let can_bet = self.seats().iter().filter(|seat| seat.can_bet()).count();
        is_first_draw && !has_begun && self.rounds[0].price == 0 && can_bet >= 2
    }

    /// Takes the antes again, and starts the first round afresh.
    pub(crate) fn ante_again(&mut self, forced_bets: &[ForcedBet]) {
        for (seat, forced) in
            self.seats.iter_mut().zip(forced_bets).filter(|(seat, _)| !seat.folded)
        {
            seat.in_pot += seat.pay(forced.ante);
            seat.roles = Default::default();
        }
        self.rounds[0] = Round::new(self.stakes, 0);
        (self.street, self.round, self.turn) = (Street::FirstRound, 0, self.places.button);
        self.pass_turn();
    }

    const fn price(&self) -> Chips {
        self.rounds[self.round].price
    }

    fn is_contested(&self) -> bool {
        self.contenders().nth(1).is_some()
    }

    fn checked_total(&self, action: Action, to: Option<Chips>) -> Result<Chips, Error> {
        let open = self.raises_open().ok_or_else(|| refusal(action.name(), &self.legal()))?;
        match to.unwrap_or(*open.start()) {
            total if open.contains(&total) => Ok(total),
            total => {
                let (name, least, most) = (action.name(), open.start(), open.end());
                let why = format!("a {name} to {total}, when it must be from {least} to {most}");
                Err(Error::IllegalAction(why))
            }
        }
    }

    fn is_due(&self, seat: usize) -> bool {
        let own = &self.seats[seat];
        match self.street {
            Street::Draw => {
                !own.folded && own.draws[self.round - 1].is_none() && self.is_contested()
            }
            _ => self.rounds[self.round].awaits(self.seats(), seat),
        }
    }

    /// Finds the next seat that is due, going on through the streets as each is finished.
    fn pass_turn(&mut self) {
        while self.street != Street::Done {
            if let Some(seat) = clockwise(self.count, self.turn).find(|&seat| self.is_due(seat)) {
                self.turn = seat;
                return;
            }
            collect(&mut self.seats[..self.count]);
            self.turn = self.places.button;
            if self.street == Street::Draw {
                self.street = Street::ROUNDS[self.round];
            } else if self.round < self.stakes.variant.draws() && self.is_contested() {
                (self.street, self.round) = (Street::Draw, self.round + 1);
            } else {
                self.street = Street::Done;
            }
        }
    }
}

/// Refuses an action, and says what is open instead.
pub(crate) fn refusal(attempt: &str, legal: &[Action]) -> Error {
    let names: Vec<_> = legal.iter().map(|action| action.name()).collect();
    let open = if names.is_empty() { "next-hand".to_owned() } else { names.join(", ") };
    Error::IllegalAction(format!("{attempt}, when the choices are {open}"))
}

fn check_seats(stacks: &[Chips], places: Places, forced_bets: &[ForcedBet]) -> Result<(), Error> {
    let is_sound = stacks.len() <= SEATS
        && forced_bets.len() == stacks.len()
        && stacks.iter().filter(|&&stack| stack > 0).count() >= 2
        && places.button.max(places.small_blind) < stacks.len()
        && stacks.get(places.big_blind).is_some_and(|&stack| stack > 0);
    let refused =
        || Error::bad_value("stacks", "two to eight, with one for the big blind", "these");
    is_sound.then_some(()).ok_or_else(refused)
}
