//! What the opponent notices in the player's dodges and ducks, and what he does about it.

use super::{AttackKind, Bout, Event, Habit, OpponentPose, PlayerPose, Profile};

/// He forgets a run of needless dodges after this long without one.
const SLOWEST_BEAT_TICKS: i64 = 150;
/// If he trusted a shorter run, a simple order such as left, left, right would fool him every time.
const SHORTEST_PATTERN: usize = 3;
const DODGES_REMEMBERED: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    last: PlayerPose,
    /// The latest first.
    dodges: Vec<PlayerPose>,
    /// Dodges in a row to that side.
    same_side: i64,
    /// Dodges at nothing, each soon after the one before.
    needless: i64,
    needless_at: i64,
}

impl Habits {
    /// What came next, the last time that the longest run of the latest dodges was made before.
    fn expected(&self) -> Option<PlayerPose> {
        let run_at = |ago: &usize| {
            let pairs = self.dodges.iter().zip(&self.dodges[*ago..]);
            pairs.take_while(|(now, then)| now == then).count()
        };
        let ago = (1..self.dodges.len()).rev().max_by_key(run_at)?;
        (run_at(&ago) >= SHORTEST_PATTERN).then(|| self.dodges[ago - 1])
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
        habits.last = dodge;
        habits.dodges.insert(0, dodge);
        habits.dodges.truncate(DODGES_REMEMBERED);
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
        let guess = if self.profile.learns_patterns { self.habits.expected() } else { favourite };
        let Some(expected) = guess else { return planned };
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
