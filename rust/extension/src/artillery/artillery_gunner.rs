use super::{ArtilleryMatch, ArtilleryRival, BarrelAim, PowerMeter};
use crate::files::{Saved, ids};
use crate::kit::prelude::*;
use arcade_rules::artillery::{Gunner, GunnerState, Phase, Turn};
use arcade_rules::kit::Difficulty;
use arcade_rules::kit::Name;
use std::sync::Arc;

/// A computer player for an `ArtilleryMatch`.
///
/// Set `duel`, `meter` and `aim`, and call `take_turn` when its turn starts. It moves the
/// `PowerMeter` and the `BarrelAim` as a human player would, and then fires with their values. Its
/// aim improves with each shot of a round.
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
#[kit_class(Node, saved)]
pub struct ArtilleryGunner {
    /// The difficulty: `"easy"`, `"normal"` or `"hard"`. It chooses how large the aiming error is.
    #[property(at = gunner.level, choice)]
    difficulty: Difficulty,
    /// The rival whose `habit` and `error_share` the gunner plays with. If empty, the default
    /// values of an `ArtilleryRival` are used.
    #[property]
    rival: Option<Gd<ArtilleryRival>>,
    /// The pause before the gunner starts to aim.
    #[property(at = gunner.thinking_seconds, max = Gunner::MAX_THINKING_SECONDS, unit = "s")]
    thinking_seconds: f64,
    /// The seed for the aiming errors. The same seed gives the same errors. If 0, a random seed is
    /// chosen when it is first needed.
    #[property(seed = gunner.state.dice)]
    random_seed: i64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The match that the gunner plays in.
    #[property(group = "Links")]
    duel: Link<ArtilleryMatch>,
    /// The power meter of the gunner's tank.
    #[property]
    meter: Link<PowerMeter>,
    /// The barrel of the gunner's tank.
    #[property]
    aim: Link<BarrelAim>,
    /// The largest error in the power of a round's first shot on easy.
    #[property(at = gunner.power_error[0], max = 100.0, unit = "%", group = "Errors")]
    easy_error: f64,
    /// The largest error in the power of a round's first shot on normal.
    #[property(at = gunner.power_error[1], max = 100.0, unit = "%")]
    normal_error: f64,
    /// The largest error in the power of a round's first shot on hard.
    #[property(at = gunner.power_error[2], max = 100.0, unit = "%")]
    hard_error: f64,
    gunner: Gunner,
    /// The meter and the barrel hold it weakly, and so are free once the turn or the gunner has gone.
    hand: Option<Arc<()>>,
}

struct Crew {
    duel: Gd<ArtilleryMatch>,
    meter: Gd<PowerMeter>,
    aim: Gd<BarrelAim>,
}

#[kit_api]
impl ArtilleryGunner {
    /// Emitted when the gunner has chosen the shell for this turn. `shell` is its index for
    /// `ArtilleryMatch.get_shell`.
    #[signal]
    fn shell_chosen(shell: i64);

    /// Advances this node's time by `seconds`, in steps of 1/60 second. While the gunner aims,
    /// `meter` and `aim` move with these steps instead of their own time.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Starts to aim and then fires, for the side whose turn it is. It does nothing unless the
    /// match's `phase` is `"aiming"`.
    #[func(gd_self)]
    fn take_turn(this: Gd<Self>) {
        let Some(Crew { duel, .. }) = this.bind().crew() else {
            return kit::refuse::<Self>("duel, meter and aim", "must all be set before take_turn");
        };
        change(this, |this, out| {
            let duel = &duel.bind().duel;
            let style = this.rival.as_ref().map(|rival| rival.bind().style);
            this.gunner.style = style.unwrap_or_default();
            if duel.state.phase == Phase::Aiming {
                this.need_seed();
                out.shell_chosen(this.gunner.begin_turn(duel).shell as i64);
            }
        });
    }
}

impl ArtilleryGunner {
    fn crew(&self) -> Option<Crew> {
        Some(Crew { duel: self.duel.get()?, meter: self.meter.get()?, aim: self.aim.get()? })
    }

    fn tick(&mut self, _: Outbox<Self>) -> bool {
        let Some(mut turn) = self.gunner.state.turn.take() else { return false };
        if turn.thinking_ticks > 0 {
            turn.thinking_ticks -= 1;
        } else if !self.steer(&mut turn) {
            return false;
        }
        self.gunner.state.turn = Some(turn);
        true
    }

    /// Aims for one tick, or fires. Returns whether the turn goes on.
    fn steer(&self, turn: &mut Turn) -> bool {
        let Some(Crew { mut duel, mut meter, mut aim }) = self.crew() else { return false };
        let in_turn = duel.bind().duel.waits_for(turn.side);
        turn.aiming_ticks -= 1;
        let may_aim = in_turn && turn.aiming_ticks > 0;
        let activities = [meter.bind().core.activity, aim.bind().core.activity];
        if activities.contains(&kit::Activity::Disabled) {
            return may_aim;
        }
        turn.has_controls = true;
        if may_aim && turn.drive != 0 {
            let direction = std::mem::take(&mut turn.drive);
            kit::edit(&mut duel, |duel, _| duel.duel.drive(direction));
        }
        let is_aiming = kit::edit(&mut meter, |meter, _| {
            kit::edit(&mut aim, |aim, _| {
                if !may_aim {
                    Gunner::let_go(&mut meter.meter, &mut aim.barrel);
                }
                may_aim && Gunner::steer(turn.wanted, &mut meter.meter, &mut aim.barrel)
            })
        });
        if is_aiming || (may_aim && duel.bind().duel.is_driving()) {
            return true;
        }
        if in_turn {
            let shot = Gunner::shot_from(turn.wanted, &meter.bind().meter, &aim.bind().barrel);
            kit::edit(&mut duel, |duel, own| duel.play(|duel| duel.fire(shot), own));
        }
        false
    }

    fn shell_ids(&self) -> Vec<Name> {
        self.duel.get().map(|duel| ids::of(&duel.bind().arsenal())).unwrap_or_default()
    }

    fn take_controls(&self) -> Option<Arc<()>> {
        let Crew { mut meter, mut aim, .. } = self.crew()?;
        let hand = Arc::default();
        meter.bind_mut().hand = Arc::downgrade(&hand);
        aim.bind_mut().hand = Arc::downgrade(&hand);
        Some(hand)
    }
}

impl Saved for ArtilleryGunner {
    type State = GunnerState;

    fn state(&self) -> GunnerState {
        let wanted = self.gunner.state.turn.as_ref().map(|turn| turn.wanted.shell);
        let shell_id = wanted.and_then(|shell| self.shell_ids().get(shell).cloned());
        let mut state = self.gunner.state.clone();
        state.shell_id = shell_id.filter(|id| !id.is_empty());
        state
    }

    /// In place of a shell that is gone, which the match lists, it takes one that never runs out.
    fn adapt(&mut self, state: &mut GunnerState) -> Vec<String> {
        if let (Some(turn), Some(id), Some(duel)) =
            (&mut state.turn, &state.shell_id, self.duel.get())
        {
            let arsenal = duel.bind().arsenal();
            let unlimited = arsenal.iter().position(|shell| shell.bind().shell.ammo == 0);
            let place = ids::of(&arsenal).iter().position(|other| other == id);
            turn.wanted.shell = place.or(unlimited).unwrap_or(arsenal.len() - 1);
        }
        Vec::new()
    }

    fn restore(&mut self, state: GunnerState) {
        self.gunner.state = state;
    }
}

impl Kit for ArtilleryGunner {
    fn settle(&mut self, _: Outbox<Self>) {
        let has_controls = self.gunner.state.turn.as_ref().is_some_and(|turn| turn.has_controls);
        self.hand = if has_controls { self.take_controls() } else { None };
    }

    fn is_busy(&self) -> bool {
        self.gunner.state.turn.is_some()
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        kit::stepwise(out, self.gunner.state.part_tick.ticks(seconds), Self::tick);
    }

    fn warnings(&self) -> PackedStringArray {
        kit::warnings([(self.crew().is_none(), "The gunner cannot play. Set Duel, Meter and Aim.")])
    }
}
