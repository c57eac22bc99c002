use crate::kit::prelude::*;
use arcade_rules::artillery::{Landscape, Shape};
use godot::classes::Texture2D;

/// One kind of battlefield for an `ArtilleryMatch`: its terrain, the distance between the tanks,
/// its wind and its appearance.
///
/// Add it to `ArtilleryMatch.landscapes`. The textures are for your own scene to draw.
///
/// ```gdscript
/// var gorge := ArtilleryLandscape.new()
/// gorge.shape = "canyon"
/// gorge.min_range = 800.0
/// gorge.max_range = 800.0
/// var duel := ArtilleryMatch.new()
/// duel.landscapes = [gorge]
/// add_child(duel)
/// duel.start()
/// print(roundi(duel.get_tank_position(1).x - duel.get_tank_position(0).x))  # 800
/// ```
#[kit_class(Resource)]
pub struct ArtilleryLandscape {
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, its position in the list is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property]
    display_name: GString,
    /// The shape of the terrain: `"hills"`, `"dunes"`, `"peak"` (one mountain between the tanks) or
    /// `"canyon"`.
    #[property(at = landscape.shape, choice)]
    shape: Shape,
    /// The height of the highest ground. The terrain is lowered if necessary, until each tank can
    /// hit the other.
    #[property(at = landscape.height, max = 700.0, unit = "px")]
    height: f64,
    /// The shortest starting distance between the tanks.
    #[property(at = landscape.range[0], min = Landscape::MIN_RANGE, max = Landscape::MAX_RANGE, unit = "px")]
    min_range: f64,
    /// The longest starting distance between the tanks.
    #[property(at = landscape.range[1], min = Landscape::MIN_RANGE, max = Landscape::MAX_RANGE, unit = "px")]
    max_range: f64,
    /// The strongest wind here, in tenths of `ArtilleryMatch.max_wind`.
    #[property(at = landscape.wind_limit, max = 10, unit = "tenths")]
    wind_limit: i64,
    /// Multiplies how far a shot flies here, so that each landscape needs a different power.
    #[property(at = landscape.carry, min = Landscape::MIN_CARRY, max = Landscape::MAX_CARRY, unit = "x")]
    carry: f64,
    /// The background image.
    #[property(group = "Looks")]
    sky: Option<Gd<Texture2D>>,
    /// A strip of clouds that moves with the wind.
    #[property]
    clouds: Option<Gd<Texture2D>>,
    /// A repeating texture that fills the ground.
    #[property]
    soil: Option<Gd<Texture2D>>,
    /// A strip that is drawn along the surface of the ground.
    #[property]
    turf: Option<Gd<Texture2D>>,
    pub(super) landscape: Landscape,
}

crate::files::ids::known_by_id!(ArtilleryLandscape, display_name);
