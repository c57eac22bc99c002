mod health;
mod setup;
mod signals;
mod stamina;
mod statuses;

use super::StatsData;
use super::observer::OBSERVER;
use crate::combat::combat_pool::CombatPool;
use crate::combat::hits::CombatDefence;
use crate::combat::{Stats, creature, gauge};
use crate::files::Saved;
use crate::kit::{Activity, Sealed, Shared, Table, prelude::*};
use arcade_rules::combat::{Kind, StatsState, StatsSummary};

/// Health, stamina and statuses for the node that is its parent.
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
    /// What the parent is: `"player"`, `"animal"`, `"plant"` or `"other"`. Plants treat each differently.
    #[property(at = data.stats.kind, choice)]
    kind: Kind,
    /// A JSON file such as `{"health": 100, "stamina": 500}`. When the game runs, it sets the maxima
    /// and the current values, over those in the inspector and any set before the node enters the tree.
    #[property(get = config_file, set = use_config, hint = FILE, hint_string = "*.json")]
    config_path: GString,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// For a client behind a MultiplayerSynchronizer. Time only counts its statuses down, and plants and
    /// hitboxes leave it alone. It takes assigned values in any order, also a rise from 0, and emits `damaged`, `healed`,
    /// `died`, `revived` and `exhausted` from the differences.
    #[property(at = data.stats.is_replica)]
    replica: bool,

    /// Armour, resistances and regeneration. Many stats may share one.
    #[property(group = "Combat")]
    defence: Option<Gd<CombatDefence>>,
    /// Stats of one team do not harm each other, but by `friendly_fire`. 0 is none.
    #[property(at = data.stats.team, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "team")]
    team: i64,
    /// A pool that takes damage before health does, in whole points.
    #[property]
    shield: Link<CombatPool>,
    /// Called as `filter(hit, source)` with a copy of each hit that is not refused. It may change the
    /// copy and its statuses, for a parry or a backstab; that holds for this hit alone. What it returns is ignored.
    #[property(at = data.filter, runtime)]
    hit_filter: Option<Sealed<Callable>>,
    /// The stacks of each status, by id, for a MultiplayerSynchronizer. Assigned, each id stands for the
    /// loaded `CombatStatus` that has it.
    #[property(get = stacks_by_id(), set = assign_stacks, runtime)]
    status_stacks: Table<i64>,

    /// The most health. Full health follows it; any other keeps its value.
    #[property(get = data.stats.health.max(), set = data.stats.set_max_health, min = 1, max = MAX_AMOUNT, unit = "hp", group = "Health")]
    max_health: i64,
    /// Starts full, and clamps at both ends. At 0 the owner is dead, and only `revive` raises it.
    #[property(get = data.stats.health.value(), set = assign_health, gauge, max = MAX_AMOUNT, unit = "hp")]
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

    /// The most stamina. Full stamina follows it; any other keeps its value.
    #[property(get = data.stats.stamina.max(), set = data.stats.set_max_stamina, min = 1, max = MAX_AMOUNT, unit = "sp", group = "Stamina")]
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

    defence_hook: Hook,
    config_file: GString,
    /// What the observer knows.
    seen: Option<StatsSummary>,
}

#[kit_api(secondary)]
impl CombatStats {
    /// Lets time pass, in ticks of 1/60 s. Handlers hear each tick of a status before the next.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    #[func(gd_self)]
    fn _on_defence_changed(this: Gd<Self>) {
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
    pub fn read<R: Send>(&self, work: impl FnOnce(&Stats) -> R + Send) -> R {
        self.data.with(|data| work(&data.stats))
    }

    /// Changes the values and queues their signals.
    pub fn edit<R: Send>(this: &mut Gd<Self>, work: impl FnOnce(&mut Stats) -> R + Send) -> R {
        kit::edit(this, |this, _| this.data.with(|data| work(&mut data.stats)))
    }

    /// Like `edit`. `cure` returns the health regained, which `healed` tells of.
    pub fn cure(this: &mut Gd<Self>, cure: impl FnOnce(&mut Stats) -> i64 + Send) -> i64 {
        kit::edit(this, |this, out| {
            this.data.with(|data| {
                let healed = cure(&mut data.stats);
                data.report_healing(healed, out);
                healed
            })
        })
    }

    /// Changes the values and emits their signals.
    fn change<R: Send>(this: Gd<Self>, work: impl FnOnce(&mut Stats) -> R + Send) -> R {
        change(this, |this, _| this.data.with(|data| work(&mut data.stats)))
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
        StatsState { vitals: self.read(Stats::state), statuses: self.stored_statuses() }
    }

    fn restore(&mut self, state: StatsState) {
        let statuses =
            state.statuses.into_iter().map(|stored| self.restored_status(stored)).collect();
        self.data.with(|data| {
            data.stats.restore(state.vitals);
            data.stats.statuses.restore(statuses);
        });
    }
}

impl Kit for CombatStats {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        creature::note_part(&self.base(), notice, out);
        if notice == Notice::EnterTree && !kit::in_editor() {
            self.data.with(|data| data.stats.begin_play());
        }
    }

    fn catch_up(&mut self) {
        self.data.with(StatsData::read_defence);
    }

    fn settle(&mut self, out: Outbox<Self>) {
        let defence = self.defence.as_ref().map(Shared::of);
        let shield = self.shield.assigned().as_ref().map(Shared::of);
        // Only to be woken: a defence may begin to regenerate.
        let followed = defence.as_ref().map(Shared::id).filter(|_| self.is_in_game());
        self.defence_hook.follow(followed, "changed", out, "_on_defence_changed");
        let summary = self.data.with(|data| {
            data.defence = defence;
            data.shield = shield;
            data.read_defence();
            data.stats.settle();
            data.stats.summary(self.core.activity)
        });
        self.tell_observer(summary);
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        let has_full_health = || self.read(|stats| stats.health.gauge().is_full());
        let has_full_stamina = || self.read(|stats| stats.stamina.gauge().is_full());
        gauge::store_unless_full(&self.base(), property, "health", has_full_health);
        gauge::store_unless_full(&self.base(), property, "stamina", has_full_stamina);
    }

    fn warnings(&self) -> PackedStringArray {
        let unread = self.config_warning();
        let advice = OBSERVER.get().and_then(|observer| observer.warning(&self.base()));
        advice.into_iter().chain(unread.as_deref()).map(GString::from).collect()
    }
}
