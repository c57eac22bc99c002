use crate::combat::{CombatStats, Place};
use crate::kit::{Scenes, Table, prelude::*};
use arcade_rules::weapons::{Drop, Loot, LootState};

/// Decides what a slain monster drops.
///
/// Give it `entries` of your own, or leave those empty and use the three chances. Chances that add
/// up to more than 1 keep their proportions. With `scenes`, it rolls by itself as its creature dies, and spawns the drop there.
///
/// ```gdscript
/// var loot := LootTable.new()
/// loot.entries = {&"coin": 3.0, &"gem": 1.0, &"nothing": 6.0}
/// add_child(loot)
/// print(loot.roll() in ["coin", "gem", "nothing"])  # true
/// ```
#[kit_class(Node, saved(loot.state: LootState))]
pub struct LootTable {
    /// Your own drops, each as likely as its weight. With any, the three chances are not used.
    #[property]
    entries: Table<f64>,
    /// By entry, what is spawned beside the creature, where it dies. An entry with no scene spawns nothing.
    #[property]
    scenes: Scenes,
    /// Only for `scenes`. When empty, those of the creature that it is a part of.
    #[property]
    stats: Link<CombatStats>,
    /// Of a ration, from 0 to 1.
    #[property(at = loot.ration_chance, max = 1.0, unit = "chance")]
    ration_chance: f64,
    /// Of a potion, from 0 to 1.
    #[property(at = loot.potion_chance, max = 1.0, unit = "chance")]
    potion_chance: f64,
    /// Of an extra life, from 0 to 1.
    #[property(at = loot.life_chance, max = 1.0, unit = "chance")]
    life_chance: f64,
    /// The same seed gives the same drops. At 0 it draws one when it first needs it.
    #[property(seed = loot.state.dice)]
    random_seed: i64,
    loot: Loot,
    death_hook: Hook,
}

impl Kit for LootTable {
    fn settle(&mut self, out: Outbox<Self>) {
        self.stats.find_own(&self.core);
        self.death_hook.follow(self.stats.id(), CombatStats::DIED, out, "_on_died");
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        self.stats.store_only_if_set(property, "stats");
    }

    fn warnings(&self) -> PackedStringArray {
        let has_stats = self.stats.is_set_or_found(&self.to_gd().upcast());
        let is_entry = |name: &StringName| match self.entries.is_empty() {
            true => Drop::from_name(&name.to_string()).is_some(),
            false => self.entries.contains_key(name),
        };
        kit::warnings([
            (
                !self.scenes.is_empty() && !has_stats,
                "Nobody drops its Scenes. Set Stats to a CombatStats.",
            ),
            (
                !self.scenes.iter_shared().all(|(name, _)| is_entry(&name)),
                "One of its Scenes is never dropped. Give it the name of one of the Entries.",
            ),
        ])
    }
}

#[kit_api]
impl LootTable {
    /// One of the `scenes` was spawned.
    #[signal]
    fn dropped(entry: StringName, drop: Gd<Node>);

    /// The name of one of the `entries`, or `"nothing"` if none weighs anything. With no entries it is
    /// `"nothing"`, `"ration"`, `"potion"` or `"life"`.
    #[func]
    fn roll(&mut self) -> GString {
        self.need_seed();
        if self.entries.is_empty() {
            return self.loot.roll().name().into();
        }
        let entries = self.entries.iter_shared().map(|(name, weight)| (name.to_string(), weight));
        self.loot.roll_among(entries.collect()).as_deref().unwrap_or(Drop::Nothing.name()).into()
    }

    /// Its spawning waits for the end of the frame, since the physics engine may be in the middle of a step.
    #[func(gd_self)]
    fn _on_died(mut this: Gd<Self>) {
        let stats = this.bind().stats.get().filter(|_| !this.bind().scenes.is_empty());
        let Some(stats) = stats.filter(|stats| !stats.bind().read(|stats| stats.is_replica)) else {
            return;
        };
        let entry = StringName::from(&this.bind_mut().roll());
        let scene = this.bind().scenes.get(&entry).flatten();
        let level = stats.get_parent().and_then(|body| body.get_parent());
        let (Some(scene), Some(mut level)) = (scene, level) else { return };
        let (out, place) = (Outbox::of(&this), Place::of(stats.instance_id()).unwrap_or_default());
        level.run_deferred_gd(move |level| {
            if let Some(drop) = spawn(&scene, level, place) {
                out.dropped(entry, &drop);
                kit::flush();
            }
        });
    }
}

/// It is in its place before its `_ready`.
fn spawn(scene: &Gd<PackedScene>, mut level: Gd<Node>, place: Place) -> Option<Gd<Node>> {
    let drop = scene.instantiate()?;
    if let Ok(mut drop) = drop.clone().try_cast::<Node2D>() {
        let point = Vector2::new(place.point.x, place.point.y);
        let level = level.clone().try_cast::<Node2D>();
        drop.set_position(level.map_or(point, |level| level.to_local(point)));
    } else if let Ok(mut drop) = drop.clone().try_cast::<Node3D>() {
        let level = level.clone().try_cast::<Node3D>().ok().filter(|level| level.is_inside_tree());
        drop.set_position(level.map_or(place.point, |level| level.to_local(place.point)));
    }
    level.add_child_ex(&drop).force_readable_name(true).done();
    drop.is_instance_valid().then_some(drop)
}
