//! How something that acts on stats from afar, as plants do, learns of them. Stats know no more of
//! it than this trait.

use super::CombatStats;
use super::gauges::SharedGauges;
use crate::kit::{self, prelude::*};
use arcade_rules::stats::Presence;
use std::sync::OnceLock;

pub trait Onlooker: Sync {
    /// The stats are in a running game's tree, and are new there or changed.
    fn see(&self, stats: StatsHandle, presence: Presence);

    fn lose(&self, stats: &Gd<Node>);

    /// For the stats' yellow triangle in the editor.
    fn warning(&self, stats: &Node) -> Option<&'static str>;
}

pub(super) static ONLOOKER: OnceLock<&dyn Onlooker> = OnceLock::new();

pub fn set_onlooker(onlooker: &'static dyn Onlooker) {
    ONLOOKER.get_or_init(|| onlooker);
}

/// Valid until the onlooker loses the stats. Its signals wait for the next `flush`.
#[derive(Clone)]
pub struct StatsHandle {
    pub node: Gd<CombatStats>,
    pub(super) gauges: SharedGauges,
}

impl StatsHandle {
    pub fn change_health(&self, change: i64) {
        kit::edit(&mut self.node.clone(), |stats, out| stats.gauges().change_health(change, out));
    }

    /// Far quicker, since only a death changes more of the node than its health. Returns whether it did.
    pub fn change_health_unless_fatal(&self, change: i64) -> bool {
        let mut gauges = self.gauges.lock();
        let survives = gauges.vitals.health.value() + change > 0;
        if survives {
            gauges.change_health(change, Outbox::of(&self.node));
        }
        survives
    }

    pub fn kill(&self) {
        kit::edit(&mut self.node.clone(), |stats, _| stats.gauges().vitals.health.kill());
    }
}
