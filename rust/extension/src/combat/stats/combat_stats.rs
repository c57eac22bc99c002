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

/// Health, stamina, attributes and statuses for the node that is its parent.
///
/// All harm takes the path that `take_hit` describes. A hit leaves part of its damage regenable,
/// which life steal can win back; only healing cures the rest. Plants find these stats by the
/// position of the parent. The creature's boxes, bars and weapons find them with no link set.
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
    /// The most health, with its modifiers. Assigning moves the base, so that it reads back as assigned. Full health
    /// follows it, and any other keeps its value. When a modifier moves it, health keeps its share.
    #[property(get = data.catch_up().health.max(), set = data.stats.set_max_health, min = 1, max = MAX_AMOUNT, unit = "hp")]
    max_health: i64,
    /// Stats of one team do not harm each other, but by `friendly_fire`. 0 is none.
    #[property(at = data.stats.team, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "team")]
    team: i64,
    /// Armour, resistances and regeneration. Many stats may share one.
    #[property]
    defence: Option<Gd<CombatDefence>>,
    /// The bases of your own attributes, such as `{&"attack": 10.0}`, and of built-in ones; see `get_attribute`.
    /// An entry for `armour` or the like wins over the defence.
    #[property(get = lend_bases(), set = take_bases)]
    attributes: Sealed<Table<f64>>,

    /// Starts full, and clamps at both ends. At 0 the owner is dead, and only `revive` raises it.
    #[property(get = data.catch_up().health.value(), set = assign_health, gauge, max = MAX_AMOUNT, unit = "hp", group = "Health")]
    health: i64,
    /// Saved by the editor, so that a scene can have full health where the one it inherits has less.
    #[property(get = data.stats.health.gauge().is_refilled(), set = refill_health)]
    health_refilled: bool,
    /// Lost health that `regenerate` can win back. With `health` it never passes the maximum. The dead have none.
    #[property(get = data.stats.health.regenable(), set = data.stats.set_regenable, gauge, max = MAX_AMOUNT, unit = "hp")]
    regenable_health: i64,
    /// The share of a hit, from 0 to 1 and rounded down, that becomes regenable.
    #[property(at = data.stats.health.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    /// The most that one hit takes. The default is no limit.
    #[property(at = data.stats.health.damage_cap, max = MAX_AMOUNT, unit = "hp")]
    damage_cap: i64,
    /// How long a hit protects from further hits, but not from `lasting` ones; 0 is off.
    #[property(at = data.stats.health.invulnerability, max = 60.0, unit = "s")]
    invulnerability_seconds: f64,
    /// This long after its death, its parent is freed. Below 0 that is never. A revival stops it.
    #[property(at = data.stats.free_after_death, min = -1.0, max = 86_400.0, unit = "s")]
    free_after_death: f64,
    /// Stored in place of `max_health` while that is modified.
    #[property(get = base_of(BuiltIn::MaxHealth), set = assign_health_base, min = -Attribute::MAX, max = Attribute::MAX, unit = "hp")]
    max_health_base: f64,

    /// A pool that takes damage before health does, in whole points.
    #[property(group = "Combat")]
    shield: Link<CombatPool>,
    /// Called as `filter(hit, source)` with a copy of each hit that is not refused or dodged, after the attacker's roll. It may change the
    /// copy and its statuses, for a parry or a backstab; that holds for this hit alone. Returning `false` refuses the hit.
    #[property(at = data.filter, runtime)]
    hit_filter: Option<Sealed<Callable>>,
    /// The stacks of each status, by id, for a MultiplayerSynchronizer. Assigned, each id stands for the
    /// loaded `CombatStatus` that has it.
    #[property(get = stacks_by_id(), set = assign_stacks, runtime)]
    status_stacks: Table<i64>,
    /// How long a hit's knock-back takes to fade.
    #[property(at = data.knock_back_seconds, max = KnockBack::MAX_SECONDS, unit = "s")]
    knock_back_seconds: f64,
    /// For the rolls of the hits that it takes, and for its own triggers. At 0 it draws one when it first needs it.
    #[property(get = data.stats.dice.seed(), set = take_seed)]
    random_seed: i64,

    /// The most stamina, with its modifiers. It behaves as `max_health` does.
    #[property(get = data.catch_up().stamina.max(), set = data.stats.set_max_stamina, min = 1, max = MAX_AMOUNT, unit = "sp", group = "Stamina")]
    max_stamina: i64,
    /// Starts full, and clamps at both ends.
    #[property(get = data.stats.stamina.value(), set = assign_stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// Like `health_refilled`.
    #[property(get = data.stats.stamina.gauge().is_refilled(), set = refill_stamina)]
    stamina_refilled: bool,
    /// What a sprint spends in each tick of 1/60 s.
    #[property(at = data.stats.stamina.sprint_cost, max = 9999, unit = "sp/tick")]
    sprint_cost: i64,
    /// What rest regains in each tick of 1/60 s.
    #[property(at = data.stats.stamina.regeneration, max = 9999, unit = "sp/tick")]
    stamina_regeneration: i64,
    /// The wait from spending stamina to regaining it; 0 is off.
    #[property(at = data.stats.stamina.regeneration_delay, max = 60.0, unit = "s")]
    regeneration_delay: f64,
    /// What must be regained after exhaustion before the next sprint; 0 is off.
    #[property(at = data.stats.stamina.recovery_level, max = MAX_AMOUNT, unit = "sp")]
    recovery_level: i64,
    /// What `get_speed_factor` returns during a sprint.
    #[property(at = data.stats.stamina.sprint_speed, max = 10.0, unit = "x")]
    sprint_speed: f64,
    /// How much stamina shows as one point.
    #[property(at = data.stats.stamina.display_divisor, min = 1, max = 9999, unit = "sp")]
    display_divisor: i64,
    /// Set this while the sprint key is down and the owner moves.
    #[property(at = data.stats.stamina.sprint_held, runtime)]
    sprint_held: bool,
    /// Like `max_health_base`.
    #[property(get = base_of(BuiltIn::MaxStamina), set = assign_stamina_base, min = -Attribute::MAX, max = Attribute::MAX, unit = "sp")]
    max_stamina_base: f64,

    /// What the parent is: `"player"`, `"animal"`, `"plant"` or `"other"`. Plants treat each differently.
    #[property(at = data.stats.kind, choice, group = "Setup")]
    kind: Kind,
    /// A JSON file such as `{"health": 100, "stamina": 500}`. When the game runs, it sets the maxima
    /// and the current values, over those in the inspector and any set before the node enters the tree.
    #[property(get = config_file, set = use_config, hint = FILE, hint_string = "*.json")]
    config_path: GString,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// A `CombatSync` sets it on clients. Set it yourself for a client behind a MultiplayerSynchronizer: time then only counts its statuses down, and plants and
    /// hitboxes leave it alone. It takes assigned values in any order, also a rise from 0, and emits `damaged`, `healed`,
    /// `died`, `revived` and `exhausted` from the differences.
    #[property(at = data.stats.is_replica)]
    replica: bool,
    /// For rollback: what `get_state` gives, in a few bytes and much faster. Assigning puts it all back, also from death, and
    /// emits only `*_changed` signals. Do not store it in a file, since another version of the kit may refuse it.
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
    /// Lets time pass, in ticks of 1/60 s. Handlers hear each tick of a status before the next.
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
