//! All that the kit sends goes through one RPC, of one hidden node. So a creature may be missing or freed on either side.

use super::Session;
use godot::classes::multiplayer_api::RpcMode;
use godot::classes::multiplayer_peer::TransferMode;
use godot::classes::node::InternalMode;
use godot::classes::notify::NodeNotification;
use godot::classes::{Engine, SceneTree};
use godot::prelude::*;

const NAME: &str = "_ArcadeSyncHub";
const METHOD: &str = "_receive";

/// An internal node that sends and receives the messages of `CombatSync`. Do not use it directly.
#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
pub struct ArcadeSyncHub {
    root: InstanceId,
    base: Base<Node>,
}

#[godot_api]
impl INode for ArcadeSyncHub {
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::EXIT_TREE {
            let root = self.root;
            let _unborrowed = self.base_mut();
            Session::close(root);
        }
    }
}

#[godot_api]
impl ArcadeSyncHub {
    /// It takes any value, since the engine would log each wrong one.
    #[func(gd_self)]
    fn _receive(this: Gd<Self>, packet: Variant) {
        let sender = this.get_multiplayer().map(|api| api.get_remote_sender_id());
        let bytes = (packet.get_type() == VariantType::PACKED_BYTE_ARRAY)
            .then(|| packet.to::<PackedByteArray>());
        if let (Some(root), Some(sender), Some(bytes)) = (this.get_parent(), sender, bytes) {
            Session::at(&root).receive(sender, bytes.as_slice());
        }
    }
}

/// A client may ask before the server has a `CombatSync`, so the window's hub is there from the start.
pub fn add_to_window() {
    let tree =
        Engine::singleton().get_main_loop().and_then(|found| found.try_cast::<SceneTree>().ok());
    if let Some(window) = tree.and_then(|tree| tree.get_root()).filter(|_| !crate::kit::in_editor())
    {
        find_or_add(window.upcast());
    }
}

/// `root` is that of a MultiplayerAPI. It may run scripts.
pub(super) fn find_or_add(mut root: Gd<Node>) -> InstanceId {
    if let Some(hub) = root.get_node_or_null(NAME) {
        return hub.instance_id();
    }
    let mut hub = Gd::from_init_fn(|base| ArcadeSyncHub { root: root.instance_id(), base });
    // Spawns go by the same channel, and so stay in order with these.
    let config = vdict! {
        "rpc_mode" => RpcMode::ANY_PEER.ord(),
        "transfer_mode" => TransferMode::RELIABLE.ord(),
        "channel" => 0,
    };
    hub.rpc_config(METHOD, &config.to_variant());
    hub.set_name(NAME);
    let id = hub.instance_id();
    root.add_child_ex(&hub).internal(InternalMode::FRONT).done();
    id
}

pub(super) fn send(hub: &mut Gd<Node>, peer: i32, packet: &[u8]) {
    hub.rpc_id(peer.into(), METHOD, vslice![PackedByteArray::from(packet)]);
}
