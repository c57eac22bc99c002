use super::{GameClock, NO_CLOCK, PlantEffect, Weather, lacks_clock, scan, wiring, world};
use crate::files::Saved;
use crate::kit::prelude::*;
use arcade_rules::garden::{EffectType, Key, Plant, PlantState, Site, Stage};

/// Heals, poisons or eats what stands near it, in pulses on the clock.
///
/// It acts on every `CombatStats` whose parent Node2D is in range, centre to centre, and never on
/// its own plant. It needs no physics body, layer or shape. A disabled node, or one in another
/// `World2D`, is in no range. With m the weather's modifier, every fifth minute:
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
#[kit_class(Node2D, saved)]
pub struct PlantAreaOfEffect {
    /// What an adult does: `"none"`, `"health"`, `"poison"`, `"decay"`, `"eat"`, `"sound"` or `"custom"`.
    #[property(at = plant.effect_type, choice)]
    effect_type: EffectType,
    /// The effect when `effect_type` is `"custom"`.
    #[property]
    custom_effect: Option<Gd<PlantEffect>>,
    /// Only an `"adult"` has its own effect; a `"decaying"` or `"dead"` plant has decay instead.
    #[property(get = state().stage, set = plant.set_stage, choice)]
    growth_stage: Stage,
    /// The time from one meal to the next. At 0 it eats every animal in range; else the nearest.
    #[property(at = plant.digestion_minutes, max = Plant::MAX_DIGESTION, unit = "min")]
    digestion_minutes: i64,
    /// How far it reaches, the edge included. The node's scale does not change it.
    #[property(at = plant.radius, max = 100_000.0, unit = "tiles", group = "Reach")]
    radius: f64,
    /// The width of a tile.
    #[property(at = plant.tile_size, min = 0.001, max = 100_000.0, unit = "px")]
    tile_size: f64,
    /// When empty, the clock in its scene.
    #[property(group = "Links")]
    clock: Link<GameClock>,
    /// When empty, the weather in its scene. With none, the modifier is 0.
    #[property]
    weather: Link<Weather>,
    pub(super) plant: Plant,
    /// While it is in a running game's tree.
    key: Option<Key>,
    drawn_reach: f64,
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
        let Some(key) = self.key else { return Array::new() };
        world::with_nodes(|nodes| {
            let in_range = world::garden().entities_in_range(key, nodes);
            in_range.into_iter().map(|entity| nodes.entities[entity].clone()).collect()
        })
    }

    /// The radius in pixels.
    #[func]
    fn get_reach(&self) -> f64 {
        self.plant.reach()
    }

    /// Whether it has eaten, and is not yet hungry again.
    #[func]
    fn is_digesting(&self) -> bool {
        self.state().is_digesting()
    }

    /// What it does at its present stage, as an `effect_type`.
    #[func]
    fn get_active_effect(&self) -> GString {
        Plant { state: self.state(), ..self.plant }.active_effect().name().into()
    }
}

impl PlantAreaOfEffect {
    fn site(&mut self) -> Site {
        let custom_effect = self.custom_effect.as_ref().map(|custom| custom.bind().effect);
        Site {
            plant: Plant { custom_effect, ..self.plant },
            timing: wiring::timing(&self.core, &mut self.clock),
            weather: self.weather.or_nearest(&self.core).map(InstanceId::to_i64),
            node: self.base().instance_id().to_i64(),
            parent: self.base().get_parent().map(|parent| parent.instance_id().to_i64()),
            viewport: world::viewport_of(&self.base()),
        }
    }

    fn enter_garden(&mut self) {
        wiring::note_follower();
        self.key = Some(world::with_nodes(|nodes| nodes.plants.insert(self.to_gd())));
        wiring::note_neighbour(&self.base());
        scan::keep_scanning(&self.base());
    }

    fn leave_garden(&mut self, out: Outbox<Self>) {
        let Some(key) = self.key.take() else { return };
        let visitors = world::garden().remove_site(key);
        world::with_nodes(|nodes| {
            nodes.plants.remove(key);
            for entity in visitors {
                out.urgent().entity_exited(nodes.entity(entity));
            }
        });
        wiring::note_neighbour(&self.base());
    }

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

    fn catch_up(&mut self) {
        self.plant.state = self.state();
    }

    fn settle(&mut self, out: Outbox<Self>) {
        if let Some(key) = self.key {
            let site = self.site();
            world::garden().set_site(key, site);
        } else if kit::in_editor() && self.drawn_reach != self.plant.reach() {
            self.drawn_reach = self.plant.reach();
            out.then(|area| area.upcast::<Node2D>().queue_redraw());
        }
    }

    fn notice(&mut self, notice: Notice, out: Outbox<Self>) {
        match notice {
            Notice::Draw if kit::in_editor() => self.draw_gizmo(),
            _ if kit::in_editor() => {}
            Notice::EnterTree => self.enter_garden(),
            Notice::ExitTree => self.leave_garden(out),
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

impl Saved for PlantAreaOfEffect {
    type State = PlantState;

    fn state(&self) -> PlantState {
        let in_garden = self.key.and_then(|key| Some(world::garden().plant(key)?.state));
        in_garden.unwrap_or(self.plant.state)
    }

    fn restore(&mut self, state: PlantState) {
        self.plant.state = state;
    }
}
