use crate::combat::CombatStats;
use crate::kit::prelude::*;
use godot::classes::ProgressBar;
use godot::classes::progress_bar::FillMode;

/// A progress bar with two fills: the health of a `CombatStats`, followed by its regenable health.
///
/// Regenable health is lost health that can be won back; see `CombatStats.regenable_health`. The
/// bar's `value` is the health. The second fill is drawn with the theme's StyleBox named
/// `regenable`, which the scene `hud/split_health_bar.tscn` has. Without that StyleBox, it looks
/// like the first fill at half the thickness.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// var bar := SplitHealthBar.new()
/// bar.stats = stats
/// add_child(stats)
/// add_child(bar)
/// stats.take_damage(40)
/// print(bar.regenable_value)  # 70.0
/// ```
#[kit_class(ProgressBar)]
pub struct SplitHealthBar {
    /// The stats whose health is shown. If empty, the `CombatStats` of the creature that this node
    /// belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    /// The value at which the second fill ends: health plus regenable health.
    #[property(get = ends[1], unit = "hp")]
    regenable_value: f64,
    /// Of the first fill, the second fill and the bar.
    ends: [f64; 3],
    hook: Hook,
}

#[kit_api]
impl SplitHealthBar {
    #[func(gd_self)]
    fn _on_health_changed(this: Gd<Self>, _health: i64, _regenable: i64, _max: i64) {
        change(this, |this, out| this.refresh(out));
    }
}

impl SplitHealthBar {
    fn refresh(&mut self, out: Outbox<Self>) {
        let Some(stats) = self.stats.get() else { return };
        let health = stats.bind().read(|stats| stats.health.clone());
        self.ends = [health.value(), health.value() + health.regenable(), health.max()]
            .map(|end| end as f64);
        super::show(out, self.ends[0], self.ends[2]);
        out.then(|bar| bar.upcast::<ProgressBar>().queue_redraw());
    }

    /// Laid out as ProgressBar lays out its own fill.
    fn draw_regenable(&mut self) {
        let [health, regenable, max] = self.ends;
        let mut bar = self.base_mut();
        let has_own_style = bar.has_theme_stylebox("regenable");
        let style = bar.get_theme_stylebox(if has_own_style { "regenable" } else { "fill" });
        let Some(style) = style.filter(|_| regenable > health) else { return };
        let (mode, size) = (bar.get_fill_mode(), bar.get_size());
        let is_upright = mode == FillMode::TOP_TO_BOTTOM || mode == FillMode::BOTTOM_TO_TOP;
        let is_reversed = match mode {
            FillMode::TOP_TO_BOTTOM => false,
            FillMode::BOTTOM_TO_TOP => true,
            _ => (mode == FillMode::END_TO_BEGIN) != bar.is_layout_rtl(),
        };
        // From here on x runs along the bar, and y across it.
        let turn = |size: Vector2| if is_upright { Vector2::new(size.y, size.x) } else { size };
        let (size, frame) = (turn(size), turn(style.get_minimum_size()));
        let [from, to] =
            [health, regenable].map(|end| ((end / max) as f32 * (size.x - frame.x)).round());
        let length = to - from + frame.x;
        let start = if is_reversed { size.x - from - length } else { from };
        let inset = if has_own_style { 0.0 } else { ((size.y - frame.y) / 4.0).floor() };
        let corner = turn(Vector2::new(start, inset));
        let extent = turn(Vector2::new(length, size.y - 2.0 * inset));
        bar.draw_style_box(&style, Rect2::new(corner, extent));
    }
}

impl Kit for SplitHealthBar {
    fn settle(&mut self, out: Outbox<Self>) {
        self.stats.find_own(&self.core);
        if self.hook.follow(self.stats.id(), CombatStats::HEALTH_CHANGED, out, "_on_health_changed")
        {
            self.refresh(out);
        }
    }

    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        if notice == Notice::Draw {
            self.draw_regenable();
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        super::adjust_property(&self.stats, property);
    }

    fn warnings(&self) -> PackedStringArray {
        super::warnings(&self.stats, &self.to_gd().upcast())
    }
}
