//! The luck of one hand of self-play.

use poker_table::Public;

use crate::dice::Dice;

/// What a lot decides.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Which of two known sizes a bet is taken for.
    Size,
    /// Which action a rival takes.
    Action,
    /// Whether a rival's rare actions are followed at all.
    Sequel,
    /// Whether something odd is tried, and what.
    Oddity,
    /// Whether this choice is followed, though it is unlikely.
    Choice(usize),
}

/// Like decisions in different lines of play get the same lots, so that luck cancels between them.
#[derive(Clone, Copy)]
pub struct Lots(Dice);

impl From<Dice> for Lots {
    fn from(dice: Dice) -> Self {
        Self(dice)
    }
}

impl Lots {
    /// From 0 up to but not including 1. No two decisions of one line get the same.
    pub fn draw(self, public: &Public, purpose: Purpose) -> f32 {
        let purpose = match purpose {
            Purpose::Size => 0,
            Purpose::Action => 1,
            Purpose::Sequel => 2,
            Purpose::Oddity => 3,
            Purpose::Choice(choice) => 4 + choice as u8,
        };
        let (round, seat) = (public.round(), public.turn().unwrap_or_default());
        let raises = public.rounds()[round].raises;
        let key = [purpose, public.street() as u8, round as u8, seat as u8, raises, 0, 0, 0];
        self.0.keyed(u64::from_le_bytes(key)).share()
    }
}
