use super::Weapon;
use super::strike::Strike;
use crate::combat::{CombatStats, StatsHandle, StrikeMethod, Striker, Swing, mistakes};
use crate::kit::prelude::*;
use crate::scoring::ComboMeter;
use arcade_rules::combat::{BuiltIn, HitResult, Luck, Sheet};
use arcade_rules::kit::Difficulty;
use arcade_rules::weapons::{Rack, RackState};
use std::sync::atomic::{AtomicBool, Ordering};

/// Holds the weapons that a creature can switch between, and deals their damage.
///
/// Add `Weapon` resources to `weapons`, then call `strike` or set a hitbox's `striker` to this
/// node. A strike has random damage, can be critical, and counts as a hit for the `combo_meter`.
///
/// A weapon with the life steal aura wins back some of the wielder's regenable health with each
/// strike. On easy and normal, every weapon has the aura. On hard, only one has it, and it moves to
/// another weapon at each `level`.
///
/// ```gdscript
/// var rack := WeaponRack.new()
/// rack.weapons = [Weapon.new(), Weapon.new()]
/// var monster := CombatStats.new()
/// add_child(rack)
/// add_child(monster)
/// rack.select_next()
/// rack.strike(monster)
/// print(monster.is_dead())  # true
/// ```
#[kit_class(Node, saved(rack.state: RackState))]
pub struct WeaponRack {
    /// The weapons, usually four. Empty elements are skipped. If you edit the Array in place, for
    /// example with `pop_back`, the change applies immediately and its signals are emitted later in
    /// the same frame.
    #[property(get = lend_weapons(), set = take_weapons)]
    weapons: Slots<Weapon>,
    /// The difficulty: `"easy"`, `"normal"` or `"hard"`. It decides which weapons have the life
    /// steal aura, and how much they steal.
    #[property(at = rack.difficulty, choice)]
    difficulty: Difficulty,
    /// The game level being played, starting at 1. On hard, it decides which weapon has the life
    /// steal aura.
    #[property(at = rack.state.level, min = 1, max = Rack::MAX_LEVEL, unit = "level")]
    level: i64,
    /// The seed for damage, critical hits and the aura's weapon. The same seed gives the same
    /// results. If 0, a random seed is chosen when it is first needed.
    #[property(seed = rack.state.dice)]
    random_seed: i64,
    /// The stats of the attacker, which receive the stolen life. If empty, the `CombatStats` of the
    /// creature that this node belongs to is used.
    #[property(group = "Links")]
    wielder: Link<CombatStats>,
    /// An optional `ComboMeter`. The rack reports hits and weapon changes to it, and its heat
    /// increases the damage.
    #[property]
    combo_meter: Link<ComboMeter>,
    /// The fraction of the damage dealt that the aura wins back on easy.
    #[property(at = rack.life_steal[0], max = 1.0, unit = "x", group = "Life steal")]
    easy_life_steal: f64,
    /// The fraction of the damage dealt that the aura wins back on normal.
    #[property(at = rack.life_steal[1], max = 1.0, unit = "x")]
    normal_life_steal: f64,
    /// The fraction of the damage dealt that the aura wins back on hard.
    #[property(at = rack.life_steal[2], max = 1.0, unit = "x")]
    hard_life_steal: f64,
    /// Multiplies the aura's life steal for a strike that kills.
    #[property(at = rack.kill_steal_multiplier, min = 1.0, max = 10.0, unit = "x")]
    kill_steal_multiplier: f64,
    /// The index of the current weapon, starting at 0. Change it with `select`.
    #[property(get = in_hand())]
    selected: i64,
    slots: Slots<Weapon>,
    is_lent: AtomicBool,
    rack: Rack,
    told_weapon: Watch<(i64, Option<InstanceId>)>,
    told_auras: Watch<Vec<bool>>,
    told_wielder: Watch<Option<InstanceId>>,
}

#[kit_api]
impl WeaponRack {
    /// Emitted when the current weapon changes.
    #[signal]
    fn weapon_changed(selected: i64);
    /// Emitted when the number of weapons changes, or when a weapon gains or loses the life steal
    /// aura.
    #[signal]
    fn auras_changed();
    /// Emitted when `wielder` changes.
    #[signal]
    fn wielder_changed();
    /// Emitted when a strike deals damage.
    #[signal]
    fn hit_landed(target: Gd<CombatStats>, damage: i64, critical: bool);

    /// Makes the weapon at index `slot` the current weapon. The first index is 0.
    #[func(gd_self)]
    fn select(this: Gd<Self>, slot: i64) {
        let count = this.bind().get_weapon_count();
        if !(0..count).contains(&slot) {
            return kit::refuse::<Self>(
                "slot",
                format!("must be one of its {count} weapons, counted from 0, not {slot}"),
            );
        }
        change(this, |this, _| {
            let swapped = this.in_hand() != slot;
            this.rack.state.selected = slot;
            if let Some(mut meter) = this.combo_meter.get().filter(|_| swapped) {
                kit::edit(&mut meter, |meter, _| meter.run.swap());
            }
        });
    }

    /// Selects the next weapon, and wraps around after the last. A `step` of -1 selects the
    /// previous weapon.
    #[func(gd_self)]
    fn select_next(this: Gd<Self>, #[opt(default = 1)] step: i64) {
        let (selected, count) = (this.bind().in_hand(), this.bind().get_weapon_count());
        if count > 0 {
            Self::select(this, (selected + step.rem_euclid(count)) % count);
        }
    }

    /// Hits the `CombatStats` `target` with the current weapon, using the wielder's attributes.
    /// Returns the damage that the target's shield did not absorb. To strike on contact instead,
    /// set a hitbox's `striker` to this node.
    #[func(gd_self)]
    fn strike(this: Gd<Self>, target: Variant) -> i64 {
        let Some(target) = kit::object::<Self, CombatStats>("target", &target) else { return 0 };
        let strike = Strike::by_rack(this, &StatsHandle::of(&target), Swing::default());
        strike.map_or(0, Strike::deal_and_flush)
    }

    /// Returns the weapon at index `slot`, or `null` if there is none. The first index is 0.
    #[func]
    fn get_weapon(&self, slot: i64) -> Option<Gd<Weapon>> {
        kit::filled(&self.slots).nth(usize::try_from(slot).ok()?)
    }

    /// Returns the current weapon, or `null` if the rack is empty.
    #[func]
    pub(super) fn get_current_weapon(&self) -> Option<Gd<Weapon>> {
        self.get_weapon(self.in_hand())
    }

    /// Returns the number of weapons.
    #[func]
    fn get_weapon_count(&self) -> i64 {
        kit::filled(&self.slots).count() as i64
    }

    /// Returns `true` if the weapon at index `slot` has the life steal aura.
    #[func]
    fn has_aura(&self, slot: i64) -> bool {
        self.rack.has_aura(slot, self.get_weapon_count())
    }

    #[func(gd_self)]
    fn _on_weapons_lent(this: Gd<Self>) {
        change(this, |this, _| *this.is_lent.get_mut() = false);
    }
}

impl WeaponRack {
    /// An Array tells nobody of an edit, so the rack looks again after each script that had it.
    fn lend_weapons(&self) -> Slots<Weapon> {
        let is_in_tree = self.core.activity != kit::Activity::Outside;
        if is_in_tree && !self.is_lent.swap(true, Ordering::Relaxed) {
            self.base().callable("_on_weapons_lent").call_deferred(&[]);
        }
        self.slots.clone()
    }

    fn take_weapons(&mut self, weapons: Slots<Weapon>) {
        self.slots = weapons;
    }

    pub(super) fn wielder_stats(&self) -> Option<Gd<CombatStats>> {
        self.wielder.get()
    }

    pub(super) fn heat(&self) -> f64 {
        self.combo_meter.get().map_or(0.0, |meter| meter.bind().run.state.heat)
    }

    pub(super) fn in_hand(&self) -> i64 {
        let last = kit::filled(&self.slots).count() as i64 - 1;
        self.rack.state.selected.min(last).max(0)
    }

    /// The throws of a strike, and what the combo multiplies it by.
    pub(super) fn swing(&mut self) -> (Luck, f64) {
        self.need_seed();
        let factor = self.combo_meter.get().map_or(1.0, |meter| meter.bind().run.factor());
        (Luck::draw(&mut self.rack.state.dice), factor)
    }

    /// Feeds the combo. `sheet` is the wielder's for this strike. Returns the health that he may win back.
    pub(super) fn land(&self, result: HitResult, sheet: &Sheet) -> f64 {
        if let Some(mut meter) = self.combo_meter.get() {
            kit::edit(&mut meter, |meter, _| {
                meter.run.hit();
                meter.run.fan(sheet.get(BuiltIn::ComboHeat), sheet.get(BuiltIn::ComboSeconds));
            });
        }
        let by_aura = self.rack.stolen(result.damage, result.killed, self.get_weapon_count());
        by_aura + result.damage as f64 * sheet.get(BuiltIn::Regain)
    }
}

#[godot_dyn]
impl Striker for WeaponRack {
    fn strike_method(&self) -> StrikeMethod {
        |rack, target, swing| {
            Some(Strike::by_rack(Gd::from_instance_id(rack), target, swing)?.deal())
        }
    }
}

impl Kit for WeaponRack {
    fn settle(&mut self, _: Outbox<Self>) {
        self.wielder.find_own(&self.core);
        self.rack.state.selected = self.in_hand();
        // On hard the seed places the aura, which shows before any roll.
        if self.rack.difficulty == Difficulty::Hard && !kit::in_editor() {
            self.need_seed();
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.wielder.store_only_if_set(property, "wielder");
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told_wielder.changed(self.wielder.id()) {
            out.wielder_changed();
        }
        let count = self.get_weapon_count();
        if self.told_auras.changed((0..count).map(|slot| self.rack.has_aura(slot, count)).collect())
        {
            out.auras_changed();
        }
        if self.told_weapon.changed((
            self.rack.state.selected,
            self.get_current_weapon().map(|weapon| weapon.instance_id()),
        )) {
            out.weapon_changed(self.rack.state.selected);
        }
    }

    fn warnings(&self) -> PackedStringArray {
        mistakes::recheck_after_edits(&self.to_gd().upcast());
        let own = kit::warnings([
            (
                self.get_weapon_count() == 0,
                "There is nothing to strike with. Add a Weapon to Weapons.",
            ),
            (
                !self.wielder.is_set_or_found(&self.to_gd().upcast()),
                "Life steal has no creature to heal. Set Wielder to the player's CombatStats.",
            ),
        ]);
        let statuses = kit::filled(&self.slots)
            .flat_map(|each| Vec::from_iter(kit::filled(&each.bind().statuses)));
        mistakes::as_warnings(
            own,
            statuses.flat_map(|status| mistakes::in_resource(status.upcast())),
        )
    }
}
