mod charges;
mod duel;
mod explain;
mod synced;
mod targeting;
mod time;
mod user;

use super::aim::Aim;
use super::effects::Effects;
use super::mount::{Mount, Stance};
use crate::combat::combat_pool::CombatPool;
use crate::combat::snapshot::Snapshot;
use crate::combat::space::world::Freshness;
use crate::combat::space::{CombatProjectile, level, vectors};
use crate::combat::{CombatHit, CombatStats, Place, mistakes, sync, vocabulary};
use crate::files::Saved;
use crate::kit::{Loan, Names, Optional, Sealed, Turn, prelude::*};
use arcade_rules::combat::space::Projectile;
use arcade_rules::combat::{Ability, AbilityState, Denial, Name, Phase, Pool, Vocabulary};
use godot::classes::Texture2D;
use std::cell::RefCell;
use user::User;

/// Something that a creature does: a swing, a spell, a shot or a dash, with its price, time and cooldown.
///
/// Put it under the creature, set any of its effects, and call `try_use` or switch on `auto_use`. It starts where its
/// parent is, so one under a Marker2D or Marker3D has a muzzle. A `CombatAbilityButton` shows it. In 3D, lengths are in metres.
///
/// ```gdscript
/// var hero := Node2D.new()
/// hero.add_child(CombatStats.new())
/// var smite := CombatAbility.new()
/// smite.target_hit = CombatHit.new()
/// smite.cooldown = 2.0
/// hero.add_child(smite)
/// var slime := CombatStats.new()
/// add_child(hero)
/// add_child(slime)
/// smite.try_use(slime)
/// print(slime.health)  # 90
/// print(smite.get_refusal())  # cooldown
/// ```
#[kit_class(Node, saved)]
pub struct CombatAbility {
    /// Who uses it. When empty, the creature that it is a part of. A trap needs none.
    #[property]
    stats: Link<CombatStats>,
    /// For a `CombatAbilityButton`.
    #[property]
    icon: Option<Gd<Texture2D>>,
    /// It uses itself on the nearest enemy within `reach`, whenever it can. If all that it deals to others heals, it takes the nearest wounded friend.
    #[property]
    auto_use: bool,
    /// On, `auto_use` and `find_target` leave out those whom a wall hides.
    #[property]
    needs_sight: bool,
    /// To the edge of a target's hurtbox, for `auto_use`, `target_hit` and `burst_hit`. It is also the length of its ray. 0 is any.
    #[property(at = effects.reach, max = Projectile::MAX_SPEED, unit = "px")]
    reach: f64,

    /// What pays `cost`. When empty, the one pool of its creature, unless that is his shield.
    #[property(group = "Price")]
    pool: Link<CombatPool>,
    /// All three costs are paid as it starts, or none is. They come back if it is interrupted before it fires.
    #[property(at = ability.price.points, max = Pool::MAX, unit = "points")]
    cost: f64,
    /// From its user's stamina.
    #[property(at = ability.price.stamina, max = MAX_AMOUNT, unit = "sp")]
    stamina_cost: i64,
    /// From its user's health. It is no hit, and he cannot pay with his last point.
    #[property(at = ability.price.health, max = MAX_AMOUNT, unit = "hp")]
    health_cost: i64,

    /// From `started` to `fired`. Meanwhile the creature's other abilities are `"busy"`. The attribute `haste` speeds it.
    #[property(at = ability.cast_seconds, max = Ability::MAX_SECONDS, unit = "s", group = "Time")]
    cast_seconds: f64,
    /// From `fired` to `finished`, while its `hitbox` is open.
    #[property(at = ability.active_seconds, max = Ability::MAX_SECONDS, unit = "s")]
    active_seconds: f64,
    /// It starts as the ability fires, and gives back one charge at a time. The attribute `haste` speeds it.
    #[property(at = ability.cooldown, max = Ability::MAX_SECONDS, unit = "s")]
    cooldown: f64,
    /// How many uses it can save up.
    #[property(at = ability.max_charges, min = 1, max = Ability::MAX_CHARGES, unit = "uses")]
    max_charges: i64,
    /// When set, this attribute of its user is `max_charges`, so that an upgrade can add one. It is rounded down, to at least 1.
    #[property]
    charges_attribute: StringName,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// For rollback, like `CombatStats.snapshot`: its cast, target, charges and cooldown.
    #[property(get = take_snapshot(), set = put_back, runtime, rewinds)]
    snapshot: Snapshot<AbilityState>,

    /// Its user needs all of these, from statuses or upgrades. So an upgrade with a tag can unlock it.
    #[property(get = lend_required_tags(), set = take_required_tags, group = "Conditions")]
    required_tags: Sealed<Names>,
    /// Any of these tags refuses it, and interrupts it.
    #[property(get = lend_blocked_by(), set = take_blocked_by)]
    blocked_by: Sealed<Names>,

    /// A `CombatHitbox2D` or `CombatHitbox3D`. It is kept shut, but from `fired` to `finished`.
    #[property(get = box_link, set = take_hitbox, group = "Effects")]
    hitbox: Link<Node>,
    /// Fired at the target or, with none, the way that its parent faces: +X in 2D and -Z in 3D. One with `gravity` is lobbed onto the target.
    #[property(at = effects.projectile)]
    projectile: Option<Sealed<Gd<CombatProjectile>>>,
    /// Dealt at once to the first creature in that direction.
    #[property(at = effects.ray_hit)]
    ray_hit: Option<Sealed<Gd<CombatHit>>>,
    /// How many creatures its ray passes through.
    #[property(at = effects.ray_pierce, max = Projectile::MAX_PIERCE, unit = "targets")]
    ray_pierce: i64,
    /// Dealt to its target, if he is within `reach` as it fires. It needs no hurtbox, and ignores walls.
    #[property(at = effects.target_hit)]
    target_hit: Option<Sealed<Gd<CombatHit>>>,
    /// Dealt to all within `burst_radius` of its target or, with none, of its user. It spares him.
    #[property(at = effects.burst_hit)]
    burst_hit: Option<Sealed<Gd<CombatHit>>>,
    /// The attribute `area` multiplies it. 0 is 64 px in 2D, and 2 m in 3D.
    #[property(at = effects.burst_radius, max = Projectile::MAX_RADIUS, unit = "px")]
    burst_radius: f64,
    /// Its burst is around its user, whatever the target.
    #[property(at = effects.bursts_on_user)]
    bursts_on_user: bool,
    /// Dealt to its user, whatever his team or invulnerability. For a status alone, set the hit's amount to 0.
    #[property(at = effects.self_hit)]
    self_hit: Option<Sealed<Gd<CombatHit>>>,
    /// The collision layers of the hurtboxes that its ray and its burst can hit. A projectile has its own.
    #[property(at = effects.masks.targets, layers)]
    target_mask: i64,
    /// The collision layers of the walls that stop its ray and its burst.
    #[property(at = effects.masks.walls, layers)]
    wall_mask: i64,

    ability: Ability,
    effects: Effects,
    box_link: Link<Node>,
    aim: Aim,
    user: User,
    remote: synced::Remote,
    /// Kept only for `auto_use`, with the surroundings and the user that it holds for.
    mount: Option<((u64, Option<InstanceId>), Mount)>,
    /// Of `required_tags` and `blocked_by`.
    loans: RefCell<[Loan<Vec<Name>>; 2]>,
    told_charges: Watch<i64>,
}

#[kit_api]
impl CombatAbility {
    /// Its price is paid, and its cast begins.
    #[signal]
    fn started();
    /// Its cast is over. This follows the hits that it deals at once.
    #[signal]
    fn fired();
    /// Its `active_seconds` are over.
    #[signal]
    fn finished();
    /// `cancel`, death or a tag in `blocked_by` ended it early. No `finished` follows.
    #[signal]
    fn interrupted();
    /// `try_use` returned false, for the reason that `get_refusal` gives, or `"no_target"` or `"out_of_reach"`.
    #[signal]
    fn refused(reason: GString);
    /// What `get_charges` returns changed.
    #[signal]
    fn charges_changed(charges: i64);

    /// Starts it, and returns whether it could. `target` is a creature (its stats, body or hurtbox), a global position, or null.
    /// With no `cast_seconds`, it has fired when this returns. On a client under a `CombatSync` it asks the server, and
    /// `started` or `refused` follows.
    #[func(gd_self)]
    fn try_use(this: Gd<Self>, #[opt(default = Optional::default())] target: Optional) -> bool {
        // What it did to other nodes would be saved with the scene.
        if kit::in_editor() {
            return false;
        }
        let stance = this.bind().stance();
        let Some(aim) = Aim::argument::<Self>(target, stance.dimension) else { return false };
        if this.bind().ability.is_remote() {
            return Self::ask_server(this, &aim, &stance);
        }
        let mut has_started = false;
        kit::play_out(this, |this, out| match this.try_start(aim, &stance, out) {
            Ok(()) => has_started = true,
            Err(denial) => out.refused(denial.name()),
        });
        has_started
    }

    /// Interrupts it, if it is in use.
    #[func(gd_self)]
    fn cancel(this: Gd<Self>) {
        change(this, Self::interrupt);
    }

    /// Why it cannot be used now: `"dead"`, `"blocked"`, `"missing_tag"`, `"busy"`, `"cooldown"` or `"cost"`. Empty if it can.
    /// On a client with no authority over the creature, it is `"not_owner"`.
    #[func(gd_self)]
    fn get_refusal(this: Gd<Self>) -> GString {
        change(this, |this, _| this.denial().map_or("", Denial::name).into())
    }

    /// Whether its price could be paid now, also during its cooldown.
    #[func]
    fn can_pay(&self) -> bool {
        self.can_afford()
    }

    /// How many uses are ready.
    #[func]
    fn get_charges(&self) -> i64 {
        self.ability.charges()
    }

    /// What is left of the wait for the next charge, from 1 down to 0.
    #[func]
    fn get_cooldown_ratio(&self) -> f64 {
        self.ability.cooldown_ratio()
    }

    /// How far its cast is, from 0 up to 1. It is 0 when there is none.
    #[func]
    fn get_cast_ratio(&self) -> f64 {
        self.ability.cast_ratio()
    }

    /// True from `started` until it fires.
    #[func]
    fn is_casting(&self) -> bool {
        self.ability.phase() == Phase::Casting
    }

    /// True from when it fires until `finished`.
    #[func]
    fn is_active(&self) -> bool {
        self.ability.phase() == Phase::Active
    }

    /// The creature that it is being used on, or null.
    #[func]
    fn get_target(&self) -> Option<Gd<CombatStats>> {
        Gd::try_from_instance_id(self.aim.living_creature()?.id()).ok()
    }

    /// Where it aims, for turning a sword or for a dash: a Vector2 or a Vector3 with a length of 1. While it is not in use, the way that its parent faces.
    #[func]
    fn get_direction(&self) -> Variant {
        let stance = self.stance();
        Place::at(stance.heading(&self.aim), stance.dimension).to_variant()
    }

    /// The one that `auto_use` would choose, or null.
    #[func]
    fn find_target(&self) -> Option<Gd<CombatStats>> {
        Gd::try_from_instance_id(self.choose_target(&self.stance(), Freshness::Latest)?.id()).ok()
    }

    /// Its level's `CombatSpace2D` or `CombatSpace3D`, which it makes if there is none. Null outside the tree.
    #[func(gd_self)]
    fn get_space(this: Gd<Self>) -> Option<Gd<Node>> {
        let dimension = this.bind().stance().dimension;
        Gd::try_from_instance_id(level::find_or_make(&this.upcast(), dimension)?.id()).ok()
    }

    /// Lets time pass, in ticks of 1/60 s. Handlers hear each use before the next.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    #[func(gd_self)]
    fn _on_tag_changed(this: Gd<Self>, _tag: StringName, _has: bool) {
        // The rest of its creature may be put back next. If it is not, its next tick stops it.
        let is_rewound =
            this.bind().user.stats().is_some_and(|user| user.with(|data| data.is_rewound()));
        if !is_rewound {
            change(this, Self::stop_if_hindered);
        }
    }

    #[func(gd_self)]
    fn _on_attribute_changed(this: Gd<Self>, _name: StringName, _value: f64) {
        change(this, Self::follow_charges);
    }

    #[func(gd_self)]
    fn _on_died(this: Gd<Self>) {
        change(this, Self::stop_if_hindered);
    }
}

impl CombatAbility {
    fn take_snapshot(&self) -> Snapshot<AbilityState> {
        Snapshot(self.state())
    }

    fn put_back(&mut self, snapshot: Snapshot<AbilityState>) {
        self.restore(snapshot.0);
    }

    fn lend_required_tags(&self) -> Sealed<Names> {
        self.loans.borrow_mut()[0].lend(&self.ability.required_tags)
    }

    fn lend_blocked_by(&self) -> Sealed<Names> {
        self.loans.borrow_mut()[1].lend(&self.ability.blocked_by)
    }

    fn take_required_tags(&mut self, tags: Sealed<Names>) {
        self.ability.required_tags = self.loans.get_mut()[0].replace(&tags);
    }

    fn take_blocked_by(&mut self, tags: Sealed<Names>) {
        self.ability.blocked_by = self.loans.get_mut()[1].replace(&tags);
    }
}

impl Saved for CombatAbility {
    type State = AbilityState;

    fn state(&self) -> AbilityState {
        AbilityState { progress: self.ability.progress, aim: self.aim.stored(&self.base()) }
    }

    fn restore(&mut self, state: AbilityState) {
        if self.ability.is_remote() {
            return;
        }
        self.ability.progress = state.progress;
        let id = self.base().instance_id();
        self.aim = Aim::restored(state.aim);
        if self.is_active() {
            self.edit_hitbox(|hitbox| hitbox.open_for(id));
        }
    }
}

impl Kit for CombatAbility {
    const TURN: Turn = Turn::Abilities;

    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        sync::notice(self, notice, out);
    }

    fn catch_up(&mut self) {
        let [required, blocking] = self.loans.get_mut();
        required.take_back(&mut self.ability.required_tags);
        blocking.take_back(&mut self.ability.blocked_by);
    }

    fn settle(&mut self, out: Outbox<Self>) {
        self.ability.settle();
        if kit::in_editor() {
            let tags = self
                .ability
                .required_tags
                .iter()
                .chain(&self.ability.blocked_by)
                .cloned()
                .collect();
            return vocabulary::declare(out.id, Vocabulary { tags, ..Vocabulary::new() });
        }
        self.aim.find_loaded(out.id);
        self.follow_user(out);
        self.follow_charges(out);
        self.keep_mount();
        if !self.is_active() || self.is_stopped() {
            self.edit_hitbox(|hitbox| hitbox.shut_for(out.id));
        }
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told_charges.changed(self.ability.charges()) {
            out.charges_changed(self.ability.charges());
        }
    }

    fn is_busy(&self) -> bool {
        !self.ability.is_remote() && (self.auto_use || self.ability.is_busy())
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        if !self.ability.is_remote() {
            self.pass_time(seconds, out);
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.stats.store_only_if_set(property, "stats");
        self.pool.store_only_if_set(property, "pool");
        vocabulary::suggest(property);
        vectors::show_layers_of(property, || self.stance().dimension);
    }

    fn warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast();
        mistakes::recheck_after_edits(&this);
        // The root of a scene is set up where it is instanced.
        let is_placed = this.get_owner().is_some();
        let needs_a_creature =
            self.ability.price.needs_a_creature() || self.effects.self_hit.is_some();
        let own = kit::warnings([
            (
                is_placed && self.ability.price.points > 0.0 && !self.has_pool_in_editor(&this),
                "Nothing can pay its Cost. Set Pool to a CombatPool.",
            ),
            (
                is_placed && needs_a_creature && !self.stats.is_set_or_found(&this),
                "It has no user. Set Stats to a CombatStats.",
            ),
        ]);
        let in_effects = self.effects.resources().into_iter().flat_map(mistakes::in_resource);
        mistakes::as_warnings(own, in_effects.chain(self.mistake_in_charges()))
    }
}
