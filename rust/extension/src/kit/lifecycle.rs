//! What the kit keeps for each object, and what it does as a node enters, pauses, leaves and goes.

use super::pacer::Ticket;
use super::seed::{SeedOrigin, leave_seed_unstored};
use super::{
    Kit, Outbox, Own, SharedData, edit_borrowed, flush, in_editor, lookout, queue, roster,
};
use arcade_rules::kit::{Activity, Dice, Name};
use godot::classes::node::ProcessMode;
use godot::classes::notify::CanvasItemNotification as Notification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use smart_default::SmartDefault;

/// A notification to all under a node that has gained or lost its stats or its pool.
/// `source_link.gd` has it too.
pub const CREATURE_CHANGED: i32 = 47_001;

/// Numbers by name; see `Kit::tuning`.
pub type Tuning = Vec<(Name, f64)>;

/// `#[kit_class]` puts one in every class, as the field `core`.
#[derive(SmartDefault)]
pub struct Core {
    #[default(true)]
    pub auto_advance: bool,
    #[default(Activity::Outside)]
    pub activity: Activity,
    pub last_error: String,
    /// Its tuning before play or a state could change that.
    pub design: Option<Tuning>,
    /// Set once the watches have seen the starting values.
    pub(super) id: Option<InstanceId>,
    /// How often it has entered the tree.
    pub(super) entries: u64,
    /// Rises whenever the creature around it may have changed.
    pub(super) surroundings: u64,
    pub(super) ticket: Ticket,
    pub(super) seed_origin: SeedOrigin,
}

impl Core {
    pub fn with_lookout<T: Kit + Inherits<Node>>(node: Gd<Node>) -> Self {
        lookout::post::<T>(node);
        Self::default()
    }

    /// Whether it takes each physics frame's time while it is busy.
    pub fn runs_by_itself(&self) -> bool {
        self.activity == Activity::Running && self.auto_advance
    }

    /// Keeps a drawn seed out of a packed or duplicated node.
    pub fn adjust_property(&self, property: &mut PropertyInfo) {
        if self.seed_origin == SeedOrigin::Drawn {
            leave_seed_unstored(property);
        }
    }

    /// It differs after the creature around the node may have changed.
    pub fn surroundings(&self) -> u64 {
        self.surroundings
    }

    /// Until then a scene may still be setting its properties, in any order.
    pub fn has_entered_play(&self) -> bool {
        self.entries > 0 && !in_editor()
    }
}

/// `#[kit_class]` implements it.
pub trait HasCore {
    type Data: SharedData;

    fn core(&mut self) -> &mut Core;

    fn data(&self) -> Option<&Own<Self::Data>>;

    /// Those behind its `random_seed`.
    fn dice(&mut self) -> Option<&mut Dice> {
        None
    }
}

fn activity_of(node: &Gd<Node>) -> Activity {
    if !node.is_inside_tree() {
        return Activity::Outside;
    }
    if in_editor() {
        return Activity::Edited;
    }
    if node.can_process() {
        return Activity::Running;
    }
    let lineage = std::iter::successors(Some(node.clone()), |node| node.get_parent());
    let mut modes = lineage.map(|node| node.get_process_mode());
    match modes.find(|mode| *mode != ProcessMode::INHERIT) {
        Some(ProcessMode::DISABLED) => Activity::Disabled,
        _ => Activity::Paused,
    }
}

/// Whether it is in a running game's tree, and not disabled.
pub fn is_in_play(node: &Gd<Node>) -> bool {
    matches!(activity_of(node), Activity::Running | Activity::Paused)
}

pub(super) fn note_design<T: Kit>(node: &mut T) {
    if node.core().design.is_none() {
        node.core().design = Some(node.tuning());
    }
}

/// The engine's notifications that a class may care about.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    EnterTree,
    /// Its siblings have entered too.
    PostEnterTree,
    /// An ancestor has gained or lost its stats or its pool.
    CreatureChanged,
    Ready,
    /// It or an ancestor has another name.
    Renamed,
    /// It was paused, disabled, or the reverse.
    ActivityChanged,
    ExitTree,
    Draw,
    /// Only the kit hears this one.
    Freed,
}

impl Notice {
    pub(super) fn of(notification: i32) -> Option<Self> {
        Some(match Notification::from(notification) {
            Notification::ENTER_TREE | Notification::EXTENSION_RELOADED => Self::EnterTree,
            Notification::POST_ENTER_TREE => Self::PostEnterTree,
            Notification::Unknown(CREATURE_CHANGED) => Self::CreatureChanged,
            Notification::PATH_RENAMED => Self::Renamed,
            Notification::READY => Self::Ready,
            Notification::PAUSED | Notification::UNPAUSED => Self::ActivityChanged,
            Notification::DISABLED | Notification::ENABLED => Self::ActivityChanged,
            Notification::EXIT_TREE => Self::ExitTree,
            Notification::DRAW => Self::Draw,
            Notification::PREDELETE => Self::Freed,
            _ => return None,
        })
    }
}

/// A node learns its own id at its first change. This is for a read that needs it and may come first.
pub fn learn_id<T: Kit>(node: &mut T) {
    outbox(node);
}

pub(super) fn outbox<T: Kit>(node: &mut T) -> Outbox<T> {
    if let Some(id) = node.core().id {
        return Outbox::to(id);
    }
    let out = Outbox::to(node.base().instance_id_unchecked());
    node.core().id = Some(out.id);
    node.report(out);
    if let Some(data) = node.data() {
        data.list(out.id);
    }
    out
}

/// The body of every node's `on_notification`.
pub fn notify<T: Kit + Inherits<Node>>(node: &mut T, notification: i32) {
    if let Some(notice) = Notice::of(notification) {
        take_notice(node, notice);
    }
}

pub(super) fn take_notice<T: Kit + Inherits<Node>>(node: &mut T, notice: Notice) {
    if notice == Notice::Freed {
        return emit_last_signals(node);
    }
    if matches!(notice, Notice::EnterTree | Notice::ActivityChanged | Notice::ExitTree) {
        update_core(node, notice);
    }
    if notice == Notice::EnterTree {
        note_design(node);
    }
    if matches!(notice, Notice::PostEnterTree | Notice::CreatureChanged) {
        node.core().surroundings += 1;
    }
    edit_borrowed(node, |node, out| node.notice(notice, out));
    if !queue::is_empty() {
        let _unborrowed = node.base_mut();
        flush();
    }
}

fn update_core<T: Kit + Inherits<Node>>(node: &mut T, notice: Notice) {
    let this = node.to_gd();
    let core = node.core();
    core.activity = match notice {
        Notice::ExitTree => Activity::Outside,
        // To the engine, a node that is leaving is still inside, so a handler's pause reaches it.
        Notice::ActivityChanged if core.activity == Activity::Outside => Activity::Outside,
        _ => activity_of(&this.clone().upcast()),
    };
    if core.activity == Activity::Outside {
        // Another thread may have it from here on, so its ticker must not touch it again.
        core.ticket = Ticket::default();
    }
    if notice == Notice::EnterTree {
        core.entries += 1;
    }
    if T::ON_ROSTER && notice != Notice::ActivityChanged {
        roster::update(this, core.activity != Activity::Outside);
    }
}

fn emit_last_signals<T: Kit>(node: &mut T) {
    if let Some(id) = node.core().id {
        let _unborrowed = node.base_mut();
        queue::emit_last_signals(id);
    }
}
