//! Rounds, counts, the corner and the verdict.

use super::rules::nth_or_last;
use super::{Action, Bout, Boxer, Event, Feat, Method, OpponentPose, Phase, PlayerPose, Verdict};
use crate::kit::ticks;

const SECOND: i64 = 60;
const RISING_TICKS: i64 = 30;

#[derive(Clone, Debug, Default)]
pub(super) struct Referee {
    /// In the whole match, by [`Boxer`].
    pub knockdowns: [i64; 2],
    /// The points so far, by [`Feat`].
    scorecard: [i64; 4],
    towards_tko: [i64; 2],
    round_ticks: i64,
    down: Boxer,
    count_ticks: i64,
    coached_ticks: i64,
}

impl Bout {
    pub(super) fn begin_round(&mut self) {
        if self.rules.knockdowns_by_round {
            self.referee.towards_tko = [0; 2];
        }
        (self.referee.round_ticks, self.referee.coached_ticks) = (0, 0);
        (self.board.clock_seconds, self.board.hearts) = (0, self.rules.hearts);
        self.resume();
        self.events.push(Event::RoundStarted(self.board.round));
    }

    fn resume(&mut self) {
        (self.board.phase, self.board.count, self.board.presses_left) = (Phase::Fighting, 0, 0);
        self.pose_player(PlayerPose::Idle, 0);
        self.square_up();
    }

    pub(super) fn tick_clock(&mut self) {
        self.referee.round_ticks += 1;
        let seconds = self.referee.round_ticks * self.rules.clock_speed / SECOND;
        self.board.clock_seconds = seconds.min(self.rules.round_seconds);
        if seconds < self.rules.round_seconds {
            return;
        }
        self.resume();
        self.forget_presses();
        self.events.push(Event::RoundEnded(self.board.round));
        if self.board.round < self.rules.rounds {
            self.board.phase = Phase::Interval;
            self.refresh(Boxer::Opponent, self.profile.interval_stamina);
        } else if self.board.points >= self.profile.points_target {
            self.end(Boxer::Player, Method::Decision);
        } else {
            self.end(Boxer::Opponent, Method::Decision);
        }
    }

    pub(super) fn is_being_coached(&self) -> bool {
        self.player.held[Action::Coach as usize] && self.referee.coached_ticks < self.coach_ticks()
    }

    pub(super) fn tick_coach(&mut self) {
        let given = |ticks: i64| self.rules.coach_stamina * ticks / self.coach_ticks();
        let gain = given(self.referee.coached_ticks + 1) - given(self.referee.coached_ticks);
        self.referee.coached_ticks += 1;
        self.refresh(Boxer::Player, gain);
    }

    fn coach_ticks(&self) -> i64 {
        ticks(self.rules.coach_seconds).max(1)
    }

    fn refresh(&mut self, boxer: Boxer, gain: i64) {
        *self.stamina_of(boxer) = (*self.stamina_of(boxer) + gain).min(self.rules.stamina);
    }

    pub(super) fn award(&mut self, feat: Feat) {
        let points = match feat {
            Feat::Punch => self.rules.punch_points,
            Feat::Effective => self.rules.effective_points,
            Feat::Uppercut => self.rules.uppercut_points,
            Feat::Knockdown => self.rules.knockdown_points,
        };
        self.referee.scorecard[feat as usize] += points;
        self.board.points += points;
    }

    pub fn points_for(&self, feat: Feat) -> i64 {
        self.referee.scorecard[feat as usize]
    }

    pub fn knockdowns_of(&self, boxer: Boxer) -> i64 {
        self.referee.knockdowns[boxer as usize]
    }

    pub(super) fn knock_down(&mut self, boxer: Boxer) {
        self.referee.knockdowns[boxer as usize] += 1;
        self.referee.towards_tko[boxer as usize] += 1;
        (self.referee.down, self.referee.count_ticks) = (boxer, 0);
        self.board.phase = Phase::Count;
        if boxer == Boxer::Player {
            self.board.presses_left = self.presses_needed();
            self.board.stars = 0;
            self.pose_player(PlayerPose::Down, 0);
        } else {
            self.award(Feat::Knockdown);
            self.pose_opponent(OpponentPose::Down, 0);
        }
        self.events.push(Event::KnockedDown(boxer));
        if self.referee.towards_tko[boxer as usize] >= self.rules.knockdowns_for_tko {
            self.end(boxer.other(), Method::Technical);
        }
    }

    pub(super) fn tick_count(&mut self) {
        self.referee.count_ticks += 1;
        self.board.count = self.referee.count_ticks / SECOND;
        let down = self.referee.down;
        if self.referee.count_ticks == RISING_TICKS {
            // The boxer left standing lets his last blow go.
            match down {
                Boxer::Player => self.square_up(),
                Boxer::Opponent => self.pose_player(PlayerPose::Idle, 0),
            }
        }
        if self.board.count >= self.rules.knockout_count {
            return self.end(down.other(), Method::Knockout);
        }
        self.rise_if_able();
    }

    fn presses_needed(&self) -> i64 {
        let earlier = self.referee.knockdowns[Boxer::Player as usize] - 1;
        self.rules.get_up_presses + self.rules.get_up_presses_step * earlier
    }

    fn is_player_down(&self) -> bool {
        self.board.phase == Phase::Count && self.referee.down == Boxer::Player
    }

    /// The share of his presses that the floored player has made.
    pub fn get_up_progress(&self) -> f64 {
        if !self.is_player_down() {
            return 0.0;
        }
        1.0 - self.board.presses_left as f64 / self.presses_needed().max(1) as f64
    }

    /// The share that he should have made by now, to rise with the most stamina.
    pub fn get_up_pace(&self) -> f64 {
        if !self.is_player_down() {
            return 0.0;
        }
        // A second into the first best count if the next is as good, or else halfway.
        let best = self.rules.best_rising_counts();
        let first = best.first().copied().unwrap_or(1);
        let margin = if best.contains(&(first + 1)) { SECOND } else { SECOND / 2 };
        let best_ticks = first * SECOND + margin;
        (self.referee.count_ticks as f64 / best_ticks as f64).min(1.0)
    }

    /// On the clock, over all rounds.
    pub fn seconds_fought(&self) -> i64 {
        (self.board.round - 1) * self.rules.round_seconds + self.board.clock_seconds
    }

    pub(super) fn struggle(&mut self) {
        if self.referee.down == Boxer::Player {
            self.board.presses_left = (self.board.presses_left - 1).max(0);
            self.rise_if_able();
        }
    }

    /// Each count stays on the board for a tick at least, and nobody rises before 1.
    fn rise_if_able(&mut self) {
        let (down, count) = (self.referee.down, self.board.count);
        let able = match down {
            Boxer::Player => self.board.presses_left == 0,
            Boxer::Opponent => {
                let knockdowns = self.referee.knockdowns[down as usize];
                nth_or_last(&self.profile.rise_counts, knockdowns).is_some_and(|rise| count >= rise)
            }
        };
        if !able || self.referee.count_ticks <= SECOND * count.max(1) {
            return;
        }
        let stamina = nth_or_last(&self.rules.rising_stamina, count).unwrap_or(self.rules.stamina);
        self.refresh(down, stamina.max(1));
        self.resume();
        if down == Boxer::Player {
            self.board.hearts = self.rules.hearts;
            self.pose_player(PlayerPose::Rising, RISING_TICKS);
        } else {
            self.opponent.groggy = count == 1;
            self.pose_opponent(OpponentPose::Rising, RISING_TICKS);
        }
        self.events.push(Event::GotUp(down));
    }

    pub(super) fn end(&mut self, winner: Boxer, method: Method) {
        self.board.phase = Phase::Ended;
        match winner {
            Boxer::Player => self.pose_player(PlayerPose::Victory, 0),
            Boxer::Opponent => self.pose_opponent(OpponentPose::Victory, 0),
        }
        let verdict = Verdict { winner, method };
        self.verdict = Some(verdict);
        self.events.push(Event::Ended(verdict));
    }
}
