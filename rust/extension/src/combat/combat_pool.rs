use super::snapshot::Snapshot;
use super::sync::{self, Client, Server, Synced};
use super::{CombatStats, StatsHandle, creature, gauge, mistakes, vocabulary};
use crate::files::Saved;
use crate::kit::{Activity, SharedData, prelude::*};
use arcade_rules::combat::sync::Facet;
use arcade_rules::combat::{self as rules, Attribute, Pool, PoolState};

/// An amount that can be spent and can regenerate, such as mana, a shield or ammunition.
///
/// Assign it to `CombatStats.shield` to absorb damage before health does, or to
/// `CombatAbility.pool` to pay for an ability. With a maximum of 1, it works as a cooldown. A
/// `CombatPoolBar` shows it on the screen.
///
/// ```gdscript
/// var roll := CombatPool.new()
/// roll.max_value = 1.0
/// roll.per_second = 0.5
/// add_child(roll)
/// print(roll.try_spend(1.0))  # true
/// print(roll.try_spend(1.0))  # false
/// roll.advance(2.0)
/// print(roll.try_spend(1.0))  # true
/// ```
#[kit_class(Node, saved, data = PoolData)]
pub struct CombatPool {
    /// The maximum value. If the pool is full when you set it, it stays full; otherwise it keeps
    /// its value.
    #[property(get = data.pool.max(), set = assign_max, max = Pool::MAX, unit = "points")]
    max_value: f64,
    /// The name of an attribute of `stats`. If set, that attribute is used as `max_value`, and the
    /// pool keeps its percentage when the attribute changes.
    #[property]
    max_attribute: StringName,
    /// The stats that `max_attribute` is read from. If empty, the `CombatStats` of the creature
    /// that this node belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    /// The current value. It starts full, and is clamped between 0 and `max_value`.
    #[property(get = data.pool.value(), set = assign_value, gauge, max = Pool::MAX, unit = "points")]
    value: f64,
    /// Set by the editor, so that an inherited scene can have a full pool when its base scene does
    /// not. You do not need to set it.
    #[property(get = data.pool.gauge.is_refilled(), set = data.pool.gauge.set_refilled)]
    value_refilled: bool,
    /// The amount that regenerates each second. If negative, the pool drains instead, like a rage
    /// meter.
    #[property(at = data.pool.per_second, min = -Pool::MAX, max = Pool::MAX, unit = "points/s")]
    per_second: f64,
    /// The delay after the pool loses points before it regenerates again. For a pool that drains,
    /// the delay after it gains points. For a shield, every hit restarts the delay.
    #[property(at = data.pool.delay, max = 3600.0, unit = "s")]
    delay: f64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// If `true`, this pool is a multiplayer client's copy of the server's pool. Time does not pass
    /// for it, and you can set `value` and `max_value` in either order. A `CombatSync` sets this
    /// for you. Set it yourself on clients if you use a MultiplayerSynchronizer instead.
    #[property(at = data.pool.is_replica)]
    replica: bool,
    /// The pool's whole state in a few bytes, for rollback networking. See `CombatStats.snapshot`.
    #[property(get = take_snapshot(), set = put_back, runtime, rewinds)]
    snapshot: Snapshot<PoolState>,
    stats_hook: Hook,
}

#[kit_api]
impl CombatPool {
    /// Emitted when `value` or `max_value` changes.
    #[signal]
    fn value_changed(value: f64, max_value: f64);

    /// Subtracts `cost` and returns `true`. If the pool has less than that, it changes nothing and
    /// returns `false`.
    #[func(gd_self)]
    fn try_spend(this: Gd<Self>, cost: f64) -> bool {
        let Some(cost) = kit::quantity::<Self>("cost", cost) else { return false };
        change(this, |this, _| this.data.with(|data| data.pool.try_spend(cost)))
    }

    /// Advances this node's time by `seconds`, in steps of 1/60 second.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    #[func(gd_self)]
    fn _on_attribute_changed(this: Gd<Self>, _name: StringName, _value: f64) {
        change(this, |_, _| {});
    }
}

#[derive(Default)]
pub struct PoolData {
    pub pool: Pool,
    told: Watch<[f64; 2]>,
}

impl SharedData for PoolData {
    type Owner = CombatPool;

    fn report(&mut self, out: Outbox<CombatPool>) {
        let [value, max] = [self.pool.value(), self.pool.max()];
        if self.told.changed([value, max]) {
            out.value_changed(value, max);
        }
    }

    fn is_busy(&self) -> bool {
        self.pool.is_busy()
    }

    fn pass(&mut self, seconds: f64, out: Outbox<CombatPool>) {
        self.pool.pass(seconds);
        self.report(out);
    }
}

#[godot_api(secondary)]
impl CombatPool {
    #[func]
    fn _find_for(widget: Variant) -> Option<Gd<Self>> {
        creature::find(&kit::object::<Self, Node>("widget", &widget)?)
    }
}

impl CombatPool {
    /// For the balance table: as it would enter a game on these stats.
    pub fn as_at_start(&self, stats: &super::Stats) -> Pool {
        let mut pool = self.data.with(|data| data.pool.clone());
        pool.follow(self.attribute().map(|attribute| stats.sheet().value(&attribute)));
        pool.gauge.begin_play();
        pool
    }

    fn take_snapshot(&self) -> Snapshot<PoolState> {
        Snapshot(self.state())
    }

    fn put_back(&mut self, snapshot: Snapshot<PoolState>) {
        self.restore(snapshot.0);
    }

    fn attribute(&self) -> Option<Attribute> {
        (!self.max_attribute.is_empty()).then(|| self.max_attribute.to_string().into())
    }

    fn follow_attribute(&mut self, attribute: Attribute, pool: InstanceId) {
        let Some(stats) = self.stats.get().filter(|_| self.core.has_entered_play()) else { return };
        let max = StatsHandle::of(&stats).read(|stats| stats.sheet().value(&attribute));
        if vocabulary::with_known(|known| known.knows(&attribute)) {
            self.data.with(|data| data.pool.follow(Some(max)));
        } else {
            mistakes::tell::<Self>(pool, move |known| {
                rules::mistakes::unknown_attribute(&attribute, known)
            });
        }
    }

    fn assign_max(&mut self, max: f64) {
        let is_given = self.data.with(|data| data.pool.is_following() && data.pool.max() != max);
        if is_given && self.stats.get().is_some() {
            let complaint =
                format!("is the attribute \"{}\" now, so change that", self.max_attribute);
            return kit::later(move || kit::refuse::<Self>("max_value", complaint));
        }
        self.data.with(|data| data.pool.set_max(max));
    }

    fn assign_value(&mut self, value: f64) {
        self.data.with(|data| match self.core.activity {
            Activity::Edited => data.pool.gauge.design(value),
            _ => data.pool.set(value),
        });
    }
}

impl Kit for CombatPool {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        creature::note_part(&self.base(), notice, out);
        if notice == Notice::EnterTree && !kit::in_editor() {
            self.data.with(|data| data.pool.gauge.begin_play());
        }
        sync::notice(self, notice, out);
    }

    fn settle(&mut self, out: Outbox<Self>) {
        let attribute = self.attribute();
        if attribute.is_some() {
            self.stats.find_own(&self.core);
        }
        let followed = self.stats.id().filter(|_| attribute.is_some());
        self.stats_hook.follow(
            followed,
            CombatStats::ATTRIBUTE_CHANGED,
            out,
            "_on_attribute_changed",
        );
        match attribute {
            Some(attribute) => self.follow_attribute(attribute, out.id),
            None => self.data.with(|data| data.pool.follow(None)),
        }
        self.data.with(|data| data.pool.follow_copy());
    }

    fn tuning(&self) -> kit::Tuning {
        let own = self.max_attribute.is_empty().then(|| self.data.with(|data| data.pool.max()));
        own.map(|max| ("max_value".into(), max)).into_iter().collect()
    }

    fn retune(&mut self, _name: &str, max: Option<f64>) {
        max.into_iter().for_each(|max| self.assign_max(max));
    }

    fn warnings(&self) -> PackedStringArray {
        let Some(attribute) = self.attribute() else { return PackedStringArray::new() };
        mistakes::recheck_after_edits(&self.to_gd().upcast());
        let has_stats = self.stats.is_set_or_found(&self.to_gd().upcast());
        let own = kit::warnings([(
            !has_stats,
            "Max Attribute has no stats to read from. Set Stats to a CombatStats.",
        )]);
        let mistake =
            vocabulary::with_known(|known| rules::mistakes::unknown_attribute(&attribute, known));
        mistakes::as_warnings(own, mistake)
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.stats.store_only_if_set(property, "stats");
        vocabulary::suggest(property);
        sync::leave_replica_unstored(self.base().instance_id(), property);
        let is_full = || self.data.with(|data| data.pool.gauge.is_full());
        gauge::store_unless_full(&self.base(), property, "value", is_full);
    }
}

impl Saved for CombatPool {
    type State = PoolState;

    fn state(&self) -> PoolState {
        self.data.with(|data| data.pool.state())
    }

    fn restore(&mut self, state: PoolState) {
        self.data.with(|data| data.pool.restore(state));
    }
}

impl Synced for CombatPool {
    fn view(&self, _: &mut Server) -> Vec<Facet> {
        vec![self.data.with(|data| data.pool.facet()), Facet::Paused(!self.core.runs_by_itself())]
    }

    fn set_remote(&mut self, is_remote: bool) {
        self.data.with(|data| data.pool.set_remote(is_remote));
    }

    fn show(&mut self, facets: &[Facet], _: &Client) {
        self.data.with(|data| facets.iter().for_each(|facet| data.pool.show(facet)));
    }
}
