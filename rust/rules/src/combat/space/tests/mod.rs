mod brute_force;
mod flying;
mod shapes;

use super::*;
use parry3d::bounding_volume::BoundingVolume;
use std::rc::Rc;

/// Each piece is a creature of its own, and the walls are boxes.
#[derive(Default)]
struct Field {
    walls: Vec<Aabb>,
    quarries: Vec<(Creature, Vec3)>,
    rays: usize,
}

impl Walls for Field {
    fn first(&mut self, from: Vec3, to: Vec3, _mask: u32) -> Option<f32> {
        self.rays += 1;
        let (heading, length) = (to - from).normalize_and_length();
        let ray = Path { from, heading, length, radius: 0.0 };
        self.walls.iter().filter_map(|wall| ray.entry_into(wall)).min_by(f32::total_cmp)
    }

    fn any_in(&mut self, area: &Aabb, _mask: u32) -> bool {
        self.walls.iter().any(|wall| wall.intersects(area))
    }

    fn is_crowded(&mut self, _area: &Aabb) -> bool {
        false
    }
}

impl Surroundings<usize> for Field {
    fn hurtbox(&mut self, piece: &Piece, _volley: &Volley<usize>) -> Option<Hurtbox> {
        admit(piece)
    }

    fn follow(&mut self, quarry: Creature) -> Option<Vec3> {
        self.quarries.iter().find(|(each, _)| *each == quarry).map(|(_, place)| *place)
    }

    fn choose_quarry(
        &mut self,
        _from: Vec3,
        _volley: &Volley<usize>,
        struck: &[Creature],
    ) -> Option<Creature> {
        self.quarries.iter().map(|(each, _)| *each).find(|each| !struck.contains(each))
    }
}

fn admit(piece: &Piece) -> Option<Hurtbox> {
    Some(Hurtbox { id: piece.hurtbox, creature: piece.hurtbox, multiplier: 1.0 })
}

fn piece(convex: Convex, basis: Mat3, origin: Vec3, id: i64) -> Piece {
    Piece::new(&Rc::new(Shape::new([convex])), Frame { basis, origin }, id, 0).unwrap()
}

fn ball_at(origin: Vec3, id: i64) -> Piece {
    piece(Convex::Ball { radius: 10.0 }, Mat3::IDENTITY, origin, id)
}

fn targets(pieces: &[Piece], reach: f32, dimension: Dimension) -> Targets {
    let mut targets = Targets::default();
    targets.fill(|all| all.extend_from_slice(pieces), reach, dimension);
    targets
}

/// Its payload is its number.
fn fire(flight: &mut Flight<usize>, projectile: Projectile, from: Vec3, heading: Vec3) {
    let volley = flight.add_volley(projectile, Boost::default(), flight.count());
    flight.fire(volley, from, heading, None);
}

/// What became of one shot.
#[derive(Clone, Debug, Default, PartialEq)]
struct Fate {
    struck: Vec<Creature>,
    end: Option<(Ending, Vec3)>,
}

fn fly(
    flight: &mut Flight<usize>,
    pieces: &[Piece],
    field: &mut Field,
    ticks: usize,
    fates: &mut [Fate],
) {
    let targets = targets(pieces, flight.reach(), flight.dimension);
    for _ in 0..ticks {
        flight.tick(&targets, field);
        while let Some(incident) = flight.next_event(|_, _| Verdict::Takes) {
            let fate = &mut fates[flight.volleys()[incident.volley].payload];
            match incident.event {
                Event::Strike(contact) => fate.struck.push(contact.hurtbox.creature),
                Event::End(ending) => fate.end = Some((ending, incident.position)),
                Event::Refusal(_) => unreachable!(),
            }
        }
    }
}
