//! Whatever either reader takes for a hand adds up, and can be written out.
#![no_main]

use poker_table::{HandOutcome, read_each, read_hands};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read_each(text, |outcome, _| {
        let Ok(read) = outcome else { return };
        let names: Vec<_> = read.names.iter().map(String::as_str).collect();
        read_hands(&read.hand.history(&names).unwrap()).unwrap();
        assert_eq!(HandOutcome::from(read).net.iter().sum::<i32>(), 0);
    })
    .unwrap();
});
