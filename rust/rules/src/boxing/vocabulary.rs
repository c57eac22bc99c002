use crate::kit::{Named, named_enum};

named_enum! {
    Action {
        DodgeLeft = "dodge_left", DodgeRight = "dodge_right", Block = "block",
        LeftPunch = "left_punch", RightPunch = "right_punch", AimHigh = "aim_high",
        Uppercut = "uppercut", Coach = "coach",
    }
}

named_enum! {
    Phase {
        Ready = "ready", Fighting = "fighting", Count = "count", Interval = "interval",
        Ended = "ended",
    }
}

named_enum! { Boxer { Player = "player", Opponent = "opponent" } }

named_enum! { Method { Knockout = "ko", Technical = "tko", Decision = "decision" } }

named_enum! {
    /// Which punches cut a wind-up short.
    Interrupt { Any = "any", High = "high", Low = "low", Never = "never" }
}

named_enum! {
    /// What a wind-up leads to.
    AttackKind { Blow = "blow", Feint = "feint", Charge = "charge", Taunt = "taunt" }
}

named_enum! {
    SecretPunch {
        None = "none", LeftBody = "left_body", RightBody = "right_body", LeftFace = "left_face",
        RightFace = "right_face", Uppercut = "uppercut",
    }
}

named_enum! {
    /// Why a blow was not avoided.
    Miss { TooLate = "too_late", TooEarly = "too_early", WrongWay = "wrong_way" }
}

named_enum! {
    /// What points are given for.
    Feat { Punch = "punches", Effective = "effective_punches", Uppercut = "uppercuts", Knockdown = "knockdowns" }
}

named_enum! { Habit { Side = "side", Beat = "beat" } }

named_enum! {
    PlayerPose {
        Idle = "idle", DodgeLeft = "dodge_left", DodgeRight = "dodge_right", Block = "block",
        Duck = "duck", LeftBody = "left_body", RightBody = "right_body", LeftFace = "left_face",
        RightFace = "right_face", Uppercut = "uppercut", Hit = "hit", Tired = "tired",
        Down = "down", Rising = "rising", Victory = "victory",
    }
}

named_enum! {
    OpponentPose {
        GuardHigh = "guard_high", GuardLow = "guard_low", BlockHigh = "block_high",
        BlockLow = "block_low", Dodge = "dodge", Tell = "tell", Strike = "strike",
        HitHigh = "hit_high", HitLow = "hit_low", Startled = "startled", Tired = "tired",
        Down = "down", Rising = "rising", Victory = "victory",
    }
}

impl Boxer {
    pub fn other(self) -> Self {
        if self == Self::Player { Self::Opponent } else { Self::Player }
    }
}

impl SecretPunch {
    pub fn pose(self) -> Option<PlayerPose> {
        PlayerPose::from_name(self.name())
    }
}

impl PlayerPose {
    pub fn is_high_punch(self) -> bool {
        matches!(self, Self::LeftFace | Self::RightFace | Self::Uppercut)
    }

    pub fn is_evasion(self) -> bool {
        matches!(self, Self::DodgeLeft | Self::DodgeRight | Self::Duck)
    }
}

/// Everything that reaches a match from outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Action),
    Release(Action),
    NextRound,
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Verdict {
    pub winner: Boxer,
    pub method: Method,
}

/// Moments. Values that last are on the [`Board`](super::Board). Attacks go by index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    RoundStarted(i64),
    RoundEnded(i64),
    PunchThrown(PlayerPose),
    PunchLanded { punch: PlayerPose, damage: i64, effective: bool },
    PunchStopped { dodged: bool },
    StarEarned,
    AttackStarted(usize),
    AttackImminent(usize),
    AttackLanded { attack: usize, damage: i64 },
    AttackAvoided { attack: usize, defence: PlayerPose },
    DefenceFailed { attack: usize, miss: Miss },
    HabitPunished(Habit),
    ChargeStopped(usize),
    SecretFound(usize),
    KnockedDown(Boxer),
    GotUp(Boxer),
    Ended(Verdict),
}
