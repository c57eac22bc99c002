//! An engine value in shared data. Using or dropping one may run a script, which must not happen
//! under the lock. So there it cannot be opened, and if it is dropped it waits in the signal queue.

use super::{Argument, Carries, HasCore, Kit, Shared, Slots, queue, shared};
use godot::meta::Element;
use godot::prelude::*;

/// A value whose references the engine counts atomically, and which belongs to no thread.
pub trait EngineValue: Clone + 'static {}

impl<T: Inherits<Resource>> EngineValue for Gd<T> {}
impl<T: Element> EngineValue for Array<T> {}
impl<K: Element, V: Element> EngineValue for Dictionary<K, V> {}
impl EngineValue for Variant {}
impl EngineValue for Callable {}

/// It is empty only as it is dropped.
#[derive(Clone)]
pub struct Sealed<V: EngineValue>(Option<V>);

// SAFETY: Godot itself shares such values between threads, as threaded loading does.
#[allow(unsafe_code)]
unsafe impl<V: EngineValue> Send for Sealed<V> {}
// SAFETY: as above.
#[allow(unsafe_code)]
unsafe impl<V: EngineValue> Sync for Sealed<V> {}

impl<V: EngineValue> Sealed<V> {
    pub fn new(value: V) -> Self {
        Self(Some(value))
    }

    pub fn open(&self) -> &V {
        shared::assert_unlocked();
        self.peek()
    }

    /// For uses that run no script.
    pub(super) fn peek(&self) -> &V {
        self.0.as_ref().expect("it has not been dropped")
    }
}

impl<V: EngineValue + Default> Default for Sealed<V> {
    fn default() -> Self {
        Self::new(V::default())
    }
}

impl<V: EngineValue> Drop for Sealed<V> {
    fn drop(&mut self) {
        if shared::is_locked() {
            queue::drop_later(self.0.take());
        }
    }
}

impl<T: Inherits<Resource>> Sealed<Gd<T>> {
    pub fn id(&self) -> InstanceId {
        self.peek().instance_id_unchecked()
    }
}

impl<T: Kit + Inherits<Resource>> Sealed<Gd<T>> {
    pub fn data(&self) -> Shared<<T as HasCore>::Data> {
        Shared::of(self.peek())
    }
}

impl<T: Inherits<Resource>> Sealed<Slots<T>> {
    pub fn is_empty(&self) -> bool {
        self.peek().is_empty()
    }

    pub fn filled(&self) -> Vec<Sealed<Gd<T>>> {
        super::filled(self.peek()).map(Sealed::new).collect()
    }
}

impl<V: EngineValue + ToGodot> Carries<V> for &Sealed<V> {
    fn into_argument(self) -> Argument {
        Argument::Other(Box::new(self.peek().to_variant()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Own;
    use std::sync::Arc;

    impl EngineValue for Arc<()> {}

    #[test]
    fn one_that_is_dropped_under_the_lock_outlives_the_lock() {
        let value = Arc::new(());
        let [outside, inside] = [(); 2].map(|()| Sealed::new(value.clone()));
        drop(outside);
        Own::<()>::default().with(|()| drop(inside));
        assert_eq!(Arc::strong_count(&value), 2);
    }

    #[test]
    #[should_panic(expected = "is locked")]
    fn none_opens_under_the_lock() {
        let sealed = Sealed::new(Arc::new(()));
        Own::<()>::default().with(|()| _ = sealed.open());
    }
}
