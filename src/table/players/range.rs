//! Reading a rival: what it might hold, given how it has bet and drawn.

use std::sync::LazyLock;

use super::Habits;
use super::draws::{SCHEME, usual_discards};
use crate::odds::{Odds, PayTable, Scheme};
use crate::table::{Event, SeatView};
use crate::{Card, Category, Hand, HandRank, Positions, Rank, Rules, Suit};

/// Final hands are graded by category, and then by their leading rank.
const GRADES: usize = Category::ALL.len() * 13;

/// The chance of each grade, from the worst.
pub type Grades = [f64; GRADES];

fn grade(category: Category, hand: Hand) -> usize {
    let leading = HandRank::of(hand, Rules::Standard).ranks().next().unwrap_or(Rank::Two);
    category as usize * 13 + usize::from(Rules::Standard.height(leading) - 2)
}

/// How a hand may end after these discards. The categories are exact, and its leading rank is
/// taken to stay.
pub fn grades_after(hand: Hand, discards: Positions) -> Grades {
    let odds = Odds::cached(PayTable::points(Rules::Standard, SCHEME.has_joker()));
    let hold = odds.holds(hand).expect("the table has no joker").keeping(!discards);
    let mut grades = [0.0; GRADES];
    for category in Category::ALL {
        let count = hold.counts[Scheme::row_for(category)];
        grades[grade(category, hand)] = f64::from(count) / f64::from(hold.outcomes());
    }
    grades
}

/// A sort of dealt hand.
struct Start {
    /// How many deals are of this sort.
    deals: f64,
    draws: usize,
    grades: Grades,
}

/// From the weakest. The counts of unmade hands are approximate, and the rest exact.
static STARTS: LazyLock<Vec<Start>> = LazyLock::new(|| {
    let start = |deals: u32, hand: Hand| {
        let discards = usual_discards(Rules::Standard.sorted(hand));
        let grades = grades_after(Rules::Standard.sorted(hand), discards);
        Start { deals: deals.into(), draws: discards.len(), grades }
    };
    let of_text = |(deals, text): (u32, &str)| start(deals, text.parse().expect("five cards"));
    // Each number is a rank, counted up from the two and round again. Suits go in rotation.
    let of_ranks = |deals, ranks: [usize; 5]| {
        let card = |p: usize| Card::new(Rank::ALL[(ranks[p] + 1) % 13], Suit::ALL[p % 4]);
        start(deals, std::array::from_fn::<_, 5, _>(card)[..].try_into().expect("five cards"))
    };

    let unmade = [(700_000, "2s 4h 7d 9c Qs"), (460_000, "2s 4h 7d 9c As")];
    let drawing = [(68_000, "2s 7h 8d 9c Ts"), (75_000, "2s 4h 7h 9h Qh")];
    let pat = [(10_200, "5s 6h 7d 8c 9s"), (5_108, "2h 4h 7h 9h Kh"), (4_408, "8s 8h 8d 4c 4s")];
    let mut starts: Vec<_> = unmade.into_iter().chain(drawing).map(of_text).collect();
    starts.extend((0..13).map(|r| of_ranks(84_480, [r, r, r + 3, r + 6, r + 8])));
    starts.extend((1..).zip(1..13).map(|(n, r)| of_ranks(1_584 * n, [r, r, r - 1, r - 1, r + 5])));
    starts.extend((0..13).map(|r| of_ranks(4_224, [r, r, r, r + 3, r + 6])));
    starts.extend(pat.map(of_text));
    starts
});

/// How a rival's hand is likely to end.
pub fn read(view: &SeatView, seat: usize, habits: Habits) -> Grades {
    let mut events = view.log.iter().filter(|&&(actor, _)| actor == seat).map(|&(_, event)| event);
    let mut weights: Vec<_> = STARTS.iter().map(|start| start.deals).collect();
    for event in events.by_ref().take_while(|event| !matches!(event, Event::Draw(_))) {
        habits.narrow(&mut weights, event);
    }

    let mut grades = [0.0; GRADES];
    for (start, weight) in STARTS.iter().zip(weights) {
        let fit = match view.seats[seat].drew {
            Some(drew) if drew + 1 == start.draws && drew > 0 => 0.1, // Keeping a kicker.
            Some(drew) if drew != start.draws && drew.min(start.draws) < 4 => 0.005,
            _ => 1.0,
        };
        grades.iter_mut().zip(start.grades).for_each(|(sum, chance)| *sum += weight * fit * chance);
    }
    events.for_each(|event| habits.narrow(&mut grades, event));
    let total: f64 = grades.iter().sum();
    grades.map(|weight| weight / total)
}

/// The share of the pot that `own` can expect against all the rivals.
pub fn equity(own: &Grades, rivals: &[Grades]) -> f64 {
    let beats =
        |rival: &Grades, grade: usize| rival[..grade].iter().sum::<f64>() + rival[grade] / 2.0;
    let possible = own.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
    possible.map(|(g, chance)| chance * rivals.iter().map(|r| beats(r, g)).product::<f64>()).sum()
}
