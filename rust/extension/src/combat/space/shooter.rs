//! Who is behind a shot, a ray or a burst.

use super::world::roster;
use crate::combat::creature::belongs;
use crate::combat::{Delivery, Impact, PendingHit, Place, Source, StatsHandle, debugger};
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Boost, Contact, Dimension, Hurtbox, Piece, Sides, Vec3};

/// It keeps his team after he is freed.
#[derive(Clone, Default)]
pub struct Shooter {
    pub source: Source,
    /// The source, if that is a node.
    pub node: Option<InstanceId>,
    pub stats: Option<StatsHandle>,
    pub team: i64,
}

impl Shooter {
    pub fn of(source: Source) -> Self {
        let node = source.object_id();
        Self { source, node, stats: node.and_then(StatsHandle::of_source), team: 0 }
    }

    /// The source is the parent of the stats.
    pub fn bearing(stats: &StatsHandle) -> Self {
        let node = stats.body().unwrap_or(stats.id());
        Self { source: Source::Node(node), node: Some(node), stats: Some(stats.clone()), team: 0 }
    }

    /// Reads his numbers as they are now, and gives them to the hit.
    pub fn arm(&mut self, mut hit: Option<&mut PendingHit>) -> Boost {
        let mut boost = Boost::default();
        if let Some(stats) = self.stats.as_ref().filter(|stats| stats.is_alive()) {
            (self.team, boost) = stats.read(|stats| {
                hit.iter_mut().for_each(|hit| hit.arm(stats.sheet()));
                (stats.team, Boost::of(stats.sheet()))
            });
        }
        hit.into_iter().for_each(|hit| hit.source_team = Some(self.team));
        boost
    }

    pub fn is(&self, stats: &StatsHandle) -> bool {
        self.stats.as_ref().is_some_and(|own| own.id() == stats.id())
    }

    /// Whether they are neither his nor a part of him.
    pub fn is_apart_from(&self, stats: &StatsHandle) -> bool {
        !self.is(stats) && !self.owns(stats.id())
    }

    /// Also the other stats of his body, such as a shield's.
    fn owns(&self, part: InstanceId) -> bool {
        self.node.is_some_and(|node| belongs(part, node))
    }

    /// A replica takes its hits on another machine.
    pub fn is_meant(sides: Sides, stats: &StatsHandle) -> bool {
        stats.with(|data| sides.include(&data.stats) && !data.stats.is_replica)
    }

    /// Like `target`, for a piece that his attack has touched.
    #[inline]
    pub fn touch(&self, piece: &Piece, mask: u32, sides: Sides) -> Option<Hurtbox> {
        let hurtbox = self.target(piece, mask, sides);
        if hurtbox.is_none() && debugger::is_on() {
            self.note_passing(piece, mask, sides);
        }
        hurtbox
    }

    /// None for a piece that his attack passes through.
    pub fn target(&self, piece: &Piece, mask: u32, sides: Sides) -> Option<Hurtbox> {
        let hurtbox =
            roster::hurtbox(piece, mask, |stats| !self.is(stats) && Self::is_meant(sides, stats))?;
        let mut parts = [hurtbox.creature, hurtbox.id].into_iter().map(InstanceId::from_i64);
        (!parts.any(|part| self.owns(part))).then_some(hurtbox)
    }

    pub fn delivery(&self, contact: &Contact, direction: Vec3, dimension: Dimension) -> Delivery {
        let [position, direction] =
            [contact.point, direction].map(|each| Place::at(each, dimension));
        Delivery {
            attacker: self.stats.clone().filter(StatsHandle::is_alive),
            hitbox: None,
            hurtbox: InstanceId::try_from_i64(contact.hurtbox.id),
            impact: Some(Impact { position, direction }),
            space: None,
        }
    }
}
