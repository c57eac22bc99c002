//! A Dictionary or an Array tells nobody of an edit in place, and reading one costs more than a hit.
//! So the values live in Rust, and a script gets a loan of them, whose hash shows any edit.

use super::sealed::EngineValue;
use super::{Names, Sealed, Table};
use arcade_rules::kit::{MAX_AMOUNT, Name};
use godot::prelude::*;
use std::fmt::Display;

/// Values that scripts see as a container which holds no objects.
pub trait Lendable {
    type Container: EngineValue + Default;

    fn read(container: &Self::Container) -> Self;
    fn write(&self, container: &mut Self::Container);
    fn hash(container: &Self::Container) -> u32;
}

impl<Key: Display + From<String>> Lendable for Vec<(Key, f64)> {
    type Container = Table<f64>;

    /// An edit in place passes no check.
    fn read(table: &Table<f64>) -> Self {
        let limit = MAX_AMOUNT as f64;
        let numbers = table.iter_shared().filter(|(_, number)| !number.is_nan());
        numbers
            .map(|(name, number)| (name.to_string().into(), number.clamp(-limit, limit)))
            .collect()
    }

    fn write(&self, table: &mut Table<f64>) {
        table.clear();
        for (name, number) in self {
            table.set(&StringName::from(&name.to_string()), *number);
        }
    }

    fn hash(table: &Table<f64>) -> u32 {
        table.hash_u32()
    }
}

impl Lendable for Vec<Name> {
    type Container = Names;

    fn read(names: &Names) -> Self {
        names.iter_shared().map(|name| name.to_string().into()).collect()
    }

    fn write(&self, names: &mut Names) {
        names.clear();
        names.extend(self.iter().map(|name| StringName::from(name.as_str())));
    }

    fn hash(names: &Names) -> u32 {
        names.hash_u32()
    }
}

/// It costs nothing until a script asks for the container.
pub struct Loan<T: Lendable>(Option<Box<Lent<T::Container>>>);

struct Lent<Container: EngineValue> {
    container: Sealed<Container>,
    hash: u32,
}

impl<T: Lendable> Default for Loan<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Lendable> Loan<T> {
    /// For a getter. Each call gives the same container.
    pub fn lend(&mut self, values: &T) -> Sealed<T::Container> {
        let lent = self.0.get_or_insert_with(|| {
            let mut container = T::Container::default();
            values.write(&mut container);
            Box::new(Lent { hash: T::hash(&container), container: Sealed::new(container) })
        });
        lent.container.clone()
    }

    /// For a setter. The container that was lent no longer counts.
    pub fn replace(&mut self, container: &Sealed<T::Container>) -> T {
        self.0 = None;
        T::read(container.peek())
    }

    /// The new values, if a script has changed them since the last look.
    #[inline]
    pub fn edited(&mut self) -> Option<T> {
        let lent = self.0.as_mut()?;
        let hash = T::hash(lent.container.peek());
        (std::mem::replace(&mut lent.hash, hash) != hash).then(|| T::read(lent.container.peek()))
    }

    /// Returns whether a script had changed them.
    #[inline]
    pub fn take_back(&mut self, values: &mut T) -> bool {
        self.edited().map(|edited| *values = edited).is_some()
    }

    /// After the values were changed in another way.
    pub fn update(&mut self, values: impl FnOnce() -> T) {
        let Some(lent) = &mut self.0 else { return };
        let mut container = lent.container.peek().clone();
        values().write(&mut container);
        lent.hash = T::hash(&container);
    }
}
