/// A whole number in `0..=max` that starts full.
#[derive(Clone, Debug)]
pub struct Pool {
    value: i64,
    max: i64,
    /// The starting value asked for, kept until play changes the pool, so that a scene may store
    /// the value and the maximum in either order.
    wanted: Option<i64>,
}

impl Pool {
    pub fn full(max: i64) -> Self {
        Self { value: max, max, wanted: Some(i64::MAX) }
    }

    pub fn value(&self) -> i64 {
        self.value
    }

    pub fn max(&self) -> i64 {
        self.max
    }

    pub fn set(&mut self, value: i64) {
        self.wanted = Some(value);
        self.value = value.clamp(0, self.max);
    }

    pub fn set_max(&mut self, max: i64) {
        self.max = max;
        self.value = self.wanted.unwrap_or(self.value).clamp(0, max);
    }

    /// Returns the change that fitted.
    pub fn add(&mut self, delta: i64) -> i64 {
        let before = self.value;
        self.value = before.saturating_add(delta).clamp(0, self.max);
        if self.value != before {
            self.settle();
        }
        self.value - before
    }

    /// Play has begun: a new maximum no longer brings back the starting value.
    pub fn settle(&mut self) {
        self.wanted = None;
    }
}
