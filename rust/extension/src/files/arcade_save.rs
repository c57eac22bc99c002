use super::{StoredFile, access, json, snapshot};
use crate::kit::prelude::*;
use arcade_rules::files::{LastSeenFiles, Merged, SaveData};

/// A saved game: one Dictionary in one file, and the states of all kit nodes under a node.
///
/// A game puts its own values in `data` beside what `capture` gives, and respawns its own scenes
/// before `restore`. Loading never runs a script or opens a Resource.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// var save := ArcadeSave.new()
/// add_child(stats)
/// add_child(save)
/// stats.take_damage(40)
/// save.data = {"states": save.capture(self), "camp": Vector2(8, 5)}
/// save.save_to("user://example_game.json")
/// stats.take_damage(60)
/// save.load_from("user://example_game.json")
/// save.restore(self, save.data["states"])
/// print(stats.health)  # 60
/// ```
#[kit_class(Node)]
pub struct ArcadeSave {
    /// What `save_to` writes and `load_from` replaces, up to 64 MiB. Every value keeps its type,
    /// such as int, Vector2 or a typed Array. An Object, Callable, Signal or RID is refused.
    #[property(runtime)]
    data: VarDictionary,
    /// Why `restore`, or a method that uses a file, last failed; empty after a success.
    #[property(get = core.last_error)]
    last_error: String,
    last_seen: LastSeenFiles<SaveData>,
}

impl Kit for ArcadeSave {}

super::file_methods!(ArcadeSave);

#[kit_api]
impl ArcadeSave {
    /// The `get_state` of `node` and of every kit node under it, by its path from `node`. It leaves
    /// out what is queued for deletion, and `HighScores` and `SettingsFile`, which outlast a game.
    #[func]
    fn capture(&self, node: Variant) -> VarDictionary {
        let node = kit::object::<Self, Node>("node", &node);
        node.map(|node| snapshot::capture(&node)).unwrap_or_default()
    }

    /// Puts back the Dictionary that `capture` gave, and only then emits each node's `*_changed`.
    /// If a state is bad or its node is missing, it returns false, changes no node and sets
    /// `last_error`. A node with no state in it stays as it is.
    #[func(gd_self)]
    fn restore(this: Gd<Self>, node: Variant, states: Variant) -> bool {
        let node = kit::object::<Self, Node>("node", &node);
        change(this, |this, _| {
            let node = node.ok_or_else(|| "there is no node to restore".to_owned());
            let restored = node.and_then(|node| snapshot::restore(&node, &states));
            access::note(restored, &mut this.core.last_error).is_some()
        })
    }
}

impl StoredFile for ArcadeSave {
    type Stored = SaveData;

    fn last_seen(&mut self) -> &mut LastSeenFiles<SaveData> {
        &mut self.last_seen
    }

    fn to_stored(&self) -> Result<SaveData, String> {
        let data = json::from_data(&self.data.to_variant()).map_err(|fault| fault.to_string())?;
        Ok(SaveData { data: data.into() })
    }

    fn adopt(&mut self, stored: SaveData) {
        self.data = kit::untyped(&json::to_variant(&stored.data).to());
    }

    /// A mix of two games would be neither.
    fn merge(&self, ours: &SaveData, _seen: &u64, _theirs: &SaveData) -> Merged<SaveData> {
        Merged { value: ours.clone(), conflicts: true }
    }
}
