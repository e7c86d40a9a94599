//! The daily ten: its deals, its one try a day, streaks, links and saves.

use std::rc::Rc;

use draw_poker::Positions;
use poker_app::daily::DailySession;
use poker_app::links::read_daily;
use poker_app::saves::archive::{ImportPlan, export};
use poker_app::saves::{MemoryStorage, Store};
use poker_games::play::daily::{Date, Run};
use serde_json::{Value, json};

use crate::support::{open, press, shown};

type Tab = Store<DailySession>;
const DAY: &str = "2026-12-31";
const NEXT_DAY: &str = "2027-01-01";

fn make(tab: &mut Tab, today: &str, make: impl serde::Serialize) -> Value {
    press(tab, json!({ "today": today, "make": make }))["ten"].take()
}

fn refuses(tab: &mut Tab, today: &str, make: &Value) -> bool {
    let before = tab.state().clone();
    let action = serde_json::from_value(json!({ "today": today, "make": make })).unwrap();
    tab.act(action).is_err() && *tab.state() == before
}

fn stand_pat(tab: &mut Tab, today: &str, hands: usize) -> Value {
    for _ in 0..hands {
        make(tab, today, "draw");
        make(tab, today, "next");
    }
    shown(tab)["ten"].take()
}

fn play_day(tab: &mut Tab, today: &str) -> Value {
    make(tab, today, "arrive");
    stand_pat(tab, today, 10)["result"].take()
}

fn new_tab() -> Tab {
    open(&Rc::default())
}

#[test]
fn a_dates_deals_never_change() {
    let hands = |date: &str| {
        let date = date.parse().unwrap();
        let first = Run::default().next_hand(date, Positions::NONE).hand();
        let last = "000000000v".parse::<Run>().unwrap().played(date)[9].game.hand();
        format!("{first}, {last}")
    };
    assert_eq!(
        [hands("2026-12-25"), hands("2036-02-29")],
        ["3d 9c Tc Ks Kh, 2h 2c 8h Td Ad", "2d 6d 8d 9c As, 2d 3h 6c Ks Kh"]
    );
}

#[test]
fn only_real_dates_are_read() {
    for (date, next) in
        [("2028-02-28", "2028-02-29"), ("2100-02-28", "2100-03-01"), (DAY, NEXT_DAY)]
    {
        assert_eq!(date.parse::<Date>().unwrap().next().to_string(), next);
    }
    for text in
        ["2027-02-29", "2026-13-01", "2026-1-01", "2026-01-00", "2026-01-01-1", "+2026-01-01"]
    {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn the_best_holds_score_ten_and_make_what_was_said_of_them() {
    let careless = play_day(&mut new_tab(), DAY)["own"].take();
    let mut tab = new_tab();
    for hand in careless["hands"].as_array().unwrap() {
        let kept: Positions =
            serde_json::from_value(hand["decision"]["holds"][0]["kept"].clone()).unwrap();
        for position in (!kept).iter() {
            make(&mut tab, DAY, json!({ "toggle": position }));
        }
        stand_pat(&mut tab, DAY, 1);
    }
    let score = &shown(&mut tab)["ten"]["result"]["own"]["score"];
    assert_eq!(score["best_holds"], 10);
    assert_eq!(score["points"], careless["score"]["points_at_best"]);
    assert_eq!(score["accuracy"], 100.0);
    assert!(careless["score"]["accuracy"].as_f64() < Some(70.0));
    assert!(score["expected"].as_f64() > careless["score"]["expected"].as_f64());
}

#[test]
fn one_try_outlasts_a_reload_midnight_and_a_second_tab() {
    let storage = Rc::default();
    let (mut first, mut second) = (open(&storage), open(&storage));
    make(&mut first, DAY, "arrive");
    stand_pat(&mut first, DAY, 4);
    make(&mut second, DAY, "draw");
    assert!(refuses(&mut first, DAY, &json!("draw")));

    let mut reloaded = open(&storage);
    assert_eq!(make(&mut reloaded, NEXT_DAY, "arrive")["hand"]["number"], 5);
    assert_eq!(make(&mut reloaded, NEXT_DAY, json!({ "choose": NEXT_DAY }))["verdicts"], json!([]));
    make(&mut reloaded, NEXT_DAY, json!({ "choose": DAY }));
    assert_eq!(stand_pat(&mut reloaded, NEXT_DAY, 5)["result"]["streaks"]["current"], 1);
    assert!(refuses(&mut second, NEXT_DAY, &json!("draw")));
}

#[test]
fn only_days_played_in_time_make_a_streak() {
    let mut tab = new_tab();
    play_day(&mut tab, DAY);
    assert_eq!(play_day(&mut tab, NEXT_DAY)["streaks"]["current"], 2);
    // The clock goes back: that day is still played, and the streak stands.
    assert_eq!(make(&mut tab, DAY, "arrive")["result"]["streaks"]["current"], 2);

    play_day(&mut tab, "2027-01-03");
    make(&mut tab, "2027-01-03", json!({ "choose": "2027-01-02" }));
    let late = stand_pat(&mut tab, "2027-01-03", 10);
    assert_eq!(late["result"]["streaks"], json!({ "current": 1, "longest": 2 }));

    make(&mut tab, "2027-01-04", "arrive");
    stand_pat(&mut tab, "2027-01-04", 9);
    assert_eq!(stand_pat(&mut tab, "2027-01-09", 1)["on_time"], false);
}

#[test]
fn a_friends_run_shows_only_after_ones_own_even_for_tomorrow() {
    let sent = play_day(&mut new_tab(), NEXT_DAY);
    let link = json!({ "open_link": format!("{}).", sent["link"].as_str().unwrap()) });
    let mut tab = new_tab();
    assert!(refuses(&mut tab, "2026-12-30", &link));
    assert_eq!(make(&mut tab, DAY, &link)["result"], Value::Null);
    make(&mut tab, DAY, json!({ "toggle": 0 }));
    let result = stand_pat(&mut tab, DAY, 10)["result"].take();
    assert_eq!(result["friends"], json!([sent["own"]]));
    assert_ne!(result["own"], sent["own"]);
    assert_eq!(make(&mut tab, NEXT_DAY, &link)["result"]["own"], result["own"]);
}

#[test]
fn a_date_keeps_each_friend_once_and_never_the_player() {
    // All three stand pat ten times, so only their signatures differ.
    let mut tab = new_tab();
    let own = play_day(&mut tab, DAY);
    let [ann, bob] = [(); 2].map(|()| play_day(&mut new_tab(), DAY));
    let mut friends_after = |link: &Value| {
        let ten = make(&mut tab, DAY, json!({ "open_link": link }));
        ten["result"]["friends"].as_array().unwrap().len()
    };
    let unsigned = json!("date=2026-12-31&run=0000000000&check=34a5");
    let links = [&own["link"], &unsigned, &ann["link"], &bob["link"], &ann["link"], &own["link"]];
    assert_eq!(links.map(&mut friends_after), [0, 0, 1, 2, 2, 2]);
    assert!(tab.state().sent(own["link"].as_str().unwrap()));
    assert!(!tab.state().sent(ann["link"].as_str().unwrap()));

    let ten = make(&mut tab, DAY, json!({ "remove_friend": 0 }));
    assert_eq!(ten["result"]["friends"], json!([bob["own"]]));
    assert!(refuses(&mut tab, DAY, &json!({ "remove_friend": 1 })));
}

#[test]
fn a_full_list_of_friends_refuses_another() {
    let link = |by: u32| json!({ "open_link": format!("date={DAY}&run=0000000000&check=34a5&by={by:06}") });
    let mut tab = new_tab();
    (0..20).for_each(|by| _ = make(&mut tab, DAY, link(by)));
    assert!(refuses(&mut tab, DAY, &link(20)));
}

#[test]
fn arriving_opens_today_with_its_marks_and_resuming_stays() {
    let old_link = json!({ "open_link": "date=2026-12-31&run=0000000000&check=34a5" });
    let today = "2027-01-05";
    for detour in [old_link, json!({ "choose": "2027-01-04" })] {
        let mut tab = new_tab();
        let before = make(&mut tab, today, json!({ "toggle": 3 }));
        make(&mut tab, today, &detour);
        let earlier = make(&mut tab, today, json!({ "toggle": 1 }));
        assert_eq!(make(&mut tab, today, "resume"), earlier);
        assert_eq!(make(&mut tab, today, "arrive"), before);
        assert_eq!(make(&mut tab, today, &detour), earlier);
    }
}

#[test]
fn a_date_opened_before_midnight_can_be_played_after_it() {
    for after_midnight in ["resume", "arrive"] {
        let mut tab = new_tab();
        make(&mut tab, DAY, "arrive");
        let ten = make(&mut tab, NEXT_DAY, after_midnight);
        let expected = match after_midnight {
            "resume" => json!([DAY, null]),
            _ => json!([NEXT_DAY, DAY]),
        };
        assert_eq!(json!([ten["date"], ten["overdue"]]), expected);
        make(&mut tab, NEXT_DAY, json!({ "choose": DAY }));
        assert_eq!(stand_pat(&mut tab, NEXT_DAY, 10)["result"]["streaks"]["current"], 1);
    }
}

#[test]
fn a_result_gives_way_to_the_new_day() {
    let mut tab = new_tab();
    play_day(&mut tab, DAY);
    assert_eq!(make(&mut tab, DAY, "resume")["date"], DAY);
    assert_eq!(make(&mut tab, NEXT_DAY, "resume")["date"], NEXT_DAY);
}

#[test]
fn a_link_cut_or_changed_anywhere_is_refused() {
    let link = "date=2026-12-31&run=0000000000&check=34a5";
    let signed = play_day(&mut new_tab(), DAY)["link"].as_str().unwrap().to_owned();
    assert_eq!(signed.split_once("&by=").unwrap().0, link);
    for end in link.len()..signed.len() {
        assert_eq!(read_daily(&signed[..end]), read_daily(link));
    }
    assert!(read_daily(link).is_ok());
    let mut tab = new_tab();
    for at in 0..link.len() {
        let other = if &link[at..=at] == "1" { '2' } else { '1' };
        for damaged in [link[..at].to_owned(), format!("{}{other}{}", &link[..at], &link[at + 1..])]
        {
            assert!(refuses(&mut tab, DAY, &json!({ "open_link": damaged })), "{damaged}");
        }
    }
}

#[test]
fn ten_years_stay_small_and_travel_in_an_export() {
    let mut years = vec![json!({}); 10];
    let mut date: Date = "2027-01-01".parse().unwrap();
    while date.year() < 2037 {
        let day = json!({ "run": "0123456789", "on_time": true });
        years[usize::from(date.year() - 2027)][date.to_string()] = day;
        date = date.next();
    }
    let file = |years: &[Value]| {
        let daily = json!({ "version": 1, "state": { "sitting": null }, "parts": years });
        json!({ "format": "draw-poker", "records": { "daily": daily } }).to_string()
    };
    let storage = Rc::new(MemoryStorage::default());
    ImportPlan::read(&file(&years)).unwrap().carry_out(&*storage).unwrap();
    let mut tab = open(&storage);
    make(&mut tab, "2037-01-01", "arrive");
    storage.traffic.set(0);
    make(&mut tab, "2037-01-01", "draw");
    assert!(storage.traffic.get() < 2_000, "{}", storage.traffic.get());
    make(&mut tab, "2037-01-01", "next");
    assert_eq!(stand_pat(&mut tab, "2037-01-01", 9)["result"]["streaks"]["current"], 3_654);
    assert!(storage.bytes() < 200_000, "{}", storage.bytes());

    let elsewhere = Rc::new(MemoryStorage::default());
    ImportPlan::read(&export(&*storage, &[])).unwrap().carry_out(&*elsewhere).unwrap();
    assert_eq!(open::<DailySession>(&elsewhere).state(), tab.state());
    years.swap(0, 1);
    assert_eq!(ImportPlan::read(&file(&years)).unwrap().unreadable.len(), 1);
}
