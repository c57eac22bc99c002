//! Bots that see only the [`Board`], late, and learn each tell by meeting it.

use super::{Action, Attack, Board, Bout, Input, OpponentPose as Pose, Phase, PlayerPose};
use crate::dice::Dice;
use crate::named::named_enum;

named_enum! {
    Skill { Novice = "novice", Average = "average", Expert = "expert", Masher = "masher" }
}

impl Skill {
    pub fn reaction_ticks(self) -> i64 {
        match self {
            Self::Novice => 24,
            Self::Average => 19,
            Self::Expert | Self::Masher => 15,
        }
    }

    /// The share of defences that it picks at random.
    pub fn error_rate(self) -> f64 {
        match self {
            Self::Novice => 0.4,
            Self::Average => 0.22,
            Self::Expert => 0.03,
            Self::Masher => 1.0,
        }
    }
}

/// Longer than the slowest reaction.
const MEMORY: usize = 32;
/// It aims to start a defence this long before the blow.
const LEAD_TICKS: i64 = 11;
const PUNCH_TICKS: i64 = 17;

/// What it has learnt about one tell.
#[derive(Clone, Copy, Default)]
struct Lesson {
    wind_up: Option<i64>,
    /// Into [`Attack::DEFENCES`]: the first that has not failed.
    defence: usize,
}

pub struct Bot {
    skill: Skill,
    dice: Dice,
    seen: [Board; MEMORY],
    /// By attack: the first attack with the same tell, which is all that the eye can know.
    looks: Vec<usize>,
    lessons: Vec<Lesson>,
    tell_seen_at: i64,
    defend_at: Option<i64>,
    blocking: bool,
    duck_at: Option<i64>,
    ready_at: i64,
    /// Punches thrown since the opponent missed, while he seems open.
    combo: Option<i64>,
}

impl Bot {
    pub fn new(skill: Skill, bout: &Bout) -> Self {
        let attacks = &bout.profile.attacks;
        let look =
            |attack: &Attack| attacks.iter().position(|other| other.tell_pose == attack.tell_pose);
        Self {
            skill,
            dice: Dice::new(!bout.seed()),
            seen: [bout.board; MEMORY],
            looks: attacks.iter().filter_map(look).collect(),
            lessons: vec![Lesson::default(); attacks.len()],
            tell_seen_at: 0,
            defend_at: None,
            blocking: false,
            duck_at: None,
            ready_at: 0,
            combo: None,
        }
    }

    /// Call before each tick.
    pub fn act(&mut self, bout: &mut Bout) {
        let now = bout.ticks;
        self.seen[now as usize % MEMORY] = bout.board;
        match bout.board.phase {
            Phase::Interval => return take_a_rest(bout),
            _ if self.skill == Skill::Masher => return self.mash(bout),
            _ => {}
        }
        let late = now - self.skill.reaction_ticks();
        let [before, seen] =
            [late - 1, late].map(|tick| self.seen[tick.rem_euclid(MEMORY as i64) as usize]);
        if seen.opponent_pose != before.opponent_pose {
            self.notice(&before, &seen, bout);
        }
        if self.duck_at.take_if(|at| *at <= now).is_some() {
            tap(bout, Action::Block);
        }
        let glint = seen.imminent && seen.opponent_pose == Pose::Tell;
        if self.defend_at.take_if(|at| *at <= now || glint).is_some() {
            self.defend(self.looks[seen.attack], bout);
        } else if now >= self.ready_at {
            self.take_initiative(&seen, bout);
        }
    }

    fn notice(&mut self, before: &Board, seen: &Board, bout: &mut Bout) {
        let now = bout.ticks;
        if self.blocking && !matches!(seen.opponent_pose, Pose::Tell | Pose::Strike) {
            self.blocking = false;
            bout.input(Input::Release(Action::Block));
        }
        match seen.opponent_pose {
            Pose::Tell => {
                let slip = (self.skill.error_rate() * 25.0) as i64;
                let began = now - self.skill.reaction_ticks() + self.dice.whole(-slip, slip);
                let wind_up = self.lessons[self.looks[seen.attack]].wind_up;
                self.defend_at = Some(wind_up.map_or(i64::MAX, |ticks| began + ticks - LEAD_TICKS));
                (self.tell_seen_at, self.combo) = (now, None);
            }
            Pose::Strike => {
                let lesson = &mut self.lessons[self.looks[seen.attack]];
                let hit = matches!(seen.player_pose, PlayerPose::Hit | PlayerPose::Down);
                if hit && before.player_pose == Attack::DEFENCES[lesson.defence] {
                    lesson.defence = (lesson.defence + 1) % Attack::DEFENCES.len();
                }
                lesson.wind_up = Some(now - self.tell_seen_at);
                self.defend_at = None;
                // A practised player starts the counter on seeing the miss, not the startled face.
                if seen.player_pose.is_evasion() && !self.dice.chance(self.skill.error_rate()) {
                    (self.combo, self.ready_at) = (Some(0), now);
                }
            }
            Pose::Startled | Pose::Tired if self.combo.is_none() => {
                (self.combo, self.ready_at) = (Some(0), now);
            }
            Pose::Startled | Pose::Tired | Pose::HitHigh | Pose::HitLow => {}
            _ => {
                self.defend_at = None;
                if self.combo.take().is_some() {
                    self.ready_at = now + 60;
                }
            }
        }
    }

    fn defend(&mut self, look: usize, bout: &mut Bout) {
        let known = Attack::DEFENCES[self.lessons[look].defence];
        let slipped = self.dice.chance(self.skill.error_rate());
        let guesses =
            [PlayerPose::Idle, PlayerPose::Idle, PlayerPose::DodgeLeft, PlayerPose::DodgeRight];
        match if slipped { self.dice.pick(&guesses) } else { known } {
            PlayerPose::DodgeLeft => tap(bout, Action::DodgeLeft),
            PlayerPose::DodgeRight => tap(bout, Action::DodgeRight),
            PlayerPose::Duck => {
                tap(bout, Action::Block);
                self.duck_at = Some(bout.ticks + 6);
            }
            PlayerPose::Block => {
                self.blocking = true;
                bout.input(Input::Press(Action::Block));
            }
            _ => {}
        }
    }

    fn take_initiative(&mut self, seen: &Board, bout: &mut Bout) {
        let guarding = matches!(seen.opponent_pose, Pose::GuardHigh | Pose::GuardLow);
        let pause = if seen.player_pose == PlayerPose::Down {
            tap(bout, Action::LeftPunch);
            self.skill.reaction_ticks() + 8
        } else if let Some(thrown) = &mut self.combo {
            *thrown += 1;
            let finisher = seen.stars > 0 && *thrown > 1;
            punch(bout, if finisher { Action::Uppercut } else { Action::LeftPunch }, true);
            PUNCH_TICKS + if finisher { 20 } else { 0 }
        } else if guarding && seen.phase == Phase::Fighting {
            punch(bout, Action::LeftPunch, seen.opponent_pose == Pose::GuardLow);
            self.dice.whole(50, 110) * if seen.hearts > 5 { 1 } else { 3 }
        } else {
            0
        };
        self.ready_at = bout.ticks + pause;
    }

    /// About eight presses a second, mostly punches.
    fn mash(&mut self, bout: &mut Bout) {
        use Action::{Block, DodgeLeft, DodgeRight, LeftPunch, RightPunch, Uppercut};
        if bout.ticks >= self.ready_at {
            self.ready_at = bout.ticks + self.dice.whole(5, 10);
            let keys = [
                LeftPunch, LeftPunch, LeftPunch, RightPunch, RightPunch, RightPunch, Uppercut,
                DodgeLeft, DodgeRight, Block,
            ];
            punch(bout, self.dice.pick(&keys), self.dice.chance(0.5));
        }
    }
}

fn take_a_rest(bout: &mut Bout) {
    if !bout.is_busy() {
        bout.input(Input::Press(Action::Coach));
    }
    if !bout.is_busy() {
        bout.input(Input::Release(Action::Coach));
        bout.input(Input::NextRound);
    }
}

fn tap(bout: &mut Bout, action: Action) {
    bout.input(Input::Press(action));
    bout.input(Input::Release(action));
}

fn punch(bout: &mut Bout, action: Action, high: bool) {
    if high {
        bout.input(Input::Press(Action::AimHigh));
    }
    tap(bout, action);
    if high {
        bout.input(Input::Release(Action::AimHigh));
    }
}
