//! Many bot matches against one opponent, added up.

use super::{Bot, Bout, Boxer, Event, Profile, Rules, Skill, Verdict};

/// One whole match. Its number in a run is its seed.
pub fn fight(rules: &Rules, profile: &Profile, skill: Skill, seed: i64) -> Bout {
    let mut bout = Bout::new(rules.clone(), profile.clone(), seed);
    bout.start();
    let mut bot = Bot::new(skill, &bout);
    while bout.verdict.is_none() {
        bot.act(&mut bout);
        bout.tick();
    }
    bout
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub round: i64,
    pub clock_seconds: i64,
    pub points: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub outcomes: Vec<Outcome>,
    /// Dealt to the bot, by attack.
    pub damage: Vec<i64>,
}

impl Tally {
    pub fn add(&mut self, bout: &Bout) {
        let Some(verdict) = bout.verdict else { return };
        let board = bout.board;
        let (round, clock_seconds, points) = (board.round, board.clock_seconds, board.points);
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
