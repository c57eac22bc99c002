use super::Scoreboard;
use crate::combat::CombatStats;
use crate::kit::prelude::*;
use arcade_rules::kit::Difficulty;
use arcade_rules::scoring;

/// The player's lives, and the ways to earn more.
///
/// With `stats` set, each death costs one life, however many lethal hits come in a frame.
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
    /// `"easy"`, `"normal"` or `"hard"`. Until a life is lost or gained, `lives` follows it.
    #[property(at = stock.difficulty, choice)]
    difficulty: Difficulty,
    /// Its death costs a life. When empty, the stats of the creature that it is a part of.
    #[property]
    stats: Link<CombatStats>,
    /// The points that it is given with `add_points` earn extra lives.
    #[property]
    scoreboard: Link<Scoreboard>,
    /// The lives at the start on easy.
    #[property(at = stock.starting[0], min = 1, max = scoring::Lives::MAX, unit = "lives", group = "Starting lives")]
    easy_lives: i64,
    /// The lives at the start on normal.
    #[property(at = stock.starting[1], min = 1, max = scoring::Lives::MAX, unit = "lives")]
    normal_lives: i64,
    /// The lives at the start on hard.
    #[property(at = stock.starting[2], min = 1, max = scoring::Lives::MAX, unit = "lives")]
    hard_lives: i64,
    /// Whether the score earns lives.
    #[property(at = stock.extra_by_score, group = "Extra lives")]
    extra_by_score: bool,
    /// A life comes at each multiple of this.
    #[property(at = stock.score_per_life, min = 1, max = MAX_AMOUNT, unit = "points")]
    score_per_life: i64,
    /// Whether `clear_level` earns lives.
    #[property(at = stock.extra_by_levels)]
    extra_by_levels: bool,
    /// A life comes for each run of this many levels.
    #[property(at = stock.levels_per_life, min = 1, max = 99, unit = "levels")]
    levels_per_life: i64,
    /// Whether `collect_drop` earns a life.
    #[property(at = stock.extra_by_drop)]
    extra_by_drop: bool,
    /// The lives left, counting the one being played. At most 99.
    #[property(get = stock.count(), set = stock.set, gauge, max = scoring::Lives::MAX, unit = "lives", runtime)]
    lives: i64,
    stock: scoring::Lives,
    hooks: [Hook; 2],
    told: Watch<i64>,
}

#[kit_api]
impl Lives {
    /// `lives` changed.
    #[signal]
    fn lives_changed(lives: i64);
    /// A life was lost and at least one is left: time to respawn.
    #[signal]
    fn life_lost();
    /// An extra life was earned.
    #[signal]
    fn life_gained();
    /// The last life was lost.
    #[signal]
    fn game_over();

    /// Takes one life.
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

    /// Gives one life, whatever the switches say. After a game over it does nothing.
    #[func(gd_self)]
    fn gain_life(this: Gd<Self>) {
        Self::earn(this, |stock| stock.gain(1));
    }

    /// Counts a cleared level towards an extra life.
    #[func(gd_self)]
    fn clear_level(this: Gd<Self>) {
        Self::earn(this, scoring::Lives::clear_level);
    }

    /// Picks up a dropped life.
    #[func(gd_self)]
    fn collect_drop(this: Gd<Self>) {
        Self::earn(this, scoring::Lives::collect_drop);
    }

    /// Goes back to the starting lives, for a new game.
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
