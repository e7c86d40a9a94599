//! A person at a table of computer opponents, hand after hand.

use std::rc::Rc;

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Action, BUY_IN, Chips, Equilibrium, Notes, Offer, Player, SeatView, Strategy, Style, TableHand,
};
use crate::cards::{Deck, Stream};
use crate::support::number::Limits;
use crate::support::timeline::Timeline;
use crate::{Error, Random, Seed};

/// The person's seat.
const YOU: usize = 0;

/// A table. Between calls it is always the person's turn, or the hand is over.
#[derive(Deserialize)]
#[serde(try_from = "Record")]
pub struct Table {
    seed: Seed,
    /// For seats 1 and up.
    opponents: Vec<Box<dyn Player>>,
    trained: bool,
    /// How many hands came before this one.
    number: u32,
    hand: TableHand,
    previous: Option<TableHand>,
    /// By seat: its net result before this hand.
    nets: Vec<i32>,
    timeline: Timeline<i32>,
}

impl Table {
    pub(crate) const OPPONENTS: Limits = Limits("opponents", 1..=4);

    /// Seats one to four opponents, and deals.
    ///
    /// # Errors
    ///
    /// For any other number.
    pub fn new(opponents: u32, seed: Seed, strategy: Option<Rc<Strategy>>) -> Result<Self, Error> {
        let seats = Self::OPPONENTS.check(opponents)? as usize + 1;
        let mut table =
            Self::resume(seed, 0, &Moves { stacks: vec![BUY_IN; seats], actions: vec![] })?;
        table.use_strategy(strategy);
        table.play_on()?;
        Ok(table)
    }

    /// Has a lone opponent play by this strategy. At a larger table it is not used.
    pub fn use_strategy(&mut self, strategy: Option<Rc<Strategy>>) {
        if let (Some(strategy), [opponent], false) =
            (strategy, &mut self.opponents[..], self.trained)
        {
            let notes = opponent.notes();
            *opponent = Box::new(Equilibrium::new(strategy));
            opponent.recall(notes);
            self.trained = true;
        }
    }

    /// Plays the person's action, and then the opponents' until the person is due again.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] unless the view offers it.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        self.hand.act(action)?;
        self.play_on()
    }

    /// Moves the button, buys in any seat that has nothing, and deals.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalAction`] until this hand is over.
    pub fn next_hand(&mut self) -> Result<(), Error> {
        if self.hand.turn().is_some() {
            return Err(Offer::refuse("next-hand", &self.hand.offers()));
        }
        let refill = |stack| if stack == 0 { BUY_IN } else { stack };
        let stacks = self.hand.stacks().into_iter().map(refill).collect();
        let number = self.number.saturating_add(1);
        let next = Moves { stacks, actions: Vec::new() }.play(&self.seed, number, |_| ())?;
        for (seat, opponent) in (1..).zip(&mut self.opponents) {
            opponent.observe(&self.hand.view(seat));
        }
        self.nets = self.nets();
        self.timeline.record(number, self.nets[YOU]);
        self.number = number;
        self.previous = Some(std::mem::replace(&mut self.hand, next));
        self.play_on()
    }

    /// The hand as the person may know it.
    pub fn view(&self) -> SeatView {
        self.hand.view(YOU)
    }

    /// That view at the deal and after each action since, for showing them one at a time.
    pub fn replay(&self) -> Vec<SeatView> {
        let mut views = Vec::new();
        let again =
            Moves::of(&self.hand).play(&self.seed, self.number, |h| views.push(h.view(YOU)));
        debug_assert_eq!(again.as_ref(), Ok(&self.hand));
        views
    }

    /// The last hand that was played to its end.
    pub fn last_finished(&self) -> Option<&TableHand> {
        if self.hand.turn().is_none() { Some(&self.hand) } else { self.previous.as_ref() }
    }

    /// This hand's number, from 1.
    pub const fn hand_number(&self) -> u32 {
        self.number.saturating_add(1)
    }

    /// What each seat is called: `you`, and each opponent's style.
    pub fn names(&self) -> Vec<&'static str> {
        ["you"].into_iter().chain(self.opponents.iter().map(|opponent| opponent.name())).collect()
    }

    /// Each seat's chips won less chips lost, over all finished hands.
    pub fn nets(&self) -> Vec<i32> {
        let hand = &self.hand;
        let gain = |seat: usize| match hand.turn() {
            None => {
                hand.stakes[seat].stack.cast_signed() - hand.starting_stacks[seat].cast_signed()
            }
            Some(_) => 0,
        };
        self.nets.iter().enumerate().map(|(seat, net)| net.saturating_add(gain(seat))).collect()
    }

    /// The same, leaving out this hand.
    pub fn nets_before(&self) -> Vec<i32> {
        self.nets.clone()
    }

    /// The person's net result, by hand.
    pub fn timeline(&self) -> Vec<(u32, i32)> {
        let finished = if self.hand.turn().is_none() { self.hand_number() } else { self.number };
        self.timeline.until((finished, self.nets()[YOU])).collect()
    }

    fn resume(seed: Seed, number: u32, moves: &Moves) -> Result<Self, Error> {
        let hand = moves.play(&seed, number, |_| ())?;
        let seats = moves.stacks.len();
        Ok(Self {
            opponents: Style::ALL[..seats - 1].iter().map(|style| style.player()).collect(),
            trained: false,
            nets: vec![0; seats],
            previous: None,
            timeline: Timeline::default(),
            seed,
            number,
            hand,
        })
    }

    fn play_on(&mut self) -> Result<(), Error> {
        while let Some(seat) = self.hand.turn().filter(|&seat| seat != YOU) {
            // A stream for each decision, so that a reload cannot shake a different one loose.
            let decision = Stream::Player(self.hand.log.len().try_into().unwrap_or_default());
            let mut random = Random::for_hand(&self.seed, self.number, decision);
            self.hand.act(self.opponents[seat - 1].think(&self.hand.view(seat), &mut random))?;
        }
        Ok(())
    }
}

/// A hand as it is saved. The opponents' actions are there too, as later ones may play otherwise.
#[derive(Serialize, Deserialize)]
struct Moves {
    stacks: Vec<Chips>,
    actions: Vec<Action>,
}

impl Moves {
    fn of(hand: &TableHand) -> Self {
        Self { stacks: hand.starting_stacks.clone(), actions: hand.actions().collect() }
    }

    fn play(
        &self,
        seed: &Seed,
        number: u32,
        mut watch: impl FnMut(&TableHand),
    ) -> Result<TableHand, Error> {
        let deck = Deck::shuffled_by(&mut Random::for_hand(seed, number, Stream::Deal), false);
        let mut hand = TableHand::new(&self.stacks, number as usize, deck)?;
        watch(&hand);
        for &action in &self.actions {
            hand.act(action)?;
            watch(&hand);
        }
        Ok(hand)
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    seed: Seed,
    number: u32,
    hand: Moves,
    previous: Option<Moves>,
    nets: Vec<i32>,
    timeline: Timeline<i32>,
    /// The opponents have all watched the same hands, so one's notes serve for all.
    notes: Notes,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = Record {
            seed: self.seed.clone(),
            number: self.number,
            hand: Moves::of(&self.hand),
            previous: self.previous.as_ref().map(Moves::of),
            nets: self.nets.clone(),
            timeline: self.timeline.clone(),
            notes: self.opponents[0].notes(),
        };
        record.serialize(serializer)
    }
}

impl TryFrom<Record> for Table {
    type Error = Error;

    fn try_from(record: Record) -> Result<Self, Error> {
        let Record { seed, number, hand, previous, nets, timeline, notes } = record;
        let previous = previous.map(|moves| moves.play(&seed, number.saturating_sub(1), |_| ()));
        let previous = previous.transpose()?;
        let mut table = Self::resume(seed, number, &hand)?;
        table.opponents.iter_mut().for_each(|opponent| opponent.recall(notes));
        let is_whole = |last: &TableHand| last.turn().is_none() && last.stakes.len() == nets.len();
        if nets.len() != table.nets.len()
            || table.hand.turn().is_some_and(|seat| seat != YOU)
            || !previous.as_ref().is_none_or(is_whole)
        {
            return Err(Error::bad_value("a saved table", "at the player's turn", "cut short"));
        }
        Ok(Self { previous, nets, timeline, ..table })
    }
}
