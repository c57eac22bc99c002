mod holding;
mod synced;

use super::strike::{Strike, Upgrades};
use super::{CombatUpgrade, WeaponRack};
use crate::combat::{
    CombatStats, Giver, StatsHandle, StrikeMethod, Striker, Swing, creature, mistakes, sync,
};
use crate::files::Saved;
use crate::kit::{Range, prelude::*};
use arcade_rules::combat::Name;
use arcade_rules::weapons::{Loadout, LoadoutState};

const MAX_FACTOR: f64 = 1000.0;

/// Holds a creature's upgrades: its equipment, perks and level-up picks.
///
/// Add it beside the creature's `CombatStats`. `give` adds a `CombatUpgrade`, and `remove` removes
/// it. To let the player pick an upgrade, call `grant_picks`, show the upgrades from `get_offer`,
/// and call `choose`.
///
/// If you set `rack`, call this node's `strike` instead of the rack's, so that the upgrades apply.
///
/// ```gdscript
/// var whetstone := CombatUpgrade.new()
/// whetstone.id = &"whetstone"
/// whetstone.damage_bonus = 0.2
/// var loadout := CombatLoadout.new()
/// loadout.pool = [whetstone]
/// add_child(loadout)
/// loadout.grant_picks(1)
/// print(loadout.get_offer().size())  # 1
/// loadout.choose(0)
/// print(loadout.get_copies(&"whetstone"))  # 1
/// ```
#[kit_class(Node, saved)]
pub struct CombatLoadout {
    /// The upgrades that can be offered. An upgrade whose `occasion` is `"afflicted"` is offered
    /// only while the loadout holds an upgrade from this list that has a `target_status`.
    #[property]
    pool: Slots<CombatUpgrade>,
    /// The upgrades that are given when the node is ready, unless a saved state was restored before
    /// that. They do not have to be in `pool`.
    #[property]
    starting_upgrades: Slots<CombatUpgrade>,
    /// The stats that the upgrades apply to. If empty, the `wielder` of `rack` is used, or
    /// otherwise the `CombatStats` of the creature that this node belongs to.
    #[property]
    wielder: Link<CombatStats>,
    /// The `WeaponRack` whose weapons `strike` uses. The upgrades also add to its combo meter. It
    /// is needed only for `strike`.
    #[property]
    rack: Link<WeaponRack>,
    /// The number of upgrades in each offer.
    #[property(at = loadout.offer_size, min = 1, max = 9, unit = "upgrades")]
    offer_size: i64,
    /// Extra damage for each upgrade held, in addition to its own effects. Each upgrade multiplies
    /// damage by 1 plus this value.
    #[property(at = loadout.growth, max = 1.0, unit = "x")]
    growth: f64,
    /// If `true`, `growth` also applies to the wielder's abilities, shots and triggers, not only to
    /// `strike`. Without a `rack`, it always applies to all hits.
    #[property(at = loadout.growth_for_all_hits)]
    growth_for_all_hits: bool,
    /// Each call to `choose` raises the wielder's maximum health by this amount, and heals the same
    /// amount.
    #[property(at = loadout.health_growth, max = MAX_AMOUNT, unit = "hp")]
    health_growth: i64,
    /// If the target's resistance to the weapon is at least this high, a strike is glancing. It
    /// deals the damage that the resistance allows, but it is never critical, and gives no upgrade
    /// bonus, status, life steal or combo.
    #[property(at = loadout.glancing_resistance, min = 0.01, max = 1.0, unit = "x")]
    glancing_resistance: f64,
    /// The seed for the offers. The same seed and the same choices give the same offers. If 0, a
    /// random seed is chosen when it is first needed.
    #[property(seed = loadout.state.dice)]
    random_seed: i64,
    /// The number of upgrades that the player can still choose.
    #[property(get = loadout.state.picks_left, unit = "picks")]
    picks_left: i64,
    loadout: Loadout,
    /// The held ones that are not of the pool.
    gifts: Vec<Gd<CombatUpgrade>>,
    has_started: bool,
    /// A state was set, and its wielder has yet to get what that holds.
    is_restored: bool,
    mirror: synced::Mirror,
    giver: Giver,
    rack_hook: Hook,
    wielder_hook: Hook,
    told_held: Watch<Vec<Name>>,
    told_offer: Watch<(Vec<Name>, i64)>,
}

#[kit_api]
impl CombatLoadout {
    /// Emitted when the offer or `picks_left` changes. See `get_offer`.
    #[signal]
    fn offer_changed();
    /// Emitted when an upgrade is added or removed. See `get_held`.
    #[signal]
    fn held_changed();
    /// Emitted when a strike is not refused. `fit` is `"weak"` if the target has a negative
    /// resistance to the weapon, `"glancing"` if it has at least `glancing_resistance`, and
    /// otherwise `"plain"`.
    #[signal]
    fn struck(target: Gd<CombatStats>, damage: i64, fit: GString);
    /// Emitted when a strike on `target` wins back `amount` of the wielder's regenable health.
    #[signal]
    fn life_stolen(target: Gd<CombatStats>, amount: i64);

    /// Adds `picks` to `picks_left`, and makes a random offer from `pool` unless there already is
    /// one. If no upgrade is left to offer, the remaining picks are lost.
    #[func(gd_self)]
    fn grant_picks(this: Gd<Self>, picks: i64) {
        if let Some(picks) = kit::amount::<Self>("picks", picks) {
            change(this, |this, _| {
                this.grant(picks);
            });
        }
    }

    /// Returns the upgrades that the player can choose from. The Array is empty if `picks_left` is 0.
    #[func]
    fn get_offer(&self) -> Array<Gd<CombatUpgrade>> {
        self.named(&self.loadout.state.offer).into_iter().collect()
    }

    /// Takes the upgrade at index `slot` of `get_offer`, and uses one pick. If picks are left, a
    /// new offer is made.
    #[func(gd_self)]
    fn choose(this: Gd<Self>, slot: i64) {
        let offer = this.bind().get_offer();
        let Some(chosen) = usize::try_from(slot).ok().and_then(|slot| offer.get(slot)) else {
            let count = offer.len();
            let complaint =
                format!("must be one of the {count} on offer, counted from 0, not {slot}");
            return kit::refuse::<Self>("slot", complaint);
        };
        change(this, |this, out| this.take_choice(&chosen, out));
    }

    /// Adds an upgrade without using a pick. `upgrade` is a `CombatUpgrade`, or the id of one in
    /// `pool`. It replaces any other upgrade with the same `slot`. Returns `false` if the loadout
    /// already holds its `max_copies`.
    #[func(gd_self)]
    fn give(this: Gd<Self>, upgrade: Variant) -> bool {
        let Some(upgrade) = this.bind().find_given(&upgrade) else { return false };
        change(this, |this, out| this.take_gift(upgrade, out))
    }

    /// Removes one copy of the upgrade with this id. Returns `false` if the loadout does not hold
    /// it.
    #[func(gd_self)]
    fn remove(this: Gd<Self>, id: StringName) -> bool {
        change(this, |this, out| {
            this.change_held(0, out, |loadout, _| loadout.remove(&id.to_string()))
        })
    }

    /// Hits the `CombatStats` `target` with the rack's current weapon, for `factor` times its
    /// damage. `made_as` is `"swing"`, `"finisher"` or `"airborne"`; see `CombatUpgrade.occasion`.
    /// Returns the damage that the target's shield did not absorb. To strike on contact instead,
    /// set a hitbox's `striker` to this node.
    #[func(gd_self)]
    fn strike(this: Gd<Self>, target: Variant, factor: f64, made_as: GString) -> i64 {
        let strike = || {
            let factor = kit::argument::<Self, _>("factor", Range(0.0, MAX_FACTOR).admit(factor))?;
            let target = StatsHandle::of(&kit::object::<Self, CombatStats>("target", &target)?);
            let made_as = kit::choice::<Self, _>("made_as", &made_as)?;
            Self::aim(this, &target, Swing { factor, made_as, ..Swing::default() })
        };
        strike().map_or(0, Strike::deal_and_flush)
    }

    /// Returns the upgrades that are held, in the order that they were added. An upgrade appears
    /// once for each copy.
    #[func]
    fn get_held(&self) -> Array<Gd<CombatUpgrade>> {
        self.named(&self.loadout.state.held).into_iter().collect()
    }

    /// Returns the number of copies held of the upgrade with this id.
    #[func]
    fn get_copies(&self, id: StringName) -> i64 {
        self.loadout.copies(&id.to_string())
    }

    #[func(gd_self)]
    fn _on_wielder_changed(this: Gd<Self>) {
        change(this, |_, _| {});
    }
}

impl CombatLoadout {
    pub(super) fn grant(&mut self, picks: i64) {
        self.need_seed();
        self.loadout.grant(picks, &self.known_rules());
    }

    fn wielder_stats(&self) -> Option<StatsHandle> {
        let of_rack = || self.rack.get().filter(|_| !self.wielder.is_set())?.bind().wielder_stats();
        of_rack().or_else(|| self.wielder.get()).as_ref().map(StatsHandle::of)
    }

    fn aim(mut this: Gd<Self>, target: &StatsHandle, swing: Swing) -> Option<Strike> {
        let rack = this.bind().rack.get();
        let armed = rack.and_then(|rack| rack.clone().bind().get_current_weapon().zip(Some(rack)));
        let unarmed = || "must be a WeaponRack that holds a Weapon before a strike".to_owned();
        let (weapon, rack) = kit::argument::<Self, _>("rack", armed.ok_or_else(unarmed))?;
        let slot = rack.bind().in_hand();
        let (wielder, upgrades) = kit::edit(&mut this, |this, out| {
            let held = this.named(&this.loadout.state.held);
            let upgrades = Upgrades {
                out,
                effects: held.iter().filter_map(|each| each.bind().effect_with(&weapon)).collect(),
                growth: this.loadout.growth_of_strike(),
                glancing_resistance: this.loadout.glancing_resistance,
                after_swap: this.loadout.note_weapon(slot),
            };
            (this.wielder_stats(), upgrades)
        });
        Some(Strike::new(rack, &weapon, wielder, target, swing).with(upgrades))
    }
}

#[godot_dyn]
impl Striker for CombatLoadout {
    fn strike_method(&self) -> StrikeMethod {
        |loadout, target, swing| {
            Some(Self::aim(Gd::from_instance_id(loadout), target, swing)?.deal())
        }
    }
}

impl Saved for CombatLoadout {
    type State = LoadoutState;

    fn state(&self) -> LoadoutState {
        let mut state = self.loadout.state.clone();
        state.gifts = self.gifts.iter().map(CombatUpgrade::as_gift).collect();
        state
    }

    fn restore(&mut self, mut state: LoadoutState) {
        let gifts = state.gifts.drain(..).map(|gift| CombatUpgrade::described(&gift)).collect();
        let old = std::mem::replace(&mut self.gifts, gifts);
        // Their scripts may run as they are freed.
        kit::later(move || drop(old));
        self.loadout.state = state;
        self.has_started = true;
        self.is_restored = true;
        if self.loadout.state.offer.is_empty() && !self.lacks_content() {
            self.loadout.grant(0, &self.known_rules());
        }
    }

    fn adapt(&mut self, state: &mut LoadoutState) -> Vec<String> {
        let pool = Vec::from_iter(self.pool_upgrades().iter().map(|each| each.bind().rules()));
        let gone = Loadout::forget_unknown(state, &pool);
        if pool.is_empty() {
            state.picks_left = 0;
        }
        gone.iter().map(|id| format!("upgrade {id}")).collect()
    }

    fn lacks_content(&self) -> bool {
        self.pool.is_empty()
    }
}

impl Kit for CombatLoadout {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        if notice == Notice::Ready
            && !kit::in_editor()
            && !std::mem::replace(&mut self.has_started, true)
        {
            for upgrade in Vec::from_iter(kit::filled(&self.starting_upgrades)) {
                self.take_gift(upgrade, out);
            }
        }
        sync::notice(self, notice, out);
    }

    fn settle(&mut self, out: Outbox<Self>) {
        self.follow_copy();
        self.wielder.find_own(&self.core);
        self.rack_hook.follow(
            self.rack.id(),
            WeaponRack::WIELDER_CHANGED,
            out,
            "_on_wielder_changed",
        );
        let wielder = self.wielder_stats();
        let followed = wielder.as_ref().map(StatsHandle::id);
        self.wielder_hook.follow(followed, CombatStats::UPGRADE_RECEIVED, out, "give");
        let grants = self.grants();
        self.giver.give(out.id, wielder.clone(), grants);
        let is_restored = std::mem::take(&mut self.is_restored);
        if let Some(wielder) = wielder.filter(|_| is_restored) {
            wielder.with(|data| data.mark_rewound());
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.wielder.store_only_if_set(property, "wielder");
    }

    fn report(&mut self, out: Outbox<Self>) {
        let state = &self.loadout.state;
        if self.told_held.changed(state.held.clone()) {
            out.held_changed();
        }
        if self.told_offer.changed((state.offer.clone(), state.picks_left)) {
            out.offer_changed();
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast();
        mistakes::recheck_after_edits(&this);
        let starting = Vec::from_iter(kit::filled(&self.starting_upgrades));
        let all = Vec::from_iter(kit::filled(&self.pool).chain(starting.iter().cloned()));
        let found = || creature::find::<CombatStats>(&this).as_ref().map(StatsHandle::of);
        let wielder = self.wielder_stats().or_else(found);
        let has_rack = self.rack.get().is_some();
        let own = kit::warnings([
            (
                wielder.is_none() && !has_rack,
                "Its upgrades apply to no creature. Set Wielder to a CombatStats.",
            ),
            (
                !has_rack && all.iter().any(|each| each.bind().needs_rack()),
                "An upgrade has an Occasion, a Weapon or a status, which count only for strikes. Set Rack to a WeaponRack, or use a trigger.",
            ),
            (
                self.pool_upgrades().len() < kit::filled(&self.pool).count(),
                "An upgrade in Pool is never offered, since its ID is empty or the same as another's.",
            ),
            (
                starting.iter().any(|each| each.bind().key().is_empty()),
                "An upgrade in Starting Upgrades cannot be held. Give it an ID.",
            ),
        ]);
        let modifiers = Vec::from_iter(all.iter().flat_map(|each| each.bind().rules().modifiers));
        let in_parts = all.iter().flat_map(|each| each.bind().mistakes());
        mistakes::as_warnings(
            own,
            in_parts.chain(mistakes::in_modifiers(&modifiers, wielder.as_ref())),
        )
    }
}
