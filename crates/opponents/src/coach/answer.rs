//! How the rivals meet a bet or raise: which worse hands stay in, and which better ones fold.

use poker_table::Action;

use super::{Answer, Knowledge, Players, Reading};
use crate::numbers::counted;
use crate::{HandClass, Range, after};

/// Each rival answers as it would if those before it had folded. `own` is the viewer's class.
pub fn to(
    knowledge: &Knowledge,
    action: Action,
    players: &Players,
    reading: &Reading,
    own: usize,
) -> Option<Answer> {
    action.total()?;
    let mut public = after(&knowledge.now, action);
    let (mut folding, mut staying, mut rivals) = (Range::ZERO, Range::ZERO, 0);
    let is_all_in = |seat: usize| !knowledge.now.seats()[seat].can_bet();
    let mut all_fold = f32::from(!knowledge.rivals().any(is_all_in));
    while let Some(rival) =
        public.turn().filter(|&seat| seat != knowledge.seat && public.to_call() > 0)
    {
        let range = *reading.ranges()[rival];
        let fold = players.play(&public).into_iter().find(|&(action, _)| action == Action::Fold);
        let folds = range * fold.map_or(Range::ZERO, |(_, chances)| chances);
        all_fold *= folds.total();
        (folding, staying, rivals) = (folding + folds, staying + range - folds, rivals + 1);
        public = after(&public, Action::Fold);
    }
    let per_rival = counted(rivals.max(1)).recip();
    let worse = Range::from_fn(|class| f32::from(class < own) * per_rival);
    let better = Range::from_fn(|class| f32::from(class > own) * per_rival);
    Some(Answer {
        folds: all_fold.into(),
        worse_stay: described(knowledge, &(staying * worse)),
        better_fold: described(knowledge, &(folding * better)),
        better_stay: (staying * better).total().into(),
    })
}

/// The size of a part of a range, and its commonest hands unless it is too small to speak of.
fn described(knowledge: &Knowledge, part: &Range) -> (f64, Option<HandClass>) {
    const WORTH_NAMING: f32 = 0.03;
    let share = |hands: HandClass| -> f32 {
        let classes = knowledge.stage().classes.iter().zip(part.iter());
        classes.filter(|(class, _)| class.hands == hands).map(|(_, share)| share).sum()
    };
    let commonest = HandClass::ALL.into_iter().max_by(|&a, &b| share(a).total_cmp(&share(b)));
    (part.total().into(), commonest.filter(|_| part.total() >= WORTH_NAMING))
}
