use super::regeneration::Amount;
use crate::files::{Fault, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};

/// Health, stamina, mana or a shield: a number in `0..=max` that starts full. A full gauge follows
/// its maximum. It is stored as those two numbers, and its owner stores the rest beside them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gauge<N: Amount = i64> {
    value: N,
    max: N,
    /// Kept until play begins, so that a scene may store these in any order.
    #[serde(skip, default = "Option::default")]
    setup: Option<Setup<N>>,
    /// Whether a scene gave it a starting value, which one that inherits it has to overrule.
    #[serde(skip)]
    has_start: bool,
    /// Ticks until regeneration goes on.
    #[serde(skip)]
    pub(super) delay_left: i64,
    #[serde(skip)]
    pub(super) progress: N::Progress,
    /// A replica's value that came before there was room for it.
    #[serde(skip)]
    pub(super) early: Option<N>,
}

#[derive(Clone, Copy, Debug)]
struct Setup<N> {
    max: N,
    value: N,
    /// Full, whatever `value` says.
    refilled: bool,
    /// A config file's maximum and value, which win over the rest.
    from_file: Option<N>,
}

impl<N: Amount> Setup<N> {
    fn full(max: N) -> Self {
        Self { max, value: N::HIGHEST, refilled: false, from_file: None }
    }
}

impl<N: Amount> Gauge<N> {
    pub fn full(max: N) -> Self {
        Self {
            value: max,
            max,
            setup: Some(Setup::full(max)),
            has_start: false,
            delay_left: 0,
            progress: N::Progress::default(),
            early: None,
        }
    }

    /// One that is in play.
    pub(super) fn at(value: N, max: N) -> Self {
        Self { value: value.fitted(max), setup: None, ..Self::full(max) }
    }

    pub fn value(&self) -> N {
        self.value
    }

    pub fn max(&self) -> N {
        self.max
    }

    pub fn is_full(&self) -> bool {
        self.value == self.max
    }

    pub fn is_in_setup(&self) -> bool {
        self.setup.is_some()
    }

    /// Whether it is full in spite of a starting value.
    pub fn is_refilled(&self) -> bool {
        self.has_start && self.is_full()
    }

    pub fn set(&mut self, value: N) {
        self.value = value.fitted(self.max);
        self.has_start |= self.is_in_setup();
        self.set_up(|setup| {
            setup.value = value;
            setup.refilled = false;
        });
    }

    pub fn set_max(&mut self, max: N) {
        self.value = if self.is_full() { max } else { self.value.fitted(max) };
        self.max = max;
        self.set_up(|setup| setup.max = max);
    }

    /// A replica takes its value and its maximum in either order.
    pub(super) fn assign(&mut self, value: N, is_replica: bool) {
        self.set(value);
        self.early = (is_replica && value > self.max).then_some(value);
    }

    /// A replica does not follow its maximum. If the original did, its value comes too.
    pub(super) fn assign_max(&mut self, max: N, is_replica: bool) {
        let value = self.early.unwrap_or(self.value);
        self.set_max(max);
        if is_replica && !self.is_in_setup() {
            self.assign(value, true);
        }
    }

    /// A change by play, which ends the set-up.
    pub(super) fn move_to(&mut self, value: N) {
        let value = value.fitted(self.max);
        if value != self.value {
            self.value = value;
            self.begin_play();
        }
    }

    /// Off, the starting value holds again. After the set-up it does nothing.
    pub fn set_refilled(&mut self, refilled: bool) {
        self.has_start |= refilled;
        self.set_up(|setup| setup.refilled = refilled);
    }

    /// An edit in the inspector, where the maximum is known and play never begins.
    pub fn design(&mut self, value: N) {
        self.setup.get_or_insert(Setup::full(self.max));
        if value >= self.max {
            self.set_up(|setup| setup.refilled = true);
        } else {
            self.set(value);
        }
    }

    /// Makes `full` the maximum and the value.
    pub fn fill_to(&mut self, full: N) {
        self.value = full;
        self.max = full;
        self.set_up(|setup| *setup = Setup::full(full));
    }

    /// During the set-up, this maximum and value win over those before and after it.
    pub fn set_from_file(&mut self, full: Option<N>) {
        self.set_up(|setup| setup.from_file = full);
    }

    pub fn begin_play(&mut self) {
        self.setup = None;
    }

    fn set_up(&mut self, edit: impl FnOnce(&mut Setup<N>)) {
        let Some(setup) = &mut self.setup else { return };
        edit(setup);
        self.max = setup.from_file.unwrap_or(setup.max);
        let is_full = setup.refilled || setup.from_file.is_some();
        self.value = if is_full { self.max } else { setup.value.fitted(self.max) };
    }
}

impl Gauge {
    /// Returns the change that fitted.
    pub fn add(&mut self, delta: i64) -> i64 {
        let before = self.value;
        self.move_to(before.saturating_add(delta));
        self.value - before
    }

    pub(super) fn check(&self, value_field: &str, max_field: &str) -> Result<(), Fault> {
        check_range(max_field, self.max, 1, MAX_AMOUNT)?;
        check_range(value_field, self.value, 0, self.max)
    }
}
