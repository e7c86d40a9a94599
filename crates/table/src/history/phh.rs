//! A hand in the Poker Hand History format, which is TOML. A PHHS file has a table for each.

use serde::Deserialize;

use super::money::Unit;
use super::phh_cards::Held;
use super::transcript::{Deed, Transcript};
use super::{Fault, Refusal, payout};
use crate::{
    Chips, Deal, ForcedBet, Limit, MOST_CHIPS, Places, Pot, SEATS, Stakes, TableHand, Variant,
};

/// Those that are read, and that a user's own table is unlikely to have too.
pub(super) const FIELDS: [&str; 12] = [
    "variant",
    "ante_trimming_status",
    "antes",
    "blinds_or_straddles",
    "min_bet",
    "small_bet",
    "big_bet",
    "starting_stacks",
    "actions",
    "players",
    "finishing_stacks",
    "winnings",
];
/// The commonest currencies that have no smaller unit.
const WITHOUT_CENTS: [&str; 5] = ["JPY", "KRW", "VND", "CLP", "ISK"];

/// The name in a line such as `[17]`.
pub(super) fn header_of(line: &str) -> Option<&str> {
    let header = line.split('#').next().unwrap_or(line).trim_end();
    header.strip_prefix('[')?.strip_suffix(']')
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Number {
    Whole(i64),
    Decimal(f64),
}

#[derive(Deserialize)]
struct Game {
    variant: String,
}

#[derive(Deserialize)]
struct Fields {
    #[serde(default)]
    ante_trimming_status: bool,
    antes: Vec<Number>,
    blinds_or_straddles: Vec<Number>,
    min_bet: Option<Number>,
    small_bet: Option<Number>,
    big_bet: Option<Number>,
    starting_stacks: Vec<Number>,
    actions: Vec<String>,
    hand: Option<toml::Value>,
    players: Option<Vec<String>>,
    currency: Option<String>,
    level: Option<toml::Value>,
    finishing_stacks: Option<Vec<Number>>,
    winnings: Option<Vec<Number>>,
}

pub(super) fn read(lines: &[&str]) -> Result<(TableHand, Vec<String>), Refusal> {
    let body = lines[usize::from(header_of(lines[0]).is_some())..].join("\n");
    let not_phh = |error: toml::de::Error| {
        Refusal(Fault::Unreadable, format!("it cannot be read as PHH: {}", error.message()))
    };
    let table: toml::Table = body.parse().map_err(not_phh)?;
    let (variant, limit) = game_of(&table.clone().try_into::<Game>().map_err(not_phh)?.variant)?;
    let fields: Fields = table.try_into().map_err(not_phh)?;
    let seats = fields.starting_stacks.len();
    let lists = [
        Some(&fields.antes),
        Some(&fields.blinds_or_straddles),
        fields.finishing_stacks.as_ref(),
        fields.winnings.as_ref(),
    ];
    let lengths =
        lists.into_iter().flatten().map(Vec::len).chain(fields.players.iter().map(Vec::len));
    if seats < 2 || lengths.into_iter().any(|length| length != seats) {
        return Err(Refusal::impossible("its lists are not all of the same two or more players"));
    }
    if seats > SEATS {
        return Err(Refusal::other_rules("more than eight players"));
    }

    let reader = Reader { unit: fields.unit(), fields: &fields, variant, limit };
    // We write a short big blind as setting the full price, and pokerkit only what was posted.
    let hand = match fields.finishing_stacks {
        Some(_) => reader
            .play(ShortBlind::Full)
            .or_else(|refusal| reader.play(ShortBlind::Posted).or(Err(refusal))),
        None => reader.play(ShortBlind::Posted),
    }?;
    let numbered = || (1..=seats).map(|number| format!("p{number}")).collect();
    Ok((hand, fields.players.unwrap_or_else(numbered)))
}

fn game_of(code: &str) -> Result<(Variant, Limit), Refusal> {
    let limit = match code.get(..1) {
        Some("F") => Limit::Fixed,
        Some("P") => Limit::PotLimit,
        Some("N") => Limit::NoLimit,
        _ => return Err(Refusal::other_game()),
    };
    let variant = Variant::ALL.into_iter().find(|variant| variant.code() == &code[1..]);
    Ok((variant.ok_or_else(Refusal::other_game)?, limit))
}

impl Fields {
    fn unit(&self) -> Unit {
        let stakes = [&self.antes, &self.blinds_or_straddles, &self.starting_stacks];
        let results = [&self.finishing_stacks, &self.winnings].into_iter().flatten();
        let bets = [&self.min_bet, &self.small_bet, &self.big_bet].into_iter().flatten();
        let mut amounts = stakes.into_iter().chain(results).flatten().chain(bets);
        let has_fraction = amounts.any(|amount| matches!(amount, Number::Decimal(_)))
            || self.actions.iter().any(|action| words_of(action).any(|word| word.contains('.')));
        let has_cents = self.currency.as_deref().is_some_and(|code| !WITHOUT_CENTS.contains(&code));
        if has_fraction || has_cents && !self.is_tournament() { Unit::Cents } else { Unit::Chips }
    }

    /// A tournament names a currency too, for its prizes. It has levels, or stacks that no cash game has.
    fn is_tournament(&self) -> bool {
        let most_cash = i64::from(MOST_CHIPS / 100);
        let is_huge = |stack: &Number| matches!(*stack, Number::Whole(whole) if whole > most_cash);
        self.level.is_some() || self.starting_stacks.iter().any(is_huge)
    }
}

/// Without any comment.
fn words_of(action: &str) -> impl Iterator<Item = &str> {
    action.split('#').next().unwrap_or(action).split_whitespace()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ShortBlind {
    Full,
    Posted,
}

struct Reader<'a> {
    fields: &'a Fields,
    variant: Variant,
    limit: Limit,
    unit: Unit,
}

impl Reader<'_> {
    fn play(&self, short_blind: ShortBlind) -> Result<TableHand, Refusal> {
        let mut deal = self.deal(short_blind)?;
        let mut seats = vec![Held::default(); deal.stacks.len()];
        let mut deeds = Vec::new();
        for action in &self.fields.actions {
            deeds.extend(self.take(action, &mut seats)?);
        }
        let stayed: Vec<_> =
            (0..seats.len()).filter(|&seat| !deeds.contains(&(seat, Deed::Fold))).collect();
        for &seat in stayed.iter().filter(|_| stayed.len() > 1) {
            seats[seat].show_unless_mucked();
        }
        let left: Vec<_> = stayed.into_iter().filter(|&seat| !seats[seat].has_mucked).collect();
        deal.known = seats.into_iter().map(|seat| seat.known).collect();
        let hand = Transcript { deal, deeds }.play()?;

        let results = self.results(&hand)?;
        let Some((first, others)) = results.split_first() else {
            return settle_by_mucks(hand, &left);
        };
        let hand = payout::settle(hand, first)?;
        others.iter().try_for_each(|won| payout::confirm(&hand, won)).map(|()| hand)
    }

    /// What each seat took from the pots, by each of the fields that tell.
    fn results(&self, hand: &TableHand) -> Result<Vec<Vec<Chips>>, Refusal> {
        let (seats, mut results) = (hand.public().seats(), Vec::new());
        if let Some(stacks) = &self.fields.finishing_stacks {
            let stacks = self.amounts(stacks)?.into_iter().zip(seats);
            let won: Option<_> = stacks.map(|(stack, own)| stack.checked_sub(own.stack)).collect();
            results.push(won.ok_or_else(Refusal::wrong_result)?);
        }
        if let Some(winnings) = &self.fields.winnings {
            let mut won = self.amounts(winnings)?;
            // Some count a bet that came back among the winnings.
            if won.iter().sum::<Chips>() > payout::total(hand) {
                for (won, own) in won.iter_mut().zip(seats) {
                    *won = won.saturating_sub(own.returned);
                }
            }
            results.push(won);
        }
        Ok(results)
    }

    fn amount(&self, number: Number) -> Result<Chips, Refusal> {
        self.unit.read(&match number {
            Number::Whole(whole) => whole.unsigned_abs().to_string(),
            Number::Decimal(decimal) if decimal.is_infinite() => {
                return Err(Refusal(Fault::Unreadable, "it does not give the stacks".to_owned()));
            }
            Number::Decimal(decimal) => format!("{:.4}", decimal.abs()),
        })
    }

    fn amounts(&self, numbers: &[Number]) -> Result<Vec<Chips>, Refusal> {
        numbers.iter().map(|&number| self.amount(number)).collect()
    }

    /// The players are listed from the button's left, so the last has the button.
    fn deal(&self, short_blind: ShortBlind) -> Result<Deal, Refusal> {
        let Fields { antes, blinds_or_straddles, starting_stacks, .. } = self.fields;
        let stacks = self.amounts(starting_stacks)?;
        let (mut antes, mut signed) = (self.amounts(antes)?, blinds_or_straddles.clone());
        // Heads-up, the forced bets are listed from the button.
        if stacks.len() == 2 {
            antes.reverse();
            signed.reverse();
        }
        let blinds = self.amounts(&signed)?;
        let button = stacks.len() - 1;
        // A negative blind is posted out of turn, and does not move the first to act.
        let in_turn = |seat: &usize| match signed[*seat] {
            Number::Whole(blind) => blind > 0,
            Number::Decimal(blind) => blind > 0.0,
        };
        let by_size =
            |&seat: &usize| (blinds[seat], if stacks.len() == 2 { button - seat } else { seat });
        let big_blind = (0..stacks.len()).filter(in_turn).max_by_key(by_size);
        let usual = Places::after_button(button, &stacks);
        let places = Places { big_blind: big_blind.unwrap_or(usual.big_blind), ..usual };

        let least = self.fields.small_bet.or(self.fields.min_bet);
        let least =
            self.amount(least.ok_or_else(|| Refusal::unreadable("no small_bet or min_bet"))?)?;
        let big_bet = self.fields.big_bet.map(|bet| self.amount(bet)).transpose()?;
        if self.limit == Limit::Fixed && big_bet.is_some_and(|bet| bet != 2 * least) {
            return Err(Refusal::other_rules("a big bet that is not twice the small one"));
        }
        // The two games have one code, and only jacks to open has no blinds.
        let is_jacks = self.variant == Variant::FiveCardDraw
            && self.limit == Limit::Fixed
            && big_blind.is_none();
        let variant = if is_jacks { Variant::JacksToOpen } else { self.variant };
        let small_blind =
            Some(blinds[places.small_blind]).filter(|blind| (1..least).contains(blind));
        let stakes = Stakes {
            variant,
            small_blind: small_blind.unwrap_or(least / 2),
            ..Stakes::plain(self.limit, least)
        };

        let forced = |seat: usize| {
            let (ante, blind) = (antes[seat], blinds[seat]);
            let posted = blind.min(stacks[seat].saturating_sub(ante));
            let blind = if short_blind == ShortBlind::Full { blind } else { posted };
            let (ante, dead) = if self.fields.ante_trimming_status { (ante, 0) } else { (0, ante) };
            ForcedBet { ante, blind, dead }
        };
        let forced_bets = (0..stacks.len()).map(forced).collect();
        let number =
            self.fields.hand.as_ref().and_then(|hand| u32::try_from(hand.as_integer()?).ok());
        let number = number.unwrap_or(0).saturating_sub(1);
        Ok(Deal { forced_bets, ..Deal::recorded(stakes, number, stacks, places)? })
    }

    fn take(&self, action: &str, seats: &mut [Held]) -> Result<Option<(usize, Deed)>, Refusal> {
        let words: Vec<_> = words_of(action).collect();
        let (player, verb, rest) = match words[..] {
            [] => return Ok(None),
            ["d", "dh", player, cards] => (player, "dh", cards),
            [player, verb] => (player, verb, ""),
            [player, verb, rest] => (player, verb, rest),
            _ => return Err(Refusal::unreadable(action)),
        };
        let seat = player
            .strip_prefix('p')
            .and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let seat =
            seat.filter(|&seat| seat < seats.len()).ok_or_else(|| Refusal::unreadable(action))?;
        let (held, size) = (&mut seats[seat], self.variant.ranking().cards());
        let deed = match (verb, rest) {
            ("f", "") => Some(Deed::Fold),
            ("cc", "") => Some(Deed::Stay(None)),
            ("cbr", total) => Some(Deed::RaiseTo(self.unit.read(total)?)),
            ("sd", cards) => Some(Deed::Draw(held.discard(cards, size)?)),
            ("dh", cards) => held.receive(cards, size).map(|()| None)?,
            ("sm", cards) => held.show(cards, size).map(|()| None)?,
            _ => return Err(Refusal::unreadable(action)),
        };
        Ok(deed.map(|deed| (seat, deed)))
    }
}

/// For a history that gives no result. `left` are the seats that neither folded nor mucked.
fn settle_by_mucks(hand: TableHand, left: &[usize]) -> Result<TableHand, Refusal> {
    let is_claimed =
        |pot: &Pot| pot.seats.len() == 1 || pot.seats.iter().any(|seat| left.contains(seat));
    match *left {
        _ if !hand.pots().iter().all(is_claimed) => Err(Refusal::winner_untold()),
        _ if !hand.public().is_showdown() => Ok(hand),
        _ if left.iter().all(|&seat| hand.shown(seat).is_some()) => Ok(hand),
        [winner] => payout::with_standings(&hand, &[(winner, 0)]),
        _ => Err(Refusal::winner_untold()),
    }
}
