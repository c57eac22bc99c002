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

/// An action that a creature can use, such as a sword attack, a spell or a dash, with a cost, a
/// cast time and a cooldown.
///
/// Add it under the creature, set one or more of its effects, and call `try_use` or turn on
/// `auto_use`. The creature is called its user. Effects start at the position of the ability's
/// parent, so put it under a Marker2D or Marker3D to fire from a muzzle. A `CombatAbilityButton`
/// shows it on the screen. In 3D, distances are in metres.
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
    /// The stats of the ability's user. If empty, the `CombatStats` of the creature that this node
    /// belongs to is used. An ability also works without stats, for example in a trap.
    #[property]
    stats: Link<CombatStats>,
    /// The icon that a `CombatAbilityButton` shows.
    #[property]
    icon: Option<Gd<Texture2D>>,
    /// If `true`, the ability is used automatically on the nearest enemy within `reach`, whenever
    /// it is ready. If all of its hits on others heal, it chooses the nearest injured ally instead.
    #[property]
    auto_use: bool,
    /// If `true`, `auto_use` and `find_target` ignore creatures that are behind a wall.
    #[property]
    needs_sight: bool,
    /// The range of `auto_use`, `target_hit` and `burst_hit`, measured to the edge of the target's
    /// hurtbox. It is also the length of the ray of `ray_hit`. 0 means unlimited range, and a ray
    /// of 10,000 pixels in 2D or 1,000 metres in 3D.
    #[property(at = effects.reach, max = Projectile::MAX_SPEED, unit = "px")]
    reach: f64,

    /// The `CombatPool` that pays `cost`. If empty, the creature's only pool is used, unless that
    /// pool is its shield.
    #[property(group = "Price")]
    pool: Link<CombatPool>,
    /// The amount taken from `pool`. This, `stamina_cost` and `health_cost` are paid together when
    /// the ability starts. If any cannot be paid, none is. They are refunded if the ability is
    /// interrupted before it fires.
    #[property(at = ability.price.points, max = Pool::MAX, unit = "points")]
    cost: f64,
    /// The stamina taken from the user when the ability starts.
    #[property(at = ability.price.stamina, max = MAX_AMOUNT, unit = "sp")]
    stamina_cost: i64,
    /// The health taken from the user when the ability starts. This does not count as a hit. The
    /// ability is refused if the cost would kill the user.
    #[property(at = ability.price.health, max = MAX_AMOUNT, unit = "hp")]
    health_cost: i64,

    /// The cast time, from `started` to `fired`. During it, the creature's other abilities are
    /// refused as `"busy"`. A higher `haste` attribute shortens it.
    #[property(at = ability.cast_seconds, max = Ability::MAX_SECONDS, unit = "s", group = "Time")]
    cast_seconds: f64,
    /// The time from `fired` to `finished`. The `hitbox` is active during this time.
    #[property(at = ability.active_seconds, max = Ability::MAX_SECONDS, unit = "s")]
    active_seconds: f64,
    /// The time to regain one charge. It starts when the ability fires. A higher `haste` attribute
    /// shortens it.
    #[property(at = ability.cooldown, max = Ability::MAX_SECONDS, unit = "s")]
    cooldown: f64,
    /// The number of uses that the ability can store. They recharge one at a time.
    #[property(at = ability.max_charges, min = 1, max = Ability::MAX_CHARGES, unit = "uses")]
    max_charges: i64,
    /// The name of an attribute of the user. If set, its value is used as `max_charges`, so that an
    /// upgrade can add a charge. The value is rounded down, and is at least 1.
    #[property]
    charges_attribute: StringName,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The ability's cast, target, charges and cooldown in a few bytes, for rollback networking.
    /// See `CombatStats.snapshot`.
    #[property(get = take_snapshot(), set = put_back, runtime, rewinds)]
    snapshot: Snapshot<AbilityState>,

    /// The ability can be used only while the user has all of these tags, from statuses or
    /// upgrades. Use this to let an upgrade unlock the ability.
    #[property(get = lend_required_tags(), set = take_required_tags, group = "Conditions")]
    required_tags: Sealed<Names>,
    /// The ability cannot be used while the user has any of these tags. Gaining one also interrupts
    /// it.
    #[property(get = lend_blocked_by(), set = take_blocked_by)]
    blocked_by: Sealed<Names>,

    /// A `CombatHitbox2D` or `CombatHitbox3D`. The ability activates it from `fired` to `finished`,
    /// and keeps it inactive at all other times.
    #[property(get = box_link, set = take_hitbox, group = "Effects")]
    hitbox: Link<Node>,
    /// A projectile that is fired at the target. With no target, it is fired in the direction that
    /// the ability's parent faces: +X in 2D, and -Z in 3D. A projectile with `gravity` is thrown in
    /// an arc that ends at the target, if its `speed` is enough to reach that far.
    #[property(at = effects.projectile)]
    projectile: Option<Sealed<Gd<CombatProjectile>>>,
    /// A hit that is dealt instantly to the first creature along a ray (hitscan). The ray points at
    /// the target, or in the direction that the ability's parent faces.
    #[property(at = effects.ray_hit)]
    ray_hit: Option<Sealed<Gd<CombatHit>>>,
    /// The number of creatures that the ray of `ray_hit` passes through. If 0, it stops at the
    /// first.
    #[property(at = effects.ray_pierce, max = Projectile::MAX_PIERCE, unit = "targets")]
    ray_pierce: i64,
    /// A hit that is dealt directly to the target, if it is within `reach` when the ability fires.
    /// It needs no hurtbox, and ignores walls.
    #[property(at = effects.target_hit)]
    target_hit: Option<Sealed<Gd<CombatHit>>>,
    /// An area-of-effect hit that is dealt to every creature within `burst_radius` of the target,
    /// or of the user if there is no target. It never hits the user.
    #[property(at = effects.burst_hit)]
    burst_hit: Option<Sealed<Gd<CombatHit>>>,
    /// The radius of `burst_hit`, multiplied by the user's `area` attribute. 0 means 64 pixels in
    /// 2D, and 2 metres in 3D.
    #[property(at = effects.burst_radius, max = Projectile::MAX_RADIUS, unit = "px")]
    burst_radius: f64,
    /// If `true`, `burst_hit` is always centred on the user, even if there is a target.
    #[property(at = effects.bursts_on_user)]
    bursts_on_user: bool,
    /// A hit that is dealt to the user, ignoring its team and invulnerability. To apply only a
    /// status, set the hit's `amount` to 0.
    #[property(at = effects.self_hit)]
    self_hit: Option<Sealed<Gd<CombatHit>>>,
    /// The collision layers of the hurtboxes that `ray_hit` and `burst_hit` can hit. A projectile
    /// has its own mask.
    #[property(at = effects.masks.targets, layers)]
    target_mask: i64,
    /// The collision layers of the walls that block `ray_hit` and `burst_hit`.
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
    /// Emitted when the costs have been paid and the cast begins.
    #[signal]
    fn started();
    /// Emitted when the cast ends and the effects happen. Instant hits have already been dealt.
    #[signal]
    fn fired();
    /// Emitted when the ability ends, `active_seconds` after it fired.
    #[signal]
    fn finished();
    /// Emitted when the ability ends early because of `cancel`, the user's death or a tag in
    /// `blocked_by`. `finished` is not emitted in that case.
    #[signal]
    fn interrupted();
    /// Emitted when `try_use` fails. `reason` is one that `get_refusal` lists, `"no_target"` or
    /// `"out_of_reach"`.
    #[signal]
    fn refused(reason: GString);
    /// Emitted when the number of ready charges changes.
    #[signal]
    fn charges_changed(charges: i64);

    /// Starts the ability and returns `true`, or emits `refused` and returns `false`. `target` is a
    /// creature (its stats, body or hurtbox), a global position, or `null`. If `cast_seconds` is 0,
    /// the ability fires before this method returns.
    ///
    /// On a client with a `CombatSync`, it sends a request to the server, and `started` or
    /// `refused` is emitted later.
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

    /// Interrupts the ability if it is in use.
    #[func(gd_self)]
    fn cancel(this: Gd<Self>) {
        change(this, Self::interrupt);
    }

    /// Returns the reason why the ability cannot be used now, or an empty String if it can. The
    /// reason is `"dead"`, `"blocked"`, `"missing_tag"`, `"busy"`, `"cooldown"` or `"cost"`. On a
    /// client without authority over the creature, it is `"not_owner"`.
    #[func(gd_self)]
    fn get_refusal(this: Gd<Self>) -> GString {
        change(this, |this, _| this.denial().map_or("", Denial::name).into())
    }

    /// Returns `true` if all costs could be paid now, even during the cooldown.
    #[func]
    fn can_pay(&self) -> bool {
        self.can_afford()
    }

    /// Returns the number of uses that are ready.
    #[func]
    fn get_charges(&self) -> i64 {
        self.ability.charges()
    }

    /// Returns the fraction of the cooldown that is left until the next charge, from 1 down to 0.
    #[func]
    fn get_cooldown_ratio(&self) -> f64 {
        self.ability.cooldown_ratio()
    }

    /// Returns the progress of the cast, from 0 to 1. Returns 0 if the ability is not being cast.
    #[func]
    fn get_cast_ratio(&self) -> f64 {
        self.ability.cast_ratio()
    }

    /// Returns `true` from `started` until the ability fires.
    #[func]
    fn is_casting(&self) -> bool {
        self.ability.phase() == Phase::Casting
    }

    /// Returns `true` from when the ability fires until `finished`.
    #[func]
    fn is_active(&self) -> bool {
        self.ability.phase() == Phase::Active
    }

    /// Returns the stats of the creature that the ability is being used on, or `null`.
    #[func]
    fn get_target(&self) -> Option<Gd<CombatStats>> {
        Gd::try_from_instance_id(self.aim.living_creature()?.id()).ok()
    }

    /// Returns the normalized aim direction, as a Vector2 or a Vector3. Use it to turn a sword or
    /// to steer a dash. While the ability is not in use, returns the direction that its parent
    /// faces.
    #[func]
    fn get_direction(&self) -> Variant {
        let stance = self.stance();
        Place::at(stance.heading(&self.aim), stance.dimension).to_variant()
    }

    /// Returns the stats of the creature that `auto_use` would choose, or `null` if there is none.
    #[func]
    fn find_target(&self) -> Option<Gd<CombatStats>> {
        Gd::try_from_instance_id(self.choose_target(&self.stance(), Freshness::Latest)?.id()).ok()
    }

    /// Returns the level's `CombatSpace2D` or `CombatSpace3D`, and creates one if there is none.
    /// Returns `null` if the ability is outside the scene tree.
    #[func(gd_self)]
    fn get_space(this: Gd<Self>) -> Option<Gd<Node>> {
        let dimension = this.bind().stance().dimension;
        Gd::try_from_instance_id(level::find_or_make(&this.upcast(), dimension)?.id()).ok()
    }

    /// Advances this node's time by `seconds`, in steps of 1/60 second. The signals of each use are
    /// emitted before the next use starts.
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
