mod scenes;

use super::scene::Layouts;
use super::{StoredFile, access, background, json, snapshot};
use crate::kit::prelude::*;
use arcade_rules::files::scene::Archive;
use arcade_rules::files::{LastSeenFiles, Merged, SaveData};
use godot::classes::{Engine, Time};
use std::ops::DerefMut;
use std::sync::{Arc, Mutex};

/// Saves and loads a game: a whole scene and a Dictionary of your own values, in one file.
///
/// Call `save_scene` and `load_scene`, and list the scenes that your game spawns in `spawnable`. A
/// save still loads after you rename, move, add or remove nodes, or change their settings. A save
/// file cannot make the game run a script, or load a scene that you did not list.
///
/// ```gdscript
/// var stats := CombatStats.new()
/// var save := ArcadeSave.new()
/// add_child(stats)
/// add_child(save)
/// stats.take_damage(40)
/// save.save_scene(self, "user://example_game.json")
/// stats.take_damage(60)
/// save.load_scene(self, "user://example_game.json")
/// print(stats.health)  # 60
/// ```
#[kit_class(Node)]
pub struct ArcadeSave {
    /// The scenes that your game instantiates while it runs, such as enemies and item drops.
    /// `load_scene` recreates spawned nodes only if their scene is in this list.
    #[property]
    spawnable: Slots<PackedScene>,
    /// Your own values, up to 64 MiB. Each save writes them, and each load replaces them. Every
    /// value keeps its type, such as int, Vector2 or a typed Array. Saving fails if a value is an
    /// Object, Callable, Signal or RID.
    #[property(runtime)]
    data: VarDictionary,
    /// A few of your own values to show in a list of saves, such as the level's name. It is saved
    /// and loaded like `data`, but `list_saves` can read it without loading the rest of the file.
    #[property(runtime)]
    summary: VarDictionary,
    /// The things that the last load or `restore` skipped because the game no longer has them. Each
    /// entry is a node's path, `path:variable`, or a path and its content, such as
    /// `Loadout: upgrade leech`.
    #[property(get = skipped_lines.clone())]
    skipped: Vec<String>,
    /// The reason why the last call to `restore`, or to a method that uses a file, failed. Empty if
    /// it succeeded.
    #[property(get = core.last_error)]
    last_error: String,
    skipped_lines: Vec<String>,
    /// The file that `data` came from.
    loaded_path: Option<GString>,
    layouts: Layouts,
    /// The frames in which it entered the tree.
    entered_at: Option<[u64; 2]>,
    /// These two are shared with the thread that writes.
    last_seen: Arc<Mutex<LastSeenFiles<SaveData>>>,
    scene: Arc<Mutex<Option<Archive>>>,
}

fn frames_now() -> [u64; 2] {
    [Engine::singleton().get_process_frames(), Engine::singleton().get_physics_frames()]
}

impl Kit for ArcadeSave {
    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        if notice == Notice::EnterTree {
            self.entered_at = Some(frames_now());
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let has_no_file = |scene: Gd<PackedScene>| scene.is_built_in();
        kit::warnings([(
            kit::filled(&self.spawnable).any(has_no_file),
            "A scene in Spawnable has no file, so its nodes will not come back. Save it as a .tscn.",
        )])
    }
}

super::file_methods!(ArcadeSave);

#[kit_api]
impl ArcadeSave {
    /// Emitted for each node that `load_scene` creates, after the node's state is restored. It is
    /// an instance of a scene in `spawnable`, or a node of the level that had been freed. Connect
    /// the node's signals here.
    #[signal]
    fn spawned(node: Gd<Node>);
    /// Emitted when `load_scene` has restored everything.
    #[signal]
    fn scene_loaded();

    /// Returns the `get_state` of `node` and of every node under it that has that method, with
    /// their paths from `node` as keys. It skips nodes that are queued for deletion or in the group
    /// `not_saved`. It also skips `HighScores` and `SettingsFile`, which do not belong to one saved
    /// game.
    #[func(gd_self)]
    fn capture(this: Gd<Self>, node: Variant) -> VarDictionary {
        let node = kit::object::<Self, Node>("node", &node);
        node.map(|node| snapshot::capture(&node)).unwrap_or_default()
    }

    /// Restores a Dictionary from `capture` to `node` and the nodes under it, and then emits their
    /// `*_changed` signals. A node that has no state in the Dictionary is not changed. A state
    /// whose node no longer exists is listed in `skipped`. If any state is invalid, returns
    /// `false`, changes no node and sets `last_error`.
    #[func(gd_self)]
    fn restore(this: Gd<Self>, node: Variant, states: Variant) -> bool {
        let node = kit::object::<Self, Node>("node", &node);
        let node = node.ok_or_else(|| "there is no node to restore".to_owned());
        let restored = node.and_then(|node| snapshot::restore(&node, &states));
        Self::conclude(this, restored, |this, skipped| this.replace_skipped(skipped))
    }

    /// Adds an entry to `skipped`. Call it when `data` names something that your game no longer
    /// has. The loaded file is then kept as `NAME.kept-1` before the next save overwrites it.
    #[func]
    fn skip(&mut self, what: GString) {
        self.skipped_lines.push(what.to_string());
        self.loaded_path.iter().for_each(access::keep_before_saving);
    }

    /// Returns the saved games in a folder, newest first. Each is a Dictionary with the keys
    /// `path`, `summary` and `time` (Unix time, in seconds).
    #[func]
    fn list_saves(&self, folder: GString) -> Array<VarDictionary> {
        background::finish();
        let describe = |slot: arcade_rules::files::Slot| {
            vdict! {
                "path" => &folder.path_join(&slot.file_name),
                "time" => slot.time,
                "summary" => &json::to_variant(&slot.summary),
            }
        };
        access::list_slots(&folder).into_iter().map(describe).collect()
    }

    /// Deletes a saved game and its backup. A file that cannot be read is renamed instead, as with
    /// `set_aside`. Returns `false` and sets `last_error` on failure.
    #[func(gd_self)]
    fn delete_save(this: Gd<Self>, path: GString) -> bool {
        Self::attempt(this, |this| {
            access::delete::<SaveData>(&path)?;
            kit::lock(&this.scene).take();
            Ok(())
        })
    }
}

impl ArcadeSave {
    fn replace_skipped(&mut self, skipped: Vec<String>) {
        self.skipped_lines.clear();
        skipped.iter().for_each(|what| self.skip(what.into()));
    }

    /// After work that ran scripts, which may have freed this node.
    fn conclude<R>(
        this: Gd<Self>,
        result: Result<R, String>,
        on_success: impl FnOnce(&mut Self, R),
    ) -> bool {
        let succeeded = result.is_ok();
        if this.is_instance_valid() {
            change(this, |this, _| {
                if let Some(value) = access::note(result, &mut this.core.last_error) {
                    on_success(this, value);
                }
            });
        }
        kit::flush();
        succeeded
    }

    fn without_scene(&self) -> Result<SaveData, String> {
        let write = |values: &VarDictionary| {
            json::from_data(&values.to_variant()).map(Arc::new).map_err(|fault| fault.to_string())
        };
        Ok(SaveData {
            time: Some(Time::singleton().get_unix_time_from_system()),
            summary: write(&self.summary)?,
            data: write(&self.data)?,
            scene: None,
        })
    }
}

/// A mix of two games would be neither.
fn keep_ours(ours: &SaveData) -> Merged<SaveData> {
    Merged { value: ours.clone(), conflicts: true }
}

impl StoredFile for ArcadeSave {
    type Stored = SaveData;

    fn wait_for_files() {
        background::finish();
    }

    fn last_seen(&mut self) -> impl DerefMut<Target = LastSeenFiles<SaveData>> {
        kit::lock(&self.last_seen)
    }

    fn to_stored(&self) -> Result<SaveData, String> {
        Ok(SaveData { scene: kit::lock(&self.scene).clone(), ..self.without_scene()? })
    }

    fn adopt(&mut self, stored: SaveData, path: &GString) {
        self.data = kit::untyped(&json::to_variant(&stored.data).to());
        self.summary = kit::untyped(&json::to_variant(&stored.summary).to());
        *kit::lock(&self.scene) = stored.scene;
        self.loaded_path = Some(path.clone());
        self.skipped_lines.clear();
    }

    fn merge(&self, ours: &SaveData, _seen: &u64, _theirs: &SaveData) -> Merged<SaveData> {
        keep_ours(ours)
    }
}
