use super::*;

#[kit_api(secondary)]
impl CombatStats {
    /// Adds `delta` to `stamina`. Use a negative value to take stamina away. Fractions add up.
    #[func(gd_self)]
    fn change_stamina(this: Gd<Self>, delta: f64) {
        let delta = kit::argument::<Self, _>("delta", kit::Range(f64::MIN, f64::MAX).admit(delta));
        if let Some(delta) = delta {
            Self::change(this, |stats| stats.change_stamina(delta));
        }
    }

    /// Spends `cost` stamina and returns `true`. If there is not enough, or the creature is dead,
    /// it spends nothing and returns `false`. Fractions add up.
    #[func(gd_self)]
    fn try_spend_stamina(this: Gd<Self>, cost: f64) -> bool {
        let Some(cost) = kit::quantity::<Self>("cost", cost) else { return false };
        Self::change(this, |stats| stats.try_spend_stamina(cost))
    }

    /// Returns `true` if `sprint_held` is `true`, there is enough stamina to sprint, and the
    /// creature is alive.
    #[func]
    fn is_sprinting(&self) -> bool {
        self.read(|stats| stats.stamina.is_sprinting())
    }

    /// Returns the number to multiply your movement speed by. It is the `speed` attribute,
    /// multiplied by `sprint_speed` while sprinting.
    #[func]
    fn get_speed_factor(&self) -> f64 {
        self.read(|stats| stats.speed_factor())
    }

    /// Returns `stamina` divided by `display_divisor`, rounded down. By default, 499 stamina gives 99.
    #[func]
    fn get_display_stamina(&self) -> i64 {
        self.read(|stats| stats.stamina.display())
    }
}
