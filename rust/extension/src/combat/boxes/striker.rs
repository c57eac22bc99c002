//! How a hitbox deals the strikes of a rack or a loadout, which are in a higher layer.

use crate::combat::stats::Outcome;
use crate::combat::{Delivery, StatsHandle};
use crate::kit::prelude::*;
use arcade_rules::combat::Move;
use smart_default::SmartDefault;

/// How a strike is made.
#[derive(Clone, SmartDefault)]
pub struct Swing {
    #[default(1.0)]
    pub factor: f64,
    pub made_as: Move,
    #[default(1.0)]
    pub hurtbox_multiplier: f64,
    pub delivery: Delivery,
}

/// Takes the striker's id. None if it has nothing to strike with.
pub type StrikeMethod = fn(InstanceId, &StatsHandle, Swing) -> Option<Outcome>;

pub trait Striker {
    /// A function and no method, since the node must not be borrowed as the target's filter runs.
    fn strike_method(&self) -> StrikeMethod;
}

pub(super) fn method_of(node: Gd<Node>) -> Option<StrikeMethod> {
    Some(node.try_dynify::<dyn Striker>().ok()?.dyn_bind().strike_method())
}
