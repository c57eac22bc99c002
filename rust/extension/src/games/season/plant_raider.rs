use crate::garden::PlantSpecies;
use crate::kit::prelude::*;
use arcade_rules::games::season::Raider;

/// One kind of animal in the raids of a `PlantSeason`.
///
/// ```gdscript
/// var hare := PlantRaider.new()
/// hare.display_name = "Hare"
/// hare.threat = 2.0
/// var season := PlantSeason.new()
/// season.raiders = [hare]
/// season.sides = ["west"]
/// add_child(season)
/// season.start()
/// print(season.get_raids()[0].count)  # 2
/// ```
#[kit_class(Resource)]
pub struct PlantRaider {
    /// Saves know it by this, so keep it once your game is released. With none, they know it by its name.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property(at = raider.names.title)]
    display_name: String,
    /// A line for players on how it threatens.
    #[property]
    description: GString,
    /// Its picture in a warning.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The plant that players are told to set against it.
    #[property]
    pub(super) answer: Option<Gd<PlantSpecies>>,
    /// What one takes of a night's threat: at 2, half as many come as at 1.
    #[property(at = raider.threat, min = 0.01, max = 1000.0, unit = "x", group = "Raids")]
    threat: f64,
    /// The earliest that it comes, from 1. A night brings at most one kind that is new, besides a boss.
    #[property(at = raider.first_night, min = 1, max = 9999, unit = "nights")]
    first_night: i64,
    /// Whether the weather counts it as a flier.
    #[property(at = raider.flies)]
    flies: bool,
    /// On, one comes on the last night, and the season is lost unless it is beaten.
    #[property(at = raider.is_boss)]
    is_boss: bool,
    /// What beating one adds to the basket.
    #[property(at = raider.bounty, max = 99_999, unit = "coins")]
    bounty: i64,
    pub(super) raider: Raider,
}

crate::files::ids::known_by_id!(PlantRaider, raider.names.title);
