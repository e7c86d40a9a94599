//! The engine's integration tests, as one binary so that they link once.
//!
//! One that takes seconds is named `slow_…`, and `npm run check` leaves it to `npm test`.
#![cfg(not(target_arch = "wasm32"))]

mod coach;
mod coach_reasons;
mod daily;
mod deck;
mod editor;
mod game;
mod histories;
mod janken;
mod learn;
mod links;
mod machines;
mod notation;
mod odds;
mod paste;
mod paste_support;
mod plain_games;
mod plain_poker;
mod play_session;
mod ranking;
mod rankings_of_games;
mod reference_evaluator;
mod released_saves;
mod room_departures;
mod room_evenings;
mod room_house;
mod room_lasting;
mod room_rules;
mod room_support;
mod saves;
mod shuffling;
mod spots;
mod strategy_card;
mod study;
mod support;
mod table_advice;
mod table_blinds;
mod table_games;
mod table_matches;
mod table_no_limit;
mod table_opponents;
mod table_play;
mod table_rules;
mod table_seats;
mod table_strategies;
mod table_support;
mod table_variants;
mod trainer;
mod trips;
