//! Draws a space's shots: one MultiMesh for each look, filled in each frame.

mod batch;
mod meshes;

use super::data::{SpaceData, SpaceHandle};
use super::{CombatSpace2D, CombatSpace3D};
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Dimension, Flight, Pose};
use batch::{Batch, Canvas};
use godot::classes::Engine;
use std::cell::RefCell;
use std::rc::Rc;

/// A look that no shot has had for this many frames with shots is dropped.
const MAX_IDLE_FRAMES: u32 = 1000;

/// It is used with its space unborrowed, since adding a node may run scripts.
pub type SharedPainter = Rc<RefCell<Painter>>;

#[derive(Default)]
pub struct Painter {
    batches: Vec<Batch>,
}

/// How the shots of one volley are drawn.
#[derive(Clone, Copy, Default)]
struct Style {
    batch: usize,
    scale: f32,
}

/// It paints in each frame until no shot is left, or the space leaves the tree.
pub(super) fn start(space: InstanceId) {
    kit::every_process_frame(move || {
        let Some(handle) = SpaceHandle::find(space) else { return false };
        let is_in_game = handle.with(|data| data.is_in_game);
        if let Some(painter) = is_in_game.then(|| painter_of(space)).flatten() {
            painter.borrow_mut().paint(&handle);
        }
        let goes_on = handle.with(|data| {
            data.is_painted = data.is_in_game && data.flight.count() > 0;
            data.has_old_picture = !is_in_game;
            data.is_painted
        });
        kit::flush();
        goes_on
    });
}

fn painter_of(space: InstanceId) -> Option<SharedPainter> {
    match Gd::<CombatSpace2D>::try_from_instance_id(space) {
        Ok(space) => Some(space.bind().painter.clone()),
        Err(_) => {
            Some(Gd::<CombatSpace3D>::try_from_instance_id(space).ok()?.bind().painter.clone())
        }
    }
}

impl Painter {
    fn paint(&mut self, handle: &SpaceHandle) {
        self.batches.retain_mut(|batch| batch.is_usable(MAX_IDLE_FRAMES));
        let space = Gd::<Node>::from_instance_id(handle.id());
        let known = self.batches.len();
        let mut keys = Vec::from_iter(self.batches.iter().map(|batch| (batch.key, 0)));
        let mut new_looks = Vec::new();
        let (styles, dimension) = handle.with(|data| {
            let dimension = data.flight.dimension;
            let mut styles = vec![Style::default(); data.flight.volleys().capacity()];
            for (place, volley) in
                data.flight.volleys().iter().filter(|(_, volley)| volley.count() > 0)
            {
                let look = &volley.payload.look;
                let batch =
                    keys.iter().position(|(key, _)| *key == look.key()).unwrap_or_else(|| {
                        keys.push((look.key(), 0));
                        new_looks.push(look.clone());
                        keys.len() - 1
                    });
                keys[batch].1 += volley.count();
                let size = if meshes::has_own_size(look, dimension) {
                    1.0
                } else {
                    volley.projectile.radius_in(dimension)
                };
                styles[place] =
                    Style { batch, scale: (size * look.scale * volley.boost.area) as f32 };
            }
            (styles, dimension)
        });
        self.batches.extend(new_looks.iter().map(|look| Batch::new(look, dimension)));
        let counts = keys.iter().map(|(_, count)| *count);
        let mut canvases = Vec::from_iter(
            self.batches.iter_mut().zip(counts).map(|(batch, count)| batch.open(count)),
        );
        let lag = interpolation_lag(&space);
        handle.with(|data| fill(&data.flight, ticks_ahead(data, lag), &styles, &mut canvases));
        let bounds = Vec::from_iter(canvases.iter().map(Canvas::bounds));
        self.batches.iter_mut().zip(bounds).for_each(|(batch, bounds)| batch.show(&space, bounds));
        self.batches[known..].iter().for_each(|batch| batch.add_to(handle.id()));
    }
}

/// The physics frame that the engine draws its nodes short of, and by what share of it.
fn interpolation_lag(space: &Gd<Node>) -> Option<(u64, f32)> {
    let engine = Engine::singleton();
    let lag = 1.0 - engine.get_physics_interpolation_fraction() as f32;
    space.is_physics_interpolated_and_enabled().then(|| (engine.get_physics_frames(), lag))
}

/// The part of a tick that has yet to be played keeps slow motion smooth.
fn ticks_ahead(data: &SpaceData, lag: Option<(u64, f32)>) -> f32 {
    let (frame, ticks) = data.last_span;
    let behind = lag.filter(|(now, _)| *now == frame).map_or(0.0, |(_, share)| share * ticks);
    f64::from(data.flight.part_tick).max(0.0) as f32 - behind
}

fn fill<T>(flight: &Flight<T>, ahead: f32, styles: &[Style], canvases: &mut [Canvas]) {
    let styled = |pose: Pose| (styles[pose.volley], pose);
    let poses = flight.poses(ahead).map(styled);
    match flight.dimension {
        Dimension::Flat => {
            poses.for_each(|(style, pose)| canvases[style.batch].put_flat(pose, style.scale))
        }
        Dimension::Solid => {
            poses.for_each(|(style, pose)| canvases[style.batch].put_solid(pose, style.scale))
        }
    }
}
