//! A replay is a seed, the numbers in force and the inputs.

use super::{Action, Bout, Input, Profile, Rules, Verdict};
use crate::files::{Fault, Format, Migration, check_range};
use crate::kit::Named;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// No number of the rules or the opponent is larger.
const MAX_NUMBER: f64 = 1e6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// Text, because other JSON readers round large numbers.
    seed: String,
    /// The profile's file, for a viewer to load.
    #[serde(default)]
    pub opponent_path: String,
    pub verdict: Option<Verdict>,
    ticks: i64,
    /// True for a match that was played under version 1.
    keeps_late_moves: bool,
    pub(super) rules: Rules,
    pub opponent: Profile,
    inputs: Vec<TimedInput>,
}

/// Stored as `"120 press left_punch"`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TimedInput {
    /// The tick that it followed.
    pub tick: i64,
    pub input: Input,
}

impl From<TimedInput> for String {
    fn from(TimedInput { tick, input }: TimedInput) -> Self {
        match input {
            Input::Press(action) => format!("{tick} press {}", action.name()),
            Input::Release(action) => format!("{tick} release {}", action.name()),
            Input::NextRound => format!("{tick} next round"),
            Input::Forfeit => format!("{tick} forfeit match"),
        }
    }
}

impl TryFrom<String> for TimedInput {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = || {
            let (tick, input) = text.split_once(' ')?;
            let input = match input.split_once(' ')? {
                ("press", action) => Input::Press(Action::from_name(action)?),
                ("release", action) => Input::Release(Action::from_name(action)?),
                ("next", "round") => Input::NextRound,
                ("forfeit", "match") => Input::Forfeit,
                _ => return None,
            };
            Some(Self { tick: tick.parse().ok()?, input })
        };
        read().ok_or_else(|| format!("\"{text}\" is not like \"120 press left_punch\""))
    }
}

/// Version 1 made a move that was pressed in a round's last ticks in the next round.
fn keep_late_moves(replay: &mut Map<String, Value>) {
    replay.insert("keeps_late_moves".into(), true.into());
}

/// Version 2 called the opponent's phases "stages".
fn rename_stages(replay: &mut Map<String, Value>) {
    if let Some(Value::Object(opponent)) = replay.get_mut("opponent")
        && let Some(phases) = opponent.remove("stages")
    {
        opponent.insert("phases".into(), phases);
    }
}

/// Version 3 had no feints, charges or habits, and their defaults leave them out.
pub(super) fn keep_plain_attacks(_: &mut Map<String, Value>) {}

/// Version 4 had no headgear, secret limit, side pressure or wrong side damage: all off by default.
pub(super) fn keep_head_bare(_: &mut Map<String, Value>) {}

impl Format for Replay {
    const MIGRATIONS: &[Migration] =
        &[keep_late_moves, rename_stages, keep_plain_attacks, keep_head_bare];

    fn check(&self) -> Result<(), Fault> {
        self.seed.parse::<i64>().map_err(|error| Fault::at("seed", error))?;
        if !self.inputs.is_sorted_by_key(|input| input.tick) {
            return Err(Fault::at("inputs", "the ticks are out of order"));
        }
        check_range("ticks", self.ticks, 0, MAX_NUMBER as i64)?;
        check_tuning(&self.rules, &self.opponent)
    }
}

pub(super) fn check_tuning(rules: &Rules, opponent: &Profile) -> Result<(), Fault> {
    check_range("stamina", rules.stamina, 1, MAX_NUMBER as i64)?;
    check_numbers("rules", &json(rules))?;
    check_numbers("opponent", &json(opponent))
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

fn check_numbers(field: &str, value: &Value) -> Result<(), Fault> {
    match value {
        Value::Object(keys) => keys.iter().try_for_each(|(key, value)| check_numbers(key, value)),
        Value::Array(items) => items.iter().try_for_each(|item| check_numbers(field, item)),
        _ if value.as_f64().is_none_or(|number| (0.0..=MAX_NUMBER).contains(&number)) => Ok(()),
        _ => Err(Fault::at(field, format!("{value} is not from 0 to {MAX_NUMBER}"))),
    }
}

impl Replay {
    pub fn of(bout: &Bout, opponent_path: String) -> Self {
        Self {
            seed: bout.seed().to_string(),
            opponent_path,
            verdict: bout.verdict,
            ticks: bout.ticks,
            keeps_late_moves: bout.keeps_late_moves,
            rules: bout.rules.clone(),
            opponent: bout.profile.clone(),
            inputs: bout.inputs.clone(),
        }
    }

    /// As `check_result`, but the opponent must also have the numbers that the replay holds.
    pub fn check_against(&self, opponent: &Profile) -> Result<(), Fault> {
        let (then, now) = (json(&self.opponent), json(opponent));
        let changed =
            then.as_object().into_iter().flatten().find(|(key, value)| now[key] != **value);
        if let Some((key, _)) = changed {
            return Err(Fault::new(format!(
                "it was made with other opponent data: \"{key}\" has changed"
            )));
        }
        self.check_result()
    }

    /// Plays it through unseen, so that a replay which would drift is refused before it shows.
    pub fn check_result(&self) -> Result<(), Fault> {
        let (mut bout, mut playback) = self.play(self.opponent.clone());
        while playback.step(&mut bout) {}
        if self.ends_like(&bout) {
            return Ok(());
        }
        Err(Fault::new("its inputs do not lead to its result"))
    }

    pub(super) fn ends_like(&self, bout: &Bout) -> bool {
        bout.verdict == self.verdict && bout.ticks == self.ticks
    }

    pub(super) fn unstarted_bout(&self, opponent: Profile) -> Bout {
        let mut bout = Bout::new(self.rules.clone(), opponent, self.seed.parse().unwrap_or(0));
        bout.keeps_late_moves = self.keeps_late_moves;
        bout
    }

    pub fn play(&self, opponent: Profile) -> (Bout, Playback) {
        let mut bout = self.unstarted_bout(opponent);
        bout.start();
        (bout, Playback { inputs: self.inputs.iter().rev().copied().collect(), ticks: self.ticks })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Playback {
    /// Last first.
    inputs: Vec<TimedInput>,
    ticks: i64,
}

impl Playback {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("ticks", self.ticks, 0, MAX_NUMBER as i64)
    }

    /// Feeds the inputs that are due and plays a tick. False once the recording has run out.
    pub fn step(&mut self, bout: &mut Bout) -> bool {
        while let Some(TimedInput { input, .. }) =
            self.inputs.pop_if(|input| input.tick <= bout.ticks)
        {
            bout.input(input);
        }
        let running = bout.is_busy() && bout.ticks < self.ticks;
        if running {
            bout.tick();
        }
        running
    }
}
