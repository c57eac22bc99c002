use std::ops::{Index, IndexMut};

/// Names a plant, a growth, an entity or a target while it is in the garden. The caller picks
/// keys, keeps them small, and may reuse them.
pub type Key = u32;

pub struct Table<T> {
    slots: Vec<Option<T>>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { slots: Vec::new() }
    }
}

impl<T> Table<T> {
    pub fn get(&self, key: Key) -> Option<&T> {
        self.slots.get(key as usize)?.as_ref()
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        self.slots.get_mut(key as usize)?.as_mut()
    }

    /// Those in use, and the free ones between them.
    pub fn key_count(&self) -> usize {
        self.slots.len()
    }

    pub fn insert(&mut self, key: Key, value: T) {
        let length = self.slots.len().max(key as usize + 1);
        self.slots.resize_with(length, || None);
        self.slots[key as usize] = Some(value);
    }

    pub fn remove(&mut self, key: Key) -> Option<T> {
        let removed = self.slots.get_mut(key as usize)?.take();
        while self.slots.pop_if(|slot| slot.is_none()).is_some() {}
        removed
    }

    /// By rising key.
    pub fn iter(&self) -> impl Iterator<Item = (Key, &T)> {
        (0..).zip(&self.slots).filter_map(|(key, slot)| Some((key, slot.as_ref()?)))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Key, &mut T)> {
        (0..).zip(&mut self.slots).filter_map(|(key, slot)| Some((key, slot.as_mut()?)))
    }
}

impl<T> Index<Key> for Table<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        self.get(key).expect("a key in use")
    }
}

impl<T> IndexMut<Key> for Table<T> {
    fn index_mut(&mut self, key: Key) -> &mut T {
        self.get_mut(key).expect("a key in use")
    }
}
