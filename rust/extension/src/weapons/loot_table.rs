use crate::combat::{CombatStats, Place};
use crate::kit::{Scenes, Table, prelude::*};
use arcade_rules::weapons::{Drop, Loot, LootState};

/// Chooses a random item drop, and can spawn it when a creature dies.
///
/// Fill in `entries` with your own drops, or leave it empty and use `ration_chance`,
/// `potion_chance` and `life_chance`. If those three add up to more than 1, they are scaled down in
/// proportion.
///
/// Call `roll` to choose a drop. If you set `scenes`, the table rolls automatically when its
/// creature dies, and spawns the drop at that position.
///
/// ```gdscript
/// var loot := LootTable.new()
/// loot.entries = {&"coin": 3.0, &"gem": 1.0, &"nothing": 6.0}
/// add_child(loot)
/// print(loot.roll() in ["coin", "gem", "nothing"])  # true
/// ```
#[kit_class(Node, saved(loot.state: LootState))]
pub struct LootTable {
    /// The name and the weight of each drop. A drop with twice the weight is twice as likely. If
    /// there are any entries, `ration_chance`, `potion_chance` and `life_chance` are ignored.
    #[property]
    entries: Table<f64>,
    /// The scene to spawn for each drop name. It is added as a sibling of the creature, at the
    /// position where the creature died. A drop without a scene spawns nothing.
    #[property]
    scenes: Scenes,
    /// The stats whose death spawns one of the `scenes`. If empty, the `CombatStats` of the
    /// creature that this node belongs to is used.
    #[property]
    stats: Link<CombatStats>,
    /// The chance that `roll` returns `"ration"`, from 0 to 1. Used only if `entries` is empty.
    #[property(at = loot.ration_chance, max = 1.0, unit = "chance")]
    ration_chance: f64,
    /// The chance that `roll` returns `"potion"`, from 0 to 1. Used only if `entries` is empty.
    #[property(at = loot.potion_chance, max = 1.0, unit = "chance")]
    potion_chance: f64,
    /// The chance that `roll` returns `"life"` (an extra life), from 0 to 1. Used only if `entries`
    /// is empty.
    #[property(at = loot.life_chance, max = 1.0, unit = "chance")]
    life_chance: f64,
    /// The seed for the drops. The same seed gives the same drops. If 0, a random seed is chosen
    /// when it is first needed.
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
                "It has no creature whose death would spawn its Scenes. Set Stats to a CombatStats.",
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
    /// Emitted when one of the `scenes` has been spawned. `drop` is the new node.
    #[signal]
    fn dropped(entry: StringName, drop: Gd<Node>);

    /// Returns the name of a random drop from `entries`, or `"nothing"` if no weight is above 0. If
    /// `entries` is empty, returns `"nothing"`, `"ration"`, `"potion"` or `"life"`.
    #[func]
    fn roll(&mut self) -> GString {
        self.need_seed();
        if self.entries.is_empty() {
            return self.loot.roll().name().into();
        }
        let entries = self.entries.iter_shared().map(|(name, weight)| (name.to_string(), weight));
        self.loot.roll_among(entries.collect()).as_deref().unwrap_or(Drop::Nothing.name()).into()
    }

    // Its spawning waits for the end of the frame, since the physics engine may be in the middle of a step.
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
