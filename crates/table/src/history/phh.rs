//! A hand in the Poker Hand History format, which is TOML. A PHHS file has a table for each.

use poker_cards::{Card, parse_cards};
use serde::Deserialize;

use super::money::Unit;
use super::transcript::{Deed, Transcript, whole};
use super::{Fault, Refusal};
use crate::{
    Chips, Deal, ForcedBet, Known, Limit, MOST_CHIPS, Places, SEATS, Stakes, TableHand, Variant,
};

/// One for each pot that a hand can have.
const MOST_ODD_CHIPS: Chips = 7;

/// The line at which each hand starts. They are parsed apart, so that one slip costs one hand.
pub(super) fn starts(lines: &[&str]) -> Vec<usize> {
    let (mut starts, mut has_variant) = (Vec::new(), false);
    for (place, line) in
        lines.iter().enumerate().filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    {
        let is_variant = line.split_once('=').is_some_and(|(key, _)| key.trim() == "variant");
        // A second `variant` is another file, pasted after the first.
        if starts.is_empty() || is_table_header(line) || is_variant && has_variant {
            starts.push(place);
            has_variant = false;
        }
        has_variant |= is_variant;
    }
    starts
}

fn is_table_header(line: &str) -> bool {
    let header = line.split('#').next().unwrap_or(line).trim_end();
    header.starts_with('[') && header.ends_with(']') && !header.contains(',')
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
    starting_stacks: Vec<Number>,
    actions: Vec<String>,
    hand: Option<toml::Value>,
    players: Option<Vec<String>>,
    currency: Option<String>,
    finishing_stacks: Option<Vec<Number>>,
    winnings: Option<Vec<Number>>,
}

pub(super) fn read(lines: &[&str]) -> Result<(TableHand, Vec<String>), Refusal> {
    let body = lines[usize::from(is_table_header(lines[0]))..].join("\n");
    let not_phh = |error: toml::de::Error| {
        Refusal(Fault::Unreadable, format!("it is not PHH or PokerStars text: {}", error.message()))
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
    if !(2..=SEATS).contains(&seats) || lengths.into_iter().any(|length| length != seats) {
        return Err(Refusal::impossible("its lists are not all of the same two to eight players"));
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
        let lists = [&self.antes, &self.blinds_or_straddles, &self.starting_stacks];
        let mut amounts = lists.into_iter().flatten().chain(self.finishing_stacks.iter().flatten());
        let has_fraction = amounts.any(|amount| matches!(amount, Number::Decimal(_)))
            || self.actions.iter().any(|action| words_of(action).any(|word| word.contains('.')));
        // A tournament names the currency of its prizes, and has stacks that no cash game has.
        let is_small = |stack: &Number| matches!(*stack, Number::Whole(whole) if whole <= i64::from(MOST_CHIPS / 100));
        if has_fraction || self.currency.is_some() && self.starting_stacks.iter().all(is_small) {
            Unit::Cents
        } else {
            Unit::Chips
        }
    }
}

/// Without any comment.
fn words_of(action: &str) -> impl Iterator<Item = &str> {
    action.split('#').next().unwrap_or(action).split_whitespace()
}

/// The cards that are told, and how many there are with those that are not.
fn cards_of(text: &str) -> Result<(Vec<Card>, usize), Refusal> {
    let codes = text.as_bytes().chunks(2).filter(|code| !code.contains(&b'?'));
    let known: Vec<_> = codes.map(String::from_utf8_lossy).collect();
    Ok((parse_cards(&known.join(" "))?, text.len() / 2))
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

/// One seat's cards, as the actions go by.
#[derive(Clone, Default)]
struct Held {
    /// Those that are known, of what it holds now.
    cards: Vec<Card>,
    known: Known,
    has_mucked: bool,
}

impl Reader<'_> {
    fn play(&self, short_blind: ShortBlind) -> Result<TableHand, Refusal> {
        let mut deal = self.deal(short_blind)?;
        let mut seats = vec![Held::default(); deal.stacks.len()];
        let mut deeds = Vec::new();
        for action in &self.fields.actions {
            deeds.extend(self.take(action, &mut seats)?);
        }
        let is_left =
            |seat: &usize| !seats[*seat].has_mucked && !deeds.contains(&(*seat, Deed::Fold));
        let left: Vec<_> = (0..seats.len()).filter(is_left).collect();
        let finishing = self.amounts(self.fields.finishing_stacks.as_deref())?;
        let winnings = self.amounts(self.fields.winnings.as_deref())?;

        deal.known = seats.into_iter().map(|seat| seat.known).collect();
        let has_folded = |seat: usize| deeds.contains(&(seat, Deed::Fold));
        let is_contested = (0..deal.stacks.len()).filter(|&seat| !has_folded(seat)).count() > 1;
        let unsaid = || Refusal(Fault::CutShort, "it does not say who won".to_owned());
        if left.is_empty() && is_contested {
            return Err(unsaid());
        }
        for &seat in left.iter().filter(|_| is_contested) {
            let known = &mut deal.known[seat];
            known.shown = known.shown.or(known.holdings.last().copied().flatten());
            if known.shown.is_some() {
                continue;
            }
            known.wins_unseen = match (winnings.get(seat), finishing.get(seat)) {
                _ if left.len() == 1 => true,
                (Some(&won), _) => won > 0,
                (_, Some(&stack)) => stack >= deal.stacks[seat],
                _ => return Err(unsaid()),
            };
        }
        let hand = Transcript { deal, deeds }.play()?;
        check_result(&hand, &finishing, &winnings).map(|()| hand)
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

    fn amounts(&self, numbers: Option<&[Number]>) -> Result<Vec<Chips>, Refusal> {
        numbers.into_iter().flatten().map(|&number| self.amount(number)).collect()
    }

    /// The players are listed from the button's left, so the last has the button.
    fn deal(&self, short_blind: ShortBlind) -> Result<Deal, Refusal> {
        let Fields { antes, blinds_or_straddles, starting_stacks, .. } = self.fields;
        let stacks = self.amounts(Some(starting_stacks))?;
        let (mut antes, mut signed) = (self.amounts(Some(antes))?, blinds_or_straddles.clone());
        // Heads-up, the forced bets are listed from the button.
        if stacks.len() == 2 {
            antes.reverse();
            signed.reverse();
        }
        let blinds = self.amounts(Some(&signed))?;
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

impl Held {
    fn receive(&mut self, text: &str, size: usize) -> Result<(), Refusal> {
        self.cards.extend(cards_of(text)?.0);
        self.known.holdings.pop();
        self.known.holdings.push(whole(&self.cards, size)?);
        Ok(())
    }

    /// Gives how many went.
    fn discard(&mut self, text: &str, size: usize) -> Result<usize, Refusal> {
        let (gone, count) = cards_of(text)?;
        if self.cards.len() == size && !gone.iter().all(|card| self.cards.contains(card)) {
            return Err(Refusal::impossible("a player discards a card that they do not hold"));
        }
        // If one went unseen, there is no telling which are left.
        self.cards.retain(|card| gone.len() == count && !gone.contains(card));
        self.known.holdings.push(whole(&self.cards, size)?);
        Ok(count)
    }

    /// With no cards it is a muck, and a dash stands for those that were dealt.
    fn show(&mut self, text: &str, size: usize) -> Result<(), Refusal> {
        self.has_mucked = text.is_empty();
        self.known.shown = match text {
            "-" => whole(&self.cards, size)?,
            _ => whole(&cards_of(text)?.0, size)?,
        };
        Ok(())
    }
}

/// Winners may finish with less by a rake, and an odd chip may go to another of them.
fn check_result(hand: &TableHand, finishing: &[Chips], winnings: &[Chips]) -> Result<(), Refusal> {
    let agrees = |(seat, &recorded): (usize, &Chips)| {
        let (unspent, ours) = (hand.public().seats()[seat].stack, hand.stack(seat));
        if ours == unspent {
            recorded == ours
        } else {
            (unspent + 1..=ours + MOST_ODD_CHIPS).contains(&recorded)
        }
    };
    let has_won = |(seat, &recorded): (usize, &Chips)| {
        let own = hand.public().seats()[seat];
        let share = hand.stack(seat) - own.stack;
        // Some count a bet that came back among the winnings.
        recorded <= share + own.returned + share.min(MOST_ODD_CHIPS) && (recorded > 0 || share == 0)
    };
    let is_same =
        finishing.iter().enumerate().all(agrees) && winnings.iter().enumerate().all(has_won);
    is_same
        .then_some(())
        .ok_or_else(|| Refusal::impossible("its result does not follow from its actions"))
}
