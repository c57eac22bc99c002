//! Many bot matches against one opponent, added up.

use super::blind_bot::{Drummer, Masher};
use super::bot::Bot;
use super::hands::{Plays, take_a_rest};
use super::opportunist::Opportunist;
use super::replay::check_tuning;
use super::saved::Poses;
use super::{Board, Bout, Boxer, Event, Phase, Profile, Rules, Skill, Verdict};
use crate::files::{Fault, Format, Migration, check_count, check_range, check_that};
use crate::kit::{Named, TICK};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// An opponent who loses more of his matches than this to random presses is too easy.
const MOST_MASHER_WINS: f64 = 0.05;
/// The same for a blind rhythm, one defence, or none.
const MOST_HABIT_WINS: f64 = 0.2;

/// One whole match.
pub fn fight(rules: &Rules, profile: &Profile, skill: Skill, seed: i64) -> Bout {
    let mut bout = Bout::new(rules.clone(), profile.clone(), seed);
    bout.rules.headgear |= skill == Skill::Headgear;
    bout.start();
    let mut bot: Box<dyn Plays> = match skill {
        Skill::Masher => Box::new(Masher::new(seed)),
        Skill::Rhythm => Box::new(Drummer::new(seed)),
        Skill::TauntsOnly | Skill::TellsOnly => Box::new(Opportunist::new(skill, seed)),
        _ => Box::new(Bot::new(skill, &bout)),
    };
    while bout.verdict.is_none() {
        bot.watch(&bout);
        if bout.board.phase == Phase::Interval {
            take_a_rest(&mut bout);
        } else {
            bot.act(&mut bout);
        }
        bout.tick();
    }
    bout
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub round: i64,
    pub clock_seconds: i64,
    pub points: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub outcomes: Vec<Outcome>,
    /// Dealt to the bot, by attack.
    pub damage: Vec<i64>,
}

impl Tally {
    pub fn add(&mut self, bout: &Bout) {
        let Some(verdict) = bout.verdict else { return };
        let Board { round, clock_seconds, points, .. } = bout.board;
        self.outcomes.push(Outcome { verdict, round, clock_seconds, points });
        self.damage.resize(bout.profile.attacks.len(), 0);
        for event in &bout.events {
            if let Event::AttackLanded { attack, damage } = *event {
                self.damage[attack] += damage;
            }
        }
    }

    pub fn win_rate(&self) -> f64 {
        let wins = self.outcomes.iter().filter(|outcome| outcome.verdict.winner == Boxer::Player);
        wins.count() as f64 / self.outcomes.len().max(1) as f64
    }
}

/// One run. It keeps the rules and the opponent as they were at its start, so that its replays
/// match its results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lab {
    rules: Rules,
    pub opponent: Profile,
    poses: Poses,
    /// The seed of match 0. Each later match has the next.
    #[serde(default)]
    pub first_seed: i64,
    planned: i64,
    pub fought: i64,
    /// By [`Skill`].
    tallies: [Tally; Skill::ALL.len()],
}

impl Lab {
    pub const MAX_MATCHES: i64 = 10_000;

    pub fn new(rules: Rules, opponent: Profile, planned: i64) -> Self {
        Self { rules, poses: Poses::of(&opponent), opponent, planned, ..Self::default() }
    }

    /// Lets each bot fight up to that many more. Returns whether the run is done.
    pub fn run(&mut self, matches: i64) -> bool {
        let until = self.fought.saturating_add(matches).min(self.planned);
        for &skill in Skill::ALL {
            for number in self.tally(skill).outcomes.len() as i64..until {
                let bout = self.fight(skill, number);
                self.tallies[skill as usize].add(&bout);
            }
        }
        self.fought = until;
        self.fought == self.planned
    }

    pub fn fight(&self, skill: Skill, number: i64) -> Bout {
        let opponent = self.poses.dress(self.opponent.clone());
        fight(&self.rules, &opponent, skill, self.first_seed.wrapping_add(number))
    }

    pub fn tally(&self, skill: Skill) -> &Tally {
        &self.tallies[skill as usize]
    }

    pub fn progress(&self) -> f64 {
        self.fought as f64 / self.planned.max(1) as f64
    }

    /// For each lazy way that beats him, how to mend that.
    pub fn lazy_flags(&self) -> Vec<&'static str> {
        let advice = [
            (
                Skill::Masher,
                "Random presses beat him. Set Interrupt to never on his attacks, lower Open Hit Chance, or add Counter Attacks. If he has all that, raise Damage.",
            ),
            (
                Skill::Rhythm,
                "Dodging and punching in a fixed rhythm beats him. Set Beat Dodges, add a feint, or raise Damage.",
            ),
            (
                Skill::LeftOnly,
                "Always dodging left beats him. Set Side Dodges, add an attack with Dodge Left off to Side Answers, and raise its Damage.",
            ),
            (
                Skill::RightOnly,
                "Always dodging right beats him. Set Side Dodges, add an attack with Dodge Right off to Side Answers, and raise its Damage.",
            ),
            (
                Skill::DuckOnly,
                "Always ducking beats him. Set Side Dodges, add an attack with Duck off to Side Answers, and raise its Damage.",
            ),
            (
                Skill::BlockOnly,
                "Always blocking beats him. Add an attack with Block off, and raise its Damage.",
            ),
            (
                Skill::NoDefence,
                "Punching and never defending beats him. Raise Damage, lower Rest, or lower Open Hit Chance.",
            ),
            (
                Skill::JabsOnly,
                "Plain punches beat him, with no counter. Lower Open Hit Chance, or raise Points Target.",
            ),
            (
                Skill::TauntsOnly,
                "Waiting for his taunts beats him. Let him taunt less often, add a pattern with a real punch, or raise Points Target.",
            ),
            (
                Skill::TellsOnly,
                "Punching into his wind-ups beats him. Add an attack with Interrupt set to never, and raise its Damage.",
            ),
        ];
        let wins_too_often = |skill: Skill| {
            let most = if skill == Skill::Masher { MOST_MASHER_WINS } else { MOST_HABIT_WINS };
            self.tally(skill).win_rate() > most
        };
        advice
            .into_iter()
            .filter(|(skill, _)| wins_too_often(*skill))
            .map(|(_, text)| text)
            .collect()
    }

    /// For each attack that lands before a bot can react, the best such bot.
    pub fn speed_flags(opponent: &Profile) -> Vec<String> {
        let milliseconds = |ticks: i64| (ticks as f64 * TICK * 1000.0).round();
        let mut flags = Vec::new();
        for attack in opponent.attacks.iter().filter(|attack| !attack.is_bluff()) {
            let wind_up = opponent.quickest_wind_up(attack);
            let bots = [Skill::Expert, Skill::Average, Skill::Novice];
            if let Some(bot) = bots.into_iter().find(|bot| wind_up <= bot.reaction_ticks()) {
                flags.push(format!(
                    "\"{}\" lands {} ms after its tell: too fast for the {}, who reacts in {} ms.",
                    attack.name,
                    milliseconds(wind_up),
                    bot.name(),
                    milliseconds(bot.reaction_ticks())
                ));
            }
        }
        flags
    }
}

/// Version 1 had four bots, and version 2 nine. The others catch up in the next `run`.
fn add_bots(lab: &mut Map<String, Value>) {
    if let Some(Value::Array(tallies)) = lab.get_mut("tallies") {
        tallies.resize(Skill::ALL.len(), json!(Tally::default()));
    }
}

impl Format for Lab {
    const MIGRATIONS: &[Migration] = &[add_bots, add_bots];

    fn check(&self) -> Result<(), Fault> {
        check_tuning(&self.rules, &self.opponent)?;
        self.rules.check_ends()?;
        self.poses.check(&self.opponent)?;
        check_count("first_seed", self.first_seed)?;
        check_range("planned", self.planned, 0, Self::MAX_MATCHES)?;
        check_range("fought", self.fought, 0, self.planned)?;
        for tally in &self.tallies {
            let is_whole = [0, self.fought].contains(&(tally.outcomes.len() as i64));
            check_that(is_whole, "outcomes", "are not one for each match fought")?;
            tally.damage.iter().try_for_each(|&total| check_count("damage", total))?;
        }
        Ok(())
    }
}
