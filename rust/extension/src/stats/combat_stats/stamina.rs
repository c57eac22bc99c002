use super::*;

#[kit_api(secondary)]
impl CombatStats {
    /// Adds a boost, or takes a cost when negative. An energy drink gives 100.
    #[func(gd_self)]
    fn change_stamina(this: Gd<Self>, delta: i64) {
        change(this, |this, _| this.gauges().vitals.stamina.change(delta));
    }

    /// Takes `cost` if there is that much and the owner lives, and returns whether it did.
    #[func(gd_self)]
    fn try_spend_stamina(this: Gd<Self>, cost: i64) -> bool {
        let Some(cost) = kit::amount::<Self>("cost", cost) else { return false };
        change(this, |this, _| this.gauges().vitals.stamina.try_spend(cost))
    }

    /// Whether the sprint is held, there is stamina for it and the owner lives.
    #[func]
    fn is_sprinting(&self) -> bool {
        self.gauges().vitals.stamina.is_sprinting()
    }

    /// `sprint_speed` during a sprint, else 1, times the `speed_factor` of each status.
    #[func]
    fn get_speed_factor(&self) -> f64 {
        self.gauges().vitals.speed_factor()
    }

    /// Stamina over `display_divisor`, rounded down: 499 shows as 99.
    #[func]
    fn get_display_stamina(&self) -> i64 {
        self.gauges().vitals.stamina.display()
    }
}
