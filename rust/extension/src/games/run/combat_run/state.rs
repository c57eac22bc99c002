use super::CombatRun;
use crate::files::{Saved, ids};
use crate::games::run::combat_region::{path_of_uid, uid_of_path};
use arcade_rules::files::content::Places;
use arcade_rules::games::run::{Phase, Run, RunState};

impl Saved for CombatRun {
    type State = RunState;

    /// Rooms go by their UIDs, which survive a move.
    fn state(&self) -> RunState {
        let mut state = self.run.state.clone();
        state.region_ids = ids::of(&self.lineup());
        respell(&mut state.visited, uid_of_path);
        state
    }

    fn adapt(&mut self, state: &mut RunState) -> Vec<String> {
        respell(&mut state.visited, path_of_uid);
        let mut run = Run { state: std::mem::take(state), ..Run::default() };
        let (mut gone, mut has_region) = (Vec::new(), true);
        self.order.clear();
        let places = Places::of(&run.state.region_ids, &ids::of(&self.lineup()));
        if let Some(places) = places.filter(|_| run.state.phase != Phase::Ready) {
            (self.order, has_region) = run.line_up(&places);
            gone = places.gone("region");
        }
        let room = run.find_room(&self.region_rules(), has_region);
        gone.extend(room.map(|room| format!("room {room}")));
        *state = run.state;
        gone
    }

    fn lacks_content(&self) -> bool {
        self.regions.is_empty()
    }

    fn restore(&mut self, mut state: RunState) {
        respell(&mut state.visited, path_of_uid);
        self.run.state = state;
    }
}

fn respell(rooms: &mut [String], other_name: fn(&str) -> Option<String>) {
    for room in rooms {
        if let Some(name) = other_name(room) {
            *room = name;
        }
    }
}
