//! What the twin hitboxes share: who touches one, and whom it may strike.

use super::aim::{self, Aim, Contact};
use super::hurtbox::Exposure;
use crate::combat::{Blow, CombatHit, Source};
use crate::kit::{self, Activity, findable, prelude::*};
use crate::stats::Fighter;
use arcade_rules::combat::{Mark, StoredMark, Strikes, StrikesState};
use godot::classes::Engine;
use std::cell::LazyCell;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Striker {
    pub hit: Option<Gd<CombatHit>>,
    pub strikes: Strikes<InstanceId>,
    pub runs_by_itself: bool,
    attacker: Link<Node>,
    /// A bolt stays on its side when its shooter is freed.
    attackers_team: i64,
    contacts: Vec<Contact>,
    pub is_in_play: bool,
    /// The physics frame from which its overlaps are those of where it is now.
    sees_from: Option<u64>,
    /// The process frame in which it last left play.
    left_in: Option<u64>,
    /// It has just been reparented, or else reused at once. Only whom it still touches will tell.
    is_back: bool,
    /// From a saved state. Their targets may be spawned after it.
    sought: Vec<StoredMark>,
}

findable!(Striker);

impl Striker {
    pub fn attacker(&self) -> Link<Node> {
        self.attacker.clone()
    }

    pub fn set_attacker(&mut self, attacker: Link<Node>) {
        self.attacker = attacker;
        self.attackers_team = 0;
        self.contacts.iter_mut().for_each(Contact::forget_owner);
    }

    pub fn set_active(&mut self, active: bool) {
        if !active {
            self.strikes.deactivate();
        } else if !self.strikes.is_active() {
            self.strikes.activate(self.is_in_play);
            self.sought.clear();
            self.wait_for_physics();
        }
    }

    pub fn settle(&mut self, activity: Activity, runs_by_itself: bool) {
        self.runs_by_itself = runs_by_itself;
        self.read_team();
        let was_in_play = self.is_in_play;
        self.is_in_play = matches!(activity, Activity::Running | Activity::Paused);
        if self.is_in_play && !was_in_play {
            self.enter_play();
        } else if was_in_play && !self.is_in_play {
            self.left_in = Some(Engine::singleton().get_process_frames());
            self.strikes.end_look();
        }
    }

    pub fn touch(&mut self, area: &Variant) {
        self.let_go(area);
        self.contacts.extend(Exposure::of(area).map(Contact::new));
    }

    pub fn let_go(&mut self, area: &Variant) {
        let id = area.object_id_unchecked();
        self.contacts.retain(|contact| Some(contact.hurtbox.id()) != id);
    }

    pub fn is_busy(&self) -> bool {
        let has_work = |contact: &Contact| contact.has_work(&self.strikes);
        let may_find_work = || self.is_back || self.contacts.iter().any(has_work);
        self.strikes.is_busy()
            || (self.strikes.is_active() && self.hit.is_some() && may_find_work())
    }

    pub fn state(&self, hitbox: &Gd<Node>) -> StrikesState {
        let path_to = |stats| kit::path_between(hitbox, &Gd::try_from_instance_id(stats).ok()?);
        let mut state = self.strikes.state(path_to);
        state.marks.extend(self.sought.iter().cloned());
        state
    }

    pub fn restore(&mut self, state: StrikesState) {
        self.strikes.restore(&state);
        self.sought = state.marks;
        self.left_in = None;
        self.is_back = false;
        self.wait_for_physics();
    }

    /// A box out of a pool is a new activation.
    fn enter_play(&mut self) {
        match self.left_in.take() {
            Some(frame) if frame == Engine::singleton().get_process_frames() => self.is_back = true,
            Some(_) => self.strikes.start_afresh(|_| false),
            None => {}
        }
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

    pub fn can_see(&mut self) -> bool {
        self.sees_from.take_if(|frame| *frame <= Engine::singleton().get_physics_frames());
        self.sees_from.is_none()
    }

    fn read_team(&mut self) {
        if let Some(attacker) = self.attacker.get() {
            let stats = Fighter::of_source(attacker.instance_id());
            self.attackers_team = stats.map_or(0, |stats| stats.team());
        }
    }

    /// Whom to strike now, the first last.
    pub fn look(&mut self, hitbox: InstanceId) -> Vec<Aim> {
        if !self.strikes.can_strike() {
            return Vec::new();
        }
        self.strikes.end_look();
        self.refresh_marks(hitbox);
        let mut aims = aim::choose(&mut self.contacts, &self.strikes, self.attacker.id());
        if aims.is_empty() {
            return aims;
        }
        self.read_team();
        let Some(blow) = self.blow() else { return Vec::new() };
        aims.retain(|aim| {
            let has_refused = self.strikes.mark(aim.stats.id()) == Some(Mark::Refused);
            !has_refused || aim.stats.refusal(&blow.hit, self.attackers_team).is_none()
        });
        if !aims.is_empty() {
            self.strikes.forget_freed(|stats| Fighter::find(stats).is_some());
        }
        if self.strikes.max_targets > 0 {
            aim::sort_by_distance(&mut aims, hitbox);
        }
        aims.reverse();
        aims
    }

    fn refresh_marks(&mut self, hitbox: InstanceId) {
        for StoredMark { target, mark } in self.sought.drain(..) {
            let stats = kit::node_at(hitbox, &NodePath::from(&target));
            self.strikes.recall(stats.map(|stats| stats.instance_id()), mark);
        }
        let touched =
            LazyCell::new(|| BTreeSet::from_iter(self.contacts.iter().filter_map(Contact::stats)));
        if std::mem::take(&mut self.is_back) {
            self.strikes.start_afresh(|stats| touched.contains(&stats));
        }
        self.strikes.forget_absent(|stats| touched.contains(&stats));
    }

    pub fn blow(&self) -> Option<Blow> {
        let mut blow = Blow::of(self.hit.as_ref()?, Source::node(self.attacker.get()));
        blow.source_team = Some(self.attackers_team);
        Some(blow)
    }
}
