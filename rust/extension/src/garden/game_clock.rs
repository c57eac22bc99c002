use super::wiring::Landmark;
use super::{PlantGrowth, minute};
use crate::files::Saved;
use crate::kit::prelude::*;
use arcade_rules::garden::{Clock, ClockState, Minute};

/// The time of day. Weather, growth and plant effects run on it.
///
/// It starts on day 0 at 06:00. Every minute is played out, however long a frame is.
///
/// ```gdscript
/// var clock := GameClock.new()
/// add_child(clock)
/// clock.hour_passed.connect(func() -> void: print(clock.get_time_text()))  # 07:00
/// clock.advance_minutes(60)
/// ```
#[kit_class(Node, saved)]
pub struct GameClock {
    /// The real length of a game minute. Raising it slows the day.
    #[property(at = clock.seconds_per_minute, min = 0.001, max = 3600.0, unit = "s")]
    seconds_per_minute: f64,
    /// Off, time passes only through `advance`, `advance_minutes` and `advance_to`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The day, from 0. Setting the time emits nothing.
    #[property(get = clock.day(), set = clock.set_day, max = Clock::LAST_DAY, unit = "days", group = "Time")]
    day: i64,
    /// The hour of the day.
    #[property(get = clock.hour(), set = clock.set_hour, max = 23, unit = "h")]
    hour: i64,
    /// The minute of the hour.
    #[property(get = clock.minute(), set = clock.set_minute, max = 59, unit = "min")]
    minute: i64,
    /// The time since midnight of day 0.
    #[property(get = clock.state.minutes, unit = "min")]
    total_minutes: i64,
    pub(super) clock: Clock,
    landmark: Landmark,
}

#[kit_api]
impl GameClock {
    /// A minute passed. Plants act on it once every listener has heard.
    #[signal]
    fn minute_passed();
    /// The minute came round to 0.
    #[signal]
    fn hour_passed();
    /// It is midnight.
    #[signal]
    fn day_passed();

    /// Lets real time pass. One call covers at most 100 game days.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Plays out that many game minutes, one by one. One call covers at most 100 game days.
    #[func(gd_self)]
    fn advance_minutes(this: Gd<Self>, minutes: i64) {
        if let Some(minutes) = kit::amount::<Self>("minutes", minutes) {
            kit::play_out(this, |this, out| this.pass_minutes(minutes, out));
        }
    }

    /// Plays out every minute until the clock next comes to that time, as for a night's sleep. If
    /// it reads that time now, a whole day passes.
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

    /// The time as `"06:00"`.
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
