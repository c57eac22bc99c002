use crate::files::access;
use crate::garden::{PlantAreaOfEffect, world};
use crate::kit::{self, Activity, Optional, prelude::*};
use arcade_rules::stats::{Health, Kind, Pool, Stamina, StatsConfig, Wound};
use arcade_rules::time::Stepper;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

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
#[kit_class(Node)]
pub struct CombatStats {
    /// What the parent is: `"player"`, `"animal"`, `"plant"` or `"other"`. Plants treat each differently.
    #[property(at = body_kind, choice)]
    kind: Kind,
    /// A JSON file such as `{"health": 100, "stamina": 500}`. When the game runs, it sets the maxima
    /// and the current values, over those in the inspector and any set before the node enters the tree.
    #[property(get = config_file, set = use_config, hint = FILE, hint_string = "*.json")]
    config_path: GString,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,

    /// The most health. Full health follows it; any other keeps its value.
    #[property(get = life.max(), set = life.set_max, min = 1, max = MAX_AMOUNT, unit = "hp", group = "Health")]
    max_health: i64,
    /// Starts full, and clamps at both ends. At 0 the owner is dead, and only `revive` raises it.
    #[property(get = life.value(), set = assign_health, gauge, max = MAX_AMOUNT, unit = "hp")]
    health: i64,
    /// Saved by the editor, so that a scene can have full health where the one it inherits has less.
    #[property(get = life.pool().is_refilled(), set = refill_health)]
    health_refilled: bool,
    /// Lost health that `regenerate` can win back. With `health` it never passes the maximum. The dead have none.
    #[property(get = life.regenable(), set = life.set_regenable, gauge, max = MAX_AMOUNT, unit = "hp")]
    regenable_health: i64,
    /// The share of a hit, from 0 to 1 and rounded down, that becomes regenable.
    #[property(at = life.regenable_share, max = 1.0, unit = "x")]
    regenable_share: f64,
    /// The most that one hit takes.
    #[property(at = life.damage_cap, max = MAX_AMOUNT, unit = "hp")]
    damage_cap: i64,
    /// How long a hit protects from further damage; 0 is off.
    #[property(at = life.invulnerability, max = 60.0, unit = "s")]
    invulnerability_seconds: f64,

    /// The most stamina. Full stamina follows it; any other keeps its value.
    #[property(get = breath.max(), set = breath.set_max, min = 1, max = MAX_AMOUNT, unit = "sp", group = "Stamina")]
    max_stamina: i64,
    /// Starts full, and clamps at both ends.
    #[property(get = breath.value(), set = assign_stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// Like `health_refilled`.
    #[property(get = breath.pool().is_refilled(), set = refill_stamina)]
    stamina_refilled: bool,
    /// What a sprint spends in each tick of 1/60 s.
    #[property(at = breath.sprint_cost, max = 9999, unit = "sp/tick")]
    sprint_cost: i64,
    /// What rest regains in each tick of 1/60 s.
    #[property(at = breath.regeneration, max = 9999, unit = "sp/tick")]
    stamina_regeneration: i64,
    /// The wait from spending stamina to regaining it; 0 is off.
    #[property(at = breath.regeneration_delay, max = 60.0, unit = "s")]
    regeneration_delay: f64,
    /// What must be regained after exhaustion before the next sprint; 0 is off.
    #[property(at = breath.recovery_level, max = MAX_AMOUNT, unit = "sp")]
    recovery_level: i64,
    /// What `get_speed_factor` returns during a sprint.
    #[property(at = breath.sprint_speed, max = 10.0, unit = "x")]
    sprint_speed: f64,
    /// How much stamina shows as one point.
    #[property(at = breath.display_divisor, min = 1, max = 9999, unit = "sp")]
    display_divisor: i64,
    /// Set this while the sprint key is down and the owner moves.
    #[property(at = breath.sprint_held, runtime)]
    sprint_held: bool,
    /// Why `load_config` last failed; empty after a success.
    #[property(get = failure)]
    last_error: String,

    pub(crate) life: Health,
    pub(crate) breath: Stamina,
    pub(crate) body_kind: Kind,
    config_file: GString,
    failure: String,
    stepper: Stepper,
    told_health: Watch<[i64; 3]>,
    told_stamina: Watch<[i64; 2]>,
    told_sprinting: Watch<bool>,
    told_divisor: Watch<i64>,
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
            config.apply(&mut this.life, &mut this.breath);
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
            change(this, |this, out| this.suffer(amount, Wound::Hit, source.0, critical, out));
        }
    }

    /// Life steal: moves up to `amount` from `regenable_health` back to `health`.
    #[func(gd_self)]
    fn regenerate(this: Gd<Self>, amount: i64) {
        if let Some(amount) = kit::amount::<Self>("amount", amount) {
            change(this, |this, out| this.recover(|life| life.regenerate(amount), out));
        }
    }

    /// Cures actual damage first, then the regenable part. The dead are not healed.
    #[func(gd_self)]
    fn heal(this: Gd<Self>, amount: i64) {
        if let Some(amount) = kit::amount::<Self>("amount", amount) {
            change(this, |this, out| this.recover(|life| life.heal(amount), out));
        }
    }

    /// Brings the dead back at full health. It does nothing to the living.
    #[func(gd_self)]
    fn revive(this: Gd<Self>) {
        change(this, |this, _| this.life.revive());
    }

    /// Protects from damage for a time, as after a respawn.
    #[func(gd_self)]
    fn make_invulnerable(this: Gd<Self>, seconds: f64) {
        if let Some(seconds) = kit::span::<Self>(seconds) {
            change(this, |this, _| this.life.protect(seconds));
        }
    }

    /// Adds a boost, or takes a cost when negative. An energy drink gives 100.
    #[func(gd_self)]
    fn change_stamina(this: Gd<Self>, delta: i64) {
        change(this, |this, _| this.breath.change(delta));
    }

    /// Whether health is 0.
    #[func]
    fn is_dead(&self) -> bool {
        self.life.is_dead()
    }

    /// Whether damage would be ignored now.
    #[func]
    fn is_invulnerable(&self) -> bool {
        self.life.is_invulnerable()
    }

    /// Whether the sprint is held, there is stamina for it and the owner lives.
    #[func]
    fn is_sprinting(&self) -> bool {
        self.breath.is_sprinting()
    }

    /// `sprint_speed` during a sprint, else 1.
    #[func]
    fn get_speed_factor(&self) -> f64 {
        self.breath.speed_factor()
    }

    /// Stamina over `display_divisor`, rounded down: 499 shows as 99.
    #[func]
    fn get_display_stamina(&self) -> i64 {
        self.breath.display()
    }
}

impl CombatStats {
    /// Returns the damage taken.
    pub fn suffer(
        &mut self,
        amount: i64,
        wound: Wound,
        source: Option<Variant>,
        critical: bool,
        out: Outbox<Self>,
    ) -> i64 {
        let taken = self.life.damage(amount, wound);
        if taken > 0 {
            self.report_health(out, || out.damaged(taken, source, critical));
        }
        taken
    }

    pub fn recover(&mut self, cure: impl FnOnce(&mut Health) -> i64, out: Outbox<Self>) {
        let gained = cure(&mut self.life);
        if gained > 0 {
            self.report_health(out, || out.healed(gained));
        }
    }

    /// The new values come first, then their cause, then death.
    fn report_health(&mut self, out: Outbox<Self>, cause: impl FnOnce()) {
        let now @ [health, regenable, max] =
            [self.life.value(), self.life.regenable(), self.life.max()];
        let Some([before, ..]) = self.told_health.replace(now) else { return };
        out.health_changed(health, regenable, max);
        cause();
        match (before, health) {
            // A connection to a native method, such as `queue_free`, would run in the editor too.
            _ if kit::in_editor() => {}
            (1.., 0) => out.died(),
            (0, 1..) => out.revived(),
            _ => {}
        }
    }

    fn assign_health(&mut self, value: i64) {
        let activity = self.core.activity;
        self.life.edit_pool(|pool| assign(pool, value, activity));
    }

    fn assign_stamina(&mut self, value: i64) {
        let activity = self.core.activity;
        self.breath.edit_pool(|pool| assign(pool, value, activity));
    }

    fn refill_health(&mut self, refilled: bool) {
        self.life.edit_pool(|pool| pool.set_refilled(refilled));
    }

    fn refill_stamina(&mut self, refilled: bool) {
        self.breath.edit_pool(|pool| pool.set_refilled(refilled));
    }

    fn read_config(&mut self, path: &GString) -> Option<StatsConfig> {
        access::note(access::load(path), &mut self.failure)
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
            Some(config) => config.overrule(&mut self.life, &mut self.breath),
            None => kit::refuse::<Self>("config_path", &self.failure),
        }
    }

    /// Whether its scene has a plant that the designer may expect to reach it.
    fn is_out_of_plants_reach(&self) -> bool {
        let placed = |parent: Gd<Node>| parent.is_class("Node2D") || parent.is_class("Node3D");
        self.base().get_owner().is_some()
            && !self.base().get_parent().is_some_and(placed)
            && kit::nearest::<PlantAreaOfEffect>(&self.base()).is_some()
    }
}

fn assign(pool: &mut Pool, value: i64, activity: Activity) {
    if activity == Activity::Edited { pool.design(value) } else { pool.set(value) }
}

impl Kit for CombatStats {
    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        let is_disabled = self.core.activity == Activity::Disabled;
        match notice {
            _ if kit::in_editor() => {}
            Notice::EnterTree => {
                self.life.edit_pool(Pool::begin_play);
                self.breath.edit_pool(Pool::begin_play);
                world::place_stats(self.to_gd(), is_disabled);
            }
            Notice::ActivityChanged if self.core.activity != Activity::Outside => {
                world::place_stats(self.to_gd(), is_disabled)
            }
            Notice::ExitTree => world::remove_stats(&self.to_gd()),
            _ => {}
        }
    }

    fn settle(&mut self, _: Outbox<Self>) {
        self.breath.owner_is_dead = self.life.is_dead();
    }

    fn report(&mut self, out: Outbox<Self>) {
        self.report_health(out, || ());
        let (stamina, max) = (self.breath.value(), self.breath.max());
        let before = self.told_stamina.replace([stamina, max]);
        if before.is_some() {
            out.stamina_changed(stamina, max);
        }
        if self.told_sprinting.changed(self.breath.is_sprinting()) {
            if self.breath.is_sprinting() {
                out.sprint_started();
            } else {
                out.sprint_stopped();
            }
        }
        if stamina == 0 && !kit::in_editor() && before.is_some_and(|[before, _]| before > 0) {
            out.exhausted();
        }
        if self.told_divisor.changed(self.breath.display_divisor) {
            out.display_divisor_changed(self.breath.display_divisor);
        }
    }

    fn is_busy(&self) -> bool {
        self.breath.is_busy() || self.life.is_invulnerable()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        let ticks = self.stepper.ticks(seconds);
        self.breath.advance(ticks);
        self.life.advance(ticks);
    }

    /// A full pool is not saved, so it follows its maximum. A new instance hides these two, which
    /// leaves them with no class default: a scene would drop a value that equals it.
    fn adjust_property(&self, property: &mut PropertyInfo) {
        let full = match property.property_name.to_string().as_str() {
            "health" => self.life.pool().is_full(),
            "stamina" => self.breath.pool().is_full(),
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
        kit::warnings([
            (
                self.is_out_of_plants_reach(),
                "The parent has no 2D position, so no plant can reach these stats. Move this node under a Node2D, such as a CharacterBody2D.",
            ),
            (unread.is_some(), &unread.unwrap_or_default()),
        ])
    }
}
