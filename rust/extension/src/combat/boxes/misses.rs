//! For the Debugger's Combat tab: why a hitbox deals nothing to what it overlaps. The engine tells a box
//! only of what its mask meets, so this asks for all layers.

use super::hitbox_data::HitboxData;
use super::{HurtboxData, area};
use crate::combat::creature::{belongs, is_physics_body};
use crate::combat::debugger::{self, Row, Subject, layer_names, seconds};
use crate::combat::space::world::roster;
use crate::combat::{PendingHit, StatsHandle};
use crate::kit::{Shared, prelude::*};
use arcade_rules::combat::{Mark, Refusal};
use arcade_rules::kit::TICK;
use std::collections::BTreeMap;

/// In one frame. In a crowd they take turns, and a new swing goes first.
const MOST_QUERIES: usize = 64;
/// A target that stays in a swing for less than this expects no second hit.
const LINGERING_FRAMES: u64 = 30;

#[derive(Default)]
pub struct MissFinder {
    frame: u64,
    boxes: BTreeMap<InstanceId, Watched>,
}

#[derive(Default)]
struct Watched {
    looked_at: u64,
    swing: u64,
    has_been_open: bool,
    overlaps: BTreeMap<InstanceId, Overlap>,
}

#[derive(Clone)]
struct Overlap {
    since: u64,
    /// It began after its creature was struck, so a hit was to be expected at once.
    is_second: bool,
    told: Option<Miss>,
}

#[derive(Clone, Copy, PartialEq)]
enum Miss {
    NoHurtbox,
    NoStats,
    NotMonitorable,
    Mask,
    SwitchedOff,
    NoHit,
    DeadAttacker,
    Blocked,
    Struck,
    Spent,
}

/// A hitbox and one thing that it overlaps.
struct Pair<'a> {
    hitbox: &'a Shared<HitboxData>,
    node: &'a Gd<Node>,
    other: Gd<Node>,
    target: Option<StatsHandle>,
}

impl MissFinder {
    /// In each physics frame, before the hitboxes strike.
    pub fn look(&mut self) {
        self.frame += 1;
        let mut before = std::mem::take(&mut self.boxes);
        let mut due = Vec::new();
        for hitbox in Shared::<HitboxData>::all() {
            let (is_in_play, is_active, has_ability, swing) = hitbox.with(|data| {
                (data.is_in_play, data.strikes.can_strike(), data.has_ability, data.strikes.swing())
            });
            let mut watched = before.remove(&hitbox.id()).unwrap_or_default();
            if std::mem::replace(&mut watched.swing, swing) != swing {
                watched =
                    Watched { swing, has_been_open: watched.has_been_open, ..Watched::default() };
            }
            if is_in_play && (is_active || !(has_ability || watched.has_been_open)) {
                due.push((watched.looked_at, hitbox.clone(), is_active));
            }
            self.boxes.insert(hitbox.id(), watched);
        }
        due.sort_by_key(|(looked_at, ..)| *looked_at);
        for (_, hitbox, is_active) in due.into_iter().take(MOST_QUERIES) {
            let is_open = is_active && !area::is_shut_by_id(hitbox.id());
            self.boxes.entry(hitbox.id()).or_default().look(&hitbox, is_open, self.frame);
        }
    }
}

impl Watched {
    fn look(&mut self, hitbox: &Shared<HitboxData>, is_open: bool, frame: u64) {
        let before = std::mem::take(&mut self.overlaps);
        let was_seen = std::mem::replace(&mut self.looked_at, frame) + 1 == frame && frame > 1;
        self.has_been_open |= is_open;
        let Ok(node) = Gd::<Node>::try_from_instance_id(hitbox.id()) else { return };
        // A sword between its swings is meant to be shut.
        if !is_open && self.has_been_open {
            return;
        }
        for id in area::query_all_overlaps(hitbox.id()) {
            let Some(pair) = Pair::of(hitbox, &node, id) else { continue };
            let miss = pair.miss(is_open);
            let is_second = was_seen && miss == Some(Miss::Struck);
            let new = Overlap { since: frame, is_second, told: None };
            let overlap =
                self.overlaps.entry(id).or_insert(before.get(&id).cloned().unwrap_or(new));
            let lingers = frame >= overlap.since + LINGERING_FRAMES && !pair.repeats();
            let miss = miss.filter(|miss| *miss != Miss::Struck || overlap.is_second || lingers);
            if let Some(miss) = miss.filter(|_| miss != overlap.told) {
                overlap.told = Some(miss);
                debugger::note_miss(pair.row(miss));
            }
            overlap.is_second = false;
        }
    }
}

impl<'a> Pair<'a> {
    /// None for what nobody expects it to hit: a wall, its own creature or the dead.
    fn of(hitbox: &'a Shared<HitboxData>, node: &'a Gd<Node>, id: InstanceId) -> Option<Self> {
        let other = Gd::<Node>::try_from_instance_id(id).ok()?;
        let target = match Shared::<HurtboxData>::find(id) {
            Some(hurtbox) => hurtbox.with(|data| data.stats).and_then(StatsHandle::find),
            None if is_physics_body(&other) => {
                Some(StatsHandle::of_source(id).filter(|stats| !roster::has_any(stats.id()))?)
            }
            None => return None,
        };
        let attacker = hitbox.with(|data| data.attacker.link.id());
        let mut parts = target.iter().map(StatsHandle::id).chain([id]);
        let is_own = attacker.is_some_and(|attacker| parts.any(|part| belongs(part, attacker)));
        let is_out_of_play =
            |stats: &StatsHandle| stats.read(|stats| stats.health.is_dead() || stats.is_replica);
        (!is_own && !target.as_ref().is_some_and(is_out_of_play)).then_some(Self {
            hitbox,
            node,
            other,
            target,
        })
    }

    /// None if the hit reaches the target, who then tells of it.
    fn miss(&self, is_open: bool) -> Option<Miss> {
        let Some(target) = &self.target else { return Some(Miss::NoStats) };
        let unmet = match () {
            _ if is_physics_body(&self.other) => Some(Miss::NoHurtbox),
            _ if self.mask() & self.layers() == 0 => Some(Miss::Mask),
            _ if !self.other.get("monitorable").booleanize() => Some(Miss::NotMonitorable),
            _ => (!is_open).then_some(Miss::SwitchedOff),
        };
        if unmet.is_some() {
            // Masks often keep friends apart on purpose.
            return unmet.filter(|_| !self.spares(target));
        }
        let (hitbox, target) = (self.hitbox.id(), target.id());
        self.hitbox.with(|data| match () {
            _ if !data.is_armed() => Some(Miss::NoHit),
            _ if data.attacker.dead_bearer(hitbox).is_some() => Some(Miss::DeadAttacker),
            _ if data.attacker.has_any(&data.blocked_by) => Some(Miss::Blocked),
            _ if data.strikes.may_strike(target) => None,
            _ if data.strikes.mark(target).is_some() => Some(Miss::Struck),
            _ => Some(Miss::Spent),
        })
    }

    fn spares(&self, target: &StatsHandle) -> bool {
        let hit: Option<PendingHit> = self.hitbox.with(|data| data.armed_hit());
        hit.is_some_and(|hit| target.refusal(&hit) == Some(Refusal::Team))
    }

    fn repeats(&self) -> bool {
        self.hitbox.with(|data| data.strikes.repeats())
    }

    fn mask(&self) -> u32 {
        self.node.get("collision_mask").to()
    }

    fn layers(&self) -> u32 {
        self.other.get("collision_layer").to()
    }

    fn row(&self, miss: Miss) -> Row {
        let source = self.hitbox.with(|data| data.attacker.link.id());
        let other = Subject::node(Some(self.other.instance_id()));
        Row {
            attacker: Subject::attacker(source.and_then(StatsHandle::of_source).as_ref(), source),
            means: Subject::node(Some(self.hitbox.id())),
            target: self.target.as_ref().map_or(other, Subject::creature),
            text: self.explain(miss),
        }
    }

    fn explain(&self, miss: Miss) -> String {
        match miss {
            Miss::NoHurtbox => "it touches the body, which has no hurtbox in play".into(),
            Miss::NoStats => "the hurtbox has no Stats".into(),
            Miss::NotMonitorable => {
                "the shapes overlap, but the hurtbox has Monitorable off".into()
            }
            Miss::Mask => format!(
                "the shapes overlap, but the mask lacks the layer: the Mask has {}, and the hurtbox is on {}",
                layer_names(self.mask()),
                layer_names(self.layers())
            ),
            Miss::SwitchedOff => format!("the hitbox has not been on yet: {}", self.switch()),
            Miss::NoHit => "the hitbox has no Hit".into(),
            Miss::DeadAttacker => "its attacker is dead".into(),
            Miss::Blocked => "its attacker has a tag that is in Blocked By".into(),
            Miss::Struck => self.explain_wait(),
            Miss::Spent => {
                let most = self.hitbox.with(|data| data.strikes.max_targets);
                format!("the hitbox has struck its Max Targets of {most}")
            }
        }
    }

    fn switch(&self) -> &'static str {
        match ["active", "monitoring"].map(|switch| self.node.get(switch).booleanize()) {
            [false, _] => "Active is off",
            [_, false] => "Monitoring is off",
            _ => "its shape is disabled",
        }
    }

    fn explain_wait(&self) -> String {
        let target = self.target.as_ref().map(StatsHandle::id);
        match target.and_then(|target| self.hitbox.with(|data| data.strikes.mark(target))) {
            Some(Mark::Struck(ticks @ 1..)) => {
                format!("already hit; it repeats in {}", seconds(ticks as f64 * TICK))
            }
            _ => "already hit in this swing; Repeat Seconds is 0".into(),
        }
    }
}
