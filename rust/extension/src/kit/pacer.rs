//! Feeds physics time to the nodes that have use for it. An idle node is not on the list, and a
//! script that extends a class keeps `_physics_process` for itself.

use super::{Kit, Outbox, change, edit, local, queue, span};
use godot::classes::{Engine, Performance};
use godot::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

/// In the debugger's Monitors tab.
const MONITOR: &str = "Arcade Kit/Busy nodes";

/// The most hits that one span of time may be expected to hold.
pub const MAX_HITS: i64 = 10_000_000;
/// For those that nobody expected. A status with no end gets no more than this in `advance(INF)`.
const SPARE_HITS: i64 = 50_000;
const STEPS_A_HIT: i64 = 2;

/// A node's place on the list. Its ticker holds it weakly, and so can tell without touching the
/// node that the place was given up, or the node freed.
#[derive(Default)]
pub(super) struct Ticket(Arc<()>);

/// Takes a frame's seconds; false drops it from the list.
type Ticker = Box<dyn FnMut(f64) -> bool>;

/// When in a frame a node gets its time. Hitboxes, shots and abilities act on other nodes, so they come after
/// those. In each turn the oldest is first. The order in which nodes became busy is not saved, and must not matter.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Others,
    Hitboxes,
    Shots,
    Abilities,
}

/// Each with its node's id.
type List = Vec<(i64, Ticker)>;

#[derive(Default)]
struct Tickers {
    by_turn: [List; 4],
    /// For the frames that are drawn.
    painters: List,
    tree: Option<InstanceId>,
    frames: u64,
    is_in_frame: bool,
}

local!(TICKERS: Tickers);

fn wants_time<T: Kit>(node: &mut T) -> bool {
    node.core().runs_by_itself() && node.is_busy()
}

/// Puts a node that has become busy on the list.
pub(super) fn keep_pace<T: Kit>(node: &mut T, out: Outbox<T>) {
    let is_listed = Arc::weak_count(&node.core().ticket.0) > 0;
    if is_listed || !wants_time(node) {
        return;
    }
    let ticket = Arc::downgrade(&node.core().ticket.0);
    let mut this = Gd::<T>::from_instance_id(out.id);
    enlist(T::TURN, out.id, move |seconds| {
        if ticket.strong_count() > 0 {
            edit(&mut this, |node, out| tick(node, seconds, out));
            queue::flush();
        }
        ticket.strong_count() > 0
    });
}

fn tick<T: Kit>(node: &mut T, seconds: f64, out: Outbox<T>) {
    if wants_time(node) {
        node.pass(seconds, out);
    } else {
        node.core().ticket = Ticket::default();
    }
}

/// Runs `ticker` in every physics frame until it returns false.
pub fn every_frame(ticker: impl FnMut(f64) -> bool + 'static) {
    with_tree(|all| all.by_turn[Turn::Others as usize].push((0, Box::new(ticker))));
}

/// Runs `painter` before every frame is drawn, until it returns false.
pub fn every_process_frame(mut painter: impl FnMut() -> bool + 'static) {
    with_tree(|all| all.painters.push((0, Box::new(move |_| painter()))));
}

pub fn next_process_frame(work: impl FnOnce() + 'static) {
    let mut work = Some(work);
    every_process_frame(move || {
        work.take().into_iter().for_each(|work| work());
        false
    });
}

pub(super) fn enlist(turn: Turn, node: InstanceId, ticker: impl FnMut(f64) -> bool + 'static) {
    with_tree(|all| all.by_turn[turn as usize].push((node.to_i64(), Box::new(ticker))));
}

fn with_tree(work: impl FnOnce(&mut Tickers)) {
    if !TICKERS.with(|all| all.borrow().tree.is_some_and(InstanceId::lookup_validity)) {
        listen_to_tree();
    }
    TICKERS.with(|all| work(&mut all.borrow_mut()));
}

fn listen_to_tree() {
    let main_loop = Engine::singleton().get_main_loop();
    let Some(mut tree) = main_loop.and_then(|found| found.try_cast::<SceneTree>().ok()) else {
        return;
    };
    let Some(root) = tree.get_root() else { return };
    TICKERS.with(|list| list.borrow_mut().tree = Some(tree.instance_id()));
    let frame = move |_: &[&Variant]| run_frame(root.get_physics_process_delta_time());
    tree.connect("physics_frame", &Callable::from_fn("Arcade Kit time", frame));
    let paint = |_: &[&Variant]| run(|all| &mut all.painters, 0.0);
    tree.connect("process_frame", &Callable::from_fn("Arcade Kit shots", paint));
    let count = |_: &[&Variant]| busy_count() as i64;
    Performance::singleton().add_custom_monitor(MONITOR, &Callable::from_fn(MONITOR, count));
}

/// Of the physics frame whose time is being handed out now.
pub fn frame_number() -> Option<u64> {
    TICKERS.with(|all| Some(all.borrow().frames).filter(|_| all.borrow().is_in_frame))
}

fn busy_count() -> usize {
    TICKERS.with(|all| all.borrow().by_turn.iter().map(Vec::len).sum())
}

fn run_frame(seconds: f64) {
    TICKERS.with(|all| {
        let all = &mut *all.borrow_mut();
        all.frames += 1;
        all.is_in_frame = true;
    });
    for turn in [Turn::Others, Turn::Hitboxes, Turn::Shots, Turn::Abilities] {
        TICKERS.with(|all| all.borrow_mut().by_turn[turn as usize].sort_by_key(|(node, _)| *node));
        run(|all| &mut all.by_turn[turn as usize], seconds);
    }
    TICKERS.with(|all| all.borrow_mut().is_in_frame = false);
}

fn run(list: impl Fn(&mut Tickers) -> &mut List, seconds: f64) {
    // Handlers may add to this list meanwhile; those start with the next frame.
    let mut tickers = TICKERS.with(|all| std::mem::take(list(&mut all.borrow_mut())));
    // A panic is logged as it happens, and stops only its own ticker.
    tickers.retain_mut(|(_, ticker)| {
        catch_unwind(AssertUnwindSafe(|| ticker(seconds))).unwrap_or(false)
    });
    TICKERS.with(|all| {
        let all = &mut *all.borrow_mut();
        tickers.append(list(all));
        *list(all) = tickers;
    });
}

/// The body of every `advance(seconds)`.
pub fn advance<T: Kit>(this: Gd<T>, seconds: f64) {
    if let Some(seconds) = span::<T>(seconds) {
        play_out(this, |node, out| node.pass(seconds, out));
    }
}

/// [`change`] for a span of time, which has passed when this returns, also in another node's handler.
pub fn play_out<T: Kit>(this: Gd<T>, work: impl FnOnce(&mut T, Outbox<T>)) {
    queue::interrupt(this.instance_id_unchecked(), || change(this, work));
}

/// Takes up to `steps` steps while `step` returns true. Handlers hear each step's signals before
/// the next, so they see and steer the same game however time is cut up.
pub fn stepwise<T: Kit>(out: Outbox<T>, steps: i64, step: fn(&mut T, Outbox<T>) -> bool) {
    if steps > 0 {
        queue_steps(out, steps, Box::new(move |node| edit(node, step)), |_| {});
    }
}

/// Like [`stepwise`], for steps that run scripts and so borrow nothing themselves.
pub fn in_steps<T: Inherits<Node>>(
    out: Outbox<T>,
    expected_hits: i64,
    mut step: impl FnMut() -> bool + 'static,
) {
    let hits = SPARE_HITS + if expected_hits <= MAX_HITS { expected_hits } else { 0 };
    queue_steps(out, hits * STEPS_A_HIT, Box::new(move |_| step()), |node| {
        let class = node.upcast().get_class();
        godot_error!(
            "{class}: seconds is so long that too many hits were due in one advance, so the rest was dropped."
        );
    });
}

type Step<T> = Box<dyn FnMut(&mut Gd<T>) -> bool>;

/// Even with no step left, the job marks the node as under way until its last step has been heard.
fn queue_steps<T: GodotClass>(
    out: Outbox<T>,
    steps: i64,
    mut step: Step<T>,
    after_last: fn(Gd<T>),
) {
    out.when_quiet(move |mut node| {
        for taken in 1..=steps {
            if !step(&mut node) {
                return;
            }
            if !queue::is_quiet() {
                return queue_steps(out, steps - taken, step, after_last);
            }
        }
        after_last(node);
    });
}

pub(super) fn shut_down() {
    if TICKERS.with(|list| list.take()).tree.is_some() {
        Performance::singleton().remove_custom_monitor(MONITOR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;
    use std::rc::Rc;

    #[test]
    fn a_ticker_that_panics_stops_no_other() {
        let frames = Rc::new(Cell::new(0));
        let counter = || -> Ticker {
            let frames = frames.clone();
            Box::new(move |_| {
                frames.set(frames.get() + 1);
                true
            })
        };
        let tickers = vec![counter(), Box::new(|_| panic!("a broken node")), counter()];
        TICKERS.with(|list| list.borrow_mut().by_turn[0] = (0..).zip(tickers).collect());
        (0..3).for_each(|_| run_frame(0.1));
        assert_eq!(frames.get(), 6);
        assert_eq!(busy_count(), 2);
    }
}
