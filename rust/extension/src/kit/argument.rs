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

impl Carries<i64> for i64 {
    fn into_argument(self) -> Argument {
        Argument::Int(self)
    }
}

impl Carries<f64> for f64 {
    fn into_argument(self) -> Argument {
        Argument::Float(self)
    }
}

impl Carries<bool> for bool {
    fn into_argument(self) -> Argument {
        if self { Argument::True } else { Argument::False }
    }
}

impl Carries<Variant> for Option<Variant> {
    fn into_argument(self) -> Argument {
        self.map(Box::new).map_or(Argument::Null, Argument::Other)
    }
}

impl<T: GodotClass> Carries<Gd<T>> for &Gd<T> {
    fn into_argument(self) -> Argument {
        Argument::Other(Box::new(self.to_variant()))
    }
}

/// Cheaper than the node itself, for signals that come in crowds.
#[derive(Clone, Copy)]
pub struct NodeId(pub InstanceId);

impl Carries<Gd<Node2D>> for NodeId {
    fn into_argument(self) -> Argument {
        Argument::Node(self.0)
    }
}

macro_rules! through_variant {
    ($($type:ty as $declared:ty),+) => {$(
        impl Carries<$declared> for $type {
            fn into_argument(self) -> Argument {
                Argument::Other(Box::new(self.to_variant()))
            }
        }
    )+};
}
through_variant!(&str as GString, Vector2 as Vector2);
