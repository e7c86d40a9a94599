//! The times that a room goes by. They are saved with it, so a restart does not stop its clock.

use serde::{Deserialize, Serialize};

use super::Millis;

/// How long a host can be out of touch and keep the role.
const HOSTS_GRACE: Millis = 120_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// When the wait for the next step began.
    pub waiting_since: Millis,
    host_missed_since: Option<Millis>,
    /// When anyone was last known to be in the room.
    pub visited: Millis,
}

impl Clock {
    pub fn note_host(&mut self, is_missed: bool, now: Millis) {
        self.host_missed_since = is_missed.then(|| self.host_missed_since.unwrap_or(now));
    }

    pub fn new_host_due(self) -> Option<Millis> {
        Some(self.host_missed_since?.saturating_add(HOSTS_GRACE))
    }
}
