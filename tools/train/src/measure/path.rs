//! The figures in `docs/learn.md`: how hard the Circuit is, and what the rating can tell.

use poker_app::coach::{FinishedHand, Judgement, RecordedHand};
use poker_app::learn::circuit::{Attempt, MATCHES};
use poker_app::learn::puzzles::PuzzleOrder;
use poker_app::learn::rating::{Effort, Rating};
use poker_cards::{Holding, Random, Seed};
use poker_opponents::{Character, Knowledge, Level, Opponent, Player, Rivals, YOU, advise};
use poker_table::{Action, Limit, Public, Street, TableHand, Variant};

use super::book::Book;
use super::matches::{Setting, usual_draw};
use super::on_two_threads;
use crate::dice::Dice;

/// Roughly what a person takes over a decision, what each action of a rival's is shown for at the
/// usual pace, and the look at a hand's result.
const SECONDS: [f64; 3] = [4.0, 0.9, 3.0];

/// Someone who has had the first lesson: they bet what the book would, but call with nearly anything.
struct Beginner;

impl Player for Beginner {
    fn choose(&self, public: &Public, holding: Holding, random: &mut Random) -> Action {
        match Book.choose(public, holding, random) {
            Action::Fold if random.below(3) > 0 => Action::Call,
            Action::Bet(_) | Action::Raise(_) if random.below(2) == 0 => public.passive(),
            action => action,
        }
    }
}

/// An expert who makes this share of their decisions blindly.
struct Careless(f64);

impl Player for Careless {
    fn choose(&self, public: &Public, holding: Holding, random: &mut Random) -> Action {
        let plan = Opponent::Expert.strategy(public).plan(public);
        let blind: Vec<_> = plan.menu.all().collect();
        if random.share() < self.0 {
            return plan.action(blind[random.below(blind.len())].0, public, holding);
        }
        Opponent::Expert.choose(public, holding, random)
    }
}

struct Folder;

impl Player for Folder {
    fn choose(&self, public: &Public, holding: Holding, _: &mut Random) -> Action {
        if public.street() == Street::Draw {
            usual_draw(public, holding)
        } else {
            public.legal()[0]
        }
    }
}

fn move_of(player: &dyn Player, hand: &TableHand) -> Action {
    let (_, held) = hand.due().expect("someone is due");
    player.choose(hand.public(), held, &mut hand.lots())
}

fn seed_of(seed: &Seed, number: usize) -> Seed {
    format!("{seed} {number}").parse().expect("it is short")
}

/// Plays a match out, and gives it with the minutes that it would take a person.
fn play_match(rung: usize, player: &dyn Player, seed: Seed) -> (Attempt, f64) {
    let (mut attempt, mut seconds) = (Attempt::new(rung, seed).expect("a sound match"), 0.0);
    loop {
        let hand = attempt.table.dealer().hand();
        if !hand.is_over() {
            attempt.act(move_of(player, hand)).expect("a legal move");
            continue;
        }
        seconds += SECONDS[2]
            + hand.events().map(|(seat, _)| SECONDS[usize::from(seat != YOU)]).sum::<f64>();
        if attempt.next_hand().is_err() {
            return (attempt, seconds / 60.0);
        }
    }
}

fn costs_in(hand: RecordedHand) -> Vec<poker_app::coach::DecisionCost> {
    Judgement::new(&FinishedHand::Recorded(Box::new(hand))).expect("it is finished").costs
}

const PEOPLE: [&(dyn Player + Sync); 3] = [&Beginner, &Book, &Opponent::Expert];

pub fn print_circuit(seed: &Seed) {
    const TRIES: usize = 1_000;
    println!("| Match | Beginner | Book | Expert | Minutes |\n| --- | --: | --: | --: | --: |");
    for (rung, of) in MATCHES.iter().enumerate() {
        let tries = PEOPLE.map(|player| {
            (0..TRIES)
                .map(|number| play_match(rung, player, seed_of(seed, number)))
                .collect::<Vec<_>>()
        });
        let [beginner, book, expert] = tries
            .each_ref()
            .map(|all| 100 * all.iter().filter(|(one, _)| one.is_won()).count() / TRIES);
        let minutes = tries[1].iter().map(|(_, minutes)| minutes).sum::<f64>() / TRIES as f64;
        println!("| {} | {beginner}% | {book}% | {expert}% | {minutes:.1} |", of.id);
    }
    let stars = on_two_threads(PEOPLE.into(), |player| {
        let mut counts = [0; 3];
        for number in 0..40 {
            let (mut attempt, _) = play_match(number % 5, player, seed_of(seed, number));
            while let Some(hand) = attempt.unjudged().first().cloned() {
                attempt.note(&hand, &costs_in(attempt.recorded(&hand)));
            }
            counts[usize::from(attempt.stars_for_play())] += 1;
        }
        counts
    });
    println!("Of 40 early matches, those with 0, 1 and 2 stars for play, by player: {stars:?}");
}

/// For each hand against three casual players: what the decisions cost, and the chips won.
fn rated_hands(
    variant: Variant,
    player: &dyn Player,
    hands: u32,
    seed: &Seed,
) -> Vec<(Effort, i32)> {
    let setting = Setting::usual(variant, variant.limits()[0], 4);
    let rated = |number: u32| {
        let mut hand = setting.deal(seed, number, number as usize % setting.seats);
        while let Some((seat, _)) = hand.due() {
            let action = if seat == YOU {
                move_of(player, &hand)
            } else {
                Opponent::at(Level::Casual, seat).decide(&hand)
            };
            hand.act(action).expect("a legal move");
        }
        let gain = hand.gain(YOU);
        (
            Effort::of(&costs_in(RecordedHand {
                hand,
                seat: YOU,
                players: vec![None; setting.seats],
            })),
            gain,
        )
    };
    (0..hands).map(rated).collect()
}

fn rating_of(hands: &[(Effort, i32)]) -> Rating {
    Rating::of(&hands.iter().map(|&(effort, _)| effort).collect::<Vec<_>>())
}

/// A game's row of `landmarks.rs`.
pub fn print_landmarks(variant: Variant, hands: u32, seed: &Seed) {
    let players = Character::ALL.map(Opponent::Casual).into_iter().chain([Opponent::Expert]);
    let ratings = on_two_threads(players.collect(), |player| {
        rating_of(&rated_hands(variant, &player, hands, seed))
    });
    let points: Vec<_> = ratings.iter().map(|rating| (rating.points + 5) / 10 * 10).collect();
    let widest = ratings.iter().map(|rating| (rating.high - rating.low) / 2).max();
    println!("Variant::{variant:?} => {points:?}, // within {}", widest.unwrap_or(0));
}

/// How often 100 hands put five players in the order of their true strength.
pub fn print_ordering(seed: &Seed) {
    const CARELESSNESS: [f64; 5] = [0.0, 0.15, 0.35, 0.6, 1.0];
    const TRIALS: usize = 2_000;
    let variant = Variant::FiveCardDraw;
    let pools =
        on_two_threads(CARELESSNESS.into_iter().enumerate().collect(), |(number, share)| {
            let setting = Setting::usual(variant, Limit::Fixed, 4);
            let truth = setting.duplicate_match(&Careless(share), Level::Casual, 100_000, seed);
            let pool = rated_hands(variant, &Careless(share), 1_000, &seed_of(seed, number));
            println!(
                "Blind in {share} of decisions: wins {truth}, rated {}",
                rating_of(&pool).points
            );
            pool
        });
    let (mut dice, mut right) = (Dice::new(seed), [0; 2]);
    for _ in 0..TRIALS {
        let mut hundred =
            |pool: &Vec<_>| (0..100).map(|_| pool[dice.below(pool.len())]).collect::<Vec<_>>();
        let samples: Vec<_> = pools.iter().map(&mut hundred).collect();
        let chips = |hands: &[(Effort, i32)]| hands.iter().map(|&(_, gain)| gain).sum::<i32>();
        right[0] +=
            usize::from(samples.is_sorted_by(|a, b| rating_of(a).points > rating_of(b).points));
        right[1] += usize::from(samples.is_sorted_by(|a, b| chips(a) > chips(b)));
    }
    let [by_rating, by_chips] = right.map(|count| 100 * count / TRIALS);
    println!("In the right order: {by_rating}% by rating, {by_chips}% by chips won");
    let others: [(&str, &(dyn Player + Sync)); 3] =
        [("Folder", &Folder), ("Beginner", &Beginner), ("Book", &Book)];
    on_two_threads(others.into(), |(name, player)| {
        println!("{name}: {}", rating_of(&rated_hands(variant, player, 300, seed)).points);
    });
}

/// Puzzles of every game and level, to be read.
pub fn print_puzzles(count: usize, seed: &Seed) {
    let describe = |number: usize| {
        let variant = Variant::ALL[(number % 8).saturating_sub(2)];
        let limit = if number.is_multiple_of(8) { Limit::NoLimit } else { variant.limits()[0] };
        let order = PuzzleOrder {
            seed: seed_of(seed, number),
            variant,
            limit,
            level: 1 + number % 5,
            habit: None,
        };
        let began = std::time::Instant::now();
        let found = order.find().expect("there is always another");
        let (taken, hand) = (began.elapsed().as_millis(), &found.spot.hand);
        let advice = Knowledge::of(hand)
            .and_then(|known| advise(&known, Rivals::Sound, None))
            .expect("it is due");
        let who = |seat| if seat == found.spot.seat { "ME".to_owned() } else { format!("{seat}") };
        let story: Vec<_> =
            hand.events().map(|(seat, event)| format!("{}:{event:?}", who(seat))).collect();
        let (_, held) = hand.due().expect("it is due");
        let (pick, seat) = (advice.pick().action, found.spot.seat);
        format!(
            "{variant} {limit} level {} {} ({taken} ms) seat {seat} | {} | {held} => {pick:?}, equity {:.2}",
            found.level,
            found.habit,
            story.join(" "),
            advice.equity
        )
    };
    println!("{}", on_two_threads((0..count).collect(), describe).join("\n"));
}
