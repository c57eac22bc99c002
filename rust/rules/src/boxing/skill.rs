//! The lab's bots, by name.

use super::PlayerPose;
use crate::kit::named_enum;

named_enum! {
    Skill {
        Novice = "novice", Average = "average", Expert = "expert", Masher = "masher",
        Rhythm = "rhythm", LeftOnly = "left_only", RightOnly = "right_only",
        DuckOnly = "duck_only", Insider = "insider", Headgear = "headgear",
        BlockOnly = "block_only", NoDefence = "no_defence", JabsOnly = "jabs_only",
        TauntsOnly = "taunts_only", TellsOnly = "tells_only",
    }
}

impl Skill {
    pub fn reaction_ticks(self) -> i64 {
        match self {
            Self::Novice | Self::Headgear => 24,
            Self::Average => 19,
            _ => 15,
        }
    }

    /// The share of defences that it picks at random.
    pub fn error_rate(self) -> f64 {
        match self {
            Self::Novice | Self::Headgear => 0.4,
            Self::Average => 0.22,
            _ => 0.03,
        }
    }

    /// The one defence of a bot that otherwise plays as the expert does.
    pub fn only_defence(self) -> Option<PlayerPose> {
        match self {
            Self::LeftOnly => Some(PlayerPose::DodgeLeft),
            Self::RightOnly => Some(PlayerPose::DodgeRight),
            Self::DuckOnly => Some(PlayerPose::Duck),
            Self::BlockOnly => Some(PlayerPose::Block),
            Self::NoDefence => Some(PlayerPose::Idle),
            _ => None,
        }
    }
}
