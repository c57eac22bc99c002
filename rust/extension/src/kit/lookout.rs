//! Each notification borrows its node, and an Area gets one whenever it moves. A plain Node does
//! not, so a hidden child hears of the tree and of pauses in the Area's place.

use super::{Kit, Notice, in_editor, lifecycle};
use godot::classes::node::InternalMode;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

/// An internal child of a hitbox or a hurtbox. Do not use it directly.
#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
struct ArcadeLookout {
    parent: InstanceId,
    tell: fn(InstanceId, Notice),
    is_freed: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for ArcadeLookout {
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::UNPARENTED && !self.is_freed {
            self.base_mut().call_deferred("_return_to_parent", &[]);
        }
        let Some(notice) = Notice::of(what.into()) else { return };
        self.is_freed |= notice == Notice::Freed;
        // No box needs these, and each notice costs two borrows.
        if matches!(notice, Notice::Ready | Notice::Renamed) {
            return;
        }
        let (parent, tell) = (self.parent, self.tell);
        let _unborrowed = self.base_mut();
        tell(parent, notice);
    }
}

#[godot_api]
impl ArcadeLookout {
    /// `replace_by` takes a node's hidden children away, and does not free them.
    #[func(gd_self)]
    fn _return_to_parent(mut this: Gd<Self>) {
        let parent = this.bind().parent;
        match Gd::try_from_instance_id(parent) {
            Ok(parent) => hide_under(parent, &this),
            Err(_) => this.queue_free(),
        }
    }
}

/// Code that packs a scene often gives every node an owner, the hidden ones too. Packing lists a
/// node's properties just before it takes the children, so that is the moment to leave this one out.
pub fn disown_lookout(parent: &Node, listed: &PropertyInfo) {
    if listed.property_name != "owner" {
        return;
    }
    let children = parent.get_children_ex().include_internal(true).done();
    for mut lookout in children.iter_shared().filter(|child| child.is_class("ArcadeLookout")) {
        lookout.set_owner(Gd::null_arg());
    }
}

fn hide_under(mut parent: Gd<Node>, lookout: &Gd<ArcadeLookout>) {
    parent.add_child_ex(lookout).internal(InternalMode::FRONT).done();
}

fn tell<T: Kit + Inherits<Node>>(parent: InstanceId, notice: Notice) {
    if let Ok(mut parent) = Gd::<T>::try_from_instance_id(parent) {
        lifecycle::take_notice(&mut *parent.bind_mut(), notice);
    }
}

/// For a node that is being made. Nothing plays in the editor, so there it gets none.
pub(super) fn post<T: Kit + Inherits<Node>>(parent: Gd<Node>) {
    if in_editor() {
        return;
    }
    let mut lookout = Gd::from_init_fn(|base| ArcadeLookout {
        parent: parent.instance_id(),
        tell: tell::<T>,
        is_freed: false,
        base,
    });
    // The engine takes long to make a name up.
    lookout.set_name(&super::kept_name("_ArcadeLookout"));
    hide_under(parent, &lookout);
}
