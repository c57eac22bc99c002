//! One move of an opponent, as data. `BoxerAttack` documents each field.

use super::{AttackKind, Interrupt, PlayerPose, SecretPunch};
use crate::kit::time::ticks;
use serde::{Deserialize, Serialize};

/// The names of an attack's animations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    pub tell: String,
    /// Empty keeps the tell.
    #[serde(default)]
    pub swing: String,
    pub strike: String,
}

impl Default for Looks {
    fn default() -> Self {
        Self { tell: "tell_jab".into(), swing: String::new(), strike: "jab".into() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Attack {
    pub name: String,
    /// Looks decide no match, so replays leave them out.
    #[serde(skip)]
    pub looks: Looks,
    pub kind: AttackKind,
    pub wind_up: f64,
    pub hold: f64,
    pub swing: f64,
    pub flash: f64,
    pub damage: i64,
    pub hits: i64,
    pub hit_gap: f64,
    pub dodge_left: bool,
    pub dodge_right: bool,
    pub duck: bool,
    pub block: bool,
    pub block_damage: i64,
    pub dodge_grace: f64,
    pub charge_window: f64,
    pub interrupt: Interrupt,
    pub opening: f64,
    pub opening_hits: i64,
    pub opens_when_blocked: bool,
    pub secret_punch: SecretPunch,
    pub secret_window: f64,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            name: "jab".into(),
            looks: Looks::default(),
            kind: AttackKind::Blow,
            wind_up: 0.7,
            hold: 0.0,
            swing: 0.0,
            flash: 0.37,
            damage: 10,
            hits: 1,
            hit_gap: 0.17,
            dodge_left: true,
            dodge_right: true,
            duck: true,
            block: true,
            block_damage: 0,
            dodge_grace: 0.0,
            charge_window: 0.3,
            interrupt: Interrupt::Any,
            opening: 1.2,
            opening_hits: 4,
            opens_when_blocked: false,
            secret_punch: SecretPunch::None,
            secret_window: 0.1,
        }
    }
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
