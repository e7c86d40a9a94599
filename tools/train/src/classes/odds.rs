//! What each class becomes by each draw, found by drawing real cards.

use poker_cards::{Card, Holding};
use poker_opponents::{CHOICES, Outcomes, Range, Stage, redrawn};
use poker_table::Variant;

use crate::dice::Dice;

/// By the number of cards drawn. `classes` has each one's hands, with their chances.
pub fn sample<const N: usize>(
    variant: Variant,
    [before, after]: [&Stage; 2],
    classes: &[Vec<(Holding, f32)>],
    draws: usize,
    dice: &mut Dice,
) -> Vec<Outcomes<N>> {
    let (ranking, deck) = (variant.ranking(), Card::all(false).collect::<Vec<_>>());
    let mut outcomes = |count: usize, hands: &[(Holding, f32)]| {
        let total: f32 = hands.iter().map(|(_, chance)| chance).sum();
        let (mut seen, mut owed) = (Range::ZERO, 0.5);
        for &(holding, chance) in hands {
            // Hands are taken at even steps through their chances, which is steadier than by lot.
            owed += draws as f32 * chance / total;
            if owed < 1.0 {
                continue;
            }
            let discards = before.discards(ranking, holding, count);
            for _ in 0..owed as usize {
                let result = redrawn(ranking, holding, discards, || dice.pick(&deck));
                seen[after.class_of(ranking, result)] += 1.0;
            }
            owed = owed.fract();
        }
        seen.normalised()
    };
    let draw = |count| Outcomes::new(classes.iter().map(|hands| outcomes(count, hands)).collect());
    (0..CHOICES).map(draw).collect()
}
