use super::Scoreboard;
use crate::combat::CombatStats;
use crate::kit::prelude::*;
use arcade_rules::kit::Difficulty;
use arcade_rules::scoring;

/// Counts the player's lives, and awards extra lives for score, cleared levels and pickups.
///
/// Each death of `stats` costs one life, even if several lethal hits land in the same frame. The
/// scene `hud/lives_counter.tscn` shows the count.
///
/// ```gdscript
/// var lives := Lives.new()
/// lives.difficulty = "easy"
/// add_child(lives)
/// lives.life_lost.connect(func() -> void: print(lives.lives))  # 3
/// lives.lose_life()
/// ```
#[kit_class(Node, saved(stock.state: scoring::LivesState))]
pub struct Lives {
    /// The difficulty: `"easy"`, `"normal"` or `"hard"`. It chooses the starting number of lives.
    /// Changing it also changes `lives`, until a life is lost or gained.
    #[property(at = stock.difficulty, choice)]
    difficulty: Difficulty,
    /// One life is lost each time these stats die. If empty, the `CombatStats` of the creature that
    /// this node belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    /// The `Scoreboard` whose points earn extra lives. Only points from its `add_points` method
    /// count.
    #[property]
    scoreboard: Link<Scoreboard>,
    /// The starting number of lives on easy.
    #[property(at = stock.starting[0], min = 1, max = scoring::Lives::MAX, unit = "lives", group = "Starting lives")]
    easy_lives: i64,
    /// The starting number of lives on normal.
    #[property(at = stock.starting[1], min = 1, max = scoring::Lives::MAX, unit = "lives")]
    normal_lives: i64,
    /// The starting number of lives on hard.
    #[property(at = stock.starting[2], min = 1, max = scoring::Lives::MAX, unit = "lives")]
    hard_lives: i64,
    /// If `true`, the score of `scoreboard` earns extra lives. See `score_per_life`.
    #[property(at = stock.extra_by_score, group = "Extra lives")]
    extra_by_score: bool,
    /// An extra life is earned each time the score reaches a new multiple of this value.
    #[property(at = stock.score_per_life, min = 1, max = MAX_AMOUNT, unit = "points")]
    score_per_life: i64,
    /// If `true`, `clear_level` earns extra lives. See `levels_per_life`.
    #[property(at = stock.extra_by_levels)]
    extra_by_levels: bool,
    /// The number of cleared levels needed for each extra life.
    #[property(at = stock.levels_per_life, min = 1, max = 99, unit = "levels")]
    levels_per_life: i64,
    /// If `true`, `collect_drop` gives an extra life.
    #[property(at = stock.extra_by_drop)]
    extra_by_drop: bool,
    /// The number of lives left, including the current one. The maximum is 99.
    #[property(get = stock.count(), set = stock.set, gauge, max = scoring::Lives::MAX, unit = "lives", runtime)]
    lives: i64,
    stock: scoring::Lives,
    hooks: [Hook; 2],
    told: Watch<i64>,
}

#[kit_api]
impl Lives {
    /// Emitted when `lives` changes.
    #[signal]
    fn lives_changed(lives: i64);
    /// Emitted when a life is lost and at least one is left. Respawn the player here.
    #[signal]
    fn life_lost();
    /// Emitted once for each extra life gained.
    #[signal]
    fn life_gained();
    /// Emitted when the last life is lost.
    #[signal]
    fn game_over();

    /// Removes one life, and emits `life_lost` or `game_over`. It does nothing if no life is left.
    #[func(gd_self)]
    fn lose_life(this: Gd<Self>) {
        change(this, |this, out| {
            if this.stock.lose() {
                this.report(out);
                if this.stock.count() > 0 {
                    out.life_lost();
                } else {
                    out.game_over();
                }
            }
        });
    }

    /// Adds one life, regardless of the `extra_by_*` properties. It does nothing after a game over.
    #[func(gd_self)]
    fn gain_life(this: Gd<Self>) {
        Self::earn(this, |stock| stock.gain(1));
    }

    /// Counts one cleared level towards an extra life. See `levels_per_life`.
    #[func(gd_self)]
    fn clear_level(this: Gd<Self>) {
        Self::earn(this, scoring::Lives::clear_level);
    }

    /// Adds one life if `extra_by_drop` is `true`. Call it when the player picks up an extra life.
    #[func(gd_self)]
    fn collect_drop(this: Gd<Self>) {
        Self::earn(this, scoring::Lives::collect_drop);
    }

    /// Restores the starting number of lives and clears the progress towards extra lives, for a new
    /// game.
    #[func(gd_self)]
    fn reset(this: Gd<Self>) {
        change(this, |this, _| this.stock.reset());
    }

    #[func(gd_self)]
    fn _on_points_earned(this: Gd<Self>, points: i64, score: i64) {
        Self::earn(this, |stock| stock.earn_points(points.max(0), score.max(0)));
    }
}

impl Lives {
    pub(crate) fn count(&self) -> i64 {
        self.stock.count()
    }

    fn earn(this: Gd<Self>, deed: impl FnOnce(&mut scoring::Lives) -> i64) {
        change(this, |this, out| {
            let gained = deed(&mut this.stock);
            this.report(out);
            (0..gained).for_each(|_| out.life_gained());
        });
    }
}

impl Kit for Lives {
    fn settle(&mut self, out: Outbox<Self>) {
        self.stats.find_own(&self.core);
        if !kit::in_editor() {
            self.hooks[0].follow(self.stats.id(), CombatStats::DIED, out, "lose_life");
            self.hooks[1].follow(
                self.scoreboard.id(),
                Scoreboard::POINTS_EARNED,
                out,
                "_on_points_earned",
            );
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.stats.store_only_if_set(property, "stats");
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.stock.count()) {
            out.lives_changed(self.stock.count());
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let advice = "No score can earn a life. Set Scoreboard, or turn off Extra By Score.";
        kit::warnings([(self.stock.extra_by_score && self.scoreboard.get().is_none(), advice)])
    }
}
