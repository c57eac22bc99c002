use crate::files::Saved;
use crate::kit::{self, Activity, Own, Shared, findable, prelude::*};
use arcade_rules::combat::{Pool, PoolState};
use godot::register::info::PropertyInfo;
use std::sync::MutexGuard;

/// An amount that is spent and comes back: mana, a shield or, with a maximum of 1, a cooldown.
///
/// Set it as the `shield` of a `CombatStats`, and it takes hits before health does.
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
#[kit_class(Node, saved)]
pub struct CombatPool {
    /// The most that it holds. A full pool follows it; any other keeps its value.
    #[property(get = gauge().pool.max(), set = gauge().pool.set_max, max = Pool::MAX, unit = "points")]
    max_value: f64,
    /// Starts full, and clamps at both ends.
    #[property(get = gauge().pool.value(), set = assign_value, gauge, max = Pool::MAX, unit = "points")]
    value: f64,
    /// Saved by the editor, so that a scene can be full where the one it inherits is not.
    #[property(get = gauge().pool.gauge.is_refilled(), set = gauge().pool.gauge.set_refilled)]
    value_refilled: bool,
    /// What comes back by itself. Below 0 it drains, as rage does.
    #[property(at = gauge().pool.per_second, min = -Pool::MAX, max = Pool::MAX, unit = "points/s")]
    per_second: f64,
    /// The wait from a loss until it comes back or, if it drains, from a gain. Every hit on a shield
    /// starts the wait anew.
    #[property(at = gauge().pool.delay, max = 3600.0, unit = "s")]
    delay: f64,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// For a client behind a MultiplayerSynchronizer. No time passes for it, and it takes `value` and
    /// `max_value` in either order.
    #[property(at = gauge().pool.is_replica)]
    replica: bool,
    own: Own<PoolGauge>,
}

#[kit_api]
impl CombatPool {
    /// `value` or its maximum changed.
    #[signal]
    fn value_changed(value: f64, max_value: f64);

    /// Takes `cost` if there is that much, and returns whether there was.
    #[func(gd_self)]
    fn try_spend(this: Gd<Self>, cost: f64) -> bool {
        let cost = kit::quantity::<Self>("cost", cost);
        cost.is_some_and(|cost| change(this, |this, _| this.gauge().pool.try_spend(cost)))
    }

    /// Lets time pass, in ticks of 1/60 s.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }
}

#[derive(Default)]
pub struct PoolGauge {
    pub pool: Pool,
    runs_by_itself: bool,
    told: Watch<[f64; 2]>,
}

findable!(PoolGauge);

impl PoolGauge {
    fn report(&mut self, out: Outbox<CombatPool>) {
        let [value, max] = [self.pool.value(), self.pool.max()];
        if self.told.changed([value, max]) {
            out.value_changed(value, max);
        }
    }
}

impl Shared<PoolGauge> {
    /// Its signal waits for the next `flush`.
    pub fn change<R>(&self, work: impl FnOnce(&mut Pool) -> R) -> R {
        let mut gauge = self.lock();
        let was_busy = gauge.pool.is_busy();
        let result = work(&mut gauge.pool);
        gauge.report(Outbox::to(self.id()));
        let needs_time = gauge.pool.is_busy() && !was_busy;
        drop(gauge);
        if needs_time {
            self.wake::<CombatPool>();
        }
        result
    }
}

#[godot_api(secondary)]
impl CombatPool {
    #[func]
    fn _find_for(widget: Variant) -> Option<Gd<Self>> {
        crate::combat::creature::find(&kit::object::<Self, Node>("widget", &widget)?)
    }
}

impl CombatPool {
    fn gauge(&self) -> MutexGuard<'_, PoolGauge> {
        self.own.lock()
    }

    fn assign_value(&mut self, value: f64) {
        let pool = &mut self.gauge().pool;
        match self.core.activity {
            Activity::Edited => pool.gauge.design(value),
            _ => pool.set(value),
        }
    }
}

impl Kit for CombatPool {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        crate::combat::creature::note_part(&self.base(), notice, out);
        if notice == Notice::EnterTree && !kit::in_editor() {
            self.gauge().pool.gauge.begin_play();
        }
    }

    fn settle(&mut self, out: Outbox<Self>) {
        self.own.list(out.id);
        self.gauge().runs_by_itself = self.core.runs_by_itself();
    }

    fn report(&mut self, out: Outbox<Self>) {
        self.gauge().report(out);
    }

    fn is_busy(&self) -> bool {
        self.gauge().pool.is_busy()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        self.gauge().pool.pass(seconds);
    }

    fn shortcut(&self, out: Outbox<Self>) -> impl FnMut(f64) -> bool + use<> + 'static {
        let shared = self.own.share(out.id);
        move |seconds| {
            let mut gauge = shared.lock();
            let wants_time = gauge.runs_by_itself && gauge.pool.is_busy();
            if wants_time {
                gauge.pool.pass(seconds);
                gauge.report(out);
            }
            wants_time
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        let is_full = || self.gauge().pool.gauge.is_full();
        kit::store_unless_full(&self.base(), property, "value", is_full);
    }
}

impl Saved for CombatPool {
    type State = PoolState;

    fn state(&self) -> PoolState {
        self.gauge().pool.state()
    }

    fn restore(&mut self, state: PoolState) {
        self.gauge().pool.restore(state);
    }
}
