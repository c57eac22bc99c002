//! Saving and loading a whole scene. Scripts run meanwhile, so the node is borrowed only before and after.

use super::{ArcadeSave, frames_now, keep_ours};
use crate::files::scene::{self, Loaded, Surveyor};
use crate::files::{StoredFile, access, background, browser};
use crate::kit::prelude::*;
use arcade_rules::files::scene::{Archive, SceneState};
use arcade_rules::files::{Fault, SaveData};

const FINISHED: &str = "finished";

#[kit_api(secondary)]
impl ArcadeSave {
    /// Saves `root` and all nodes under it, with `data` and `summary`, to the file at `path`. The
    /// file is written as safely as with `save_to`. Returns `false` and sets `last_error` on
    /// failure.
    ///
    /// The save includes the state of every Arcade Kit node, shots in flight, which nodes were
    /// spawned and freed, transforms, velocities, Timers and AnimationPlayers. It also includes
    /// your variables marked `@export_storage`, and your nodes that have `get_state` and
    /// `set_state` methods. Nodes in the group `not_saved` are left out.
    #[func(gd_self)]
    fn save_scene(this: Gd<Self>, root: Variant, path: GString) -> bool {
        let id = this.instance_id();
        let saved = Self::prepare_writing(this, &root, &path).and_then(|write| {
            background::finish();
            access::conclude_saving(&path, write())
        });
        Self::report_saving(id, saved)
    }

    /// Works like `save_scene`, but writes the file on a thread. The state is captured immediately.
    /// Returns a Signal that gives the result:
    /// `var ok: bool = await save.save_scene_async(self, path)`.
    ///
    /// Saves are written in the order of the calls, and a load waits for them to finish. In a web
    /// export, which has no threads, the file is written immediately.
    #[func(gd_self)]
    fn save_scene_async(this: Gd<Self>, root: Variant, path: GString) -> Variant {
        if !kit::is_main_thread() {
            kit::refuse::<Self>(
                "save_scene_async",
                "is for the main thread. On another, use save_scene",
            );
            return Variant::nil();
        }
        let id = this.instance_id();
        let mut call = RefCounted::new_gd();
        call.add_user_signal(FINISHED);
        let signal = Signal::from_object_signal(&call, FINISHED);
        let mut finish = move |saved| {
            let succeeded = Self::report_saving(id, saved);
            call.emit_signal(FINISHED, vslice![succeeded]);
        };
        match Self::prepare_writing(this, &root, &path) {
            Ok(write) if !browser::IS_WEB => {
                background::run(write, move |result| finish(access::conclude_saving(&path, result)))
            }
            prepared => {
                let saved = prepared.and_then(|write| access::conclude_saving(&path, write()));
                kit::next_process_frame(move || finish(saved));
            }
        }
        signal.to_variant()
    }

    /// Restores `root` and all nodes under it from a file that `save_scene` wrote, and replaces
    /// `data` and `summary`. Call it in the `_ready` of `root`, or later. Anything that the game no
    /// longer has is listed in `skipped`, and the rest is loaded.
    ///
    /// If the file is missing, damaged, from a newer version or from another scene, returns
    /// `false`, changes nothing and sets `last_error`.
    ///
    /// If you call it from a physics signal such as `body_entered`, the nodes are restored later in
    /// the same frame. `scene_loaded` is emitted then.
    #[func(gd_self)]
    fn load_scene(this: Gd<Self>, root: Variant, path: GString) -> bool {
        match root_of(&root) {
            Ok(root) if scene::are_bodies_locked(&root) => Self::load_soon(this, root, path),
            root => Self::load_now(this, root, &path),
        }
    }
}

impl ArcadeSave {
    fn load_now(mut this: Gd<Self>, root: Result<Gd<Node>, String>, path: &GString) -> bool {
        let out = Outbox::of(&this);
        let loaded = root.and_then(|root| {
            Self::read(&mut this, path, |state, surveyor| {
                Ok((scene::load(&root, state, surveyor)?, state.seed))
            })
        });
        Self::conclude(this, loaded, |this, ((Loaded { skipped, spawned }, seed), stored)| {
            this.adopt(stored, path);
            this.replace_skipped(skipped);
            for node in
                spawned.into_iter().filter_map(|id| Gd::<Node>::try_from_instance_id(id).ok())
            {
                out.spawned(&node);
            }
            out.scene_loaded();
            // Last, since a handler may roll.
            kit::later(move || godot::global::seed(seed));
        })
    }

    fn read<R>(
        this: &mut Gd<Self>,
        path: &GString,
        work: impl FnOnce(&SceneState, &mut Surveyor) -> Result<R, String>,
    ) -> Result<(R, SaveData), String> {
        background::finish();
        let stored = access::load_shared(path, &mut *this.bind_mut().last_seen())?;
        let result =
            unpack(&stored).and_then(|state| Self::survey(this, |surveyor| work(&state, surveyor)));
        Ok((result.map_err(|cause| format!("{path}: {cause}"))?, stored))
    }

    /// The caller gets his answer and his `data` now.
    fn load_soon(mut this: Gd<Self>, root: Gd<Node>, path: GString) -> bool {
        let checked =
            Self::read(&mut this, &path, |state, surveyor| scene::check(&root, state, surveyor));
        if checked.is_ok() {
            let (save, root, path) = (this.instance_id(), root.instance_id(), path.clone());
            let load = move |_: &[&Variant]| {
                let nodes =
                    Gd::try_from_instance_id(save).ok().zip(Gd::try_from_instance_id(root).ok());
                nodes
                    .into_iter()
                    .for_each(|(this, root)| _ = Self::load_now(this, Ok(root), &path));
            };
            Callable::from_fn("Arcade Kit loads a scene", load).call_deferred(&[]);
        }
        Self::conclude(this, checked, |this, ((), stored)| this.adopt(stored, &path))
    }

    fn survey<R>(this: &mut Gd<Self>, work: impl FnOnce(&mut Surveyor) -> R) -> R {
        let spawnable = kit::filled(&this.bind().spawnable).collect();
        let layouts = std::mem::take(&mut this.bind_mut().layouts);
        let mut surveyor = Surveyor::new(layouts, spawnable);
        surveyor.is_level_new = this.bind().entered_at == Some(frames_now());
        let result = work(&mut surveyor);
        let layouts = surveyor.into_layouts();
        if this.is_instance_valid() {
            this.bind_mut().layouts = layouts;
        }
        result
    }

    /// Takes the state. What it returns uses no engine, and tells whether there was a conflict.
    fn prepare_writing(
        mut this: Gd<Self>,
        root: &Variant,
        path: &GString,
    ) -> Result<impl FnOnce() -> Result<bool, Fault> + Send + use<>, String> {
        let (root, file) = (root_of(root)?, access::file_at(path)?);
        let with_path = |cause: String| format!("{path}: {cause}");
        let state = Self::survey(&mut this, |surveyor| scene::capture(&root, surveyor))
            .map_err(with_path)?;
        if !this.is_instance_valid() {
            return Err(with_path("the ArcadeSave was freed as it saved".into()));
        }
        let this = this.bind();
        let mut ours = this.without_scene().map_err(with_path)?;
        let (last_seen, scene) = (this.last_seen.clone(), this.scene.clone());
        Ok(move || {
            ours.scene = Some(Archive::pack(&state)?);
            kit::lock(&scene).clone_from(&ours.scene);
            let saved = access::save_file(&file, &ours, &mut kit::lock(&last_seen), |_, _| {
                keep_ours(&ours)
            });
            Ok(saved?.conflicts)
        })
    }

    fn report_saving(save: InstanceId, saved: Result<(), String>) -> bool {
        let Ok(this) = Gd::<Self>::try_from_instance_id(save) else {
            return saved.map_err(|cause| godot_error!("ArcadeSave: {cause}")).is_ok();
        };
        Self::conclude(this, saved, |_, ()| {})
    }
}

fn root_of(given: &Variant) -> Result<Gd<Node>, String> {
    let root = kit::object::<ArcadeSave, Node>("root", given);
    root.ok_or_else(|| "there is no root node".to_owned())
}

fn unpack(stored: &SaveData) -> Result<SceneState, String> {
    let archive = stored.scene.as_ref().ok_or("it holds no scene. Read it with load_from")?;
    archive.unpack().map_err(|fault| fault.to_string())
}
