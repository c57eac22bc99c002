//! What the twin hitboxes share: when an activation begins, and whom it may strike.

use super::area;
use super::attacker::Attacker;
use super::contacts::{Contacts, Target};
use super::hitbox::{CombatHitbox2D, CombatHitbox3D};
use crate::combat::host::Contact;
use crate::combat::{CombatHit, CombatStats, PendingHit, Place, Source, StatsHandle};
use crate::kit::{Activity, Core, Loan, Names, Sealed, Shared, SharedData, Turn, prelude::*};
use arcade_rules::combat::{HitNumbers, Move, Name, PHYSICAL, StoredMark, Strikes, StrikesState};
use godot::classes::Engine;
use godot::classes::object::ConnectFlags;
use smart_default::SmartDefault;
use std::cell::LazyCell;

#[derive(SmartDefault)]
pub struct HitboxData {
    pub hit: Option<Sealed<Gd<CombatHit>>>,
    pub striker: Link<Node>,
    pub made_as: Move,
    #[default(1.0)]
    pub multiplier: f64,
    pub free_when_spent: bool,
    pub blocked_by: Vec<Name>,
    lent_blocked_by: Loan<Vec<Name>>,
    pub strikes: Strikes<InstanceId>,
    pub(super) attacker: Attacker,
    pub(super) contacts: Contacts,
    pub is_in_play: bool,
    /// The ability that has opened it.
    opener: Option<InstanceId>,
    /// One opens and shuts it.
    pub(super) has_ability: bool,
    /// Its bearer is dead, and it waits for a revival.
    is_disarmed: bool,
    /// A hurtbox has left since it last looked.
    has_lost_contact: bool,
    /// The physics frame from which its overlaps are those of where it is now.
    sees_from: Option<u64>,
    left: Option<Departure>,
    /// It has just been reparented, or else reused at once. Only whom it still touches will tell.
    is_back: bool,
    /// A state was set, and the engine has yet to report its overlaps. It asks for them meanwhile, so that it loses no frame.
    is_loaded: bool,
    /// Their targets may be spawned after it.
    loaded_marks: Vec<StoredMark>,
}

/// How it last left play. Of several times in one frame, the first counts.
struct Departure {
    process_frame: u64,
    ancestors: Vec<InstanceId>,
}

impl Departure {
    fn now(hitbox: InstanceId) -> Self {
        let hitbox = Gd::<Node>::try_from_instance_id(hitbox).ok();
        let lineage = std::iter::successors(hitbox, |node| node.get_parent());
        Self {
            process_frame: Engine::singleton().get_process_frames(),
            ancestors: lineage.map(|node| node.instance_id()).collect(),
        }
    }
}

impl SharedData for HitboxData {
    type Owner = Node;
    const TURN: Turn = Turn::Hitboxes;

    fn is_busy(&self) -> bool {
        let may_find_work = || {
            self.is_back
                || self.has_lost_contact
                || self.could_be_shut_unseen()
                || (!self.is_disarmed && self.contacts.have_work(&self.strikes))
        };
        self.is_loaded
            || self.strikes.is_busy()
            || (self.strikes.is_active() && self.is_armed() && may_find_work())
    }

    /// A frame waits for fresh overlaps.
    fn pass(&mut self, seconds: f64, out: Outbox<Node>) {
        let can_see = self.can_see();
        if self.is_loaded {
            self.is_loaded = !can_see;
            let touched =
                if can_see { area::overlaps(out.id) } else { area::query_overlaps(out.id) };
            self.replace_contacts(&touched);
        }
        if can_see || self.is_loaded {
            return self.advance(seconds, out.id);
        }
        let ticks = self.strikes.count_ticks(seconds);
        self.strikes.advance(ticks);
    }
}

impl HitboxData {
    pub fn set_active(&mut self, active: bool) {
        if !active {
            self.strikes.deactivate();
        } else if !self.strikes.is_active() {
            self.wake();
            self.strikes.activate(self.is_in_play);
            self.loaded_marks.clear();
            self.wait_for_physics();
        }
    }

    pub fn activate(&mut self, seconds: f64) {
        self.set_active(false);
        self.set_active(true);
        self.strikes.close_after(seconds);
    }

    /// An activation that is under way goes on.
    pub fn open_for(&mut self, ability: InstanceId) {
        self.opener = Some(ability);
        self.set_active(true);
    }

    /// Abilities may share a box, so this leaves it open if another has opened it.
    pub fn shut_for(&mut self, ability: InstanceId) {
        self.has_ability = true;
        self.opener.take_if(|opener| *opener == ability || !opener.lookup_validity());
        if self.opener.is_none() {
            self.set_active(false);
        }
    }

    /// None for a node that is no hitbox.
    pub fn of(node: &Gd<Node>) -> Option<Shared<Self>> {
        let flat = || Some(Shared::of(&node.clone().try_cast::<CombatHitbox2D>().ok()?));
        let solid = || Some(Shared::of(&node.clone().try_cast::<CombatHitbox3D>().ok()?));
        Shared::find(node.instance_id()).or_else(flat).or_else(solid)
    }

    pub fn is_armed(&self) -> bool {
        self.hit.is_some() || self.striker.is_set()
    }

    pub fn lend_blocked_by(&mut self) -> Sealed<Names> {
        self.lent_blocked_by.lend(&self.blocked_by)
    }

    pub fn take_blocked_by(&mut self, tags: Sealed<Names>) {
        self.blocked_by = self.lent_blocked_by.replace(&tags);
    }

    pub fn settle(&mut self, core: &Core, hitbox: InstanceId) {
        if self.attacker.settle(core) {
            self.wake();
            self.contacts.forget_attacker();
        }
        let was_in_play = self.is_in_play;
        self.is_in_play = matches!(core.activity, Activity::Running | Activity::Paused);
        if self.is_in_play && !was_in_play {
            self.enter_play(hitbox);
        } else if was_in_play && !self.is_in_play {
            self.leave_play(hitbox);
        }
    }

    pub fn touch(&mut self, area: Option<InstanceId>) {
        let Some(hurtbox) = area.and_then(Shared::find) else { return };
        self.strikes.note_open();
        self.contacts.add(hurtbox);
    }

    pub fn let_go(&mut self, area: Option<InstanceId>, hitbox: InstanceId) {
        if area.is_some_and(|area| self.contacts.remove(area)) {
            self.has_lost_contact = true;
            self.notice_if_shut(hitbox);
        }
    }

    /// The engine says nothing as a shape is disabled, but for the contacts that end.
    pub fn notice_if_shut(&mut self, hitbox: InstanceId) {
        self.shut_if_untouched(|| area::is_shut_by_id(hitbox));
    }

    pub fn shut_if_untouched(&mut self, is_shut: impl FnOnce() -> bool) {
        if self.contacts.is_empty() && is_shut() {
            self.strikes.shut();
        }
    }

    /// Looks again at the dead, its bearer too.
    pub fn wake(&mut self) {
        self.is_disarmed = false;
        self.contacts.wake_corpses(&mut self.strikes);
    }

    pub fn state(&self, hitbox: InstanceId) -> StrikesState {
        let node = |id| Gd::try_from_instance_id(id).ok();
        let path_to = |stats| kit::path_between(&node(hitbox)?, &node(stats)?);
        let mut state = self.strikes.state(path_to);
        state.marks.extend(self.loaded_marks.iter().cloned());
        state
    }

    pub fn restore(&mut self, state: StrikesState) {
        self.wake();
        self.strikes.restore(&state);
        self.loaded_marks = state.marks;
        self.left = None;
        self.is_back = false;
        self.has_lost_contact = !self.loaded_marks.is_empty();
        self.wait_for_physics();
        self.is_loaded = self.is_in_play && self.strikes.can_strike();
    }

    fn replace_contacts(&mut self, areas: &[InstanceId]) {
        self.has_lost_contact |= self.contacts.keep_only(areas);
        for area in areas {
            self.touch(Some(*area));
        }
    }

    fn could_be_shut_unseen(&self) -> bool {
        self.contacts.is_empty() && self.strikes.minds_being_shut()
    }

    fn leave_play(&mut self, hitbox: InstanceId) {
        let now = Departure::now(hitbox);
        self.left = self.left.take().filter(|left| left.process_frame == now.process_frame);
        self.left.get_or_insert(now);
        self.strikes.end_look();
    }

    /// A box out of a pool is a new activation. One that is at once under other nodes was reparented.
    fn enter_play(&mut self, hitbox: InstanceId) {
        if let Some(left) = &self.left {
            let now = Departure::now(hitbox);
            self.is_back =
                left.process_frame == now.process_frame && left.ancestors != now.ancestors;
            if !self.is_back {
                self.strikes.start_afresh(|_| false);
            }
        }
        self.is_disarmed = false;
        self.wait_for_physics();
    }

    /// It may just have been moved, and must not hit what it touched before. Overlaps are brought up
    /// to date by the step that ends each physics frame.
    fn wait_for_physics(&mut self) {
        self.sees_from = self.is_in_play.then(|| {
            let engine = Engine::singleton();
            engine.get_physics_frames() + if engine.is_in_physics_frame() { 1 } else { 2 }
        });
    }

    fn can_see(&mut self) -> bool {
        self.sees_from.take_if(|frame| *frame <= Engine::singleton().get_physics_frames());
        self.sees_from.is_none()
    }

    /// Whom to strike now, the first last.
    pub(super) fn find_targets(&mut self, hitbox: InstanceId) -> Vec<Target> {
        if !self.strikes.can_strike() {
            return Vec::new();
        }
        self.strikes.end_look();
        self.refresh_marks(hitbox);
        let mut targets = self.contacts.choose(&self.strikes, self.attacker.link.id());
        if targets.is_empty() {
            return targets;
        }
        self.attacker.read_stats();
        let Some(hit) = self.next_hit(hitbox) else { return Vec::new() };
        targets.retain(|target| {
            !self.strikes.has_refused(target.stats.id()) || target.stats.refusal(&hit).is_none()
        });
        if !targets.is_empty() {
            self.strikes.forget_freed(|stats| StatsHandle::find(stats).is_some());
        }
        if self.strikes.max_targets > 0 {
            let point = |area| Place::of(area).unwrap_or_default().point;
            let centre = point(hitbox);
            // The bits of a positive float sort as it does.
            targets.sort_by_cached_key(|target| {
                point(target.hurtbox).distance_squared_to(centre).to_bits()
            });
        }
        targets.reverse();
        targets
    }

    /// Before any time passes, which their timers would miss.
    pub(super) fn recall_loaded_marks(&mut self, hitbox: InstanceId) {
        for StoredMark { target, mark } in self.loaded_marks.drain(..) {
            let stats = kit::node_at(hitbox, &NodePath::from(&target));
            self.strikes.recall(stats.map(|stats| stats.instance_id()), mark);
        }
    }

    fn refresh_marks(&mut self, hitbox: InstanceId) {
        if self.could_be_shut_unseen() {
            self.notice_if_shut(hitbox);
        }
        for stats in self.contacts.set_corpses_aside(&mut self.strikes) {
            wait_for_revival(stats, hitbox);
        }
        let touched = LazyCell::new(|| self.contacts.awake_stats());
        if std::mem::take(&mut self.is_back) {
            self.strikes.start_afresh(|stats| touched.contains(&stats));
        }
        self.strikes.note_contacts(|stats| touched.contains(&stats));
        self.has_lost_contact = false;
    }

    /// None if it has nothing to deal, is blocked, or is a part of the dead. A striker makes its own
    /// hits, so for one this serves only to learn who would refuse them.
    pub fn next_hit(&mut self, hitbox: InstanceId) -> Option<PendingHit> {
        if let Some(bearer) = self.attacker.dead_bearer(hitbox) {
            self.is_disarmed = true;
            wait_for_revival(bearer, hitbox);
            return None;
        }
        self.lent_blocked_by.take_back(&mut self.blocked_by);
        if self.attacker.has_any(&self.blocked_by) {
            return None;
        }
        self.armed_hit()
    }

    /// For the balance table.
    pub fn as_contact(&self) -> Option<Contact> {
        let mut hit = self.hit.as_ref()?.data().read(Source::Nobody);
        hit.factor = self.multiplier;
        Some(Contact { hit, repeat_seconds: self.strikes.repeat_seconds })
    }

    pub fn armed_hit(&self) -> Option<PendingHit> {
        let source = Source::node(self.attacker.link.get());
        let mut hit = match self.striker.is_set() {
            true => PendingHit::new(HitNumbers::default(), PHYSICAL, source),
            false => self.hit.as_ref()?.data().read(source),
        };
        hit.factor = self.multiplier;
        self.attacker.arm(&mut hit);
        Some(hit)
    }
}

/// A loaded state revives with no `revived`, so this listens to the health.
fn wait_for_revival(stats: InstanceId, hitbox: InstanceId) {
    let [Ok(mut stats), Ok(hitbox)] = [stats, hitbox].map(Gd::<Object>::try_from_instance_id)
    else {
        return;
    };
    let wake = hitbox.callable("_on_possible_revival");
    if !stats.is_connected(CombatStats::HEALTH_CHANGED, &wake) {
        stats.connect_flags(CombatStats::HEALTH_CHANGED, &wake, ConnectFlags::ONE_SHOT);
    }
}
