//! Every deal, with those that differ only by a renaming of suits taken as one.

use super::Scheme;
use super::completions::suited_subsets;
use super::scheme::{KINDS, WILD};
use crate::Suit;

/// One way to suit five cards of known kinds, standing for all its renamings.
#[derive(Debug)]
pub(super) struct Suiting {
    /// Which subsets share a suit: see [`suited_subsets`].
    pub suited: u32,
    /// How many real deals it stands for.
    pub weight: i64,
}

/// Visits each multiset of five kinds, in ascending order, with the ways to suit it.
pub(super) fn each_deal(scheme: Scheme, mut visit: impl FnMut([usize; 5], &[Suiting])) {
    let copies = scheme.copies();
    // The suitings depend only on which neighbours are alike and on how many cards are wild.
    let mut by_shape: Vec<Vec<Suiting>> = (0..16 * 6).map(|_| Vec::new()).collect();
    let mut kinds = [0; 5];
    loop {
        let held = |kind| kinds.iter().filter(|&&other| other == kind).count();
        if kinds.iter().all(|&kind| held(kind) <= copies[kind].into()) {
            let alike = kinds.windows(2).fold(0, |bits, k| bits * 2 + usize::from(k[0] == k[1]));
            let known = &mut by_shape[held(WILD) * 16 + alike];
            if known.is_empty() {
                *known = suitings(kinds, copies[WILD]);
            }
            visit(kinds, known);
        }
        let Some(place) = kinds.iter().rposition(|&kind| kind + 1 < KINDS) else { return };
        let raised = kinds[place] + 1;
        kinds[place..].fill(raised);
    }
}

fn suitings(kinds: [usize; 5], wild_copies: u8) -> Vec<Suiting> {
    let naturals = kinds.iter().take_while(|&&kind| kind != WILD).count();
    let wilds = (0..).take(5 - naturals);
    let choices_of_wilds = wilds.fold(1, |n, i: i64| n * (i64::from(wild_copies) - i) / (i + 1));

    let mut classes: Vec<([u16; 4], Suiting)> = Vec::new();
    for number in 0..1_usize << (2 * naturals) {
        let suits: [Suit; 5] = std::array::from_fn(|place| Suit::ALL[number >> (2 * place) & 3]);
        if (1..naturals).any(|p| kinds[p - 1] == kinds[p] && suits[p - 1] >= suits[p]) {
            continue;
        }
        // Two suitings are renamings when their suits hold the same sets of kinds, in any order.
        let mut sets = [0; 4];
        (0..naturals).for_each(|place| sets[suits[place] as usize] |= 1 << kinds[place]);
        sets.sort_unstable();
        if let Some((_, class)) = classes.iter_mut().find(|(known, _)| *known == sets) {
            class.weight += choices_of_wilds;
        } else {
            let suited =
                suited_subsets(std::array::from_fn(|p| (p < naturals).then_some(suits[p])));
            classes.push((sets, Suiting { suited, weight: choices_of_wilds }));
        }
    }
    classes.into_iter().map(|(_, suiting)| suiting).collect()
}
