use super::{GardenGoal, PlantGrowth, Weather, pulse};
use crate::kit::{self, Activity, Core, prelude::*};
use arcade_rules::garden::Clock;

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
#[kit_class(Node)]
pub struct GameClock {
    /// The real length of a game minute. Raising it slows the day.
    #[property(at = clock.seconds_per_minute, min = 0.001, max = 3600.0, unit = "s")]
    seconds_per_minute: f64,
    /// Off, time passes only through `advance` and `advance_minutes`.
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
    #[property(get = clock.minutes, unit = "min")]
    total_minutes: i64,
    pub(super) clock: Clock,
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
            kit::play_out(this, |_, out| Self::pass_minutes(minutes, out));
        }
    }

    /// The time as `"06:00"`.
    #[func]
    fn get_time_text(&self) -> String {
        self.clock.text()
    }
}

impl GameClock {
    fn pass_minutes(minutes: i64, out: Outbox<Self>) {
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
        let now = self.clock.minutes;
        out.then(move |clock| {
            let activity = clock.bind().core.activity;
            let minute = Minute { clock: out.id, activity, now };
            kit::each(|weather: &mut Weather, _| weather.pass_minute(minute));
            kit::each(|growth: &mut PlantGrowth, own| growth.pass_minute(minute, own));
            pulse::run(minute);
            kit::each(|goal: &mut GardenGoal, _| goal.pass_minute(minute));
        });
        true
    }
}

impl Kit for GameClock {
    const ON_ROSTER: bool = true;

    fn is_busy(&self) -> bool {
        true
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        Self::pass_minutes(self.clock.minutes_in(seconds), out);
    }
}

/// One minute of one clock.
#[derive(Clone, Copy)]
pub(super) struct Minute {
    clock: InstanceId,
    pub activity: Activity,
    /// Since midnight of day 0.
    pub now: i64,
}

impl Minute {
    /// Whether a node follows this clock, and is neither disabled nor paused while it runs.
    pub fn reaches(self, follower: &Core, its_clock: &mut Link<GameClock>) -> bool {
        follower.activity.keeps_time_with(self.activity)
            && its_clock.or_nearest(follower) == Some(self.clock)
    }
}
