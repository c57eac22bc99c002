use crate::garden::PlantSpecies;
use crate::kit::prelude::*;
use arcade_rules::games::season::Raider;

/// One kind of animal that raids the garden at night in a `PlantSeason`.
///
/// Add it to `PlantSeason.raiders`.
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
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, `display_name` is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property(at = raider.names.title)]
    display_name: String,
    /// One line that tells players what the animal does.
    #[property]
    description: GString,
    /// The icon shown in a raid warning.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The plant that players are advised to use against this animal. See also
    /// `PlantSeason.guards_wait`.
    #[property]
    pub(super) answer: Option<Gd<PlantSpecies>>,
    /// How much of a night's total threat one animal uses. With 2, half as many come as with 1. See
    /// `PlantSeason.first_threat`.
    #[property(at = raider.threat, min = 0.01, max = 1000.0, unit = "x", group = "Raids")]
    threat: f64,
    /// The first night on which it can come, starting at 1. At most one new kind of animal comes
    /// each night, not counting bosses.
    #[property(at = raider.first_night, min = 1, max = 9999, unit = "nights")]
    first_night: i64,
    /// If `true`, `PlantOutlook.flier_factor` applies to its raids instead of `walker_factor`.
    #[property(at = raider.flies)]
    flies: bool,
    /// If `true`, one of these animals comes on the last night. The season is lost unless it is
    /// beaten.
    #[property(at = raider.is_boss)]
    is_boss: bool,
    /// The value added to `PlantSeason.basket` for each one that is beaten.
    #[property(at = raider.bounty, max = 99_999, unit = "coins")]
    bounty: i64,
    pub(super) raider: Raider,
}

crate::files::ids::known_by_id!(PlantRaider, raider.names.title);
