//! Whatever is said to a room, it answers, and what it would save can be resumed.
//!
//! Each line is a message. One that starts with a digit is a request with that person's token, and
//! an empty one lets time pass.
#![no_main]

use std::collections::HashMap;

use poker_app::room::{Change, Happening, Service};

const ROOM: &str = include_str!("../../tests/fixtures/rooms/version-1.jsonl");

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let (mut service, mut now) = (Service::resume(ROOM, 0).unwrap(), 0);
    let mut stored = HashMap::new();
    for line in lines.split('\n').take(40) {
        let person = line.chars().next().and_then(|first| first.to_digit(10));
        let message = person.map_or_else(
            || line.to_owned(),
            |person| {
                let token = format!("{:032x}", 0xfeed_0000 + person);
                format!(r#"{{"version":2,"token":"{token}","request":{}}}"#, &line[1..])
            },
        );
        let from = person.unwrap_or(10);
        let happening = if line.is_empty() {
            now = service.alarm().unwrap_or(now);
            Happening::Alarm
        } else {
            Happening::Message(from, &message)
        };
        if let Some(Change::Save { record, entries }) = service.begin(happening, now) {
            assert!(Service::resume(&record, 0).is_ok(), "{record}");
            stored.extend(entries);
        }
        let replies = service.finish(Ok(()), now, &|key| stored.get(key).cloned());
        assert!(line.is_empty() || replies.iter().any(|&(to, _)| to == from));
    }
});
