//! What the opponent notices in the player's dodges and ducks, and what he does about it.

use super::{AttackKind, Bout, Event, Habit, OpponentPose, PlayerPose, Profile};

/// He forgets a run of needless dodges after this long without one.
const SLOWEST_BEAT_TICKS: i64 = 150;

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    last: PlayerPose,
    before_last: PlayerPose,
    /// Each two dodges in a row so far, and the one that followed them.
    sequels: Vec<([PlayerPose; 2], PlayerPose)>,
    /// Dodges in a row to that side.
    same_side: i64,
    /// Dodges at nothing, each soon after the one before.
    needless: i64,
    needless_at: i64,
}

impl Habits {
    /// What the player did the last time after these two dodges.
    fn expected(&self) -> Option<PlayerPose> {
        let pair = [self.before_last, self.last];
        self.sequels.iter().rfind(|(before, _)| *before == pair).map(|(_, dodge)| *dodge)
    }

    fn needless_run(&self, now: i64) -> i64 {
        if now - self.needless_at <= SLOWEST_BEAT_TICKS { self.needless } else { 0 }
    }
}

impl Profile {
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
        habits.sequels.push(([habits.before_last, habits.last], dodge));
        (habits.before_last, habits.last) = (habits.last, dodge);
        if !answers_tell {
            habits.needless = habits.needless_run(self.ticks) + 1;
            habits.needless_at = self.ticks;
        }
    }

    pub(super) fn knows_the_beat(&self) -> bool {
        (1..=self.habits.needless_run(self.ticks)).contains(&self.profile.beat_dodges)
    }

    /// The attack to throw: not the planned one, if the dodge that he expects would avoid it.
    pub(super) fn answer_side(&mut self, planned: usize) -> usize {
        let has_noticed = (1..=self.habits.same_side).contains(&self.profile.side_dodges);
        let favourite = has_noticed.then_some(self.habits.last);
        let by_pattern = self.habits.expected().filter(|_| self.profile.learns_patterns);
        let Some(expected) = by_pattern.or(favourite) else { return planned };
        let data = &self.profile.attacks[planned];
        if data.kind != AttackKind::Blow || !data.is_avoided_by(expected) {
            return planned;
        }
        let Some(answer) = self.profile.answer_to(expected) else { return planned };
        if favourite == Some(expected) {
            self.events.push(Event::HabitPunished(Habit::Side));
        }
        answer
    }
}
