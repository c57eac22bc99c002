//! One move of an opponent, as data. `BoxerAttack` documents each field.

use super::{AttackKind, Interrupt, PlayerPose, SecretPunch};
use crate::kit::ticks;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// The names of an attack's animations.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    #[default("tell_jab")]
    pub tell: String,
    /// Empty keeps the tell.
    #[serde(default)]
    pub swing: String,
    #[default("jab")]
    pub strike: String,
}

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
#[serde(default)]
pub struct Attack {
    #[default("jab")]
    pub name: String,
    /// Looks decide no match, so replays leave them out.
    #[serde(skip)]
    pub looks: Looks,
    #[default(AttackKind::Blow)]
    pub kind: AttackKind,
    #[default(0.7)]
    pub wind_up: f64,
    pub hold: f64,
    pub swing: f64,
    #[default(0.37)]
    pub flash: f64,
    #[default(10)]
    pub damage: i64,
    #[default(1)]
    pub hits: i64,
    #[default(0.17)]
    pub hit_gap: f64,
    #[default(true)]
    pub dodge_left: bool,
    #[default(true)]
    pub dodge_right: bool,
    #[default(true)]
    pub duck: bool,
    #[default(true)]
    pub block: bool,
    pub block_damage: i64,
    pub dodge_grace: f64,
    #[default(0.3)]
    pub charge_window: f64,
    #[default(Interrupt::Any)]
    pub interrupt: Interrupt,
    #[default(1.2)]
    pub opening: f64,
    #[default(4)]
    pub opening_hits: i64,
    pub opens_when_blocked: bool,
    #[default(SecretPunch::None)]
    pub secret_punch: SecretPunch,
    #[default(0.1)]
    pub secret_window: f64,
}

impl Attack {
    pub const DEFENCES: [PlayerPose; 4] =
        [PlayerPose::DodgeLeft, PlayerPose::DodgeRight, PlayerPose::Duck, PlayerPose::Block];

    pub fn is_avoided_by(&self, pose: PlayerPose) -> bool {
        let works = [self.dodge_left, self.dodge_right, self.duck, self.block];
        Self::DEFENCES.into_iter().zip(works).any(|(defence, works)| works && defence == pose)
    }

    /// Whether a player who stands still comes to no harm.
    pub fn is_bluff(&self) -> bool {
        matches!(self.kind, AttackKind::Feint | AttackKind::Taunt)
    }

    pub fn can_be_evaded(&self) -> bool {
        !self.is_bluff() && (self.dodge_left || self.dodge_right || self.duck)
    }

    /// The animations that it can show.
    pub fn poses(&self) -> Vec<&str> {
        let mut poses = vec![self.looks.tell.as_str()];
        if self.kind != AttackKind::Taunt {
            poses.extend(self.swing_pose());
            poses.push(&self.looks.strike);
        }
        poses
    }

    pub fn swing_pose(&self) -> Option<&str> {
        Some(self.looks.swing.as_str()).filter(|pose| !pose.is_empty())
    }

    pub fn wind_up_ticks(&self, speed: f64) -> i64 {
        ticks(self.wind_up / speed).max(1)
    }
}
