use super::{ArtilleryMatch, BarrelAim, PowerMeter};
use crate::kit::{self, prelude::*};
use arcade_rules::artillery::{Gunner, Phase, Shot};
use arcade_rules::hud::Difficulty;
use arcade_rules::time::{Stepper, ticks};

/// A computer player for an `ArtilleryMatch`.
///
/// It holds and lets go of the same `PowerMeter` and `BarrelAim` as a person, then fires with what
/// they read. Its error shrinks with each shot of a round.
///
/// ```gdscript
/// func _on_turn_started(side: int) -> void:
///     if side == 1:
///         gunner.take_turn()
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
    /// The side that it aims for, and its shot.
    plan: Option<(usize, Shot)>,
    thinking_ticks: i64,
    stepper: Stepper,
}

#[kit_api]
impl ArtilleryGunner {
    /// It has picked the shell for this turn.
    #[signal]
    fn shell_chosen(shell: i64);

    /// Lets time pass, in ticks of 1/60 s. The meter and the barrel keep their own time, so one
    /// call takes at most one look at them.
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
                (this.plan, this.thinking_ticks) =
                    (Some((duel.turn, shot)), ticks(this.thinking_seconds));
                out.shell_chosen(shot.shell as i64);
            }
        });
    }
}

impl ArtilleryGunner {
    fn crew(&self) -> Option<(Gd<ArtilleryMatch>, Gd<PowerMeter>, Gd<BarrelAim>)> {
        Some((self.duel.get()?, self.meter.get()?, self.aim.get()?))
    }

    /// Returns the plan if it still stands.
    fn steer(&self, seconds: f64) -> Option<(usize, Shot)> {
        let ((side, wanted), (mut duel, mut meter, mut aim)) = (self.plan?, self.crew()?);
        let in_turn = (duel.bind().duel.phase, duel.bind().duel.turn) == (Phase::Aiming, side);
        let controls = Gunner::steer(wanted, &meter.bind().meter, &aim.bind().barrel, seconds)
            .filter(|_| in_turn);
        let held = controls.unwrap_or_default();
        kit::edit(&mut meter, |meter, _| meter.meter.set_direction(held.power));
        kit::edit(&mut aim, |aim, _| {
            (aim.barrel.direction, aim.barrel.precise) = (held.turn, held.precise)
        });
        if in_turn && controls.is_none() {
            let shot =
                Shot { angle: aim.bind().barrel.angle, power: meter.bind().meter.power, ..wanted };
            kit::edit(&mut duel, |duel, own| duel.play(|duel| duel.fire(shot), own));
        }
        controls.and(self.plan)
    }
}

impl Kit for ArtilleryGunner {
    fn is_busy(&self) -> bool {
        self.plan.is_some()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        self.thinking_ticks = (self.thinking_ticks - self.stepper.ticks(seconds)).max(0);
        if self.thinking_ticks == 0 && seconds > 0.0 {
            self.plan = self.steer(seconds);
        }
    }

    fn warnings(&self) -> PackedStringArray {
        kit::warnings([(self.crew().is_none(), "The gunner cannot play. Set Duel, Meter and Aim.")])
    }
}
