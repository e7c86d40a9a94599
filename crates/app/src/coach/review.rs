//! A finished hand, to be stepped through, and what the coach makes of the player's decisions.

use poker_cards::{Card, Error, named_enum};
use poker_opponents::{Knowledge, Rivals, YOU, advise};
use poker_table::{Action, Format, Move, Street, TableHand};
use serde::{Deserialize, Serialize};

use super::decision::{is_aggressive, put_in};
use super::{DecisionCost, Hint, Mark, PlayedHand, RecordedHand};
use crate::spot::Spot;
use crate::table::HandReview;
use crate::views::TableView;

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum FinishedHand {
    /// At the Table.
    Played(PlayedHand),
    Recorded(Box<RecordedHand>),
}

impl FinishedHand {
    /// The hand, the player's seat, and everyone's name.
    pub(crate) fn open(&self) -> Result<(TableHand, usize, Vec<&str>), Error> {
        Ok(match self {
            Self::Played(played) => (played.finished()?, YOU, played.names()),
            Self::Recorded(record) => (record.finished()?.clone(), record.seat, record.names()),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// The table at the deal and after each action. The last has every card up that is known.
    frames: Vec<TableView>,
    /// The frames at which the player decided something, with cards that are known.
    turns: Vec<usize>,
    /// For each of those: the query of a link to it.
    spots: Vec<String>,
    /// By frame: the player's cards that came in the latest draw.
    drawn: Vec<Vec<Card>>,
    ending: Option<HandReview>,
}

impl Replay {
    pub fn new(finished: &FinishedHand) -> Result<Self, Error> {
        let (hand, player, names) = finished.open()?;
        let format = Format::usual(hand.deal().stakes.limit, false);
        let frame = |step: TableHand| {
            let mut view = step.view(Some(player), &[]);
            for (seat, info) in view.seats.iter_mut().enumerate().filter(|_| step.is_over()) {
                info.cards = step.held(seat);
            }
            TableView::new(&view, &names, format, true)
        };
        let link = |(_, step, _)| Spot::new(&step, player).map(|spot| spot.link());
        Ok(Self {
            frames: hand.replay().map(frame).collect(),
            turns: decisions_of(player, &hand).map(|(frame, ..)| frame).collect(),
            spots: decisions_of(player, &hand).map(link).collect::<Result<_, _>>()?,
            drawn: hand.replay().map(|step| step.drawn(player)).collect(),
            ending: HandReview::new(&hand, player, &names, format),
        })
    }
}

/// For each: how many actions came before it, the hand as it then stood, and what was chosen.
fn decisions_of(
    player: usize,
    hand: &TableHand,
) -> impl Iterator<Item = (usize, TableHand, Action)> {
    hand.replay().zip(hand.moves().0).enumerate().filter_map(move |(turn, (step, next))| {
        let (Move::Act(action), (seat, _)) = (next, step.due()?) else { return None };
        (seat == player).then_some((turn, step, action))
    })
}

named_enum! {
    /// A sort of mistake.
    pub enum Leak as "habit" {
        /// Putting chips in before the draw, where a fold was best.
        Loose = "loose",
        /// Calling after the draw, where a fold was best.
        PaysOff = "pays-off",
        Folds = "folds",
        /// Checking or calling, where a bet or raise was best.
        Passive = "passive",
        /// Betting or raising, where neither was best.
        Overplays = "overplays",
        Sizing = "sizing",
        Draws = "draws",
    }
}

impl Leak {
    pub(crate) const fn of(street: Street, chosen: Action, best: Action) -> Self {
        match (street, chosen, best) {
            (Street::Draw, ..) => Self::Draws,
            (_, Action::Fold, _) => Self::Folds,
            (Street::FirstRound, _, Action::Fold) => Self::Loose,
            _ => match (is_aggressive(chosen), is_aggressive(best)) {
                (true, true) => Self::Sizing,
                (true, false) => Self::Overplays,
                (false, true) => Self::Passive,
                (false, false) => Self::PaysOff,
            },
        }
    }
}

/// All that is kept of a judgement: what the deal was worth with best play, and each mistake's cost.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HandVerdict(pub(super) f64, pub(super) Vec<(Leak, f64)>);

impl HandVerdict {
    pub(super) fn cost(&self) -> f64 {
        self.1.iter().fold(0.0, |sum, (_, cost)| sum + cost)
    }

    pub(super) fn is_sound(&self) -> bool {
        let most = f64::from(u32::MAX);
        self.0.abs() <= most && self.1.iter().all(|(_, cost)| (0.0..=most).contains(cost))
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Judgement {
    /// For each of the player's turns: the advice, and which of its options was taken.
    decisions: Vec<(Hint, usize)>,
    /// The worst mark among them.
    mark: Option<Mark>,
    cost: f64,
    verdict: HandVerdict,
    /// For each of the player's turns, for the rating.
    pub costs: Vec<DecisionCost>,
    pub costliest: Costliest,
}

/// A hand's worst mistake. With none, it has no cost.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Costliest {
    /// Which of the player's decisions it was.
    pub decision: usize,
    pub big_blinds: f64,
}

impl Judgement {
    /// It takes a piece of advice for each decision, so it belongs in a worker.
    pub fn new(finished: &FinishedHand) -> Result<Self, Error> {
        let (hand, player, _) = finished.open()?;
        let (mut decisions, mut mistakes, mut worth) = (Vec::new(), Vec::new(), None);
        let (mut costs, mut costliest) = (Vec::new(), Costliest::default());
        for (turn, step, action) in decisions_of(player, &hand) {
            let knowledge = Knowledge::of(&step)?;
            let advice = advise(&knowledge, Rivals::Sound, Some(action))?;
            let taken = advice.options.iter().position(|option| option.action == action);
            let (hint, taken) =
                (Hint::new(&step, &knowledge, &advice)?, taken.ok_or(Error::NoDecision)?);
            let (best, public) = (advice.pick(), step.public());
            worth.get_or_insert(best.value - f64::from(put_in(public, player)));
            if hint.options[taken].mark == Mark::Mistake {
                let leak = Leak::of(public.street(), action, best.action);
                mistakes.push((leak, hint.options[taken].cost));
                let big_blinds = hint.options[taken].cost / f64::from(public.stakes().big_blind);
                if big_blinds > costliest.big_blinds {
                    costliest = Costliest { decision: decisions.len(), big_blinds };
                }
            }
            costs.push(DecisionCost::new(turn, public, &advice, taken));
            decisions.push((hint, taken));
        }
        let worth = worth.unwrap_or_else(|| hand.gain(player).into());
        let verdict = HandVerdict((worth * 10.0).round() / 10.0, mistakes);
        let mark = decisions.iter().map(|(hint, taken)| hint.options[*taken].mark).max();
        Ok(Self { decisions, mark, cost: verdict.cost(), verdict, costs, costliest })
    }
}
