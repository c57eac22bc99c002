//! Bots that see the [`Board`] late, and learn each tell by meeting it. Once they have met one they
//! are told what a player would make of its picture: its kind, and the way that its swing goes.

use super::hands::{Plays, punch, tap, throw};
use super::{
    Action, Attack, AttackKind, Board, Bout, Input, Interrupt, OpponentPose as Pose, Phase,
    PlayerPose, SecretPunch, Skill,
};
use crate::kit::{Dice, ticks};

/// Longer than the slowest reaction.
const MEMORY: usize = 32;
/// It aims to start a defence this long before the blow.
const LEAD_TICKS: i64 = 11;
const PUNCH_TICKS: i64 = 17;

/// What it has learnt about one tell.
#[derive(Clone, Copy, Default)]
struct Lesson {
    wind_up: Option<i64>,
    /// How long its swing shows.
    swing: i64,
    /// It knows a feint, a taunt or a charge for what it is once it has met it.
    kind: AttackKind,
    /// Into [`Attack::DEFENCES`]: the first that has not failed.
    defence: usize,
}

/// What it means to do about the attack that is coming.
#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Defend,
    /// To land this many ticks before the blow.
    Punch(PlayerPose, i64),
}

pub struct Bot {
    skill: Skill,
    dice: Dice,
    seen: [Board; MEMORY],
    /// By attack: the first attack with the same tell, which is all that the eye can know.
    looks: Vec<usize>,
    lessons: Vec<Lesson>,
    tell_seen_at: i64,
    swing_seen_at: Option<i64>,
    reply: Reply,
    reply_at: Option<i64>,
    blocking: bool,
    duck_at: Option<i64>,
    ready_at: i64,
    /// Punches thrown since the opponent missed, while he seems open.
    combo: Option<i64>,
    /// For a secret uppercut.
    stars_kept: i64,
}

impl Plays for Bot {
    fn watch(&mut self, bout: &Bout) {
        self.seen[bout.ticks as usize % MEMORY] = bout.board;
    }

    fn act(&mut self, bout: &mut Bout) {
        let now = bout.ticks;
        let late = now - self.skill.reaction_ticks();
        let [before, seen] =
            [late - 1, late].map(|tick| self.seen[tick.rem_euclid(MEMORY as i64) as usize]);
        if seen.opponent_pose != before.opponent_pose {
            self.notice(&before, &seen, bout);
        }
        if seen.swinging && !before.swinging {
            self.notice_swing(&seen, bout);
        }
        if self.duck_at.take_if(|at| *at <= now).is_some() {
            tap(bout, Action::Block);
        }
        let flash = seen.imminent && self.reply == Reply::Defend;
        if self.reply_at.take_if(|at| *at <= now || flash).is_some() {
            self.make_reply(self.looks[seen.attack], bout);
        } else if now >= self.ready_at {
            self.take_initiative(&seen, bout);
        }
    }
}

impl Bot {
    pub fn new(skill: Skill, bout: &Bout) -> Self {
        let attacks = &bout.profile.attacks;
        let look = |attack: &Attack| {
            attacks.iter().position(|other| other.looks.tell == attack.looks.tell)
        };
        let needs_star = |attack: &Attack| attack.secret_punch == SecretPunch::Uppercut;
        Self {
            skill,
            dice: Dice::new(!bout.seed()),
            seen: [bout.board; MEMORY],
            looks: attacks.iter().filter_map(look).collect(),
            lessons: vec![Lesson::default(); attacks.len()],
            tell_seen_at: 0,
            swing_seen_at: None,
            reply: Reply::Defend,
            reply_at: None,
            blocking: false,
            duck_at: None,
            ready_at: 0,
            combo: None,
            stars_kept: i64::from(skill == Skill::Insider && attacks.iter().any(needs_star)),
        }
    }

    fn notice(&mut self, before: &Board, seen: &Board, bout: &mut Bout) {
        let now = bout.ticks;
        if self.blocking && !matches!(seen.opponent_pose, Pose::Tell | Pose::Strike) {
            self.blocking = false;
            bout.input(Input::Release(Action::Block));
        }
        if before.opponent_pose == Pose::Tell {
            self.learn(before, seen, bout);
        }
        match seen.opponent_pose {
            Pose::Tell => self.notice_tell(seen, bout),
            Pose::Strike => {
                self.reply_at = None;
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
                self.reply_at = None;
                if self.combo.take().is_some() {
                    self.ready_at = now + 60;
                }
            }
        }
    }

    fn learn(&mut self, before: &Board, seen: &Board, bout: &Bout) {
        let attack = &bout.profile.attacks[before.attack];
        let lesson = &mut self.lessons[self.looks[before.attack]];
        let has_struck = seen.opponent_pose == Pose::Strike;
        let is_guarding = matches!(seen.opponent_pose, Pose::GuardHigh | Pose::GuardLow);
        let ran_its_course = if attack.is_bluff() { is_guarding } else { has_struck };
        lesson.kind = attack.kind;
        if !ran_its_course {
            return;
        }
        lesson.wind_up = Some(bout.ticks - self.tell_seen_at);
        if let Some(swing_seen_at) = self.swing_seen_at {
            // A swing shows which way the blow goes.
            let avoids = |defence: &PlayerPose| attack.is_avoided_by(*defence);
            lesson.defence = Attack::DEFENCES.iter().position(avoids).unwrap_or(0);
            lesson.swing = bout.ticks - swing_seen_at;
            return;
        }
        let was_hit = matches!(seen.player_pose, PlayerPose::Hit | PlayerPose::Down);
        if was_hit && before.player_pose == Attack::DEFENCES[lesson.defence] {
            lesson.defence = (lesson.defence + 1) % Attack::DEFENCES.len();
        }
    }

    fn notice_tell(&mut self, seen: &Board, bout: &Bout) {
        let now = bout.ticks;
        let began = self.guess_beginning(now);
        let attack = &bout.profile.attacks[seen.attack];
        let mut lesson = self.lessons[self.looks[seen.attack]];
        self.tell_seen_at = now;
        self.swing_seen_at = None;
        self.combo = None;
        self.reply = Reply::Defend;
        self.reply_at = None;
        let tries_secret = self.skill == Skill::Insider && !bout.is_secret_spent();
        let secret = attack.secret_punch.pose().filter(|_| tries_secret);
        if let Some(punch) = secret.filter(|punch| *punch != PlayerPose::Uppercut || seen.stars > 0)
        {
            self.reply = Reply::Punch(punch, ticks(attack.secret_window) / 2);
            lesson.wind_up.get_or_insert(attack.wind_up_ticks(1.0));
        } else if lesson.kind == AttackKind::Charge && self.skill != Skill::JabsOnly {
            self.reply = Reply::Punch(PlayerPose::LeftBody, ticks(attack.charge_window) / 2);
        } else if lesson.kind == AttackKind::Feint {
            let is_fooled = self.dice.chance(self.skill.error_rate());
            self.reply_at = is_fooled.then_some(now);
            return;
        } else if lesson.kind == AttackKind::Taunt {
            if self.skill == Skill::JabsOnly {
                return;
            }
            let low = attack.interrupt == Interrupt::Low;
            self.reply =
                Reply::Punch(if low { PlayerPose::LeftBody } else { PlayerPose::LeftFace }, 0);
            self.reply_at = Some(now);
            return;
        }
        let wind_up = lesson.wind_up.filter(|_| !self.goes_by_swing(&lesson));
        self.reply_at = Some(wind_up.map_or(i64::MAX, |ticks| began + ticks - self.lead(bout)));
    }

    fn notice_swing(&mut self, seen: &Board, bout: &Bout) {
        let now = bout.ticks;
        let lesson = self.lessons[self.looks[seen.attack]];
        self.swing_seen_at = Some(now);
        if self.reply_at.is_none() {
            return;
        }
        if lesson.wind_up.is_none() {
            self.reply_at = Some(now);
        } else if self.goes_by_swing(&lesson) {
            self.reply_at = Some(self.guess_beginning(now) + lesson.swing - self.lead(bout));
        }
    }

    /// A swing that is long enough to react to is a better guide than a tell, which may be held.
    fn goes_by_swing(&self, lesson: &Lesson) -> bool {
        lesson.swing > self.skill.reaction_ticks()
    }

    /// When the pose that it has just seen began.
    fn guess_beginning(&mut self, now: i64) -> i64 {
        let slip = (self.skill.error_rate() * 25.0) as i64;
        now - self.skill.reaction_ticks() + self.dice.whole(-slip, slip)
    }

    fn lead(&self, bout: &Bout) -> i64 {
        match self.reply {
            Reply::Defend => LEAD_TICKS,
            Reply::Punch(punch, before_blow) => before_blow + bout.punch(punch).1,
        }
    }

    fn make_reply(&mut self, look: usize, bout: &mut Bout) {
        match self.reply {
            Reply::Defend => self.defend(look, bout),
            Reply::Punch(..) if self.dice.chance(self.skill.error_rate()) => {}
            Reply::Punch(punch, _) => throw(bout, punch),
        }
    }

    fn defend(&mut self, look: usize, bout: &mut Bout) {
        let learnt = Attack::DEFENCES[self.lessons[look].defence];
        let known = self.skill.only_defence().unwrap_or(learnt);
        if known == PlayerPose::Idle {
            return;
        }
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
        } else if self.combo.is_some() && self.skill == Skill::JabsOnly {
            0
        } else if let Some(thrown) = &mut self.combo {
            *thrown += 1;
            let finisher = seen.stars > self.stars_kept && *thrown > 1;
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
}
