use super::{ArtilleryMatch, BarrelAim, PowerMeter};
use crate::kit::{self, prelude::*};
use arcade_rules::Difficulty;
use arcade_rules::artillery::{Gunner, Phase, Shot};
use arcade_rules::time::{Stepper, ticks};
use std::sync::Arc;

/// With a meter or a barrel too slow to get there, it fires after this long all the same.
const MAX_AIMING_SECONDS: f64 = 60.0;

/// A computer player for an `ArtilleryMatch`.
///
/// It holds and lets go of the same `PowerMeter` and `BarrelAim` as a person, then fires with what
/// they read. Its error shrinks with each shot of a round.
///
/// ```gdscript
/// var gunner := ArtilleryGunner.new()
/// gunner.duel = ArtilleryMatch.new()
/// gunner.meter = PowerMeter.new()
/// gunner.aim = BarrelAim.new()
/// for node: Node in [gunner.duel, gunner.meter, gunner.aim, gunner]:
///     add_child(node)
/// gunner.duel.start()
/// gunner.take_turn()
/// await gunner.duel.fired
/// print(gunner.duel.phase)  # flying
/// ```
#[kit_class(Node)]
pub struct ArtilleryGunner {
    /// `"easy"`, `"normal"` or `"hard"`.
    #[property(at = gunner.level, choice)]
    difficulty: Difficulty,
    /// The pause before it starts to aim.
    #[property(max = 10.0, unit = "s")]
    #[init(val = 0.6)]
    thinking_seconds: f64,
    /// The same seed gives the same errors.
    #[property(get = gunner.dice.seed(), set = gunner.dice.reseed)]
    random_seed: i64,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The match that it plays in.
    #[property(group = "Links")]
    duel: Link<ArtilleryMatch>,
    /// Its tank's meter.
    #[property]
    meter: Link<PowerMeter>,
    /// Its tank's barrel.
    #[property]
    aim: Link<BarrelAim>,
    /// The most that a round's first shot is off in power on easy.
    #[property(at = gunner.power_error[0], max = 100.0, unit = "%", group = "Errors")]
    easy_error: f64,
    /// The same on normal.
    #[property(at = gunner.power_error[1], max = 100.0, unit = "%")]
    normal_error: f64,
    /// The same on hard.
    #[property(at = gunner.power_error[2], max = 100.0, unit = "%")]
    hard_error: f64,
    gunner: Gunner,
    turn: Option<Turn>,
    stepper: Stepper,
}

struct Turn {
    side: usize,
    wanted: Shot,
    thinking_ticks: i64,
    aiming_ticks: i64,
    /// The meter and the barrel hold it weakly, and so are free once the turn or the gunner has gone.
    hand: Arc<()>,
}

#[kit_api]
impl ArtilleryGunner {
    /// It has picked the shell for this turn.
    #[signal]
    fn shell_chosen(shell: i64);

    /// Lets time pass, in ticks of 1/60 s. While it aims, the meter and the barrel move in these
    /// ticks instead of their own.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Aims and fires for the side in turn. It does nothing unless the match waits for a shot.
    #[func(gd_self)]
    fn take_turn(this: Gd<Self>) {
        let Some((duel, ..)) = this.bind().crew() else {
            return kit::refuse::<Self>("duel, meter and aim", "must all be set before take_turn");
        };
        change(this, |this, out| {
            let duel = &duel.bind().duel;
            if duel.phase == Phase::Aiming {
                let shot = this.gunner.plan(duel);
                this.turn = Some(Turn {
                    side: duel.turn,
                    wanted: shot,
                    thinking_ticks: ticks(this.thinking_seconds),
                    aiming_ticks: ticks(MAX_AIMING_SECONDS),
                    hand: Arc::default(),
                });
                out.shell_chosen(shot.shell as i64);
            }
        });
    }
}

impl ArtilleryGunner {
    fn crew(&self) -> Option<(Gd<ArtilleryMatch>, Gd<PowerMeter>, Gd<BarrelAim>)> {
        Some((self.duel.get()?, self.meter.get()?, self.aim.get()?))
    }

    fn tick(&mut self, _: Outbox<Self>) -> bool {
        let Some(mut turn) = self.turn.take() else { return false };
        if turn.thinking_ticks > 0 {
            turn.thinking_ticks -= 1;
        } else if !self.steer(&mut turn) {
            return false;
        }
        self.turn = Some(turn);
        true
    }

    /// Aims for one tick, or fires. Returns whether the turn goes on.
    fn steer(&self, turn: &mut Turn) -> bool {
        let Some((mut duel, mut meter, mut aim)) = self.crew() else { return false };
        let waits_for_shot = duel.bind().duel.phase == Phase::Aiming;
        let in_turn = waits_for_shot && duel.bind().duel.turn == turn.side;
        turn.aiming_ticks -= 1;
        let may_aim = in_turn && turn.aiming_ticks > 0;
        let activities = [meter.bind().core.activity, aim.bind().core.activity];
        if activities.contains(&kit::Activity::Disabled) {
            return may_aim;
        }
        let is_aiming = kit::edit(&mut meter, |meter, _| {
            kit::edit(&mut aim, |aim, _| {
                meter.hand = Arc::downgrade(&turn.hand);
                aim.hand = Arc::downgrade(&turn.hand);
                if !may_aim {
                    Gunner::let_go(&mut meter.meter, &mut aim.barrel);
                }
                may_aim && Gunner::steer(turn.wanted, &mut meter.meter, &mut aim.barrel)
            })
        });
        if in_turn && !is_aiming {
            let (angle, power) = (aim.bind().barrel.angle, meter.bind().meter.power);
            let shot = Shot { angle, power, ..turn.wanted };
            kit::edit(&mut duel, |duel, own| duel.play(|duel| duel.fire(shot), own));
        }
        is_aiming
    }
}

impl Kit for ArtilleryGunner {
    fn is_busy(&self) -> bool {
        self.turn.is_some()
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        kit::stepwise(out, self.stepper.ticks(seconds), Self::tick);
    }

    fn warnings(&self) -> PackedStringArray {
        kit::warnings([(self.crew().is_none(), "The gunner cannot play. Set Duel, Meter and Aim.")])
    }
}
