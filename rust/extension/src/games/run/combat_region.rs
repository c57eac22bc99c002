use crate::files::ids::file_of;
use crate::kit::prelude::*;
use arcade_rules::games::run::Region;
use godot::classes::{ResourceLoader, ResourceUid};

/// One region of a `CombatRun`: its rooms, their order and the strength of its monsters.
///
/// Add it to `CombatRun.regions`. Rooms are listed by `uid://` or by path, so that only the current
/// room has to be in memory. The Inspector stores a UID, which still finds a scene after you rename
/// or move it.
///
/// ```gdscript
/// var marsh := CombatRegion.new()
/// marsh.plan = ["fight", "fight or elite"]
/// marsh.fights = ["res://bog.tscn", "res://reeds.tscn"]
/// var run := CombatRun.new()
/// run.regions = [marsh]
/// add_child(run)
/// run.start()
/// print(run.get_doors().size())  # 2
/// ```
#[kit_class(Resource)]
pub struct CombatRegion {
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, its position in the list is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property]
    title: GString,
    /// The sequence of rooms, with one entry for each. An entry names one kind of room, or two for
    /// the player to choose from, such as `fight or elite`. The kinds are `entrance`, `fight`,
    /// `elite`, `trial`, `rest` and `boss`.
    #[property(at = region.plan)]
    plan: Vec<String>,
    /// Multiplies the health of the monsters in this region.
    #[property(at = region.monster_health, min = 0.01, max = 1000.0, unit = "x")]
    monster_health: f64,
    /// Multiplies the damage of the monsters and traps in this region.
    #[property(at = region.monster_damage, max = 1000.0, unit = "x")]
    monster_damage: f64,
    /// The scenes that an `entrance` room is chosen from.
    #[property(at = region.entrances, group = "Rooms", hint = TYPE_STRING, hint_string = "4/13:*.tscn")]
    entrances: Vec<String>,
    /// The scenes that a `fight` or an `elite` room is chosen from.
    #[property(at = region.fights, hint = TYPE_STRING, hint_string = "4/13:*.tscn")]
    fights: Vec<String>,
    /// The scenes that a `trial` room is chosen from.
    #[property(at = region.trials, hint = TYPE_STRING, hint_string = "4/13:*.tscn")]
    trials: Vec<String>,
    /// The scenes that a `rest` room is chosen from.
    #[property(at = region.rests, hint = TYPE_STRING, hint_string = "4/13:*.tscn")]
    rests: Vec<String>,
    /// The scenes that a `boss` room is chosen from.
    #[property(at = region.bosses, hint = TYPE_STRING, hint_string = "4/13:*.tscn")]
    bosses: Vec<String>,
    region: Region,
}

crate::files::ids::known_by_id!(CombatRegion, title);

impl CombatRegion {
    /// With each room known by its path, however it is listed.
    pub(super) fn rules(&self) -> Region {
        let mut region = self.region.clone();
        for room in region.all_rooms_mut() {
            if let Some(path) = path_of_uid(room) {
                *room = path;
            }
        }
        region
    }

    pub(super) fn missing_rooms(&self) -> Vec<String> {
        let is_missing = |room: &String| {
            !room.is_empty() && (room.starts_with(UID) || !ResourceLoader::singleton().exists(room))
        };
        self.rules().all_rooms_mut().map(std::mem::take).filter(is_missing).collect()
    }
}

const UID: &str = "uid://";

pub(super) fn uid_of_path(room: &str) -> Option<String> {
    let is_there = room.starts_with("res://") && ResourceLoader::singleton().exists(room);
    is_there.then(|| file_of(&room.into()).uid)?
}

pub(super) fn path_of_uid(room: &str) -> Option<String> {
    if !room.starts_with(UID) {
        return None;
    }
    let uids = ResourceUid::singleton();
    let id = uids.text_to_id(room);
    uids.has_id(id).then(|| uids.get_id_path(id).to_string())
}
