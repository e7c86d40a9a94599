//! The secrets that make a seat someone's own.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Refusal;

/// The digest of a token, so that what a room stores gives nobody a seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub String);

impl Key {
    /// A token is 128 random bits or more, in hexadecimal.
    pub(super) fn of(token: &str) -> Result<Self, Refusal> {
        let is_token = token.len() >= 32 && token.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_token.then(|| Self(format!("{:x}", Sha256::digest(token)))).ok_or(Refusal::Malformed)
    }
}
