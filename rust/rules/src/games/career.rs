use crate::boxing::{Bout, Boxer, Method, Verdict};
use crate::files::{
    Fault, Format, Merged, Migration, SharedFile, check_range, content, merge_keys,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use std::collections::BTreeMap;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Career {
    #[default("Lil Mac")]
    pub player_name: String,
    #[default("Bronx, NY")]
    pub location: String,
    #[default(13)]
    pub age: i64,
    #[default(107)]
    pub weight: i64,
    pub wins: i64,
    pub losses: i64,
    pub knockouts: i64,
    /// 0 is the champion.
    #[default(13)]
    pub rank: i64,
    /// These three are as the last match ended.
    pub hearts: i64,
    pub stars: i64,
    #[default(100)]
    pub stamina: i64,
    /// The next one to fight.
    pub opponent: i64,
    /// Of all matches won.
    #[serde(default)]
    pub points: i64,
    pub headgear_wins: i64,
    pub fights: Vec<FightRecord>,
    /// In the order in which this career meets them.
    pub opponent_ids: Vec<String>,
}

/// What the player has seen of one opponent, and done against him.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FightRecord {
    pub boxer_name: String,
    pub boxer_id: Option<String>,
    /// On the clock, of the quickest win.
    pub best_seconds: Option<i64>,
    pub attacks_met: Vec<String>,
    pub losses: i64,
}

/// Version 1 kept nothing about single fights.
fn add_fights(career: &mut Map<String, Value>) {
    career.insert("fights".into(), Value::Array(Vec::new()));
}

/// Version 2 knew boxers by their names and their places alone.
fn add_ids(career: &mut Map<String, Value>) {
    content::add_lists(career, &["opponent_ids"]);
}

/// Version 3 had no headgear, and did not keep to whom a match was lost.
fn add_losses(career: &mut Map<String, Value>) {
    career.insert("headgear_wins".into(), 0.into());
    let fights = career.get_mut("fights").and_then(Value::as_array_mut);
    for fight in fights.into_iter().flatten().filter_map(Value::as_object_mut) {
        fight.insert("losses".into(), 0.into());
    }
}

impl Format for Career {
    const MIGRATIONS: &[Migration] = &[add_fights, add_ids, add_losses];

    fn check(&self) -> Result<(), Fault> {
        for seconds in self.fights.iter().filter_map(|fight| fight.best_seconds) {
            check_range("best_seconds", seconds, 0, crate::kit::MAX_AMOUNT)?;
        }
        for fight in &self.fights {
            check_range("losses", fight.losses, 0, crate::kit::MAX_AMOUNT)?;
        }
        [
            ("age", self.age),
            ("weight", self.weight),
            ("wins", self.wins),
            ("losses", self.losses),
            ("knockouts", self.knockouts),
            ("rank", self.rank),
            ("hearts", self.hearts),
            ("stars", self.stars),
            ("stamina", self.stamina),
            ("opponent", self.opponent),
            ("points", self.points),
            ("headgear_wins", self.headgear_wins),
        ]
        .into_iter()
        .try_for_each(|(field, value)| check_range(field, value, 0, crate::kit::MAX_AMOUNT))
    }
}

impl SharedFile for Career {
    const ADDS_UP: bool = false;

    type Memo = Self;

    fn memo(&self) -> Self {
        self.clone()
    }
}

impl Career {
    /// Takes in their changes, unless one clashes with ours: a mix of two records would be neither's.
    pub fn merge(&self, seen: &Self, theirs: &Self) -> Merged<Self> {
        let merged = merge_keys(&self.fields(), &seen.fields(), &theirs.fields());
        match serde_json::from_value(Value::from_iter(merged.value)) {
            Ok(career) if !merged.conflicts => Merged::clean(career),
            _ => Merged { value: self.clone(), conflicts: true },
        }
    }

    fn fields(&self) -> BTreeMap<String, Value> {
        serde_json::to_value(self).and_then(serde_json::from_value).unwrap_or_default()
    }

    /// By the boxer's id or his name.
    pub fn fight(&self, boxer: &str) -> Option<&FightRecord> {
        let named = || self.fights.iter().position(|fight| fight.boxer_name == boxer);
        self.fights.get(self.place_of(boxer, boxer).or_else(named)?)
    }

    /// A record from before he had an id has the name that he had then.
    fn place_of(&self, id: &str, name: &str) -> Option<usize> {
        let has_id = |fight: &FightRecord| fight.boxer_id.as_deref() == Some(id);
        let has_name = |fight: &FightRecord| {
            let is_spelt_alike = !id.is_empty() && content::id_from_name(&fight.boxer_name) == id;
            fight.boxer_id.is_none() && (fight.boxer_name == name || is_spelt_alike)
        };
        self.fights.iter().position(has_id).or_else(|| self.fights.iter().position(has_name))
    }

    /// Gives his record today's id and name, and returns its place.
    pub fn recognise(&mut self, id: &str, name: &str) -> Option<usize> {
        let place = self.place_of(id, name)?;
        self.fights[place].boxer_name = name.into();
        self.fights[place].boxer_id = (!id.is_empty()).then(|| id.into());
        Some(place)
    }

    /// Keeps the attacks that a match showed, a loss, and the time of the quickest win without headgear.
    pub fn record_fight(&mut self, id: &str, name: &str, bout: &Bout) {
        if self.place_of(id, name).is_none() {
            self.fights.push(FightRecord { boxer_name: name.into(), ..Default::default() });
        }
        let Some(place) = self.recognise(id, name) else { return };
        let fight = &mut self.fights[place];
        for &attack in &bout.attacks_met {
            let name = &bout.profile.attacks[attack].name;
            if !fight.attacks_met.contains(name) {
                fight.attacks_met.push(name.clone());
            }
        }
        let Some(Verdict { winner, .. }) = bout.verdict else { return };
        if winner == Boxer::Opponent {
            fight.losses = (fight.losses + 1).min(crate::kit::MAX_AMOUNT);
        } else if !bout.rules.headgear {
            let seconds = bout.seconds_fought().min(crate::kit::MAX_AMOUNT);
            fight.best_seconds = Some(fight.best_seconds.map_or(seconds, |best| best.min(seconds)));
        }
    }

    /// A win takes the opponent's rank and moves on; a loss keeps both for the rematch.
    pub fn record(&mut self, verdict: Verdict, bout: &Bout, opponent_rank: i64) {
        let board = &bout.board;
        let add = |total: &mut i64, more: i64| *total = (*total + more).min(crate::kit::MAX_AMOUNT);
        (self.hearts, self.stars, self.stamina) = (board.hearts, board.stars, board.player_stamina);
        if verdict.winner == Boxer::Opponent {
            return add(&mut self.losses, 1);
        }
        add(&mut self.wins, 1);
        add(&mut self.knockouts, (verdict.method != Method::Decision).into());
        add(&mut self.headgear_wins, bout.rules.headgear.into());
        add(&mut self.opponent, 1);
        add(&mut self.points, board.points);
        self.rank = self.rank.min(opponent_rank);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boxing::{Profile, Rules};

    #[test]
    fn a_career_counts_its_results() {
        let mut career = Career::default();
        let mut bout = Bout::new(Rules::default(), Profile::sparring_partner(), 1);
        bout.board.points = 700;
        career.record(Verdict { winner: Boxer::Opponent, method: Method::Knockout }, &bout, 10);
        assert_eq!((career.losses, career.rank, career.opponent), (1, 13, 0));
        for (method, rank) in [(Method::Technical, 10), (Method::Decision, 12)] {
            career.record(Verdict { winner: Boxer::Player, method }, &bout, rank);
        }
        assert_eq!((career.wins, career.knockouts, career.rank, career.opponent), (2, 1, 10, 2));
        assert_eq!(career.points, 1400);
    }
}
