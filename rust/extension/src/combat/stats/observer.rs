//! How something that acts on stats from afar, as plants do, learns of them. Stats know no more of
//! it than this trait.

use super::{CombatStats, StatsHandle};
use crate::kit::prelude::*;
use arcade_rules::combat::StatsSummary;
use std::sync::OnceLock;

pub trait StatsObserver: Sync {
    /// The stats are in a running game's tree, and are new there or changed.
    fn update(&self, stats: &Gd<CombatStats>, handle: StatsHandle, summary: StatsSummary);

    fn remove(&self, stats: &Gd<Node>);

    /// For the stats' yellow triangle in the editor.
    fn warning(&self, stats: &Node) -> Option<&'static str>;
}

pub(super) static OBSERVER: OnceLock<&dyn StatsObserver> = OnceLock::new();

pub fn set_observer(observer: &'static dyn StatsObserver) {
    OBSERVER.get_or_init(|| observer);
}
