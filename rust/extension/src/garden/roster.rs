//! Which nodes of a class are in the tree, so that a clock finds its followers and they find it.

use super::{GameClock, GardenGoal, PlantGrowth, Weather};
use crate::kit::{self, local, prelude::*};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::thread::LocalKey;

pub struct Roster<T: GodotClass> {
    /// Ids rise with creation, which gives the same order in every run.
    members: BTreeMap<InstanceId, Gd<T>>,
    revision: u64,
}

impl<T: GodotClass> Default for Roster<T> {
    fn default() -> Self {
        Self { members: BTreeMap::new(), revision: 0 }
    }
}

pub trait Enrolled: Kit + Inherits<Node> {
    const ROSTER: &'static LocalKey<ManuallyDrop<RefCell<Roster<Self>>>>;

    /// Call from `on_notification`.
    fn enrol(&self, what: NodeNotification) {
        use NodeNotification as Notice;
        if !matches!(what, Notice::ENTER_TREE | Notice::EXIT_TREE | Notice::EXTENSION_RELOADED) {
            return;
        }
        let (node, inside) = (self.to_gd(), what != Notice::EXIT_TREE);
        Self::ROSTER.with(|roster| {
            let roster = &mut *roster.borrow_mut();
            roster.revision += 1;
            roster.members.remove(&node.instance_id());
            if inside && node.upcast_ref::<Node>().is_inside_tree() {
                roster.members.insert(node.instance_id(), node);
            }
        });
    }

    /// Edits each in turn. No script runs meanwhile, so none can leave.
    fn each(work: impl Fn(&mut Self, Outbox)) {
        let members: Vec<Gd<Self>> =
            Self::ROSTER.with(|roster| roster.borrow().members.values().cloned().collect());
        members.into_iter().for_each(|mut member| kit::edit(&mut member, &work));
    }

    /// The one that shares the smallest scene with `node`. Other scenes under the root window do
    /// not count, but a node directly under it, such as an autoload, does.
    fn nearest(node: &Node) -> Option<Gd<Self>> {
        Self::ROSTER.with(|roster| {
            let roster = roster.borrow();
            std::iter::successors(node.get_parent(), |ancestor| ancestor.get_parent()).find_map(
                |ancestor| {
                    let is_scene = ancestor.get_parent().is_some();
                    let holds = |member: &&Gd<Self>| {
                        let member: Gd<Node> = (*member).clone().upcast();
                        member == ancestor
                            || member.get_parent().as_ref() == Some(&ancestor)
                            || (is_scene && ancestor.is_ancestor_of(&member))
                    };
                    roster.members.values().find(holds).cloned()
                },
            )
        })
    }
}

macro_rules! enrolled {
    ($($class:ty: $roster:ident),+) => {$(
        local!($roster: Roster<$class>);
        impl Enrolled for $class {
            const ROSTER: &'static LocalKey<ManuallyDrop<RefCell<Roster<Self>>>> = &$roster;
        }
    )+};
}
enrolled!(GameClock: CLOCKS, Weather: WEATHERS, PlantGrowth: GROWTHS, GardenGoal: GOALS);

/// Remembers the answer of [`Enrolled::nearest`] until the roster changes.
#[derive(Default)]
pub struct Nearest(Option<(u64, Option<InstanceId>)>);

impl Nearest {
    /// Call from `on_notification`.
    pub fn heed(&mut self, what: NodeNotification) {
        if what == NodeNotification::ENTER_TREE {
            self.0 = None;
        }
    }

    /// The linked node, else the nearest to `seeker`.
    pub fn or_linked<T: Enrolled>(&mut self, link: &Link<T>, seeker: Outbox) -> Option<InstanceId> {
        if let Some(linked) = link.id().filter(|id| id.lookup_validity()) {
            return Some(linked);
        }
        let revision = T::ROSTER.with(|roster| roster.borrow().revision);
        if self.0.is_none_or(|(known, _)| known != revision) {
            let seeker = Gd::<Node>::try_from_instance_id(seeker.id).ok()?;
            self.0 = Some((revision, T::nearest(&seeker).map(|found| found.instance_id())));
        }
        self.0?.1
    }
}

/// For warnings. The scene of one growing plant finds its clock where it is instanced.
pub fn lacks_clock(node: &Node, link: &Link<GameClock>) -> bool {
    let is_plant_scene = node.get_parent().is_some_and(|parent| {
        let grows = parent.get_children().iter_shared().any(|child| child.is_class("PlantGrowth"));
        grows && parent.get_owner().is_none()
    });
    link.get().is_none() && !is_plant_scene && GameClock::nearest(node).is_none()
}
