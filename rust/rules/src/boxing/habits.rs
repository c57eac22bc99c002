//! What the opponent notices in the player's dodges and ducks, and what he does about it.

use super::{
    Attack, AttackKind, Bout, Event, Habit, OpponentPose, PlayerPose, Profile, SecretPunch,
};

const SIDESTEPS: [PlayerPose; 2] = [PlayerPose::DodgeLeft, PlayerPose::DodgeRight];
/// He forgets a run of needless dodges after this long without one.
const SLOWEST_BEAT_TICKS: i64 = 150;
/// If he trusted a shorter run, a simple order such as left, left, right would fool him every time.
const SHORTEST_PATTERN: usize = 3;
const DODGES_REMEMBERED: usize = 32;
/// After this many more right guesses than wrong ones, he acts on every guess.
const FULL_TRUST: i64 = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    /// The latest first.
    dodges: Vec<PlayerPose>,
    /// Dodges in a row to the latest side.
    same_side: i64,
    /// The dodge that he expects against the blow that is coming.
    guess: Option<PlayerPose>,
    /// From 0 to [`FULL_TRUST`]. A boxer who acted on every guess could be led by the nose.
    trust: i64,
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

impl Attack {
    /// Only such a blow is given up on a whim: the others are what makes each fight its own.
    fn is_plain(&self) -> bool {
        self.dodge_left && self.dodge_right && self.secret_punch == SecretPunch::None
    }
}

impl Profile {
    /// The damage of an attack that this defence has failed against.
    pub(super) fn damage_through(&self, attack: &Attack, defence: PlayerPose) -> i64 {
        let has_safe_side = attack.dodge_left || attack.dodge_right;
        if has_safe_side && SIDESTEPS.contains(&defence) {
            return (attack.damage as f64 * self.wrong_side_damage).round() as i64;
        }
        attack.damage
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
        let is_repeat = habits.dodges.first() == Some(&dodge);
        habits.same_side = if is_repeat { habits.same_side + 1 } else { 1 };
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
        if self.profile.attacks[planned].kind != AttackKind::Blow {
            self.habits.guess = None;
            return planned;
        }
        let has_noticed = (1..=self.habits.same_side).contains(&self.profile.side_dodges);
        let favourite = self.habits.dodges.first().copied().filter(|_| has_noticed);
        let guess =
            if self.profile.learns_patterns { self.guess_dodge(planned) } else { favourite };
        let Some(expected) = guess else { return planned };
        if !self.profile.attacks[planned].is_avoided_by(expected) {
            return planned;
        }
        let Some(answer) = self.profile.answer_to(expected) else { return planned };
        if favourite == Some(expected) {
            self.events.push(Event::HabitPunished(Habit::Side));
        }
        answer
    }

    /// When he doubts his guess, he tosses a coin for the side, so that no order of dodges is safe.
    fn guess_dodge(&mut self, planned: usize) -> Option<PlayerPose> {
        self.habits.guess = self.habits.expected();
        let is_sure = self.dice.chance(self.habits.trust as f64 / FULL_TRUST as f64);
        let expected = self.habits.guess?;
        if is_sure {
            return Some(expected);
        }
        self.profile.attacks[planned].is_plain().then(|| self.dice.pick(&SIDESTEPS))
    }

    /// As the blow arrives, since an earlier dodge may be a bluff.
    pub(super) fn judge_guess(&mut self) {
        let dodge = self.board.player_pose;
        let habits = &mut self.habits;
        let Some(guess) = habits.guess.take().filter(|_| dodge.is_evasion()) else { return };
        let change = if guess == dodge { 1 } else { -1 };
        habits.trust = (habits.trust + change).clamp(0, FULL_TRUST);
    }
}
