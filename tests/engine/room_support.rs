//! A room with people in it, and a clock that moves only when it is told to.

use std::collections::BTreeMap;

use poker_app::room::{Connection, Happening, Millis, Refusal, Service};
use serde_json::{Value, json};

use crate::support::seed;

/// Each person has one connection, and is known by its number.
pub type Person = Connection;

pub const HOST: Person = 0;

pub struct Evening {
    pub service: Service,
    pub now: Millis,
    /// What is on the disk.
    pub record: String,
    pub disk: Result<(), Refusal>,
    /// The last room or door that each was sent.
    pub views: BTreeMap<Person, Value>,
    /// Every message, and who it was for.
    pub frames: Vec<(Person, String)>,
}

pub fn token(person: Person) -> String {
    format!("{:032x}", 0xfeed_0000_u32 + person)
}

/// An action that has nothing but its type.
pub fn plain(name: &str) -> Value {
    json!({ "type": name })
}

pub fn settings(limit: &str, tournament: bool) -> Value {
    json!({ "variant": "five-card-draw", "mixed": false, "antes": false, "limit": limit, "tournament": tournament, "level": "casual", "clock": 30 })
}

impl Evening {
    pub fn of(service: Service) -> Self {
        let (views, frames) = (BTreeMap::new(), Vec::new());
        Self { service, now: 0, record: String::new(), disk: Ok(()), views, frames }
    }

    /// The host and the guests have joined, in order.
    pub fn gathered(name: impl std::fmt::Display, settings: &Value, people: Person) -> Self {
        let mut evening = Self::of(Service::new(seed(name)));
        evening.ask(HOST, json!({ "create": { "name": "P0", "settings": settings } })).unwrap();
        (1..people).for_each(|person| evening.join(person).unwrap());
        evening
    }

    pub fn started(tournament: bool, people: Person) -> Self {
        let mut evening = Self::gathered("evening", &settings("none", tournament), people);
        evening.ask(HOST, json!({ "host": "start" })).unwrap();
        evening
    }

    /// Gives the reason for any refusal.
    pub fn happen(&mut self, happening: Happening) -> Result<(), String> {
        let record = self.service.begin(happening, self.now);
        let saved = record.map_or(Ok(()), |record| self.disk.map(|()| self.record = record));
        let mut outcome = Ok(());
        for (to, text) in self.service.finish(saved, self.now) {
            let reply = serde_json::from_str::<Value>(&text).unwrap()["reply"].take();
            match reply["refused"]["reason"].as_str() {
                Some(reason) => outcome = Err(reason.to_owned()),
                None => drop(self.views.insert(to, reply.get("room").unwrap_or(&reply).clone())),
            }
            self.frames.push((to, text));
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

    pub fn hang_up(&mut self, person: Person) {
        self.happen(Happening::Closed(person)).unwrap();
        self.views.remove(&person);
    }

    /// Lets time pass until the room goes on by itself, and tells whether it did.
    pub fn wait(&mut self) -> bool {
        let Some(time) = self.service.alarm() else { return false };
        self.now = self.now.max(time);
        self.happen(Happening::Alarm).is_ok()
    }

    /// As if the server had been killed. Everyone who was connected connects again.
    pub fn restart(&mut self) {
        self.service = Service::resume(&self.record).unwrap();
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
        self.views.keys().copied().find(|&person| {
            !self.table(person)["turn"].is_null() && self.table(person)["legal"] != json!([])
        })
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
}
