//! A link is either refused and changes nothing, or opens something whose own link opens the same.
#![no_main]

use poker_app::links::{read_daily, read_pay_table, to_daily, to_pay_table};
use poker_app::play::PlaySession;
use poker_app::spot::Spot;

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

    if let Ok(spot) = Spot::from_link(query) {
        assert_eq!(Spot::from_link(&spot.link()), Ok(spot));
    }

    if let Ok((date, run)) = read_daily(query) {
        assert_eq!(read_daily(&to_daily(date, &run)), Ok((date, run)));
    }

    if let Ok(table) = read_pay_table(query) {
        assert_eq!(read_pay_table(&to_pay_table(&table)), Ok(table));
    }
});
