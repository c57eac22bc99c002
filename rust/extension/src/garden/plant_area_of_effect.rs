use super::{GameClock, NO_CLOCK, PlantEffect, Weather, lacks_clock, world};
use crate::kit::{self, prelude::*};
use arcade_rules::garden::{EffectType, Plant, Stage};

/// Heals, poisons or eats what stands near it, in pulses on the clock.
///
/// It acts on every `CombatStats` whose parent Node2D is in range, centre to centre, and never on
/// its own plant. It needs no physics body, layer or shape. A disabled node is in no range. With m the weather's modifier, every
/// fifth minute:
///
/// - `"health"` gives plants 4 + m, and the player and animals 4.
/// - `"poison"` takes 5 + m from animals and 1 + m from the player.
/// - `"decay"` takes 4 - m from plants.
///
/// `"eat"` kills and frees animals every minute. `"custom"` does what `custom_effect` says.
///
/// ```gdscript
/// var clock := GameClock.new()
/// var nightshade := PlantAreaOfEffect.new()
/// nightshade.effect_type = "poison"
/// var cow := Node2D.new()
/// var stats := CombatStats.new()
/// stats.kind = "animal"
/// cow.add_child(stats)
/// for node: Node in [clock, nightshade, cow]:
///     add_child(node)
/// clock.advance_minutes(5)
/// print(stats.health)  # 95
/// ```
#[kit_class(Node2D)]
pub struct PlantAreaOfEffect {
    /// What an adult does: `"none"`, `"health"`, `"poison"`, `"decay"`, `"eat"`, `"sound"` or `"custom"`.
    #[property(at = plant.effect_type, choice)]
    effect_type: EffectType,
    /// The effect when `effect_type` is `"custom"`.
    #[property]
    pub(super) custom_effect: Option<Gd<PlantEffect>>,
    /// Only an `"adult"` has its own effect; a `"decaying"` or `"dead"` plant has decay instead.
    #[property(get = plant.stage, set = plant.set_stage, choice)]
    growth_stage: Stage,
    /// The time from one meal to the next. At 0 it eats every animal in range; else the nearest.
    #[property(at = plant.digestion_minutes, max = 100_000, unit = "min")]
    digestion_minutes: i64,
    /// How far it reaches, the edge included. The node's scale does not change it.
    #[property(at = plant.radius, max = 100_000.0, unit = "tiles", group = "Reach")]
    radius: f64,
    /// The width of a tile.
    #[property(at = plant.tile_size, min = 0.001, max = 100_000.0, unit = "px")]
    tile_size: f64,
    /// When empty, the clock in its scene.
    #[property(group = "Links")]
    pub(super) clock: Link<GameClock>,
    /// When empty, the weather in its scene. With none, the modifier is 0.
    #[property]
    pub(super) weather: Link<Weather>,
    pub(super) plant: Plant,
    /// Its place in the world's index, while it is in the tree.
    site: Option<usize>,
    indexed_reach: f64,
}

#[kit_api]
impl PlantAreaOfEffect {
    /// A Node2D with stats came in range, at most 0.1 s ago.
    #[signal]
    fn entity_entered(entity: Gd<Node2D>);
    /// It left the range or the tree. Each `entity_entered` gets one. `entity` is null only if a
    /// handler has just freed it. As with an Area2D, a node that is leaving the tree must not be
    /// removed or freed again here: use `queue_free`.
    #[signal]
    fn entity_exited(entity: Gd<Node2D>);
    /// A pulse gave `amount` health to an entity; negative harms. Overlapping plants each emit
    /// their own share.
    #[signal]
    fn effect_applied(entity: Gd<Node2D>, amount: i64);
    /// An animal was killed. It is freed at the end of the frame.
    #[signal]
    fn entity_eaten(entity: Gd<Node2D>);
    /// It is on the hour, the player is in range and the plant is not dead.
    #[signal]
    fn sound_requested();

    /// The Node2Ds with stats that are in range now, each once.
    #[func]
    fn get_entities_in_range(&self) -> Array<Gd<Node2D>> {
        self.site.map(world::entities_in_range).unwrap_or_default()
    }

    /// The radius in pixels.
    #[func]
    fn get_reach(&self) -> f64 {
        self.plant.reach()
    }

    /// What it does at its present stage, as an `effect_type`.
    #[func]
    fn get_active_effect(&self) -> GString {
        self.plant.active_effect().name().into()
    }
}

impl PlantAreaOfEffect {
    fn draw_gizmo(&mut self) {
        let (reach, colour) = (self.plant.reach() as f32, Color::from_rgb(0.55, 0.9, 0.5));
        let mut area = self.base_mut();
        let global = area.get_global_transform();
        if global.determinant() != 0.0 {
            area.draw_set_transform_matrix(global.affine_inverse().translated_local(global.origin));
            area.draw_circle(Vector2::ZERO, reach, colour.with_alpha(0.15));
            area.draw_circle_ex(Vector2::ZERO, reach, colour).filled(false).done();
        }
    }
}

impl Kit for PlantAreaOfEffect {
    const ON_ROSTER: bool = true;

    fn settle(&mut self, out: Outbox<Self>) {
        if self.indexed_reach == self.plant.reach() {
            return;
        }
        self.indexed_reach = self.plant.reach();
        if let Some(site) = self.site {
            world::set_reach(site, self.plant.reach());
        } else if kit::in_editor() {
            out.then(|area| area.upcast::<Node2D>().queue_redraw());
        }
    }

    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        match notice {
            Notice::Draw if kit::in_editor() => self.draw_gizmo(),
            _ if kit::in_editor() => {}
            Notice::EnterTree => {
                self.site = Some(world::add_plant(self.to_gd(), self.plant.reach()));
            }
            Notice::ExitTree => self.site.take().into_iter().for_each(world::remove_plant),
            _ => {}
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let custom = self.plant.effect_type == EffectType::Custom;
        kit::warnings([
            (lacks_clock(&self.base(), &self.clock), NO_CLOCK),
            (
                custom && self.custom_effect.is_none(),
                "A custom plant does nothing without its effect. Set Custom Effect to a PlantEffect.",
            ),
            (
                !custom && self.custom_effect.is_some(),
                "Custom Effect is not used. Set Effect Type to custom.",
            ),
        ])
    }
}
