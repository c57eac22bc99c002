//! Feeds physics time to the nodes that have use for it. An idle node is not on the list, and a
//! script that extends a class keeps `_physics_process` for itself.

use super::{Kit, Outbox, change, edit, flush, in_editor, local, queue, span};
use godot::classes::notify::NodeNotification as Notice;
use godot::prelude::*;
use std::rc::{Rc, Weak};

pub trait Timed: Kit + Inherits<Node> {
    fn pacer(&mut self) -> &mut Pacer;
    /// Whether time would change anything.
    fn is_busy(&self) -> bool;
    fn pass(&mut self, seconds: f64, out: Outbox);

    /// Call at the end of `report`.
    fn keep_pace(&mut self, out: Outbox) {
        if !self.pacer().listed
            && wants_time(self)
            && let Ok(node) = Gd::<Self>::try_from_instance_id(out.id)
        {
            self.pacer().listed = true;
            enlist(ticker(node, Rc::downgrade(&self.pacer().life)));
        }
    }

    /// Call from `on_notification`.
    fn heed(&mut self, what: Notice) {
        let running = match what {
            Notice::ENTER_TREE
            | Notice::PAUSED
            | Notice::UNPAUSED
            | Notice::DISABLED
            | Notice::ENABLED => true,
            Notice::EXIT_TREE => false,
            _ => return,
        };
        let node: Gd<Node> = self.to_gd().upcast();
        self.pacer().running =
            running && !in_editor() && node.is_inside_tree() && node.can_process();
        if self.pacer().running {
            listen(&node);
            self.keep_pace(Outbox::of(&node));
        }
    }
}

pub struct Pacer {
    pub auto: bool,
    /// In the tree of a running game, and not paused.
    running: bool,
    listed: bool,
    /// Goes with the node, so that its ticker can tell without asking the engine.
    life: Rc<()>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { auto: true, running: false, listed: false, life: Rc::new(()) }
    }
}

/// Takes a frame's seconds; false drops it from the list.
type Ticker = Box<dyn FnMut(f64) -> bool>;

#[derive(Default)]
struct Roll {
    tickers: Vec<Ticker>,
    tree: Option<InstanceId>,
}

local!(ROLL: Roll);

fn wants_time<T: Timed>(node: &mut T) -> bool {
    node.pacer().auto && node.pacer().running && node.is_busy()
}

fn ticker<T: Timed>(mut node: Gd<T>, life: Weak<()>) -> Ticker {
    Box::new(move |seconds| {
        let listed = life.strong_count() > 0
            && edit(&mut node, |node, out| {
                node.pacer().listed = wants_time(node);
                if node.pacer().listed {
                    node.pass(seconds, out);
                }
                node.pacer().listed
            });
        flush();
        listed
    })
}

impl Pacer {
    /// Runs `ticker` in every physics frame of `node`'s tree until it returns false.
    pub fn every_frame(node: &Gd<Node>, ticker: impl FnMut(f64) -> bool + 'static) {
        listen(node);
        enlist(Box::new(ticker));
    }
}

fn enlist(ticker: Ticker) {
    ROLL.with(|roll| roll.borrow_mut().tickers.push(ticker));
}

fn listen(node: &Gd<Node>) {
    if ROLL.with(|roll| roll.borrow().tree.is_some_and(InstanceId::lookup_validity)) {
        return;
    }
    let mut tree = node.get_tree();
    let Some(root) = tree.get_root() else { return };
    ROLL.with(|roll| roll.borrow_mut().tree = Some(tree.instance_id()));
    let frame = Callable::from_fn("Arcade Kit time", move |_| {
        run_frame(root.get_physics_process_delta_time())
    });
    tree.connect("physics_frame", &frame);
}

fn run_frame(seconds: f64) {
    // Handlers may enlist more nodes meanwhile; those start with the next frame.
    let mut tickers = ROLL.with(|roll| std::mem::take(&mut roll.borrow_mut().tickers));
    tickers.retain_mut(|ticker| ticker(seconds));
    ROLL.with(|roll| {
        let listed = &mut roll.borrow_mut().tickers;
        tickers.append(listed);
        *listed = tickers;
    });
}

/// The body of every `advance(seconds)`.
pub fn advance<T: Timed>(this: Gd<T>, seconds: f64) {
    if let Some(seconds) = span::<T>(seconds) {
        change(this, |node, out| node.pass(seconds, out));
    }
}

/// Takes up to `steps` steps while `step` returns true. Handlers hear each step's signals before
/// the next, so they see and steer the same game however time is cut up.
pub fn stepwise<T: Kit>(out: Outbox, steps: i64, step: fn(&mut T, Outbox) -> bool) {
    if steps <= 0 {
        return;
    }
    out.when_quiet(move |mut node: Gd<T>| {
        for taken in 1..=steps {
            if !edit(&mut node, step) {
                return;
            }
            if !queue::is_quiet() {
                return stepwise(out, steps - taken, step);
            }
        }
    });
}

pub(super) fn shut_down() {
    ROLL.with(|roll| roll.take());
}
