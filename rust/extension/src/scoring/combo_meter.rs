use crate::combat::CombatStats;
use crate::kit::prelude::*;
use arcade_rules::scoring::{Combo, ComboState};

/// Counts hits in a row. The combo heats up, and heat raises damage and points.
///
/// ```gdscript
/// var meter := ComboMeter.new()
/// add_child(meter)
/// meter.register_hit()
/// print(meter.boost(100))  # 105
/// ```
#[kit_class(Node, saved(run.state: ComboState))]
pub struct ComboMeter {
    /// Damage to it ends the combo. When empty, the stats of the creature that it is a part of.
    #[property]
    stats: Link<CombatStats>,
    /// This long without a hit ends the combo.
    #[property(at = run.timeout, min = 0.02, max = 60.0, unit = "s")]
    timeout: f64,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// What each hit adds to `heat`.
    #[property(at = run.heat_per_hit, max = 1.0, unit = "heat", group = "Heat")]
    heat_per_hit: f64,
    /// What the first hit after a weapon swap adds on top.
    #[property(at = run.heat_per_swap, max = 1.0, unit = "heat")]
    heat_per_swap: f64,
    /// The share that `boost` adds at full heat: 1 doubles.
    #[property(at = run.full_heat_bonus, max = 10.0, unit = "x")]
    full_heat_bonus: f64,
    /// The hits in a row so far.
    #[property(get = run.state.combo, unit = "hits")]
    combo: i64,
    /// From 0 to 1.
    #[property(get = run.state.heat, unit = "heat")]
    heat: f64,
    pub(crate) run: Combo,
    hook: Hook,
    told_combo: Watch<i64>,
    told_heat: Watch<f64>,
}

#[kit_api]
impl ComboMeter {
    /// `combo` changed.
    #[signal]
    fn combo_changed(combo: i64);
    /// `heat` changed.
    #[signal]
    fn heat_changed(heat: f64);
    /// A combo of that many hits is over.
    #[signal]
    fn combo_ended(hits: i64);

    /// Lets time pass, in ticks of 1/60 s.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Counts a hit. A `WeaponRack` with this meter calls it by itself.
    #[func(gd_self)]
    fn register_hit(this: Gd<Self>) {
        change(this, |this, _| this.run.hit());
    }

    /// Notes a weapon swap: in a combo, the next hit heats it more.
    #[func(gd_self)]
    fn register_swap(this: Gd<Self>) {
        change(this, |this, _| this.run.swap());
    }

    /// Ends the combo now.
    #[func(gd_self)]
    fn end_combo(this: Gd<Self>) {
        change(this, |this, _| this.run.end());
    }

    /// `amount` with the bonus of the present heat, rounded down.
    #[func]
    fn boost(&self, amount: i64) -> i64 {
        kit::amount::<Self>("amount", amount).map_or(0, |amount| self.run.boost(amount))
    }

    #[func(gd_self)]
    fn _on_damaged(this: Gd<Self>, _amount: i64, _source: Variant, _critical: bool) {
        Self::end_combo(this);
    }
}

impl Kit for ComboMeter {
    fn settle(&mut self, out: Outbox<Self>) {
        self.stats.find_own(&self.core);
        self.hook.follow(self.stats.id(), CombatStats::DAMAGED, out, "_on_damaged");
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.stats.store_only_if_set(property, "stats");
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told_heat.changed(self.run.state.heat) {
            out.heat_changed(self.run.state.heat);
        }
        if let Some(before) = self.told_combo.replace(self.run.state.combo) {
            out.combo_changed(self.run.state.combo);
            if self.run.state.combo == 0 {
                out.combo_ended(before);
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.run.state.combo > 0
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        self.run.pass(seconds);
    }
}
