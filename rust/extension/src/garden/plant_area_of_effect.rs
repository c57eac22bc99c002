use super::{GameClock, NO_CLOCK, PlantEffect, Weather, lacks_clock, scan, wiring, world};
use crate::files::Saved;
use crate::kit::prelude::*;
use arcade_rules::garden::{EffectType, Key, Plant, PlantState, Site, Stage};

/// Makes a plant heal, poison or eat the creatures near it, at regular intervals of game time.
///
/// It affects every `CombatStats` whose parent Node2D is in range, measured from centre to centre,
/// except its own plant. It needs no physics body, collision layer or shape. Disabled nodes, and
/// nodes in another `World2D`, are never in range.
///
/// The result depends on the target's `CombatStats.kind`, and on `Weather.modifier`, written m
/// below. Each use of the effect is called a pulse. These effects pulse every 5 minutes of the
/// `GameClock`:
///
/// - `"health"` heals plants by 4 + m, and the player and animals by 4.
/// - `"poison"` deals 5 + m damage to animals, and 1 + m to the player.
/// - `"decay"` deals 4 - m damage to plants.
///
/// `"eat"` kills and frees the animals in range every minute. `"custom"` uses `custom_effect`.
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
    /// The effect of the adult plant: `"none"`, `"health"`, `"poison"`, `"decay"`, `"eat"`,
    /// `"sound"` or `"custom"`. `"sound"` does not change health; see `sound_requested`.
    #[property(at = plant.effect_type, choice)]
    effect_type: EffectType,
    /// The effect that is used when `effect_type` is `"custom"`.
    #[property]
    custom_effect: Option<Gd<PlantEffect>>,
    /// The plant's stage of growth. Only an `"adult"` uses `effect_type`. A younger plant has no
    /// effect, and a `"decaying"` or `"dead"` plant has the `"decay"` effect. A sibling
    /// `PlantGrowth` sets this automatically.
    #[property(get = state().stage, set = plant.set_stage, choice)]
    growth_stage: Stage,
    /// For the `"eat"` effect, the game time from eating one animal until it can eat again. If 0,
    /// the plant eats every animal in range at once. Otherwise it eats only the nearest.
    #[property(at = plant.digestion_minutes, max = Plant::MAX_DIGESTION, unit = "min")]
    digestion_minutes: i64,
    /// The range of the effect. A creature exactly at this distance is in range. The node's scale
    /// does not change it.
    #[property(at = plant.radius, max = 100_000.0, unit = "tiles", group = "Reach")]
    radius: f64,
    /// The width of one tile, used to convert `radius` to pixels.
    #[property(at = plant.tile_size, min = 0.001, max = 100_000.0, unit = "px")]
    tile_size: f64,
    /// The clock that times the pulses. If empty, the `GameClock` in the same scene is used.
    #[property(group = "Links")]
    clock: Link<GameClock>,
    /// The weather whose `modifier` changes the effect. If empty, the `Weather` in the same scene
    /// is used. If there is none, the modifier is 0.
    #[property]
    weather: Link<Weather>,
    pub(super) plant: Plant,
    /// While it is in a running game's tree.
    key: Option<Key>,
    drawn_reach: f64,
}

#[kit_api]
impl PlantAreaOfEffect {
    /// Emitted when a Node2D with a `CombatStats` child comes into range. It can be emitted up to
    /// 0.1 seconds late.
    #[signal]
    fn entity_entered(entity: Gd<Node2D>);
    /// Emitted when an entity leaves the range or the scene tree, once for each `entity_entered`.
    /// `entity` is `null` only if a signal handler has just freed it. As with an Area2D, do not
    /// remove or `free` a node here that is already leaving the tree; use `queue_free`.
    #[signal]
    fn entity_exited(entity: Gd<Node2D>);
    /// Emitted for each entity that a pulse affects. A positive `amount` is healing, and a negative
    /// one is damage. If plants overlap, each emits its own part of the total.
    #[signal]
    fn effect_applied(entity: Gd<Node2D>, amount: i64);
    /// Emitted when the plant eats an animal. The animal is dead, and is freed at the end of the
    /// frame.
    #[signal]
    fn entity_eaten(entity: Gd<Node2D>);
    /// Emitted at the start of each game hour, if the player is in range and the plant is not dead.
    /// Use it to play the plant's sound. It is emitted for every `effect_type`.
    #[signal]
    fn sound_requested();

    /// Returns each Node2D with a `CombatStats` child that is in range now.
    #[func]
    fn get_entities_in_range(&self) -> Array<Gd<Node2D>> {
        let Some(key) = self.key else { return Array::new() };
        world::with_nodes(|nodes| {
            let in_range = world::garden().entities_in_range(key, nodes);
            in_range.into_iter().map(|entity| nodes.entities[entity].clone()).collect()
        })
    }

    /// Returns the range in pixels: `radius` multiplied by `tile_size`.
    #[func]
    fn get_reach(&self) -> f64 {
        self.plant.reach()
    }

    /// Returns `true` if the plant has eaten and cannot eat again yet. See `digestion_minutes`.
    #[func]
    fn is_digesting(&self) -> bool {
        self.state().is_digesting()
    }

    /// Returns the effect that the plant has at its current `growth_stage`, as one of the values of
    /// `effect_type`.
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
