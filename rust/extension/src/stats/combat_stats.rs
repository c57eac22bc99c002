use super::gauges::{Gauges, SharedGauges};
use super::presence::{ONLOOKER, StatsHandle};
use crate::files::access;
use crate::kit::{self, Activity, Optional, prelude::*};
use arcade_rules::stats::{Kind, Presence, StatsConfig, VitalsState, Wound};
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use std::sync::MutexGuard;

/// Stamina and split health for the node that is its parent.
///
/// A hit leaves part of its damage regenable, which life steal can win back; only `heal` cures the
/// rest. Plants find these stats by the position of the parent.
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
    /// For a client behind a MultiplayerSynchronizer. No time passes for it, and plants leave it alone.
    /// It takes assigned values in any order, also a rise from 0, and emits `damaged`, `healed`,
    /// `died`, `revived` and `exhausted` from the differences.
    #[property(at = gauges().vitals.is_replica)]
    replica: bool,

    /// The most health. Full health follows it; any other keeps its value.
    #[property(get = gauges().vitals.health.max(), set = gauges().vitals.set_max_health, min = 1, max = MAX_AMOUNT, unit = "hp", group = "Health")]
    max_health: i64,
    /// Starts full, and clamps at both ends. At 0 the owner is dead, and only `revive` raises it.
    #[property(get = gauges().vitals.health.value(), set = assign_health, gauge, max = MAX_AMOUNT, unit = "hp")]
    health: i64,
    /// Saved by the editor, so that a scene can have full health where the one it inherits has less.
    #[property(get = gauges().vitals.health.pool().is_refilled(), set = refill_health)]
    health_refilled: bool,
    /// Lost health that `regenerate` can win back. With `health` it never passes the maximum. The dead have none.
    #[property(get = gauges().vitals.health.regenable(), set = gauges().vitals.set_regenable, gauge, max = MAX_AMOUNT, unit = "hp")]
    regenable_health: i64,
    /// The share of a hit, from 0 to 1 and rounded down, that becomes regenable.
    #[property(at = gauges().vitals.health.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    /// The most that one hit takes.
    #[property(at = gauges().vitals.health.damage_cap, max = MAX_AMOUNT, unit = "hp")]
    damage_cap: i64,
    /// How long a hit protects from further damage; 0 is off.
    #[property(at = gauges().vitals.health.invulnerability, max = 60.0, unit = "s")]
    invulnerability_seconds: f64,

    /// The most stamina. Full stamina follows it; any other keeps its value.
    #[property(get = gauges().vitals.stamina.max(), set = gauges().vitals.set_max_stamina, min = 1, max = MAX_AMOUNT, unit = "sp", group = "Stamina")]
    max_stamina: i64,
    /// Starts full, and clamps at both ends.
    #[property(get = gauges().vitals.stamina.value(), set = assign_stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// Like `health_refilled`.
    #[property(get = gauges().vitals.stamina.pool().is_refilled(), set = refill_stamina)]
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
    #[property(at = gauges().vitals.stamina.state.sprint_held, runtime)]
    sprint_held: bool,

    shared: SharedGauges,
    config_file: GString,
    /// What the onlooker knows.
    seen: Option<Presence>,
}

#[kit_api]
impl CombatStats {
    /// `stamina` or its maximum changed.
    #[signal]
    fn stamina_changed(stamina: i64, max_stamina: i64);
    /// `is_sprinting` became true.
    #[signal]
    fn sprint_started();
    /// `is_sprinting` became false.
    #[signal]
    fn sprint_stopped();
    /// Stamina fell to 0.
    #[signal]
    fn exhausted();
    /// `display_divisor` changed.
    #[signal]
    fn display_divisor_changed(display_divisor: i64);
    /// Health, its regenable part or its maximum changed.
    #[signal]
    fn health_changed(health: i64, regenable_health: i64, max_health: i64);
    /// Damage was taken. `source` is null when none was given, and for plants.
    #[signal]
    fn damaged(amount: i64, source: Variant, critical: bool);
    /// Health came back through `heal`, `regenerate` or a plant. `amount` is what fitted.
    #[signal]
    fn healed(amount: i64);
    /// Health reached 0. It fires once for each death.
    #[signal]
    fn died();
    /// `revive` undid a death.
    #[signal]
    fn revived();

    /// Lets time pass, in ticks of 1/60 s.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Sets the maxima and the current values from a JSON file. On failure it returns false,
    /// changes nothing and sets `last_error`.
    #[func(gd_self)]
    fn load_config(this: Gd<Self>, path: GString) -> bool {
        change(this, |this, _| {
            let Some(config) = this.read_config(&path) else { return false };
            config.apply(&mut this.gauges().vitals);
            true
        })
    }

    /// Takes a hit. The dead and the invulnerable take none.
    #[func(gd_self)]
    fn take_damage(
        this: Gd<Self>,
        amount: i64,
        #[opt(default = Optional::default())] source: Optional,
        #[opt(default = false)] critical: bool,
    ) {
        if source.0.as_ref().is_some_and(kit::is_freed) {
            kit::refuse::<Self>("source", "must be a living object or null, not a freed object");
        } else if let Some(amount) = kit::amount::<Self>("amount", amount) {
            change(this, |this, out| {
                this.gauges().suffer(amount, Wound::Hit, source.0, critical, out)
            });
        }
    }

    /// Life steal: moves up to `amount` from `regenable_health` back to `health`.
    #[func(gd_self)]
    fn regenerate(this: Gd<Self>, amount: i64) {
        if let Some(amount) = kit::amount::<Self>("amount", amount) {
            change(this, |this, out| {
                this.gauges().recover(|health| health.regenerate(amount), out)
            });
        }
    }

    /// Cures actual damage first, then the regenable part. The dead are not healed.
    #[func(gd_self)]
    fn heal(this: Gd<Self>, amount: i64) {
        if let Some(amount) = kit::amount::<Self>("amount", amount) {
            change(this, |this, out| this.gauges().recover(|health| health.heal(amount), out));
        }
    }

    /// Brings the dead back at full health. It does nothing to the living.
    #[func(gd_self)]
    fn revive(this: Gd<Self>) {
        change(this, |this, _| this.gauges().vitals.health.revive());
    }

    /// Protects from damage for a time, as after a respawn.
    #[func(gd_self)]
    fn make_invulnerable(this: Gd<Self>, seconds: f64) {
        if let Some(seconds) = kit::span::<Self>(seconds) {
            change(this, |this, _| this.gauges().vitals.health.protect(seconds));
        }
    }

    /// Adds a boost, or takes a cost when negative. An energy drink gives 100.
    #[func(gd_self)]
    fn change_stamina(this: Gd<Self>, delta: i64) {
        change(this, |this, _| this.gauges().vitals.stamina.change(delta));
    }

    /// Whether health is 0.
    #[func]
    fn is_dead(&self) -> bool {
        self.gauges().vitals.health.is_dead()
    }

    /// Whether damage would be ignored now.
    #[func]
    fn is_invulnerable(&self) -> bool {
        self.gauges().vitals.health.is_invulnerable()
    }

    /// Whether the sprint is held, there is stamina for it and the owner lives.
    #[func]
    fn is_sprinting(&self) -> bool {
        self.gauges().vitals.stamina.is_sprinting()
    }

    /// `sprint_speed` during a sprint, else 1.
    #[func]
    fn get_speed_factor(&self) -> f64 {
        self.gauges().vitals.stamina.speed_factor()
    }

    /// Stamina over `display_divisor`, rounded down: 499 shows as 99.
    #[func]
    fn get_display_stamina(&self) -> i64 {
        self.gauges().vitals.stamina.display()
    }
}

impl CombatStats {
    pub fn gauges(&self) -> MutexGuard<'_, Gauges> {
        self.shared.lock()
    }

    fn assign_health(&mut self, value: i64) {
        let vitals = &mut self.gauges().vitals;
        match self.core.activity {
            Activity::Edited => vitals.health.edit_pool(|pool| pool.design(value)),
            _ => vitals.set_health(value),
        }
    }

    fn assign_stamina(&mut self, value: i64) {
        let vitals = &mut self.gauges().vitals;
        match self.core.activity {
            Activity::Edited => vitals.stamina.edit_pool(|pool| pool.design(value)),
            _ => vitals.set_stamina(value),
        }
    }

    fn refill_health(&mut self, refilled: bool) {
        self.gauges().vitals.health.edit_pool(|pool| pool.set_refilled(refilled));
    }

    fn refill_stamina(&mut self, refilled: bool) {
        self.gauges().vitals.stamina.edit_pool(|pool| pool.set_refilled(refilled));
    }

    fn read_config(&mut self, path: &GString) -> Option<StatsConfig> {
        access::note(access::load(path), &mut self.core.last_error)
    }

    fn use_config(&mut self, path: GString) {
        self.config_file = path.clone();
        // In the editor the file's values would end up saved in the scene.
        if kit::in_editor() {
            return;
        }
        let config =
            if path.is_empty() { Some(StatsConfig::default()) } else { self.read_config(&path) };
        match config {
            Some(config) => config.overrule(&mut self.gauges().vitals),
            None => kit::refuse::<Self>("config_path", &self.core.last_error),
        }
    }

    fn tell_onlooker(&mut self, presence: Presence) {
        let is_in_game = !matches!(presence.activity, Activity::Outside | Activity::Edited);
        let now = is_in_game.then_some(presence);
        let Some(onlooker) = ONLOOKER.get().filter(|_| now != self.seen) else { return };
        self.seen = now;
        if is_in_game {
            onlooker.see(StatsHandle { node: self.to_gd(), gauges: self.shared.clone() }, presence);
        } else {
            onlooker.lose(&self.base());
        }
    }
}

impl Saved for CombatStats {
    type State = VitalsState;

    fn state(&self) -> VitalsState {
        self.gauges().vitals.state()
    }

    fn restore(&mut self, state: VitalsState) {
        self.gauges().vitals.restore(state);
    }
}

impl Kit for CombatStats {
    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        if notice == Notice::EnterTree && !kit::in_editor() {
            self.gauges().vitals.begin_play();
        }
    }

    fn settle(&mut self, _: Outbox<Self>) {
        let mut gauges = self.gauges();
        gauges.vitals.settle();
        gauges.runs_by_itself = self.core.runs_by_itself();
        let presence = gauges.vitals.presence(self.core.activity);
        drop(gauges);
        self.tell_onlooker(presence);
    }

    fn report(&mut self, out: Outbox<Self>) {
        self.gauges().report(out);
    }

    fn is_busy(&self) -> bool {
        self.gauges().vitals.is_busy()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        self.gauges().vitals.pass(seconds);
    }

    fn shortcut(&self, out: Outbox<Self>) -> impl FnMut(f64) -> bool + use<> + 'static {
        let shared = self.shared.clone();
        move |seconds| {
            let mut gauges = shared.lock();
            let wants_time = gauges.runs_by_itself && gauges.vitals.is_busy();
            if wants_time {
                gauges.vitals.pass(seconds);
                gauges.report_stamina(out);
            }
            wants_time
        }
    }

    /// A full pool is not saved, so it follows its maximum. A new instance hides these two, which
    /// leaves them with no class default: a scene would drop a value that equals it.
    fn adjust_property(&self, property: &mut PropertyInfo) {
        let full = match property.property_name.to_string().as_str() {
            "health" => self.gauges().vitals.health.pool().is_full(),
            "stamina" => self.gauges().vitals.stamina.pool().is_full(),
            "health_refilled" | "stamina_refilled" => {
                property.usage = PropertyUsageFlags::STORAGE | PropertyUsageFlags::INTERNAL;
                return;
            }
            _ => return,
        };
        property.usage = match (full, self.base().is_inside_tree()) {
            (false, _) => PropertyUsageFlags::DEFAULT,
            (true, true) => PropertyUsageFlags::EDITOR,
            (true, false) => PropertyUsageFlags::NONE,
        };
    }

    fn warnings(&self) -> PackedStringArray {
        let unread = (!self.config_file.is_empty())
            .then(|| access::load::<StatsConfig>(&self.config_file).err());
        let unread = unread.flatten().map(|cause| format!("Mend or clear Config Path. {cause}"));
        let advice = ONLOOKER.get().and_then(|onlooker| onlooker.warning(&self.base()));
        advice.into_iter().chain(unread.as_deref()).map(GString::from).collect()
    }
}
