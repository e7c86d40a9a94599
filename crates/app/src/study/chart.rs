//! What sound play opens, calls and draws at a table of six, read off its strategy.

use std::collections::BTreeMap;

use poker_cards::{Card, Error, Holding, Random, Stream};
use poker_opponents::{Opponent, Strategy, StrategyName};
use poker_table::{Action, Chips, Format, Limit, Public, Stakes, Street, Variant};
use serde::Serialize;

use super::groups::{Group, HandFamily};
use crate::coach::Way;

const SEATS: usize = 6;
const BUTTON: usize = SEATS - 1;
const DEALS: usize = 80_000;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct OpeningChart {
    /// How deep the stacks are.
    big_blinds: Chips,
    /// The seat of each column, from the button's left: when nobody has come in, and against a raise.
    opening: Vec<usize>,
    facing: Vec<usize>,
    pub rows: Vec<ChartRow>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ChartRow {
    pub family: HandFamily,
    is_natural: bool,
    /// From the best to the worst. Neighbours that are played alike share a row.
    pub ranks: Option<[u8; 2]>,
    /// For each column: the commonest move, and its share.
    pub moves: Vec<(&'static str, f32)>,
    /// The commonest number of cards, when first to draw against a raiser.
    pub draw: usize,
}

/// A group's hands of one class: an example, and how many were dealt.
type Sample = BTreeMap<usize, (Holding, f32)>;
/// How much of a group plays each way.
type Split = Vec<(Way, f32)>;

impl OpeningChart {
    /// It takes about a second, so it belongs in a worker.
    pub fn new(variant: Variant, limit: Limit) -> Result<Self, Error> {
        let format = Format::usual(limit, false);
        let stakes = Stakes { variant, ..format.stakes };
        Format::check_game(stakes)?;
        let name = StrategyName::for_game(variant, limit);
        name.ensure_at_hand()?;
        let start = Public::new(stakes, &[format.usual_stack(); SEATS], BUTTON)?;
        let first = start.turn().unwrap_or(0);
        let order: Vec<_> = (first..first + SEATS).map(|seat| seat % SEATS).collect();
        // When all fold to the big blind, it has won.
        let opening = order[..SEATS - usize::from(variant.has_blinds())].to_vec();
        let facing = order[1..].to_vec();

        let mut spots = Vec::new();
        for &seat in &opening {
            spots.push(reaching(&start, seat, None)?);
        }
        for &seat in &facing {
            spots.push(reaching(
                &start,
                seat,
                Some(seat.checked_sub(1).filter(|&right| right >= first).unwrap_or(BUTTON)),
            )?);
        }
        spots.push(first_draw(&start)?);

        let mut merged: Vec<(Group, Group, Vec<Split>)> = Vec::new();
        for (group, sample) in samples(variant, name.strategy())? {
            let splits: Vec<_> =
                spots.iter().map(|spot| split(name.strategy(), spot, &sample)).collect();
            let ways =
                |splits: &[Split]| splits.iter().map(|one| commonest(one).0).collect::<Vec<_>>();
            match merged.last_mut() {
                Some((best, worst, earlier))
                    if (best.family, best.is_natural) == (group.family, group.is_natural)
                        && ways(earlier) == ways(&splits) =>
                {
                    *worst = group;
                    earlier.iter_mut().zip(splits).for_each(|(all, more)| all.extend(more));
                }
                _ => merged.push((group, group, splits)),
            }
        }
        let rows =
            merged.iter().map(|(best, worst, splits)| ChartRow::new(*best, *worst, splits, &spots));
        let big_blinds = format.usual_stack() / stakes.big_blind;
        Ok(Self { big_blinds, opening, facing, rows: rows.collect() })
    }
}

impl ChartRow {
    fn new(best: Group, worst: Group, splits: &[Split], spots: &[Public]) -> Self {
        let (mut moves, mut draw) = (Vec::new(), 0);
        for ((way, share), spot) in splits.iter().map(commonest).zip(spots) {
            match way {
                Way::Draw(count) => draw = count,
                Way::Fold => moves.push((Action::Fold.name(), share)),
                Way::Stay => moves.push((spot.passive().name(), share)),
                Way::Raise => moves.push((spot.aggressive(None).name(), share)),
            }
        }
        let ranks = best.rank.zip(worst.rank).map(<[u8; 2]>::from);
        Self { family: best.family, is_natural: best.is_natural, ranks, moves, draw }
    }
}

/// The hand when it comes to a seat, if all before it have stayed out but for a `raiser`.
fn reaching(start: &Public, seat: usize, raiser: Option<usize>) -> Result<Public, Error> {
    let mut public = *start;
    while public.street() == Street::FirstRound && public.turn() != Some(seat) {
        let stays_out = public.legal()[0];
        public.act(if public.turn() == raiser {
            public.aggressive(public.raise_by_share(1.0))
        } else {
            stays_out
        })?;
    }
    Ok(public)
}

/// The button has raised, and only the second seat has called.
fn first_draw(start: &Public) -> Result<Public, Error> {
    let mut public = reaching(start, BUTTON, None)?;
    public.act(public.aggressive(public.raise_by_share(1.0)))?;
    while public.street() == Street::FirstRound {
        public.act(if public.turn() == Some(1) { Action::Call } else { Action::Fold })?;
    }
    Ok(public)
}

fn samples(variant: Variant, strategy: &Strategy) -> Result<BTreeMap<Group, Sample>, Error> {
    let (ranking, mut deck) = (variant.ranking(), Card::all(false).collect::<Vec<_>>());
    let mut random = Random::new(&"chart".parse()?, Stream::Deal);
    let mut groups = BTreeMap::<_, Sample>::new();
    for _ in 0..DEALS {
        let held = ranking.sorted(random.some_of(&mut deck, ranking.cards()).try_into()?);
        let sample = groups.entry(Group::of(variant, held)?).or_default();
        sample.entry(strategy.stages()[0].class_of(ranking, held)).or_insert((held, 0.0)).1 += 1.0;
    }
    Ok(groups)
}

fn split(strategy: &Strategy, spot: &Public, sample: &Sample) -> Split {
    let (plan, mut parts) = (strategy.plan(spot), Split::new());
    for &(held, dealt) in sample.values() {
        let chances = Opponent::Expert.chances(spot, &plan, held);
        let part =
            |(choice, _)| (Way::of(plan.action(choice, spot, held)), dealt * chances[choice]);
        parts.extend(plan.menu.all().map(part));
    }
    parts
}

fn commonest(split: &Split) -> (Way, f32) {
    let total = |way: Option<Way>| -> f32 {
        split
            .iter()
            .filter(|(own, _)| way.is_none_or(|way| way == *own))
            .map(|(_, weight)| weight)
            .sum()
    };
    let ways = [Way::Fold, Way::Stay, Way::Raise].into_iter().chain((0..=5).map(Way::Draw));
    let shares = ways.map(|way| (way, total(Some(way)) / total(None)));
    shares.max_by(|(_, one), (_, other)| one.total_cmp(other)).unwrap_or((Way::Fold, 1.0))
}
