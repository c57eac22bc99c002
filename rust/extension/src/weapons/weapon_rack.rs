use super::Weapon;
use super::strike::Strike;
use crate::combat::{CombatStats, StatsHandle, StrikeMethod, Striker, Swing, mistakes};
use crate::kit::prelude::*;
use crate::scoring::ComboMeter;
use arcade_rules::combat::{BuiltIn, HitResult, Luck, Sheet};
use arcade_rules::kit::Difficulty;
use arcade_rules::weapons::{Rack, RackState};
use std::sync::atomic::{AtomicBool, Ordering};

/// The weapons in hand: it rolls damage and critical hits, steals life and feeds the combo.
///
/// On easy and normal every weapon has the life-steal aura. On hard one has, and another at each level.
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
    /// Usually four. Empty slots are skipped. An edit in place, such as `pop_back`, holds at once,
    /// and its signals follow within the frame.
    #[property(get = lend_weapons(), set = take_weapons)]
    weapons: Slots<Weapon>,
    /// `"easy"`, `"normal"` or `"hard"`.
    #[property(at = rack.difficulty, choice)]
    difficulty: Difficulty,
    /// The level being played, from 1. On hard the aura moves with it.
    #[property(at = rack.state.level, min = 1, max = Rack::MAX_LEVEL, unit = "level")]
    level: i64,
    /// The same seed gives the same rolls and auras. At 0 it draws one when it first needs it.
    #[property(seed = rack.state.dice)]
    random_seed: i64,
    /// The stats that stolen life goes to. When empty, those of the creature that it is a part of.
    #[property(group = "Links")]
    wielder: Link<CombatStats>,
    /// It counts the hits and swaps, and its heat raises the damage.
    #[property]
    combo_meter: Link<ComboMeter>,
    /// The share of damage dealt that the aura wins back on easy.
    #[property(at = rack.life_steal[0], max = 1.0, unit = "x", group = "Life steal")]
    easy_life_steal: f64,
    /// The same on normal.
    #[property(at = rack.life_steal[1], max = 1.0, unit = "x")]
    normal_life_steal: f64,
    /// The same on hard.
    #[property(at = rack.life_steal[2], max = 1.0, unit = "x")]
    hard_life_steal: f64,
    /// A killing blow steals this many times as much.
    #[property(at = rack.kill_steal_multiplier, min = 1.0, max = 10.0, unit = "x")]
    kill_steal_multiplier: f64,
    /// Which weapon is in hand, from 0.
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
    /// Another weapon is in hand.
    #[signal]
    fn weapon_changed(selected: i64);
    /// The number of weapons, or which of them have the aura, changed.
    #[signal]
    fn auras_changed();
    /// `wielder` was set to other stats.
    #[signal]
    fn wielder_changed();
    /// `strike` did damage.
    #[signal]
    fn hit_landed(target: Gd<CombatStats>, damage: i64, critical: bool);

    /// Takes a weapon in hand, by its place from 0.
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

    /// Takes the next weapon in hand, round and round; a `step` of -1 takes the one before.
    #[func(gd_self)]
    fn select_next(this: Gd<Self>, #[opt(default = 1)] step: i64) {
        let (selected, count) = (this.bind().in_hand(), this.bind().get_weapon_count());
        if count > 0 {
            Self::select(this, (selected + step.rem_euclid(count)) % count);
        }
    }

    /// Hits a `CombatStats` with the weapon in hand and the wielder's attributes. A hitbox's `striker` does that by touch.
    /// Returns the damage that got past its shield.
    #[func(gd_self)]
    fn strike(this: Gd<Self>, target: Variant) -> i64 {
        let Some(target) = kit::object::<Self, CombatStats>("target", &target) else { return 0 };
        let strike = Strike::by_rack(this, &StatsHandle::of(&target), Swing::default());
        strike.map_or(0, Strike::deal_and_flush)
    }

    /// The weapon at a place from 0, or null.
    #[func]
    fn get_weapon(&self, slot: i64) -> Option<Gd<Weapon>> {
        kit::filled(&self.slots).nth(usize::try_from(slot).ok()?)
    }

    /// The weapon in hand, or null.
    #[func]
    pub(super) fn get_current_weapon(&self) -> Option<Gd<Weapon>> {
        self.get_weapon(self.in_hand())
    }

    /// How many weapons it holds.
    #[func]
    fn get_weapon_count(&self) -> i64 {
        kit::filled(&self.slots).count() as i64
    }

    /// Whether the weapon at a place from 0 steals life.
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
                "The aura heals nobody. Set Wielder to the player's CombatStats.",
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
