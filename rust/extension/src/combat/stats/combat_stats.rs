mod health;
mod setup;
mod signals;
mod stamina;
mod statuses;

use super::presence::ONLOOKER;
use super::{Fighter, Gauges};
use crate::combat::{CombatDefence, CombatPool};
use crate::files::Saved;
use crate::kit::{self, Activity, Own, Table, prelude::*};
use arcade_rules::combat::StatsState;
use arcade_rules::combat::{Kind, Presence};
use godot::register::info::PropertyInfo;
use std::sync::MutexGuard;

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
#[kit_class(Node, saved)]
pub struct CombatStats {
    /// What the parent is: `"player"`, `"animal"`, `"plant"` or `"other"`. Plants treat each differently.
    #[property(at = gauges().vitals.kind, choice)]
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
    #[property(at = gauges().vitals.is_replica)]
    replica: bool,

    /// Armour, resistances and regeneration. Many stats may share one.
    #[property(get = gauges().defence(), set = gauges().set_defence, group = "Combat")]
    defence: Option<Gd<CombatDefence>>,
    /// Stats of one team do not harm each other, but by `friendly_fire`. 0 is none.
    #[property(at = gauges().vitals.team, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "team")]
    team: i64,
    /// A pool that takes damage before health does, in whole points.
    #[property(get = gauges().shield(), set = gauges().set_shield)]
    shield: Link<CombatPool>,
    /// Called as `filter(hit, source)` with a copy of each hit that is not refused. It may change the
    /// copy and its statuses, for a parry or a backstab; that holds for this hit alone. What it returns is ignored.
    #[property(get = gauges().hit_filter(), set = gauges().set_hit_filter, runtime)]
    hit_filter: Callable,
    /// The stacks of each status, by id, for a MultiplayerSynchronizer. Assigned, each id stands for the
    /// loaded `CombatStatus` that has it.
    #[property(get = gauges().status_stacks(), set = gauges().set_status_stacks, runtime)]
    status_stacks: Table<i64>,

    /// The most health. Full health follows it; any other keeps its value.
    #[property(get = gauges().vitals.health.max(), set = gauges().vitals.set_max_health, min = 1, max = MAX_AMOUNT, unit = "hp", group = "Health")]
    max_health: i64,
    /// Starts full, and clamps at both ends. At 0 the owner is dead, and only `revive` raises it.
    #[property(get = gauges().vitals.health.value(), set = assign_health, gauge, max = MAX_AMOUNT, unit = "hp")]
    health: i64,
    /// Saved by the editor, so that a scene can have full health where the one it inherits has less.
    #[property(get = gauges().vitals.health.gauge().is_refilled(), set = refill_health)]
    health_refilled: bool,
    /// Lost health that `regenerate` can win back. With `health` it never passes the maximum. The dead have none.
    #[property(get = gauges().vitals.health.regenable(), set = gauges().vitals.set_regenable, gauge, max = MAX_AMOUNT, unit = "hp")]
    regenable_health: i64,
    /// The share of a hit, from 0 to 1 and rounded down, that becomes regenable.
    #[property(at = gauges().vitals.health.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    /// The most that one hit takes. The default is no limit.
    #[property(at = gauges().vitals.health.damage_cap, max = MAX_AMOUNT, unit = "hp")]
    damage_cap: i64,
    /// How long a hit protects from further hits, but not from `lasting` ones; 0 is off.
    #[property(at = gauges().vitals.health.invulnerability, max = 60.0, unit = "s")]
    invulnerability_seconds: f64,

    /// The most stamina. Full stamina follows it; any other keeps its value.
    #[property(get = gauges().vitals.stamina.max(), set = gauges().vitals.set_max_stamina, min = 1, max = MAX_AMOUNT, unit = "sp", group = "Stamina")]
    max_stamina: i64,
    /// Starts full, and clamps at both ends.
    #[property(get = gauges().vitals.stamina.value(), set = assign_stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// Like `health_refilled`.
    #[property(get = gauges().vitals.stamina.gauge().is_refilled(), set = refill_stamina)]
    stamina_refilled: bool,
    /// What a sprint spends in each tick of 1/60 s.
    #[property(at = gauges().vitals.stamina.sprint_cost, max = 9999, unit = "sp/tick")]
    sprint_cost: i64,
    /// What rest regains in each tick of 1/60 s.
    #[property(at = gauges().vitals.stamina.regeneration, max = 9999, unit = "sp/tick")]
    stamina_regeneration: i64,
    /// The wait from spending stamina to regaining it; 0 is off.
    #[property(at = gauges().vitals.stamina.regeneration_delay, max = 60.0, unit = "s")]
    regeneration_delay: f64,
    /// What must be regained after exhaustion before the next sprint; 0 is off.
    #[property(at = gauges().vitals.stamina.recovery_level, max = MAX_AMOUNT, unit = "sp")]
    recovery_level: i64,
    /// What `get_speed_factor` returns during a sprint.
    #[property(at = gauges().vitals.stamina.sprint_speed, max = 10.0, unit = "x")]
    sprint_speed: f64,
    /// How much stamina shows as one point.
    #[property(at = gauges().vitals.stamina.display_divisor, min = 1, max = 9999, unit = "sp")]
    display_divisor: i64,
    /// Set this while the sprint key is down and the owner moves.
    #[property(at = gauges().vitals.stamina.sprint_held, runtime)]
    sprint_held: bool,

    own: Own<Gauges>,
    defence_hook: Hook,
    config_file: GString,
    /// What the onlooker knows.
    seen: Option<Presence>,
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
        crate::combat::creature::find(&kit::object::<Self, Node>("widget", &widget)?)
    }
}

impl CombatStats {
    pub fn gauges(&self) -> MutexGuard<'_, Gauges> {
        self.own.lock()
    }

    fn tell_onlooker(&mut self, presence: Presence, out: Outbox<Self>) {
        let now = self.is_in_game().then_some(presence);
        let Some(onlooker) = ONLOOKER.get().filter(|_| now != self.seen) else { return };
        self.seen = now;
        if self.is_in_game() {
            onlooker.see(&self.to_gd(), self.own.share(out.id), presence);
        } else {
            onlooker.lose(&self.base());
        }
    }

    fn is_in_game(&self) -> bool {
        !matches!(self.core.activity, Activity::Outside | Activity::Edited)
    }
}

impl Saved for CombatStats {
    type State = StatsState;

    fn state(&self) -> StatsState {
        let gauges = self.gauges();
        let statuses = gauges.stored_statuses(&self.base());
        StatsState { vitals: gauges.vitals.state(), statuses }
    }

    fn restore(&mut self, state: StatsState) {
        let mut gauges = self.gauges();
        gauges.vitals.restore(state.vitals);
        gauges.restore_statuses(state.statuses, self.base().instance_id_unchecked());
    }
}

impl Kit for CombatStats {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        crate::combat::creature::note_part(&self.base(), notice, out);
        if notice == Notice::EnterTree && !kit::in_editor() {
            self.gauges().vitals.begin_play();
        }
    }

    fn catch_up(&mut self) {
        self.gauges().read_defence();
    }

    fn settle(&mut self, out: Outbox<Self>) {
        self.own.list(out.id);
        let mut gauges = self.gauges();
        gauges.vitals.settle();
        gauges.runs_by_itself = self.core.runs_by_itself();
        let presence = gauges.vitals.presence(self.core.activity);
        // Only to be woken: a defence may begin to regenerate.
        let defence = gauges.defence_id().filter(|_| self.is_in_game());
        drop(gauges);
        self.defence_hook.follow(defence, "changed", out, "_on_defence_changed");
        self.tell_onlooker(presence, out);
    }

    fn report(&mut self, out: Outbox<Self>) {
        self.gauges().report(out);
    }

    fn is_busy(&self) -> bool {
        self.gauges().vitals.is_busy()
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        self.own.share(out.id).pass(&mut self.gauges(), seconds);
    }

    fn shortcut(&self, out: Outbox<Self>) -> impl FnMut(f64) -> bool + use<> + 'static {
        let fighter = self.own.share(out.id);
        move |seconds| {
            let mut gauges = fighter.lock();
            let wants_time = gauges.runs_by_itself && gauges.vitals.is_busy();
            if wants_time {
                fighter.pass(&mut gauges, seconds);
            }
            wants_time
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        let has_full_health = || self.gauges().vitals.health.gauge().is_full();
        let has_full_stamina = || self.gauges().vitals.stamina.gauge().is_full();
        kit::store_unless_full(&self.base(), property, "health", has_full_health);
        kit::store_unless_full(&self.base(), property, "stamina", has_full_stamina);
    }

    fn warnings(&self) -> PackedStringArray {
        let unread = self.config_warning();
        let advice = ONLOOKER.get().and_then(|onlooker| onlooker.warning(&self.base()));
        advice.into_iter().chain(unread.as_deref()).map(GString::from).collect()
    }
}
