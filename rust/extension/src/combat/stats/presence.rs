//! How something that acts on stats from afar, as plants do, learns of them. Stats know no more of
//! it than this trait.

use super::{CombatStats, Fighter};
use crate::kit::prelude::*;
use arcade_rules::combat::Presence;
use std::sync::OnceLock;

pub trait Onlooker: Sync {
    /// The stats are in a running game's tree, and are new there or changed.
    fn see(&self, stats: &Gd<CombatStats>, fighter: Fighter, presence: Presence);

    fn lose(&self, stats: &Gd<Node>);

    /// For the stats' yellow triangle in the editor.
    fn warning(&self, stats: &Node) -> Option<&'static str>;
}

pub(super) static ONLOOKER: OnceLock<&dyn Onlooker> = OnceLock::new();

pub fn set_onlooker(onlooker: &'static dyn Onlooker) {
    ONLOOKER.get_or_init(|| onlooker);
}
