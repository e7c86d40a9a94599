//! A room with people in it, and a clock that moves only when it is told to.

use std::collections::BTreeMap;

use poker_app::room::{Change, Connection, Happening, Millis, Refusal, Service};
use serde_json::{Map, Value, json};

use crate::support::seed;

/// Each person has one connection, and is known by its number.
pub type Person = Connection;

pub const HOST: Person = 0;
pub const HOUR: Millis = 3_600_000;

pub struct Evening {
    pub service: Service,
    pub now: Millis,
    /// What is on the disk.
    pub record: String,
    pub entries: BTreeMap<String, String>,
    pub disk: Result<(), Refusal>,
    /// The last room or door that each was sent.
    pub views: BTreeMap<Person, Value>,
    /// Every message, and who it was for. Changes are given as the whole view that they led to.
    pub frames: Vec<(Person, String)>,
    pub bytes_sent: usize,
}

pub fn token(person: Person) -> String {
    format!("{:032x}", 0xfeed_0000_u32 + person)
}

/// An action that has nothing but its type.
pub fn plain(name: &str) -> Value {
    json!({ "type": name })
}

pub fn refused(reason: &str) -> Result<(), String> {
    Err(reason.to_owned())
}

pub fn settings(limit: &str, tournament: bool) -> Value {
    json!({ "variant": "five-card-draw", "mixed": false, "dealers_choice": false, "antes": false, "limit": limit, "tournament": tournament, "level": "casual", "clock": 30 })
}

fn with_changes(mut view: Value, changes: &Map<String, Value>) -> Value {
    for (pointer, value) in changes {
        let (parent, last) = pointer.rsplit_once('/').unwrap();
        match (view.pointer_mut(parent).unwrap(), last.parse::<usize>()) {
            (Value::Array(items), Ok(index)) => {
                items.resize(items.len().max(index + 1), Value::Null);
                items[index] = value.clone();
            }
            (fields, _) => *fields.get_mut(last).unwrap() = value.clone(),
        }
    }
    view
}

impl Evening {
    pub fn of(service: Service) -> Self {
        let (record, entries, views, frames) = Default::default();
        Self { service, now: 0, record, entries, disk: Ok(()), views, frames, bytes_sent: 0 }
    }

    /// The host and the guests have joined, in order.
    pub fn gathered(name: impl std::fmt::Display, settings: &Value, people: Person) -> Self {
        let mut evening = Self::of(Service::new(seed(name)));
        evening.ask(HOST, json!({ "create": { "name": "P0", "settings": settings } })).unwrap();
        (1..people).for_each(|person| evening.join(person).unwrap());
        evening
    }

    pub fn started(tournament: bool, people: Person) -> Self {
        Self::started_with(&json!({ "tournament": tournament }), people)
    }

    /// A no-limit cash game, but for these settings.
    pub fn started_with(changes: &Value, people: Person) -> Self {
        let mut chosen = settings("none", false);
        chosen.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let mut evening = Self::gathered("evening", &chosen, people);
        evening.ask(HOST, json!({ "host": "start" })).unwrap();
        evening
    }

    /// Gives the reason for any refusal.
    pub fn happen(&mut self, happening: Happening) -> Result<(), String> {
        let change = self.service.begin(happening, self.now);
        let saved = change.map_or(Ok(()), |change| self.disk.map(|()| self.store(change)));
        let mut outcome = Ok(());
        for (to, text) in
            self.service.finish(saved, self.now, &|key| self.entries.get(key).cloned())
        {
            self.bytes_sent += text.len();
            let mut reply = serde_json::from_str::<Value>(&text).unwrap()["reply"].take();
            if let Some(changes) = reply["changes"].as_object() {
                reply = json!({ "room": with_changes(self.views[&to].clone(), changes) });
            }
            if let Some(reason) = reply["refused"]["reason"].as_str() {
                outcome = Err(reason.to_owned());
            } else if reply.get("room").or(reply.get("door")).is_some() {
                self.views.insert(to, reply.get("room").unwrap_or(&reply).clone());
            }
            self.frames.push((to, json!({ "reply": reply }).to_string()));
        }
        outcome
    }

    #[expect(clippy::needless_pass_by_value, reason = "callers write it in place")]
    pub fn ask(&mut self, person: Person, request: Value) -> Result<(), String> {
        let text = json!({ "version": 2, "token": token(person), "request": request }).to_string();
        self.happen(Happening::Message(person, &text))
    }

    pub fn join(&mut self, person: Person) -> Result<(), String> {
        self.ask(person, json!({ "join": { "name": format!("P{person}") } }))
    }

    #[expect(clippy::needless_pass_by_value, reason = "callers write it in place")]
    pub fn order(&mut self, request: Value) -> Result<(), String> {
        self.ask(HOST, json!({ "host": request }))
    }

    /// A part of the room's past, as this person is told it.
    #[expect(clippy::needless_pass_by_value, reason = "callers write it in place")]
    pub fn recall(&mut self, person: Person, past: Value) -> Value {
        self.ask(person, json!({ "recall": past })).unwrap();
        let frame: Value = serde_json::from_str(&self.frames.last().unwrap().1).unwrap();
        frame["reply"].as_object().unwrap().values().next().unwrap().clone()
    }

    /// Whoever is due folds, until the hand is over.
    pub fn fold_out(&mut self) {
        while let Some(person) = self.due() {
            self.act(person, plain("fold")).unwrap();
        }
    }

    /// Whoever is due goes all in, and the others call.
    pub fn all_in(&mut self) {
        if let Some(due) = self.due() {
            let all = self.table(due)["raise_max"].clone();
            drop(self.act(due, json!({ "type": "raise", "to": all })));
        }
        self.call_down();
    }

    pub fn hang_up(&mut self, person: Person) {
        self.happen(Happening::Closed(person)).unwrap();
        self.views.remove(&person);
    }

    /// Lets time pass until the room goes on by itself, and tells whether it did. It is not left to expire.
    pub fn wait(&mut self) -> bool {
        let is_soon = |&time: &Millis| time < self.now + HOUR / 2;
        let Some(time) = self.service.alarm().filter(is_soon) else { return false };
        self.now = self.now.max(time);
        self.happen(Happening::Alarm).is_ok()
    }

    /// As if the server had been killed. Everyone who was connected connects again.
    pub fn restart(&mut self) {
        self.service = Service::resume(&self.record, 0).unwrap();
        for person in std::mem::take(&mut self.views).into_keys() {
            self.ask(person, json!("hello")).unwrap();
        }
    }

    pub fn table(&self, person: Person) -> &Value {
        &self.views[&person]["game"]["table"]
    }

    /// A person, as the first who is in the room sees them.
    pub fn member(&self, person: Person) -> &Value {
        let members = self.views.values().find_map(|view| view["members"].as_array()).unwrap();
        members.iter().find(|member| member["name"] == format!("P{person}")).unwrap()
    }

    pub fn due(&self) -> Option<Person> {
        self.views.keys().copied().find(|&person| self.views[&person]["game"]["is_due"] == true)
    }

    #[expect(clippy::needless_pass_by_value, reason = "callers write it in place")]
    pub fn act(&mut self, person: Person, action: Value) -> Result<(), String> {
        let step = &self.views[&person]["step"];
        self.ask(person, json!({ "act": { "step": step, "action": action } }))
    }

    /// Everyone calls and stands pat, until nobody who is connected is due.
    pub fn call_down(&mut self) {
        while let Some(person) = self.due() {
            let open = ["call", "check", "draw"].map(plain);
            assert!(open.into_iter().any(|action| self.act(person, action).is_ok()));
        }
    }

    fn store(&mut self, change: Change) {
        match change {
            Change::Save { record, entries } => {
                self.record = record;
                self.entries.extend(entries);
            }
            Change::Delete => (self.record, self.entries) = Default::default(),
        }
    }
}
