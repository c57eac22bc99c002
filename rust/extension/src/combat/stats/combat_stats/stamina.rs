use super::*;

#[kit_api(secondary)]
impl CombatStats {
    /// Adds a boost, or takes a cost when negative. An energy drink gives 100. Fractions add up.
    #[func(gd_self)]
    fn change_stamina(this: Gd<Self>, delta: f64) {
        let delta = kit::argument::<Self, _>("delta", kit::Range(f64::MIN, f64::MAX).admit(delta));
        if let Some(delta) = delta {
            Self::change(this, |stats| stats.change_stamina(delta));
        }
    }

    /// Takes `cost` if there is that much and the owner lives, and returns whether it did. Fractions add up.
    #[func(gd_self)]
    fn try_spend_stamina(this: Gd<Self>, cost: f64) -> bool {
        let Some(cost) = kit::quantity::<Self>("cost", cost) else { return false };
        Self::change(this, |stats| stats.try_spend_stamina(cost))
    }

    /// Whether the sprint is held, there is stamina for it and the owner lives.
    #[func]
    fn is_sprinting(&self) -> bool {
        self.read(|stats| stats.stamina.is_sprinting())
    }

    /// `sprint_speed` during a sprint, else 1, times the attribute `speed`.
    #[func]
    fn get_speed_factor(&self) -> f64 {
        self.read(|stats| stats.speed_factor())
    }

    /// Stamina over `display_divisor`, rounded down: 499 shows as 99.
    #[func]
    fn get_display_stamina(&self) -> i64 {
        self.read(|stats| stats.stamina.display())
    }
}
