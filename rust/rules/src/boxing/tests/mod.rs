mod blows;
mod habits;
mod officials;
mod properties;
mod tells;

use super::*;

/// He lets every punch land, and attacks only when told to.
fn dummy() -> Profile {
    let attacks = vec![Attack::default()];
    Profile { attacks, open_hit_chance: 1.0, guarded_hit_chance: 1.0, ..Profile::default() }
}

/// He stops every punch.
fn wall() -> Profile {
    Profile { open_hit_chance: 0.0, guarded_hit_chance: 0.0, ..dummy() }
}

fn steady() -> Attack {
    Attack { wind_up: 1.5, interrupt: Interrupt::Never, ..Attack::default() }
}

fn attacker(attack: Attack) -> Profile {
    Profile { attacks: vec![attack], patterns: Profile::sparring_partner().patterns, ..wall() }
}

fn against(profile: Profile) -> Bout {
    let mut bout = Bout::new(Rules::default(), profile, 1);
    bout.start();
    bout
}

fn winding_up(profile: Profile) -> Bout {
    let mut bout = against(profile);
    bout.until(|board| board.opponent_pose == OpponentPose::Tell);
    bout
}

impl Bout {
    fn tap(&mut self, action: Action) {
        self.input(Input::Press(action));
        self.input(Input::Release(action));
    }

    fn wait(&mut self, ticks: i64) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn throw_and_recover(&mut self, action: Action) {
        self.tap(action);
        self.until(|board| {
            matches!(board.player_pose, PlayerPose::Idle | PlayerPose::Tired | PlayerPose::Victory)
        });
    }

    #[track_caller]
    fn until(&mut self, reached: impl Fn(&Board) -> bool) {
        for _ in 0..20_000 {
            if reached(&self.board) {
                return;
            }
            self.tick();
        }
        panic!("never reached: {:?}", self.board);
    }

    /// Waits for the glint, makes the moves and lets the blow come.
    fn meet_attack(&mut self, moves: &[Action]) {
        self.until(|board| board.imminent);
        self.wait(12);
        moves.iter().for_each(|&action| self.tap(action));
        self.until(|board| board.opponent_pose != OpponentPose::Tell);
    }
}
