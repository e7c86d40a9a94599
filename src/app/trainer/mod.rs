//! The Trainer screen.

mod progress;
mod round;
mod strategy;
pub mod tools;
mod trip;

use serde::{Deserialize, Serialize};

use super::saves::{Contents, Migration};
use super::{Saved, Screen};
use crate::odds::Variant;
use crate::support::part::Part;
use crate::trainer::{Bet, Coaching, Ledger, NamedTable, Trainer};
use crate::{Error, Seed};
pub use progress::ProgressView;
use round::{DrillView, MachineRound};
pub use strategy::StrategyView;
pub use trip::TripView;

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "snake_case")]
pub enum TrainerAction {
    Deal,
    Toggle(usize),
    Fix,
    Draw,
    Refill,
    SetBet(u32),
    SetCoaching(Coaching),
    ChoosePreset(Variant),
    ChooseSaved(String),
    SaveTable(Box<NamedTable>),
    DeleteTable,
    ResetProgress,
    NextDrill,
    ToggleInDrill(usize),
    CheckDrill,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TrainerView {
    chosen: NamedTable,
    saved: Vec<String>,
    bet: Bet,
    coaching: Coaching,
    credits: u64,
    can_afford: bool,
    /// The hand in play's, or else the next deal's.
    pay_table: PayTableView,
    round: Option<MachineRound>,
    drill: Option<DrillView>,
    /// The right answers that would clear every lesson.
    answers_left: u32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PayTableView {
    /// Each paying row, with its pays for one to five coins.
    rows: Vec<(String, [u32; 5])>,
    bet: Bet,
    /// The row of the cards on show, unless they were played for other pays.
    lit: Option<String>,
    /// Whether the next deal will have another table or bet.
    changing: bool,
}

impl PayTableView {
    fn new(trainer: &Trainer) -> Self {
        let next = (&trainer.tables.chosen().machine, trainer.bet);
        let open = trainer.round().filter(|round| round.is_open());
        let shown @ (machine, bet) = open.map_or(next, |round| (round.machine(), round.bet()));
        let tables = Bet::ALL.map(|bet| machine.table(bet));
        let scheme = tables[0].scheme();
        let names = scheme.row_names();
        let rows = (0..machine.pays().len())
            .map(|row| (names[row].clone(), tables.map(|t| t.pays()[row])));
        let played_here = trainer.round().filter(|round| (round.machine(), round.bet()) == shown);
        let lit = played_here.map(|round| names[scheme.row_of(round.hand())].clone());
        Self { rows: rows.collect(), bet, lit, changing: shown != next }
    }
}

impl Saved for Trainer {
    const NAME: &'static str = "trainer";
    const MIGRATIONS: &'static [Migration] = &[keep_ledgers_apart];
    type Part = Ledger;

    fn parts(&self) -> &[Part<Ledger>] {
        self.ledgers()
    }

    fn with_parts(self, parts: Vec<Part<Ledger>>) -> Result<Self, Error> {
        self.with_ledgers(parts)
    }
}

/// Version 2 saves each ledger as a part.
fn keep_ledgers_apart(Contents { mut state, .. }: Contents) -> Option<Contents> {
    let parts = serde_json::from_value(state.as_object_mut()?.remove("ledgers")?).ok()?;
    Some(Contents { state, parts })
}

impl Screen for Trainer {
    type Action = TrainerAction;
    type View = TrainerView;

    fn act(&mut self, action: TrainerAction) -> Result<(), Error> {
        match action {
            TrainerAction::Deal => self.deal(Seed::fresh())?,
            TrainerAction::Toggle(position) => self.toggle(position)?,
            TrainerAction::Fix => self.fix()?,
            TrainerAction::Draw => self.draw()?,
            TrainerAction::Refill => self.refill(),
            TrainerAction::SetBet(coins) => self.bet = coins.try_into()?,
            TrainerAction::SetCoaching(coaching) => self.coaching = coaching,
            TrainerAction::ChoosePreset(game) => self.tables.choose_preset(game),
            TrainerAction::ChooseSaved(name) => self.tables.choose_saved(&name)?,
            TrainerAction::SaveTable(table) => self.tables.save(*table)?,
            TrainerAction::DeleteTable => self.tables.delete_chosen(),
            TrainerAction::ResetProgress => self.reset_progress(),
            TrainerAction::NextDrill => self.next_drill(Seed::fresh()),
            TrainerAction::ToggleInDrill(position) => self.toggle_in_drill(position)?,
            TrainerAction::CheckDrill => self.check_drill()?,
        }
        Ok(())
    }

    fn view(&self) -> TrainerView {
        let chosen = self.tables.chosen();
        let drill = self.drill().filter(|drill| *drill.round.machine() == chosen.machine);
        TrainerView {
            chosen: chosen.clone(),
            saved: self.tables.saved().iter().map(|table| table.name.clone()).collect(),
            bet: self.bet,
            coaching: self.coaching,
            credits: self.credits(),
            can_afford: self.credits() >= self.bet.coins().into(),
            pay_table: PayTableView::new(self),
            round: self.round().map(|round| MachineRound::new(round, self.coaching)),
            drill: drill.map(DrillView::new),
            answers_left: self.ledger().map_or(0, |ledger| ledger.lessons.answers_left()),
        }
    }
}
