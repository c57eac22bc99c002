//! How something that acts on stats from afar, as plants do, learns of them. Stats know no more of
//! it than this trait.

use super::CombatStats;
use super::gauges::{Gauges, SharedGauges};
use crate::kit::{self, prelude::*};
use arcade_rules::stats::{Presence, Wound};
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
    /// A loss is a lasting wound.
    pub fn change_health(&self, change: i64) {
        let apply = |gauges: &mut Gauges, out| {
            if change > 0 {
                gauges.recover(|health| health.heal(change), out);
            } else {
                gauges.suffer(-change, Wound::Lasting, None, false, out);
            }
        };
        let mut gauges = self.gauges.lock();
        if gauges.vitals.health.value() + change > 0 {
            return apply(&mut gauges, Outbox::of(&self.node));
        }
        // Only a death changes more of the node than its health.
        drop(gauges);
        kit::edit(&mut self.node.clone(), |stats, out| apply(&mut stats.gauges(), out));
    }

    pub fn kill(&self) {
        kit::edit(&mut self.node.clone(), |stats, _| stats.gauges().vitals.health.kill());
    }
}
