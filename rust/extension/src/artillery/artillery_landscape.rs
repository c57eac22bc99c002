use crate::kit::prelude::*;
use arcade_rules::artillery::{Landscape, Shape};
use godot::classes::Texture2D;

/// One kind of battlefield for an `ArtilleryMatch`: its shape, ranges, wind and looks.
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
    /// Saves know it by this, so keep it once your game is released. With none, they know it by its place in the list.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property]
    display_name: GString,
    /// `"hills"`, `"dunes"`, one `"peak"` between the tanks, or a `"canyon"`.
    #[property(at = landscape.shape, choice)]
    shape: Shape,
    /// Of the tallest ground. It is lowered until each tank can reach the other.
    #[property(at = landscape.height, max = 700.0, unit = "px")]
    height: f64,
    /// The nearest that the tanks begin.
    #[property(at = landscape.range[0], min = Landscape::MIN_RANGE, max = Landscape::MAX_RANGE, unit = "px")]
    min_range: f64,
    /// The furthest that they begin.
    #[property(at = landscape.range[1], min = Landscape::MIN_RANGE, max = Landscape::MAX_RANGE, unit = "px")]
    max_range: f64,
    /// Its strongest wind, in tenths of the match's `max_wind`.
    #[property(at = landscape.wind_limit, max = 10, unit = "tenths")]
    wind_limit: i64,
    /// Multiplies how far a shot goes here, so that each place needs powers of its own.
    #[property(at = landscape.carry, min = Landscape::MIN_CARRY, max = Landscape::MAX_CARRY, unit = "x")]
    carry: f64,
    /// The backdrop.
    #[property(group = "Looks")]
    sky: Option<Gd<Texture2D>>,
    /// A strip that drifts with the wind.
    #[property]
    clouds: Option<Gd<Texture2D>>,
    /// A tile that fills the ground.
    #[property]
    soil: Option<Gd<Texture2D>>,
    /// A strip along the surface.
    #[property]
    turf: Option<Gd<Texture2D>>,
    pub(super) landscape: Landscape,
}

crate::files::ids::known_by_id!(ArtilleryLandscape, display_name);
