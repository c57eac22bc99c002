//! What the opponent notices in the player's dodges and ducks, and what he does about it.

use super::{Attack, AttackKind, Bout, Event, Habit, OpponentPose, PlayerPose, Profile};

const SIDESTEPS: [PlayerPose; 2] = [PlayerPose::DodgeLeft, PlayerPose::DodgeRight];
/// He forgets a run of needless dodges after this long without one.
const SLOWEST_BEAT_TICKS: i64 = 150;

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    last: PlayerPose,
    /// Dodges in a row to that side.
    same_side: i64,
    /// Dodges at nothing, each soon after the one before.
    needless: i64,
    needless_at: i64,
    /// The blows that the player must still avoid, after a dodge to the wrong side.
    pressure: i64,
}

impl Habits {
    fn needless_run(&self, now: i64) -> i64 {
        if now - self.needless_at <= SLOWEST_BEAT_TICKS { self.needless } else { 0 }
    }
}

impl Attack {
    fn is_on_wrong_side(&self, defence: PlayerPose) -> bool {
        let has_safe_side = self.dodge_left || self.dodge_right;
        SIDESTEPS.contains(&defence) && has_safe_side && !self.is_avoided_by(defence)
    }
}

impl Profile {
    /// The damage of an attack that this defence has failed against.
    pub(super) fn damage_through(&self, attack: &Attack, defence: PlayerPose) -> i64 {
        let scale = if attack.is_on_wrong_side(defence) { self.wrong_side_damage } else { 1.0 };
        (attack.damage as f64 * scale).round() as i64
    }

    /// The first of the side answers that catches this dodge.
    pub(super) fn answer_to(&self, dodge: PlayerPose) -> Option<usize> {
        let answers = self.attacks_named(&self.side_answers);
        answers.into_iter().find(|&answer| !self.attacks[answer].is_avoided_by(dodge))
    }
}

impl Bout {
    /// A first try at a tell is never needless, however badly it is timed.
    pub(super) fn note_dodge(&mut self, dodge: PlayerPose) {
        let is_winding_up = self.board.opponent_pose == OpponentPose::Tell;
        let answers_tell = is_winding_up && !self.opponent.wind_up.was_dodged;
        self.opponent.wind_up.was_dodged = true;
        let habits = &mut self.habits;
        habits.same_side = if dodge == habits.last { habits.same_side + 1 } else { 1 };
        habits.last = dodge;
        if !answers_tell {
            habits.needless = habits.needless_run(self.ticks) + 1;
            habits.needless_at = self.ticks;
        }
    }

    pub(super) fn knows_the_beat(&self) -> bool {
        (1..=self.habits.needless_run(self.ticks)).contains(&self.profile.beat_dodges)
    }

    /// As the blow arrives.
    pub(super) fn judge_side(&mut self) {
        let attack = &self.profile.attacks[self.board.attack];
        let defence = self.board.player_pose;
        if attack.is_on_wrong_side(defence) {
            self.habits.pressure = self.profile.side_pressure;
        } else if attack.is_avoided_by(defence) {
            self.habits.pressure = (self.habits.pressure - 1).max(0);
        }
    }

    /// The side is left to chance, since any rule for it would give away a safe order of dodges.
    pub(super) fn answer_random_side(&mut self, planned: usize) -> usize {
        let side = self.dice.pick(&SIDESTEPS);
        self.profile.answer_to(side).unwrap_or(planned)
    }

    /// The attack to throw in place of the planned one.
    pub(super) fn answer_side(&mut self, planned: usize) -> usize {
        if self.habits.pressure > 0 && !self.profile.attacks[planned].is_bluff() {
            return self.answer_random_side(planned);
        }
        self.answer_favourite(planned)
    }

    /// Not the planned attack, if the player's favourite dodge would avoid it.
    fn answer_favourite(&mut self, planned: usize) -> usize {
        let favourite = self.habits.last;
        let data = &self.profile.attacks[planned];
        let has_noticed = (1..=self.habits.same_side).contains(&self.profile.side_dodges);
        if !has_noticed || data.kind != AttackKind::Blow || !data.is_avoided_by(favourite) {
            return planned;
        }
        let Some(answer) = self.profile.answer_to(favourite) else { return planned };
        self.events.push(Event::HabitPunished(Habit::Side));
        answer
    }
}
