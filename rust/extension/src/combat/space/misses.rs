//! For the Debugger's Combat tab: why a shot, a ray or a burst deals nothing.

use super::Shooter;
use super::world::roster;
use crate::combat::debugger::{self, Row, Subject, layer_names};
use arcade_rules::combat::space::{Ending, Piece, Sides};

impl Shooter {
    /// It has touched this piece, and goes through. Nobody expects to hit himself or the dead.
    #[cold]
    pub(super) fn note_passing(&self, piece: &Piece, mask: u32, sides: Sides) {
        let Some((stats, layers)) = roster::stats_and_layers(piece) else { return };
        let (team, is_out_of_play) =
            stats.read(|stats| (stats.team, stats.health.is_dead() || stats.is_replica));
        if is_out_of_play || !self.is_apart_from(&stats) {
            return;
        }
        let is_masked = mask & layers == 0;
        let text = match sides.include_team(team) {
            // Masks often keep friends apart on purpose.
            false if is_masked => return,
            false if team == sides.team => debugger::same_team(team),
            false => format!("it heals only Team {}", sides.team),
            true if is_masked => format!(
                "the shapes overlap, but the mask lacks the layer: the Target Mask has {}, and the hurtbox is on {}",
                layer_names(mask),
                layer_names(layers)
            ),
            true => "the hurtbox has Monitorable off, or its shape is disabled".to_owned(),
        };
        let cause = (self.node, Some(stats.id()), "passing");
        debugger::note_lasting_miss(cause, || self.row(Subject::creature(&stats), text));
    }

    /// For a shot that has struck nobody.
    #[cold]
    pub(super) fn note_end(&self, ending: Ending) {
        let text = match ending {
            Ending::Hit => return,
            Ending::Wall => "it met a wall first",
            Ending::Expired => "its Seconds ran out before it hit anyone",
        };
        debugger::note_miss(self.row(Subject::default(), text.to_owned()));
    }

    fn row(&self, target: Subject, text: String) -> Row {
        let attacker = Subject::attacker(self.stats.as_ref(), self.node);
        Row { attacker, means: debugger::firing_or_shot(), target, text }
    }
}
