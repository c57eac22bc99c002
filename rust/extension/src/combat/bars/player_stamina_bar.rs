use crate::combat::CombatStats;
use crate::kit::prelude::*;
use godot::classes::ProgressBar;

/// A progress bar that shows the stamina of a `CombatStats`, with no script needed.
///
/// Its `value` is the stamina divided by `CombatStats.display_divisor`, and is not rounded. By
/// default, 500 stamina shows as 100. The scene `hud/player_stamina_bar.tscn` adds a style and a
/// number.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// var bar := PlayerStaminaBar.new()
/// bar.stats = stats
/// add_child(stats)
/// add_child(bar)
/// stats.change_stamina(-100)
/// print(bar.value)  # 80.0
/// ```
#[kit_class(ProgressBar)]
pub struct PlayerStaminaBar {
    /// The stats whose stamina is shown. If empty, the `CombatStats` of the creature that this node
    /// belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    hooks: [Hook; 2],
    told: Option<i64>,
}

#[kit_api]
impl PlayerStaminaBar {
    /// Emitted when the displayed stamina changes. Connect it to the `set_text` method of a Label.
    #[signal]
    fn text_changed(text: GString);

    #[func(gd_self)]
    fn _on_stats_changed(this: Gd<Self>, _first: i64, #[opt(default = 0)] _second: i64) {
        change(this, |this, out| this.refresh(out));
    }
}

impl PlayerStaminaBar {
    fn refresh(&mut self, out: Outbox<Self>) {
        let Some(stats) = self.stats.get() else { return };
        let stamina = stats.bind().read(|stats| stats.stamina.clone());
        let scale = stamina.display_divisor as f64;
        super::show(out, stamina.value() as f64 / scale, stamina.max() as f64 / scale);
        if self.told.replace(stamina.display()) != Some(stamina.display()) {
            out.text_changed(stamina.display().to_string().as_str());
        }
    }
}

impl Kit for PlayerStaminaBar {
    fn settle(&mut self, out: Outbox<Self>) {
        self.stats.find_own(&self.core);
        let [value, scale] = &mut self.hooks;
        scale.follow(
            self.stats.id(),
            CombatStats::DISPLAY_DIVISOR_CHANGED,
            out,
            "_on_stats_changed",
        );
        if value.follow(self.stats.id(), CombatStats::STAMINA_CHANGED, out, "_on_stats_changed") {
            self.refresh(out);
        }
    }

    /// A scene sets `stats` before it makes its connections, so the text is sent again.
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        if notice == Notice::Ready {
            self.told = None;
            self.refresh(out);
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        super::adjust_property(&self.stats, property);
    }

    fn warnings(&self) -> PackedStringArray {
        super::warnings(&self.stats, &self.to_gd().upcast())
    }
}
