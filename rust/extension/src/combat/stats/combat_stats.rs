mod attributes;
mod health;
mod setup;
mod signals;
mod snapshot;
mod stamina;
mod statuses;

use super::StatsData;
use super::observer::OBSERVER;
use crate::combat::combat_pool::CombatPool;
use crate::combat::hits::CombatDefence;
use crate::combat::snapshot::Snapshot;
use crate::combat::{Stats, creature, gauge, mistakes, sync, vocabulary};
use crate::files::Saved;
use crate::kit::{Activity, Sealed, Shared, Table, Tuning, prelude::*};
use arcade_rules::combat::sync::Event;
use arcade_rules::combat::{
    Attribute, BuiltIn, Kind, KnockBack, StatsSnapshot, StatsState, StatsSummary,
};
use godot::register::info::PropertyUsageFlags;
use std::cell::RefCell;

/// Gives its parent node health, stamina, a team, attributes and status effects.
///
/// A node with a `CombatStats` child is called a creature. The creature's hitboxes, hurtboxes,
/// bars, abilities and weapons find its stats automatically, so you do not need to link them.
/// Plants find the stats by the position of the parent.
///
/// All damage goes through the steps that `take_hit` describes. Part of each hit's damage becomes
/// `regenable_health`, which `regenerate` can win back. Only healing restores the rest.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// add_child(stats)
/// stats.take_damage(40)
/// print(stats.health)  # 60
/// print(stats.regenable_health)  # 10
/// stats.sprint_held = true
/// print(stats.get_speed_factor())  # 2.0
/// ```
#[kit_class(Node, saved, data = StatsData)]
pub struct CombatStats {
    /// The maximum health, including modifiers. Setting it changes the base value so that it reads
    /// back as you set it. If health was full, it stays full; otherwise it keeps its value. When a
    /// modifier changes the maximum, health keeps its percentage.
    #[property(get = data.catch_up().health.max(), set = data.stats.set_max_health, min = 1, max = MAX_AMOUNT, unit = "hp")]
    max_health: i64,
    /// The creature's team. Creatures on the same team cannot damage each other, unless the hit has
    /// `friendly_fire`. 0 means no team.
    #[property(at = data.stats.team, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "team")]
    team: i64,
    /// The creature's armour, resistances and health regeneration. Many creatures can share one
    /// `CombatDefence`.
    #[property]
    defence: Option<Gd<CombatDefence>>,
    /// The base values of your own attributes, such as `{&"attack": 10.0}`, and of the built-in
    /// ones that `get_attribute` lists. An entry such as `armour` overrides the value in `defence`.
    #[property(get = lend_bases(), set = take_bases)]
    attributes: Sealed<Table<f64>>,

    /// The current health. It starts full, and is clamped between 0 and `max_health`. At 0 the
    /// creature is dead, and only `revive` can raise its health again.
    #[property(get = data.catch_up().health.value(), set = assign_health, gauge, max = MAX_AMOUNT, unit = "hp", group = "Health")]
    health: i64,
    /// Set by the editor, so that an inherited scene can have full health when its base scene has
    /// less. You do not need to set it.
    #[property(get = data.stats.health.gauge().is_refilled(), set = refill_health)]
    health_refilled: bool,
    /// The lost health that `regenerate` can win back. `health` plus this value is never more than
    /// `max_health`. It is 0 while the creature is dead.
    #[property(get = data.stats.health.regenable(), set = data.stats.set_regenable, gauge, max = MAX_AMOUNT, unit = "hp")]
    regenable_health: i64,
    /// The fraction of each hit's damage that becomes `regenable_health`, from 0 to 1. The result
    /// is rounded down.
    #[property(at = data.stats.health.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    /// The most damage that one hit can deal. The default is so high that there is no limit.
    #[property(at = data.stats.health.damage_cap, max = MAX_AMOUNT, unit = "hp")]
    damage_cap: i64,
    /// How long the creature is invulnerable after it takes a hit. This does not block `lasting`
    /// hits. 0 turns it off.
    #[property(at = data.stats.health.invulnerability, max = 60.0, unit = "s")]
    invulnerability_seconds: f64,
    /// The time from the creature's death until the parent node is freed. If negative, the parent
    /// is never freed. Reviving the creature cancels the countdown.
    #[property(at = data.stats.free_after_death, min = -1.0, max = 86_400.0, unit = "s")]
    free_after_death: f64,
    /// The maximum health without modifiers. A scene stores it instead of `max_health` while a
    /// modifier changes that.
    #[property(get = base_of(BuiltIn::MaxHealth), set = assign_health_base, min = -Attribute::MAX, max = Attribute::MAX, unit = "hp")]
    max_health_base: f64,

    /// A `CombatPool` that absorbs damage before health does, in whole points.
    #[property(group = "Combat")]
    shield: Link<CombatPool>,
    /// An optional function that can change or refuse each incoming hit, for example for a parry or
    /// a backstab. It is called as `filter(hit, source)` after the attacker's amount is calculated,
    /// unless the hit was already refused or dodged.
    ///
    /// `hit` is a copy of the `CombatHit`, so changes to it and to its statuses affect only this
    /// hit. Return `false` to refuse the hit.
    #[property(at = data.filter, runtime)]
    hit_filter: Option<Sealed<Callable>>,
    /// The number of stacks of each status, by id, for use with a MultiplayerSynchronizer. When you
    /// set it, each id is matched to the loaded `CombatStatus` that has that id.
    #[property(get = stacks_by_id(), set = assign_stacks, runtime)]
    status_stacks: Table<i64>,
    /// How long the knockback of a hit takes to fade to zero. See `get_knock_back`.
    #[property(at = data.knock_back_seconds, max = KnockBack::MAX_SECONDS, unit = "s")]
    knock_back_seconds: f64,
    /// The seed for the random numbers of the hits that this creature takes, and of its own
    /// triggers. If 0, a random seed is chosen when it is first needed.
    #[property(get = data.stats.dice.seed(), set = take_seed)]
    random_seed: i64,

    /// The maximum stamina, including modifiers. If stamina is full when you set it, it stays full;
    /// otherwise it keeps its value. When a modifier changes the maximum, stamina keeps its
    /// percentage.
    #[property(get = data.catch_up().stamina.max(), set = data.stats.set_max_stamina, min = 1, max = MAX_AMOUNT, unit = "sp", group = "Stamina")]
    max_stamina: i64,
    /// The current stamina. It starts full, and is clamped between 0 and `max_stamina`.
    #[property(get = data.stats.stamina.value(), set = assign_stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// Set by the editor, so that an inherited scene can have full stamina when its base scene has
    /// less. You do not need to set it.
    #[property(get = data.stats.stamina.gauge().is_refilled(), set = refill_stamina)]
    stamina_refilled: bool,
    /// The stamina spent every 1/60 second while sprinting.
    #[property(at = data.stats.stamina.sprint_cost, max = 9999, unit = "sp/tick")]
    sprint_cost: i64,
    /// The stamina regained every 1/60 second while not sprinting.
    #[property(at = data.stats.stamina.regeneration, max = 9999, unit = "sp/tick")]
    stamina_regeneration: i64,
    /// The delay after spending stamina before it starts to regenerate. 0 means no delay.
    #[property(at = data.stats.stamina.regeneration_delay, max = 60.0, unit = "s")]
    regeneration_delay: f64,
    /// After stamina runs out, the creature cannot sprint again until it has this much. 0 turns
    /// this rule off.
    #[property(at = data.stats.stamina.recovery_level, max = MAX_AMOUNT, unit = "sp")]
    recovery_level: i64,
    /// The speed multiplier while sprinting. `get_speed_factor` includes it.
    #[property(at = data.stats.stamina.sprint_speed, max = 10.0, unit = "x")]
    sprint_speed: f64,
    /// The amount of stamina that is displayed as one point, by `get_display_stamina` and by a
    /// `PlayerStaminaBar`.
    #[property(at = data.stats.stamina.display_divisor, min = 1, max = 9999, unit = "sp")]
    display_divisor: i64,
    /// Set this to `true` while the sprint key is held and the creature is moving.
    #[property(at = data.stats.stamina.sprint_held, runtime)]
    sprint_held: bool,
    /// The maximum stamina without modifiers. A scene stores it instead of `max_stamina` while a
    /// modifier changes that.
    #[property(get = base_of(BuiltIn::MaxStamina), set = assign_stamina_base, min = -Attribute::MAX, max = Attribute::MAX, unit = "sp")]
    max_stamina_base: f64,

    /// The kind of creature: `"player"`, `"animal"`, `"plant"` or `"other"`. A `PlantAreaOfEffect`
    /// treats each kind differently.
    #[property(at = data.stats.kind, choice, group = "Setup")]
    kind: Kind,
    /// The path to an optional JSON file, such as `{"health": 100, "stamina": 500}`. When the game
    /// runs, the file sets the maximum and current values. It overrides the values in the
    /// Inspector, and any that were set before the node entered the tree.
    #[property(get = config_file, set = use_config, hint = FILE, hint_string = "*.json")]
    config_path: GString,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// If `true`, these stats are a multiplayer client's copy of the server's stats. A `CombatSync`
    /// sets this for you. Set it yourself on clients if you use a MultiplayerSynchronizer instead.
    ///
    /// Plants and hitboxes ignore a replica, and time only counts down its statuses. You can set
    /// its values in any order, and can raise its health from 0. It emits `damaged`, `healed`,
    /// `died`, `revived` and `exhausted` when the values change.
    #[property(at = data.stats.is_replica)]
    replica: bool,
    /// The same state as `get_state` returns, but in a few bytes and much faster, for rollback
    /// networking. Setting it restores the whole state, even after death, and emits only the
    /// `*_changed` signals. Do not store it in a file, because another version of the kit may
    /// refuse it.
    #[property(get = take_snapshot(), set = put_back, runtime, rewinds)]
    snapshot: Snapshot<StatsSnapshot>,

    /// A seed that was drawn or loaded stays out of a packed or duplicated node.
    chosen_seed: i64,
    defence_hook: Hook,
    config_file: GString,
    /// What the observer knows.
    seen: Option<StatsSummary>,
    recall: RefCell<snapshot::Recall>,
}

#[kit_api(secondary)]
impl CombatStats {
    /// Advances this node's time by `seconds`, in steps of 1/60 second. The signals of each status
    /// tick are emitted before the next tick happens.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    #[func(gd_self)]
    fn _catch_up(this: Gd<Self>) {
        change(this, |_, _| {});
    }
}

#[godot_api(secondary)]
impl CombatStats {
    #[func]
    fn _find_for(widget: Variant) -> Option<Gd<Self>> {
        creature::find(&kit::object::<Self, Node>("widget", &widget)?)
    }
}

impl CombatStats {
    /// The method that reports what has changed behind its back.
    pub const CATCH_UP: &str = "_catch_up";

    pub fn read<R: Send>(&self, work: impl FnOnce(&Stats) -> R + Send) -> R {
        self.data.read(work)
    }

    /// Changes the values and queues their signals.
    pub fn edit<R: Send>(this: &mut Gd<Self>, work: impl FnOnce(&mut Stats) -> R + Send) -> R {
        kit::edit(this, |this, _| this.data.with(|data| work(&mut data.stats)))
    }

    /// Changes the values and emits their signals.
    fn change<R: Send>(this: Gd<Self>, work: impl FnOnce(&mut Stats) -> R + Send) -> R {
        change(this, |this, _| this.data.with(|data| work(&mut data.stats)))
    }

    /// Stats directly under the window are a creature by themselves.
    pub(super) fn free_body(this: Gd<Self>) {
        let body = this
            .get_parent()
            .filter(|parent| parent.get_parent().is_some() || !parent.is_inside_tree());
        if this.bind().read(Stats::is_due_to_go) {
            body.unwrap_or_else(|| this.upcast()).queue_free();
        }
    }

    fn take_seed(&mut self, seed: i64) {
        self.chosen_seed = seed;
        self.data.with(|data| data.stats.dice.reseed(seed));
    }

    fn tell_observer(&mut self, summary: StatsSummary) {
        let now = self.is_in_game().then_some(summary);
        let Some(observer) = OBSERVER.get().filter(|_| now != self.seen) else { return };
        self.seen = now;
        if self.is_in_game() {
            observer.update(&self.to_gd(), self.data.clone(), summary);
        } else {
            observer.remove(&self.base());
        }
    }

    fn is_in_game(&self) -> bool {
        !matches!(self.core.activity, Activity::Outside | Activity::Edited)
    }
}

impl Saved for CombatStats {
    type State = StatsState;

    fn state(&self) -> StatsState {
        let statuses = self.stored_statuses();
        self.data.with(|data| {
            // So that it and its copy go on with the same rolls.
            data.stats.dice();
            data.catch_up().state(statuses)
        })
    }

    fn restore(&mut self, mut state: StatsState) {
        let stored = std::mem::take(&mut state.statuses);
        let statuses = stored.into_iter().map(|stored| self.restored_status(stored)).collect();
        self.catch_up();
        self.data.with(|data| {
            data.stats.restore(state, statuses);
            data.show_bases();
            data.mark_rewound();
        });
        sync::tell_soon(self.data.out(), Event::Rewound);
    }
}

impl Kit for CombatStats {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        creature::note_part(&self.base(), notice, out);
        if notice == Notice::EnterTree && !kit::in_editor() {
            self.data.with(|data| data.stats.begin_play());
        }
        sync::notice(self, notice, out);
    }

    fn catch_up(&mut self) {
        let owner = self.data.id();
        self.data.with(|data| {
            data.owner = Some(owner);
            data.catch_up();
        });
    }

    fn settle(&mut self, out: Outbox<Self>) {
        let defence = self.defence.as_ref().map(Shared::of);
        let shield = self.shield.assigned().as_ref().map(Shared::of);
        // Only to be woken: a defence may begin to regenerate.
        let followed = defence.as_ref().map(Shared::id).filter(|_| self.is_in_game());
        self.defence_hook.follow(followed, "changed", out, Self::CATCH_UP);
        let summary = self.data.with(|data| {
            data.defence = defence;
            data.shield = shield;
            data.is_in_play = matches!(self.core.activity, Activity::Running | Activity::Paused);
            data.catch_up().settle();
            data.stats.summary(self.core.activity)
        });
        self.tell_observer(summary);
    }

    fn tuning(&self) -> Tuning {
        self.read(|stats| {
            stats.all_bases().map(|(name, base)| (name.to_string().into(), base)).collect()
        })
    }

    fn retune(&mut self, name: &str, base: Option<f64>) {
        self.assign_or_remove_base(name.to_owned().into(), base);
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        let has_full_health = || self.read(|stats| stats.health.gauge().is_full());
        let has_full_stamina = || self.read(|stats| stats.stamina.gauge().is_full());
        gauge::store_unless_full(&self.base(), property, "health", has_full_health);
        gauge::store_unless_full(&self.base(), property, "stamina", has_full_stamina);
        self.store_bases_of_maxima(property);
        vocabulary::suggest(property);
        sync::leave_replica_unstored(self.base().instance_id(), property);
        if self.data.with(|data| data.stats.dice.seed()) != self.chosen_seed {
            kit::leave_seed_unstored(property);
        }
    }

    fn warnings(&self) -> PackedStringArray {
        mistakes::recheck_after_edits(&self.to_gd().upcast());
        let unread = self.config_warning();
        let advice = OBSERVER.get().and_then(|observer| observer.warning(&self.base()));
        let own = advice.into_iter().chain(unread.as_deref()).map(GString::from).collect();
        mistakes::as_warnings(own, self.attribute_warnings())
    }
}
