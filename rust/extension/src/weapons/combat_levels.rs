use super::CombatLoadout;
use crate::combat::sync::{self, Client, Server, Synced};
use crate::combat::{CombatModifier, CombatStats, Giver, Grant, StatsHandle, creature, mistakes};
use crate::kit::prelude::*;
use arcade_rules::combat::sync::{Event, Facet};
use arcade_rules::weapons::{Levels, LevelsState};

/// Gives a creature experience points and levels.
///
/// Add it beside the creature's `CombatStats`. When the creature kills another, it gains the
/// victim's `experience_reward` attribute as experience. Each level can give attribute modifiers
/// (`per_level`) and a choice of upgrades (`loadout`).
///
/// ```gdscript
/// var levels := CombatLevels.new()
/// add_child(levels)
/// levels.add_experience(50)
/// print(levels.level)  # 4
/// print(levels.experience)  # 3
/// ```
#[kit_class(Node, saved(levels.state: LevelsState))]
pub struct CombatLevels {
    /// The stats that earn the experience and get the modifiers. If empty, the `CombatStats` of the
    /// creature that this node belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    /// The current level, starting at 1. Setting it applies the `per_level` modifiers for that
    /// level, but gives no upgrade picks.
    #[property(at = levels.state.level, min = 1, max = Levels::MAX_LEVEL, unit = "level")]
    level: i64,
    /// The experience collected towards the next level. Setting it never changes `level`; use
    /// `add_experience` for that.
    #[property(at = levels.state.experience, max = MAX_AMOUNT, unit = "xp")]
    experience: i64,
    /// The experience needed to go from level 1 to level 2.
    #[property(at = levels.first_cost, min = 1, max = MAX_AMOUNT, unit = "xp")]
    first_cost: i64,
    /// Each level needs this many times the experience of the level before. Each cost is rounded
    /// down.
    #[property(at = levels.cost_growth, min = 1.0, max = 10.0, unit = "x")]
    cost_growth: f64,
    /// The highest level. At this level, no more experience is gained.
    #[property(at = levels.max_level, min = 1, max = Levels::MAX_LEVEL, unit = "level")]
    max_level: i64,
    /// The modifiers that are applied once for each level above 1.
    #[property(get = lend_modifiers(), set = take_modifiers)]
    per_level: Slots<CombatModifier>,
    /// If set, this loadout gets one upgrade pick for each level gained. See
    /// `CombatLoadout.grant_picks`.
    #[property]
    loadout: Link<CombatLoadout>,
    modifiers: Slots<CombatModifier>,
    levels: Levels,
    /// On a client, what the server last said.
    copy: Option<Levels>,
    giver: Giver,
    stats_hook: Hook,
    told_level: Watch<i64>,
    told_experience: Watch<[i64; 2]>,
}

#[kit_api]
impl CombatLevels {
    /// Emitted when `experience` or the cost of the next level changes.
    #[signal]
    fn experience_changed(experience: i64, cost: i64);
    /// Emitted when `level` changes for any reason, including loading a save.
    #[signal]
    fn level_changed(level: i64);
    /// Emitted once for each level that is gained through experience.
    #[signal]
    fn levelled_up(level: i64);

    /// Adds experience, and raises `level` as many times as the experience allows.
    #[func(gd_self)]
    fn add_experience(this: Gd<Self>, amount: i64) {
        let Some(amount) = kit::amount::<Self>("amount", amount) else { return };
        change(this, |this, out| {
            let reached = if this.copy.is_some() { Vec::new() } else { this.levels.add(amount) };
            this.settle(out);
            this.report(out);
            for level in &reached {
                sync::tell_soon(out, Event::LevelledUp(*level as u32));
                out.levelled_up(*level);
            }
            if let Some(mut loadout) = this.loadout.get().filter(|_| !reached.is_empty()) {
                kit::edit(&mut loadout, |loadout, _| loadout.grant(reached.len() as i64));
            }
        });
    }

    /// Returns the total experience needed to go from the current level to the next. Use it as the
    /// maximum of an experience bar.
    #[func]
    fn get_cost(&self) -> i64 {
        self.levels.cost()
    }

    #[func(gd_self)]
    fn _on_modifiers_lent(this: Gd<Self>) {
        change(this, |_, _| {});
    }
}

impl CombatLevels {
    /// An Array tells nobody of an edit, so it looks again after each script that had it.
    fn lend_modifiers(&self) -> Slots<CombatModifier> {
        if self.core.has_entered_play() {
            self.base().callable("_on_modifiers_lent").call_deferred(&[]);
        }
        self.modifiers.clone()
    }

    fn take_modifiers(&mut self, modifiers: Slots<CombatModifier>) {
        self.modifiers = modifiers;
    }

    pub fn grant(&self) -> Option<Grant> {
        let count = self.levels.state.level - 1;
        let each_level = CombatModifier::use_all(&self.modifiers);
        let modifiers = Vec::from_iter(each_level.iter().map(|each| each.times(count)));
        let is_any = count > 0 && !modifiers.is_empty();
        is_any.then(|| Grant { id: "levels".into(), modifiers, ..Grant::default() })
    }
}

impl Kit for CombatLevels {
    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        sync::notice(self, notice, out);
    }

    fn settle(&mut self, out: Outbox<Self>) {
        if let Some(copy) = &self.copy {
            self.levels = copy.clone();
        }
        self.stats.find_own(&self.core);
        self.stats_hook.follow(
            self.stats.id(),
            CombatStats::EXPERIENCE_EARNED,
            out,
            "add_experience",
        );
        let stats = self.stats.get().as_ref().map(StatsHandle::of);
        let grants = Vec::from_iter(stats.as_ref().and_then(|_| self.grant()));
        self.giver.give(out.id, stats, grants);
    }

    fn report(&mut self, out: Outbox<Self>) {
        let LevelsState { level, experience } = self.levels.state;
        if self.told_experience.changed([experience, self.levels.cost()]) {
            out.experience_changed(experience, self.levels.cost());
        }
        if self.told_level.changed(level) {
            out.level_changed(level);
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.stats.store_only_if_set(property, "stats");
    }

    fn warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast();
        mistakes::recheck_after_edits(&this);
        let stats =
            self.stats.get().or_else(|| creature::find(&this)).as_ref().map(StatsHandle::of);
        let own = kit::warnings([(
            stats.is_none(),
            "Its levels apply to no creature. Set Stats to a CombatStats.",
        )]);
        let modifiers = CombatModifier::read_all(&self.modifiers);
        mistakes::as_warnings(own, mistakes::in_modifiers(&modifiers, stats.as_ref()))
    }
}

impl Synced for CombatLevels {
    fn view(&self, _: &mut Server) -> Vec<Facet> {
        vec![Facet::of_state(&self.levels)]
    }

    fn set_remote(&mut self, is_remote: bool) {
        self.copy = is_remote.then(|| self.levels.clone());
    }

    fn show(&mut self, facets: &[Facet], _: &Client) {
        self.copy = facets.iter().find_map(Facet::state).or(self.copy.take());
    }

    fn hear(&mut self, event: &Event, _: &Client, out: Outbox<Self>) {
        if let Event::LevelledUp(level) = event {
            out.levelled_up(i64::from(*level));
        }
    }
}
