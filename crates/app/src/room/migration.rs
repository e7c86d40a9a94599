//! A room's record, from the form that release 0.2.0 wrote to today's.

use std::collections::BTreeMap;

use poker_opponents::Kind;
use poker_opponents::migration::{OldAccount, OldHand};
use poker_table::{Account, Chips, PlayerId, TableHand};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::player::Face;
use crate::saves::Contents;

#[derive(Deserialize)]
struct OldMember {
    seat: Option<usize>,
    stack: Chips,
    account: OldAccount,
    hands: u32,
}

#[derive(Deserialize)]
struct OldGame {
    kind: Kind,
    hand: OldHand,
    dealt: Vec<Option<PlayerId>>,
    ready: Value,
    is_last: bool,
}

pub fn from_version_1(mut record: Contents) -> Option<Contents> {
    let room = &mut record.state;
    let has_dealt = room.get("step")? != 0;
    room["has_dealt"] = json!(has_dealt);
    let members = room.pointer_mut("/roster/members")?.as_object_mut()?;
    for (number, member) in members.values_mut().enumerate() {
        if let Some(person) = member.pointer_mut("/who/person").and_then(Value::as_object_mut) {
            person.insert("face".to_owned(), json!(Face::numbered(number)));
        }
    }
    hand_accounts_to_the_dealer(record)
}

/// In version 1 each member held their own chips and results, with a finished hand already counted.
fn hand_accounts_to_the_dealer(mut record: Contents) -> Option<Contents> {
    let room = &record.state;
    let Some(game) = Option::<OldGame>::deserialize(room.get("game")?).ok()? else {
        return Some(record);
    };
    let members =
        BTreeMap::<PlayerId, OldMember>::deserialize(room.pointer("/roster/members")?).ok()?;
    let account = |(player, OldMember { seat, stack, account, hands })| {
        let OldAccount { net, bought, place } = account;
        let account =
            Account { player, stack, net, bought, rebuys: 0, hands, place, paid_at: seat };
        (hands > 0).then_some(account)
    };
    let accounts: Vec<_> = members.into_iter().filter_map(account).collect();

    let format = game.kind.format();
    let hand = game.hand.upgraded(format);
    let is_over = TableHand::deserialize(&hand).ok()?.is_over();
    let dealer = json!({
        "format": format,
        "hand": hand,
        "dealt": game.dealt,
        "accounts": accounts,
        "later": is_over.then_some(&accounts),
    });
    record.state["game"] =
        json!({ "dealer": dealer, "ready": game.ready, "is_called_off": game.is_last });
    Some(record)
}
