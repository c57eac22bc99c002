use super::wiring::Landmark;
use super::{PlantGrowth, minute};
use crate::files::Saved;
use crate::kit::prelude::*;
use arcade_rules::garden::{Clock, ClockState, Minute};

/// An in-game clock with days, hours and minutes, which drives weather, plant growth and plant
/// effects.
///
/// It starts on day 0 at 06:00. Every game minute is simulated and emits its signals, even if
/// several pass in one frame. `Weather`, `PlantGrowth`, `PlantAreaOfEffect` and `GardenGoal` find
/// the clock in their scene automatically.
///
/// ```gdscript
/// var clock := GameClock.new()
/// add_child(clock)
/// clock.hour_passed.connect(func() -> void: print(clock.get_time_text()))  # 07:00
/// clock.advance_minutes(60)
/// ```
#[kit_class(Node, saved)]
pub struct GameClock {
    /// The real time that one game minute takes. A higher value makes the day slower.
    #[property(at = clock.seconds_per_minute, min = 0.001, max = 3600.0, unit = "s")]
    seconds_per_minute: f64,
    /// If `true`, time passes in every physics frame. If `false`, time passes only when you call
    /// `advance`, `advance_minutes` or `advance_to`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The current day, starting at 0. Setting it emits no signals.
    #[property(get = clock.day(), set = clock.set_day, max = Clock::LAST_DAY, unit = "days", group = "Time")]
    day: i64,
    /// The current hour, from 0 to 23. Setting it emits no signals.
    #[property(get = clock.hour(), set = clock.set_hour, max = 23, unit = "h")]
    hour: i64,
    /// The current minute of the hour, from 0 to 59. Setting it emits no signals.
    #[property(get = clock.minute(), set = clock.set_minute, max = 59, unit = "min")]
    minute: i64,
    /// The game time since midnight at the start of day 0.
    #[property(get = clock.state.minutes, unit = "min")]
    total_minutes: i64,
    pub(super) clock: Clock,
    landmark: Landmark,
}

#[kit_api]
impl GameClock {
    /// Emitted every game minute. Plants grow and act after all connected functions have run.
    #[signal]
    fn minute_passed();
    /// Emitted at the start of every game hour.
    #[signal]
    fn hour_passed();
    /// Emitted at midnight.
    #[signal]
    fn day_passed();

    /// Advances the clock by `seconds` of real time. One call advances by at most 100 game days.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Advances the clock by `minutes` game minutes, and simulates each of them. One call advances
    /// by at most 100 game days.
    #[func(gd_self)]
    fn advance_minutes(this: Gd<Self>, minutes: i64) {
        if let Some(minutes) = kit::amount::<Self>("minutes", minutes) {
            kit::play_out(this, |this, out| this.pass_minutes(minutes, out));
        }
    }

    /// Advances the clock until it next shows the given time, and simulates every minute. Use it
    /// for sleeping until morning. If the clock already shows that time, a whole day passes.
    #[func(gd_self)]
    fn advance_to(this: Gd<Self>, hour: i64, #[opt(default = 0)] minute: i64) {
        if !(0..24).contains(&hour) {
            return kit::refuse::<Self>("hour", format!("must be from 0 to 23, not {hour}"));
        }
        if !(0..60).contains(&minute) {
            return kit::refuse::<Self>("minute", format!("must be from 0 to 59, not {minute}"));
        }
        let minutes = this.bind().clock.minutes_until(hour, minute);
        Self::advance_minutes(this, minutes);
    }

    /// Returns the time of day as text, such as `"06:00"`.
    #[func]
    fn get_time_text(&self) -> String {
        self.clock.text()
    }
}

impl GameClock {
    /// In minutes, since midnight of day 0.
    pub fn total(&self) -> i64 {
        self.clock.state.minutes
    }

    fn pass_minutes(&self, minutes: i64, out: Outbox<Self>) {
        if self.clock.state.unlived_minute.is_some() {
            out.then(Self::live_through_minute);
        }
        kit::stepwise(out, minutes.min(Clock::MAX_SPAN), Self::pass_minute);
    }

    fn pass_minute(&mut self, out: Outbox<Self>) -> bool {
        if !self.clock.tick() {
            return false;
        }
        out.minute_passed();
        if self.clock.minute() == 0 {
            out.hour_passed();
        }
        if (self.clock.hour(), self.clock.minute()) == (0, 0) {
            out.day_passed();
        }
        out.then(Self::live_through_minute);
        true
    }

    fn live_through_minute(mut this: Gd<Self>) {
        let out = Outbox::of(&this);
        let mut clock = this.bind_mut();
        let Some(now) = clock.clock.state.unlived_minute.take() else { return };
        let minute = Minute { clock: out.id.to_i64(), activity: clock.core.activity, now };
        drop(clock);
        minute::run(minute, out);
    }
}

impl Kit for GameClock {
    const ON_ROSTER: bool = true;

    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        self.landmark.notice(notice);
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        let minutes = self.clock.minutes_in(seconds);
        self.pass_minutes(minutes, out);
    }
}

impl Saved for GameClock {
    type State = ClockState;

    fn state(&self) -> ClockState {
        self.clock.state.clone()
    }

    fn restore(&mut self, state: ClockState) {
        self.clock.state = state;
        Outbox::of(&self.to_gd()).then(PlantGrowth::recount_under);
    }
}
