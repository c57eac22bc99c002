mod strike;

use super::{CombatUpgrade, WeaponRack};
use crate::combat::{CombatHit, CombatStats};
use crate::kit::prelude::*;
use arcade_rules::weapons::{Loadout, LoadoutState, Upgrade};
use std::collections::{BTreeMap, BTreeSet};

/// The upgrades that a player has chosen, and a `WeaponRack`'s strikes with their bonuses.
///
/// `grant_picks` deals an offer from the `pool`, and `choose` takes one of it. Strike through this
/// node instead of the rack.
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
#[kit_class(Node, saved(loadout.state: LoadoutState))]
pub struct CombatLoadout {
    /// Every upgrade there is. One for `"afflicted"` targets is offered only once another that is
    /// held leaves a status.
    #[property]
    pool: Slots<CombatUpgrade>,
    /// Its weapons strike, and its wielder and combo meter gain by the upgrades.
    #[property]
    rack: Link<WeaponRack>,
    /// How many upgrades there are to choose from.
    #[property(at = loadout.offer_size, min = 1, max = 9, unit = "upgrades")]
    offer_size: i64,
    /// Each upgrade held multiplies damage by one plus this, whatever else it does.
    #[property(at = loadout.growth, max = 1.0, unit = "x")]
    growth: f64,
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
    rack_hook: Hook,
    wielder_hook: Hook,
    told_held: Watch<Vec<String>>,
    told_offer: Watch<(Vec<String>, i64)>,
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
                this.need_seed();
                this.loadout.grant(picks, &this.pool_rules());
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
        let upgrade = chosen.bind().rules();
        change(this, |this, _| {
            this.need_seed();
            this.loadout.choose(&upgrade, &this.pool_rules());
            this.raise_health(upgrade.max_health + this.loadout.health_growth);
        });
    }

    /// Adds an upgrade of the pool without a choice. Returns false if all its copies are held.
    #[func(gd_self)]
    fn give(this: Gd<Self>, id: StringName) -> bool {
        let pool = this.bind().pool_rules();
        let Some(upgrade) = pool.iter().find(|each| id == each.id.as_str()) else {
            kit::refuse::<Self>(
                "id",
                format!("must be that of an upgrade in the pool, not \"{id}\""),
            );
            return false;
        };
        change(this, |this, _| {
            this.need_seed();
            let has_room = this.loadout.give(upgrade, &pool);
            if has_room {
                this.raise_health(upgrade.max_health);
            }
            has_room
        })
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

    #[func(gd_self)]
    fn _on_wielder_hit(this: Gd<Self>, hit: Variant, lost: i64, _source: Variant) {
        let hit = hit
            .try_to::<Gd<CombatHit>>()
            .map(|hit| kit::Shared::of(&hit).with(|data| data.numbers));
        if lost > 0 && hit.is_ok_and(|hit| !hit.lasting) {
            change(this, |this, _| this.bind_wound(lost));
        }
    }
}

impl CombatLoadout {
    /// Without an id an upgrade is left out, and of two with one id the second.
    fn upgrades(&self) -> Vec<Gd<CombatUpgrade>> {
        let mut ids = BTreeSet::from([String::new()]);
        kit::filled(&self.pool).filter(|each| ids.insert(each.bind().key().to_owned())).collect()
    }

    fn pool_rules(&self) -> Vec<Upgrade> {
        self.upgrades().iter().map(|each| each.bind().rules()).collect()
    }

    fn named(&self, ids: &[String]) -> Vec<Gd<CombatUpgrade>> {
        let mut by_id = BTreeMap::new();
        for upgrade in kit::filled(&self.pool) {
            let id = upgrade.bind().key().to_owned();
            by_id.entry(id).or_insert(upgrade);
        }
        ids.iter().filter_map(|id| by_id.get(id).cloned()).collect()
    }

    fn wielder(&self) -> Option<Gd<CombatStats>> {
        self.rack.get()?.bind().wielder_stats()
    }

    fn raise_health(&self, gain: i64) {
        let Some(mut wielder) = self.wielder().filter(|_| gain > 0) else { return };
        CombatStats::cure(&mut wielder, |stats| stats.raise_max_health(gain));
    }

    fn bind_wound(&self, lost: i64) {
        let Some(mut wielder) = self.wielder() else { return };
        let (loadout, pool) = (&self.loadout, self.pool_rules());
        CombatStats::edit(&mut wielder, |stats| {
            let extra = loadout.extra_regenable(lost, stats.health.regenable_share, &pool);
            stats.set_regenable(stats.health.regenable().saturating_add(extra));
        });
    }
}

impl Kit for CombatLoadout {
    fn settle(&mut self, out: Outbox<Self>) {
        self.rack_hook.follow(
            self.rack.id(),
            WeaponRack::WIELDER_CHANGED,
            out,
            "_on_wielder_changed",
        );
        let wielder = self.wielder().map(|stats| stats.instance_id());
        self.wielder_hook.follow(wielder, CombatStats::HIT_TAKEN, out, "_on_wielder_hit");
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
        let listed = kit::filled(&self.pool).count();
        kit::warnings([
            (
                self.rack.get().is_none(),
                "There is nothing to strike with. Set Rack to a WeaponRack.",
            ),
            (listed == 0, "There is nothing to offer. Add a CombatUpgrade to Pool."),
            (
                self.upgrades().len() < listed,
                "An upgrade in Pool is never offered, since its Id is empty or another's.",
            ),
        ])
    }
}
