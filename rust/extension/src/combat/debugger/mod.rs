//! The game's side of the Debugger's Combat tab. Until that tab asks, each hook costs one test of [`is_on`].

mod creatures;
mod hits;
mod log;
mod subject;

pub use hits::{firing_or_shot, note_hit, while_firing};
pub use log::{Row, note_lasting_miss, note_miss};
pub use subject::Subject;

use super::boxes::MissFinder;
use crate::kit::{local, prelude::*};
use godot::classes::{EngineDebugger, Os, Time};
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};

/// `editor/debugger/combat_tab.gd` has the other end of each message.
const CHANNEL: &str = "arcade_combat";
const REPORT_MSEC: u64 = 200;

static IS_ON: AtomicBool = AtomicBool::new(false);

/// What the tab wants to see.
#[derive(Clone, Default)]
struct Request {
    /// Rises with each request, which ends the work for the one before.
    number: u64,
    /// In lower case. A row must hold all of them, but none that starts with a minus.
    words: Vec<String>,
    wants_hits: bool,
    wants_misses: bool,
    unfolded: BTreeSet<i64>,
}

local!(REQUEST: Request);

impl Request {
    fn admits(&self, texts: &[&str]) -> bool {
        let has = |word: &str| texts.iter().any(|text| text.to_lowercase().contains(word));
        self.words.iter().all(|word| match word.strip_prefix('-') {
            Some(unwanted) => unwanted.is_empty() || !has(unwanted),
            None => has(word),
        })
    }
}

#[inline]
pub fn is_on() -> bool {
    IS_ON.load(Ordering::Relaxed) && kit::is_main_thread()
}

pub fn listen() {
    let mut debugger = EngineDebugger::singleton();
    if Os::singleton().is_debug_build() && debugger.is_active() && !kit::in_editor() {
        let receive = |message: &[&Variant]| receive(&message[0].to_string(), &message[1].to());
        debugger.register_message_capture(CHANNEL, &Callable::from_fn(CHANNEL, receive));
    }
}

pub fn shut_down() {
    let mut debugger = EngineDebugger::singleton();
    if debugger.is_active() && debugger.has_capture(CHANNEL) {
        debugger.unregister_message_capture(CHANNEL);
    }
}

fn receive(message: &str, data: &VarArray) -> bool {
    match message {
        "start" => start(),
        "stop" => IS_ON.store(false, Ordering::Relaxed),
        "show" => REQUEST.with(|request| {
            let request = &mut *request.borrow_mut();
            let filter = data.at(0).to_string().to_lowercase();
            request.words = filter.split_whitespace().map(String::from).collect();
            request.wants_hits = data.at(1).booleanize();
            request.wants_misses = data.at(2).booleanize();
            request.unfolded = data.at(3).to::<PackedInt64Array>().to_vec().into_iter().collect();
        }),
        _ => return false,
    }
    true
}

fn start() {
    IS_ON.store(true, Ordering::Relaxed);
    log::clear();
    let number = REQUEST.with(|request| {
        request.borrow_mut().number += 1;
        request.borrow().number
    });
    let goes_on = move || is_on() && REQUEST.with(|request| request.borrow().number == number);
    let mut finder = MissFinder::default();
    kit::every_frame(move |_| {
        if goes_on() {
            finder.look();
        }
        goes_on()
    });
    let mut due_at = 0;
    kit::every_process_frame(move || {
        let now = Time::singleton().get_ticks_msec();
        if goes_on() && now >= due_at {
            due_at = now + REPORT_MSEC;
            report();
        }
        goes_on()
    });
}

fn report() {
    let request = REQUEST.with(|request| request.borrow().clone());
    let (rows, rows_left_out) = log::take();
    let (creatures, creature_count) = creatures::list(&request);
    let report = varray![&rows, rows_left_out, &creatures, creature_count];
    EngineDebugger::singleton().send_message(&format!("{CHANNEL}:report"), &report);
}

/// Such as "layer 2" or "layers 1, 3".
pub fn layer_names(bits: u32) -> String {
    let layers = (1..=u32::BITS).filter(|layer| bits & (1 << (layer - 1)) != 0);
    let layers = Vec::from_iter(layers.map(|layer| layer.to_string()));
    match layers.len() {
        0 => "no layer".to_owned(),
        1 => format!("layer {}", layers[0]),
        _ => format!("layers {}", layers.join(", ")),
    }
}

pub fn same_team(team: i64) -> String {
    format!("the same team: both have Team {team}")
}

/// To a tenth, or to a hundredth where that would be 0.
pub fn seconds(seconds: f64) -> String {
    if seconds < 0.095 { format!("{seconds:.2} s") } else { format!("{seconds:.1} s") }
}
