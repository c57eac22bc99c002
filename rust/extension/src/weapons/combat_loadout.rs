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

/// The gear, perks and level-up picks that a creature holds.
///
/// `give` and `remove` put an upgrade on and take it off. `grant_picks` deals an offer from the `pool`, and `choose`
/// takes one of it. With a `rack`, strike through this node instead of that.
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
    /// The upgrades that can be on offer. One for `"afflicted"` targets is offered only once another that is
    /// held leaves a status.
    #[property]
    pool: Slots<CombatUpgrade>,
    /// Given as the game starts, unless a state was set before. They need not be in the pool.
    #[property]
    starting_upgrades: Slots<CombatUpgrade>,
    /// Who gains by the upgrades. When empty, the rack's wielder, or else the creature that it is a part of.
    #[property]
    wielder: Link<CombatStats>,
    /// Only for `strike`. Its weapons strike, and its combo meter gains by the upgrades.
    #[property]
    rack: Link<WeaponRack>,
    /// How many upgrades there are to choose from.
    #[property(at = loadout.offer_size, min = 1, max = 9, unit = "upgrades")]
    offer_size: i64,
    /// Each upgrade held multiplies damage by one plus this, whatever else it does.
    #[property(at = loadout.growth, max = 1.0, unit = "x")]
    growth: f64,
    /// On, `growth` also counts for the wielder's abilities, shots and triggers. With no rack it always does.
    #[property(at = loadout.growth_for_all_hits)]
    growth_for_all_hits: bool,
    /// Each upgrade chosen adds this to the wielder's maximum health, and heals as much.
    #[property(at = loadout.health_growth, max = MAX_AMOUNT, unit = "hp")]
    health_growth: i64,
    /// A strike on this much resistance glances off. It does what damage gets through, but is never
    /// critical, and gives no bonus, status, stolen life or combo.
    #[property(at = loadout.glancing_resistance, min = 0.01, max = 1.0, unit = "x")]
    glancing_resistance: f64,
    /// The same seed and choices give the same offers. At 0 it draws one when it first needs it.
    #[property(seed = loadout.state.dice)]
    random_seed: i64,
    /// The choices still to make.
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
    /// What `get_offer` returns, or `picks_left`, changed.
    #[signal]
    fn offer_changed();
    /// What `get_held` returns changed.
    #[signal]
    fn held_changed();
    /// A strike was not refused. Its `fit` is `"weak"` on a negative resistance, `"glancing"` or `"plain"`.
    #[signal]
    fn struck(target: Gd<CombatStats>, damage: i64, fit: GString);
    /// A strike won back this much of the wielder's health.
    #[signal]
    fn life_stolen(target: Gd<CombatStats>, amount: i64);

    /// Owes the player this many more choices, and deals an offer unless one stands. Picks that no
    /// upgrade is left for are dropped.
    #[func(gd_self)]
    fn grant_picks(this: Gd<Self>, picks: i64) {
        if let Some(picks) = kit::amount::<Self>("picks", picks) {
            change(this, |this, _| {
                this.grant(picks);
            });
        }
    }

    /// The upgrades to choose from; empty when no choice is owed.
    #[func]
    fn get_offer(&self) -> Array<Gd<CombatUpgrade>> {
        self.named(&self.loadout.state.offer).into_iter().collect()
    }

    /// Takes the upgrade at a place of `get_offer`, from 0.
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

    /// Adds an upgrade without a choice: a `CombatUpgrade`, or the id of one in the pool. It replaces any other
    /// in its slot. Returns false if all its copies are held.
    #[func(gd_self)]
    fn give(this: Gd<Self>, upgrade: Variant) -> bool {
        let Some(upgrade) = this.bind().find_given(&upgrade) else { return false };
        change(this, |this, out| this.take_gift(upgrade, out))
    }

    /// Takes off one copy of an upgrade, and returns whether one was held.
    #[func(gd_self)]
    fn remove(this: Gd<Self>, id: StringName) -> bool {
        change(this, |this, out| {
            this.change_held(0, out, |loadout, _| loadout.remove(&id.to_string()))
        })
    }

    /// Hits a `CombatStats` with the weapon in hand, for `factor` times its damage. `made_as` is
    /// `"swing"`, `"finisher"` or `"airborne"`. A hitbox's `striker` does that by touch. Returns the damage that got past its shield.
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

    /// The upgrades held, once for each copy, in the order taken.
    #[func]
    fn get_held(&self) -> Array<Gd<CombatUpgrade>> {
        self.named(&self.loadout.state.held).into_iter().collect()
    }

    /// How often an upgrade is held.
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
                "Nobody gains by its upgrades. Set Wielder to a CombatStats.",
            ),
            (
                !has_rack && all.iter().any(|each| each.bind().needs_rack()),
                "An upgrade has an Occasion, a Weapon or a status, which count only for strikes. Set Rack to a WeaponRack, or use a trigger.",
            ),
            (
                self.pool_upgrades().len() < kit::filled(&self.pool).count(),
                "An upgrade in Pool is never offered, since its Id is empty or another's.",
            ),
            (
                starting.iter().any(|each| each.bind().key().is_empty()),
                "An upgrade in Starting Upgrades cannot be held. Give it an Id.",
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
