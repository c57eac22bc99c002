//! What a signal carries while it waits in the queue.

use godot::prelude::*;

/// Numbers wait in the queue as they are, which spares the crate's conversions.
/// Each part is a whole word, since copying odd bytes cost more than all the rest of queueing.
#[derive(Default)]
#[repr(u64)]
pub enum Argument {
    #[default]
    Null,
    Int(i64),
    Float(f64),
    True,
    False,
    Node(InstanceId),
    /// Boxed, which halves the size of a waiting signal.
    Other(Box<Variant>),
}

/// A value that may stand for an argument of the `Declared` type.
pub trait Carries<Declared> {
    fn into_argument(self) -> Argument;
}

impl<T: GodotClass> Carries<Gd<T>> for &Gd<T> {
    fn into_argument(self) -> Argument {
        Argument::Other(Box::new(self.to_variant()))
    }
}

/// Cheaper than the node itself, for signals that come in crowds.
#[derive(Clone, Copy)]
pub struct NodeId(pub InstanceId);

macro_rules! carriers {
    ($($type:ty as $declared:ty: $convert:expr;)+) => {$(
        impl Carries<$declared> for $type {
            fn into_argument(self) -> Argument {
                let convert: fn(Self) -> Argument = $convert;
                convert(self)
            }
        }
    )+};
}

carriers! {
    i64 as i64: Argument::Int;
    f64 as f64: Argument::Float;
    bool as bool: |value| if value { Argument::True } else { Argument::False };
    &str as GString: |text| Argument::Other(Box::new(text.to_variant()));
    StringName as StringName: |name| Argument::Other(Box::new(name.to_variant()));
    Vector2 as Vector2: |point| Argument::Other(Box::new(point.to_variant()));
    Vector3 as Vector3: |point| Argument::Other(Box::new(point.to_variant()));
    NodeId as Gd<Node2D>: |node| Argument::Node(node.0);
}
