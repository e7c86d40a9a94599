//! The options that are valued, and what sound play makes of each.

use poker_cards::Error;
use poker_table::{Action, Public, Street};

use super::Knowledge;
use super::players::Play;
use crate::{Menu, Size};

/// Below this, a share is noise from training.
pub const LEAST_SHARE: f64 = 0.05;

/// The raises that the page offers by one tap.
const USUAL_SIZES: [Size; 4] = [Size(0.0), Size::HALF, Size::POT, Size(f32::INFINITY)];

pub struct Candidate {
    pub action: Action,
    /// How often sound play takes it with this hand.
    pub share: f64,
    /// Whether sound play takes it with this hand, or something that a rival could not tell from it.
    pub is_played: bool,
    /// Whether it only takes the hand as it is: a fold, a check, the usual draw, or a call that is no limp.
    pub is_plain: bool,
    /// Whether it is a larger bet than sound play ever makes.
    pub is_huge: bool,
}

/// Every legal action, with the usual sizes of bet and the natural draw of each number of cards.
pub fn actions(knowledge: &Knowledge, also: Option<Action>) -> Result<Vec<Action>, Error> {
    let Knowledge { now, holding, .. } = knowledge;
    let variant = now.stakes().variant;
    let mut actions: Vec<_> = if now.street() == Street::Draw {
        (0..=variant.most_drawn()).map(|count| Action::Draw(knowledge.discards(count))).collect()
    } else {
        wagers(now, &USUAL_SIZES)
    };
    actions.retain(|&action| variant.check_action(*holding, now, action).is_ok());
    if let Some(action) = also {
        let discards = action.discards();
        variant.check_action(*holding, now, action)?;
        // Playing it on a copy gives a raise its amount.
        let action = now.clone().act(action)?.action(discards);
        if !actions.contains(&action) {
            actions.push(action);
        }
    }
    Ok(actions)
}

/// Those on the menu, and raises of these sizes too, from the least.
pub fn wagers(public: &Public, sizes: &[Size]) -> Vec<Action> {
    let totals = sizes.iter().filter_map(|size| public.raise_by_share(size.0));
    let mut actions: Vec<_> = Menu::of(public).all().map(|(_, action)| action).collect();
    actions.extend(totals.map(|total| public.aggressive(Some(total))));
    tiny_sort::stable::sort_by_key(&mut actions, |action| action.total());
    actions.dedup();
    actions
}

/// `play` is sound play's at this decision, and `class` is that of the hand.
pub fn judged(
    knowledge: &Knowledge,
    actions: &[Action],
    play: &Play,
    class: usize,
) -> Vec<Candidate> {
    let now = &knowledge.now;
    let as_played = |action| match action {
        Action::Draw(discards) => Action::Draw(knowledge.discards(discards.len())),
        wager => wager,
    };
    let chance_of = |test: &dyn Fn(Action) -> bool| {
        let parts = play.iter().filter(|&&(action, _)| test(as_played(action)));
        parts.fold(0.0, |sum, (_, chances)| sum + f64::from(chances[class]))
    };
    let size = |action: Action| action.total().map(|total| Size::of(now, total));
    let is_alike = |one: Action, other: Action| match size(one).zip(size(other)) {
        Some((one, other)) => one.nearest() == other.nearest(),
        None => one == other,
    };
    let usual_draw = Action::Draw(knowledge.discards(knowledge.class().usual_draw.into()));
    let is_passive = |action| {
        let is_sound = Menu::of(now).sound().any(|(_, own)| own == action);
        is_sound && matches!(action, Action::Fold | Action::Check | Action::Call)
    };
    let candidate = |&action: &Action| Candidate {
        action,
        share: chance_of(&|played| played == action) / chance_of(&|_| true),
        is_played: chance_of(&|played| is_alike(played, action)) >= LEAST_SHARE,
        is_plain: is_passive(action) || action == usual_draw,
        is_huge: size(action) > Some(Size::LARGEST),
    };
    actions.iter().map(candidate).collect()
}
