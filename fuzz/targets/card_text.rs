//! Card text is either read, and then reads back from its codes, or is refused with a true quote.
#![no_main]

use draw_poker::{Error, parse_cards};

libfuzzer_sys::fuzz_target!(|text: &str| match parse_cards(text) {
    Ok(cards) => {
        let codes: String = cards.iter().map(ToString::to_string).collect();
        assert_eq!(parse_cards(&codes), Ok(cards));
    }
    Err(Error::BadCard(piece)) => assert!(!piece.is_empty() && text.contains(&piece)),
    Err(error) => assert!(["duplicate-card", "too-long"].contains(&error.code())),
});
