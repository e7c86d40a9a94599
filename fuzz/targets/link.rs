//! A link is either refused and changes nothing, or opens something whose own link opens the same.
#![no_main]

use draw_poker::internal::{NamedTable, PlaySession};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let before = PlaySession::default();
    let mut session = before.clone();
    if session.open_link(query).is_ok() {
        let game = session.game().clone();
        session.open_link(&session.link()).unwrap();
        assert_eq!(session.game(), &game);
    } else {
        assert_eq!(session, before);
    }

    if let Ok(table) = NamedTable::from_link(query) {
        assert_eq!(NamedTable::from_link(&table.link()), Ok(table));
    }
});
