use crate::combat::CombatStats;
use crate::kit::prelude::*;
use arcade_rules::scoring::{Combo, ComboState};

/// Counts consecutive hits, and gives a bonus to damage and points that grows with the combo.
///
/// Each hit raises `heat`, and `boost` applies the bonus to an amount. Call `register_hit`
/// yourself, or assign this node to `WeaponRack.combo_meter`. The scene `hud/combo_label.tscn`
/// shows the combo.
///
/// ```gdscript
/// var meter := ComboMeter.new()
/// add_child(meter)
/// meter.register_hit()
/// print(meter.boost(100))  # 105
/// ```
#[kit_class(Node, saved(run.state: ComboState))]
pub struct ComboMeter {
    /// The combo ends when these stats take damage. If empty, the `CombatStats` of the creature
    /// that this node belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    /// The combo ends after this much time without a hit.
    #[property(at = run.timeout, min = 0.02, max = 60.0, unit = "s")]
    timeout: f64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The amount that each hit adds to `heat`.
    #[property(at = run.heat_per_hit, max = 1.0, unit = "heat", group = "Heat")]
    heat_per_hit: f64,
    /// The extra `heat` added by the first hit after a weapon change.
    #[property(at = run.heat_per_swap, max = 1.0, unit = "heat")]
    heat_per_swap: f64,
    /// The fraction that `boost` adds when `heat` is 1. A value of 1 doubles the amount.
    #[property(at = run.full_heat_bonus, max = 10.0, unit = "x")]
    full_heat_bonus: f64,
    /// The number of hits in the current combo.
    #[property(get = run.state.combo, unit = "hits")]
    combo: i64,
    /// The strength of the combo's bonus, from 0 to 1. It returns to 0 when the combo ends.
    #[property(get = run.state.heat, unit = "heat")]
    heat: f64,
    pub(crate) run: Combo,
    hook: Hook,
    told_combo: Watch<i64>,
    told_heat: Watch<f64>,
}

#[kit_api]
impl ComboMeter {
    /// Emitted when `combo` changes.
    #[signal]
    fn combo_changed(combo: i64);
    /// Emitted when `heat` changes.
    #[signal]
    fn heat_changed(heat: f64);
    /// Emitted when a combo ends. `hits` is the number of hits that it had.
    #[signal]
    fn combo_ended(hits: i64);

    /// Advances this node's time by `seconds`, in steps of 1/60 second.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Adds one hit to the combo. A `WeaponRack` that uses this meter does this automatically.
    #[func(gd_self)]
    fn register_hit(this: Gd<Self>) {
        change(this, |this, _| this.run.hit());
    }

    /// Records a weapon change. During a combo, the next hit then also adds `heat_per_swap`.
    #[func(gd_self)]
    fn register_swap(this: Gd<Self>) {
        change(this, |this, _| this.run.swap());
    }

    /// Ends the combo immediately.
    #[func(gd_self)]
    fn end_combo(this: Gd<Self>) {
        change(this, |this, _| this.run.end());
    }

    /// Returns `amount` multiplied by `1 + heat * full_heat_bonus`, rounded down.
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
