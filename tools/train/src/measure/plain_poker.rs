//! Spots that no player would argue about, at random seats and stacks, put to the coach and to the
//! experts' usual play.

use poker_cards::{Card, Category, HandRank, Holding, Positions, Rank, Ranking, Seed};
use poker_opponents::{Advice, Knowledge, Opponent, Rivals, Size, advise};
use poker_table::{
    Action, Chips, Deal, Limit, Places, Public, Role, Stakes, Street, TableHand, Variant,
};

use super::matches::{OWN, usual_draw};
use super::worlds::plan;
use crate::dice::Dice;

/// How the rivals play before the first draw.
#[derive(Clone, Copy, PartialEq)]
enum Scene {
    AsExperts,
    /// Those who act before the player fold.
    FirstIn,
    /// One raises by the pot, and the rest fold.
    OneRaise,
    /// One only calls, and the rest fold.
    OneLimp,
    /// One with up to 12 big blinds goes all in, and the rest fold.
    ShortAllIn,
}

pub struct Spot {
    pub name: &'static str,
    pub games: &'static [(Variant, Limit)],
    /// The least and the most big blinds in a stack.
    depths: [f32; 2],
    scene: Scene,
    /// Whether the player may be dealt this.
    is_dealt: fn(HandRank, Holding) -> bool,
    /// Whether it is the decision in question.
    applies: fn(&Public) -> bool,
    /// The advice is given for the coach's pick.
    is_right: fn(&Public, Holding, Action, Option<&Advice>) -> bool,
}

const FIXED: (Variant, Limit) = (Variant::FiveCardDraw, Limit::Fixed);
const NO_LIMIT: (Variant, Limit) = (Variant::FiveCardDraw, Limit::NoLimit);
const SINGLE_DRAW: (Variant, Limit) = (Variant::SingleDraw, Limit::NoLimit);
const TRIPLE_DRAW: (Variant, Limit) = (Variant::TripleDraw, Limit::Fixed);
const BADUGI: (Variant, Limit) = (Variant::Badugi, Limit::Fixed);

const ANY: Spot = Spot {
    name: "",
    games: &[NO_LIMIT],
    depths: [10.0, 200.0],
    scene: Scene::AsExperts,
    is_dealt: |_, _| true,
    applies: |public| public.round() == 0 && public.rounds()[0].raises == 0,
    is_right: |public, _, action, _| {
        action.total().is_none_or(|total| Size::of(public, total) <= Size(10.0))
    },
};

pub const SPOTS: [Spot; 14] = [
    Spot {
        name: "Trips do not fold to one short all-in",
        scene: Scene::ShortAllIn,
        is_dealt: |rank, _| rank.category() == Category::ThreeOfAKind,
        applies: faces_the_raise,
        is_right: |_, _, action, _| action != Action::Fold,
        ..ANY
    },
    Spot {
        name: "No pair makes no huge all-in over a raise",
        depths: [60.0, 500.0],
        scene: Scene::OneRaise,
        is_dealt: |rank, _| rank.category() == Category::HighCard,
        applies: faces_the_raise,
        ..ANY
    },
    Spot {
        name: "Tens up or better do not fold to a limp",
        games: &[FIXED, NO_LIMIT],
        scene: Scene::OneLimp,
        applies: |public| {
            let round = &public.rounds()[0];
            public.round() == 0 && round.raises == 0 && round.opened_passively
        },
        is_dealt: |rank, _| {
            (rank.category(), rank.heights().next()) >= (Category::TwoPair, Some(10))
        },
        is_right: |_, _, action, _| action != Action::Fold,
        ..ANY
    },
    Spot {
        name: "Aces up or better play first in",
        games: &[FIXED, NO_LIMIT],
        scene: Scene::FirstIn,
        is_dealt: |rank, _| {
            (rank.category(), rank.heights().next()) >= (Category::TwoPair, Some(14))
        },
        is_right: |_, _, action, _| action != Action::Fold,
        ..ANY
    },
    Spot {
        name: "A made nine or better plays first in",
        games: &[SINGLE_DRAW],
        scene: Scene::FirstIn,
        is_dealt: |rank, _| is_low(rank, 9),
        is_right: |_, _, action, _| action != Action::Fold,
        ..ANY
    },
    Spot {
        name: "Nothing makes a huge all-in when first in",
        depths: [60.0, 500.0],
        scene: Scene::FirstIn,
        ..ANY
    },
    Spot {
        name: "Drawing three to a bare pair is no mistake",
        games: &[FIXED, NO_LIMIT],
        is_dealt: |rank, holding| {
            rank.category() == Category::OnePair && !has_four_to_a_draw(holding)
        },
        applies: |public| public.street() == Street::Draw,
        is_right: |_, _, _, advice| {
            let draws_three = |action| matches!(action, Action::Draw(cards) if cards.len() == 3);
            advice.is_none_or(|advice| {
                advice.options.iter().any(|own| draws_three(own.action) && own.best)
            })
        },
        ..ANY
    },
    Spot {
        name: "A free check is worth at least nothing",
        games: &[FIXED, NO_LIMIT],
        depths: [3.0, 500_000.0],
        applies: |public| public.street().is_betting() && public.to_call() == 0,
        is_right: |public, _, _, advice| {
            let options = advice.iter().flat_map(|advice| &advice.options);
            options.into_iter().all(|own| {
                own.margin <= 0.1 * f64::from(public.pot())
                    && (own.action != Action::Check || own.value >= 0.0)
            })
        },
        ..ANY
    },
    Spot {
        name: "A made seven stands pat",
        games: &[SINGLE_DRAW, TRIPLE_DRAW],
        is_dealt: |rank, _| is_low(rank, 7),
        applies: |public| public.street() == Street::Draw,
        is_right: |_, _, action, _| action == Action::Draw(Positions::NONE),
        ..ANY
    },
    Spot {
        name: "A made seven does not fold at fixed limit",
        games: &[TRIPLE_DRAW],
        is_dealt: |rank, _| is_low(rank, 7),
        applies: |public| public.to_call() > 0,
        is_right: |_, _, action, _| action != Action::Fold,
        ..ANY
    },
    Spot {
        name: "7-4-3-2 and a king plays first in, and draws one",
        games: &[SINGLE_DRAW, TRIPLE_DRAW],
        scene: Scene::FirstIn,
        is_dealt: |rank, _| {
            rank.category() == Category::HighCard && rank.heights().eq([13, 7, 4, 3, 2])
        },
        applies: is_first_in_or_first_draw,
        is_right: plays_and_draws_one,
        ..ANY
    },
    Spot {
        name: "An eight-high badugi stands pat, with nobody else pat",
        games: &[BADUGI],
        is_dealt: |rank, _| rank.heights().count() == 4 && is_low(rank, 8),
        applies: |public| {
            let is_pat = |seat: usize| seat != OWN && public.seats()[seat].drew() == Some(0);
            public.street() == Street::Draw && !public.contenders().any(is_pat)
        },
        is_right: |_, _, action, _| action == Action::Draw(Positions::NONE),
        ..ANY
    },
    Spot {
        name: "3-2-A plays first in, and draws one",
        games: &[BADUGI],
        scene: Scene::FirstIn,
        is_dealt: |rank, _| rank.heights().eq([3, 2, 1]),
        applies: is_first_in_or_first_draw,
        is_right: plays_and_draws_one,
        ..ANY
    },
    Spot {
        name: "A wild two is never discarded",
        games: &[(Variant::DeucesWild, Limit::Fixed)],
        is_dealt: |_, holding| holding.cards().iter().any(|card| card.rank() == Some(Rank::Two)),
        applies: |public| public.street() == Street::Draw,
        is_right: |_, holding, action, _| matches!(action, Action::Draw(cards) if !holding.at(cards).any(|card| Ranking::DeucesWild.is_wild(card))),
        ..ANY
    },
];

/// The rival who comes in, in a scene where one does.
const fn raiser(hand: u32, seats: usize) -> usize {
    1 + hand as usize % (seats - 1)
}

fn is_low(rank: HandRank, most: u8) -> bool {
    rank.category() == Category::HighCard && rank.heights().next() <= Some(most)
}

fn faces_the_raise(public: &Public) -> bool {
    public.round() == 0
        && public.rounds()[0].raises == 1
        && public.seats()[OWN].roles[0] == Role::Waiting
}

fn is_first_in_or_first_draw(public: &Public) -> bool {
    let is_first_in = public.round() == 0 && public.rounds()[0].raises == 0;
    is_first_in || public.round() == 1 && public.street() == Street::Draw
}

fn plays_and_draws_one(_: &Public, _: Holding, action: Action, _: Option<&Advice>) -> bool {
    if let Action::Draw(cards) = action { cards.len() == 1 } else { action != Action::Fold }
}

/// Whether one new card could make it a straight or a flush.
fn has_four_to_a_draw(holding: Holding) -> bool {
    let category = |position: usize, card: Card| {
        let mut cards = holding.cards().to_vec();
        cards[position] = card;
        Some(Ranking::High.value(Holding::try_from(&cards[..]).ok()?).ok()?.rank().category())
    };
    let outcomes = (0..5)
        .flat_map(|position| Card::all(false).filter_map(move |card| category(position, card)));
    outcomes.into_iter().any(|category| category >= Category::Straight)
}

impl Spot {
    /// Of this many cases, each that the coach or the experts get wrong, in words.
    pub fn faults(&self, cases: usize, seed: &Seed) -> Vec<String> {
        let mut dice = Dice::new(seed);
        let found = (0..).filter_map(|number| self.case(seed, number, &mut dice));
        found.take(cases).filter_map(|hand| self.fault(&hand)).collect()
    }

    fn fault(&self, hand: &TableHand) -> Option<String> {
        let (public, (_, holding)) = (hand.public(), hand.due()?);
        let advice = Knowledge::of(hand)
            .and_then(|own| advise(&own, Rivals::Sound, None))
            .expect("a seat is due");
        let plan = plan(public);
        let chances = Opponent::Expert.chances(public, &plan, holding);
        let likeliest = (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b]))?;
        let (pick, usual) = (advice.pick().action, plan.action(likeliest, public, holding));
        let is_right = (self.is_right)(public, holding, pick, Some(&advice))
            && (self.is_right)(public, holding, usual, None);
        let (stacks, variant) = (&hand.deal().stacks, public.stakes().variant);
        (!is_right).then(|| {
            format!(
                "{variant}, {holding} after {} with {stacks:?}: coach {pick:?}, experts {usual:?}",
                hand.moves()
            )
        })
    }

    /// Plays a hand, and gives one of the player's decisions in it that is in question.
    fn case(&self, seed: &Seed, number: u32, dice: &mut Dice) -> Option<TableHand> {
        let (mut hand, mut found) = (self.deal(seed, number, dice), Vec::new());
        while let Some((seat, holding)) = hand.due().filter(|_| hand.involves(OWN)) {
            let public = hand.public();
            if seat == OWN && (self.applies)(public) {
                found.push(hand.clone());
            }
            let action = match Opponent::Expert.decide(&hand) {
                Action::Draw(_) if seat == OWN => usual_draw(public, holding),
                Action::Fold if seat == OWN => Action::Call,
                action if seat == OWN => action,
                action => self
                    .scripted(public, seat == raiser(number, public.seats().len()))
                    .unwrap_or(action),
            };
            hand.act(action).expect("players choose legal actions");
        }
        let place = dice.below(found.len());
        found.into_iter().nth(place)
    }

    fn scripted(&self, public: &Public, is_raiser: bool) -> Option<Action> {
        let has_acted = public.seats()[OWN].roles[0] > Role::Waiting;
        let raise =
            |share| public.raise_by_share(share).map(|total| public.aggressive(Some(total)));
        match self.scene {
            _ if public.round() > 0 || has_acted || public.to_call() == 0 => None,
            Scene::AsExperts => None,
            Scene::OneLimp if is_raiser => Some(Action::Call),
            Scene::OneRaise if is_raiser => raise(1.0),
            Scene::ShortAllIn if is_raiser => raise(f32::INFINITY),
            _ => Some(Action::Fold),
        }
    }

    fn deal(&self, seed: &Seed, number: u32, dice: &mut Dice) -> TableHand {
        let (variant, limit) = dice.pick(self.games);
        let (stakes, seats) = (Stakes { variant, ..Stakes::plain(limit, 2) }, 2 + dice.below(7));
        let mut stacks: Vec<_> = (0..seats)
            .map(|_| (2.0 * dice.between(self.depths[0], self.depths[1])) as Chips)
            .collect();
        if self.scene == Scene::ShortAllIn {
            stacks[raiser(number, seats)] = 4 + dice.below(21) as Chips;
        }
        let places = Places::after_button(dice.below(seats), &stacks);
        let (ranking, deck) = (variant.ranking(), Card::all(false).collect::<Vec<_>>());
        let any_holding =
            || Holding::try_from(&[(); 5].map(|()| dice.pick(&deck))[..ranking.cards()]).ok();
        let suits = |&holding: &Holding| {
            ranking.value(holding).is_ok_and(|value| (self.is_dealt)(value.rank(), holding))
        };
        let own = std::iter::repeat_with(any_holding).flatten().find(suits);
        TableHand::new(Deal {
            hands: vec![own],
            ..Deal::new(stakes, seed.clone(), number, stacks, places)
        })
        .expect("a valid table")
    }
}
