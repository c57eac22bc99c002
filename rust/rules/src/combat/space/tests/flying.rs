use super::*;
use crate::combat::space::state::StoredVolley;
use crate::files::state::through_godot;

fn fate_of(projectile: Projectile, pieces: &[Piece], field: &mut Field) -> Fate {
    let (mut flight, mut fates) = (Flight::new(Dimension::Flat), [Fate::default()]);
    fire(&mut flight, projectile, Vec3::ZERO, Vec3::X);
    fly(&mut flight, pieces, field, 600, &mut fates);
    fates[0].clone()
}

fn angles(count: i64, spread: f64) -> Vec<f32> {
    let projectile = Projectile { spread, ..Projectile::default() };
    let fan = projectile.fan(count as usize, Vec3::X, Dimension::Flat);
    fan.map(|heading| heading.y.atan2(heading.x).to_degrees().round()).collect()
}

#[test]
fn a_fan_is_even_and_a_ring_has_no_twins() {
    assert_eq!(angles(1, 90.0), [0.0]);
    assert_eq!(angles(3, 90.0), [-45.0, 0.0, 45.0]);
    assert_eq!(angles(3, 360.0), [0.0, 120.0, -120.0]);
}

#[test]
fn a_falling_shot_keeps_to_the_parabola() {
    let fate =
        fate_of(Projectile { gravity: 100.0, ..Projectile::default() }, &[], &mut Field::default());
    let (ending, place) = fate.end.unwrap();
    assert!(
        ending == Ending::Expired && place.distance(Vec3::new(600.0, 200.0, 0.0)) < 0.05,
        "{place}"
    );
}

#[test]
fn a_homing_shot_turns_no_faster_than_it_may_and_takes_one_after_another() {
    let quarries = vec![(1, Vec3::new(-300.0, 0.0, 0.0)), (2, Vec3::new(0.0, 300.0, 0.0))];
    let pieces = Vec::from_iter(quarries.iter().map(|(id, place)| ball_at(*place, *id)));
    let field = &mut Field { quarries, ..Field::default() };
    let seeker = Projectile { homing: 360.0, pierce: 1, seconds: 9.0, ..Projectile::default() };
    assert_eq!(fate_of(seeker.clone(), &pieces, field).struck, [1, 2]);
    let (_, place) = fate_of(Projectile { seconds: 0.25, ..seeker }, &pieces, field).end.unwrap();
    let turning_radius = 300.0 / std::f32::consts::TAU;
    assert!(
        (place.abs() - Vec3::new(turning_radius, turning_radius, 0.0)).length() < 4.0,
        "{place}"
    );
}

#[test]
fn a_wide_shot_does_not_reach_through_a_wall_beside_it() {
    let wide = Projectile { radius: 30.0, ..Projectile::default() };
    let pieces = [ball_at(Vec3::new(200.0, 25.0, 0.0), 1)];
    assert_eq!(fate_of(wide.clone(), &pieces, &mut Field::default()).struck, [1]);
    let walls = vec![Aabb::new(Vec3::new(0.0, 5.0, -1.0), Vec3::new(900.0, 6.0, 1.0))];
    let fate = fate_of(wide, &pieces, &mut Field { walls, ..Field::default() });
    assert_eq!((fate.struck.len(), fate.end.unwrap().0), (0, Ending::Expired));
}

#[test]
fn a_crowd_of_shots_far_from_walls_casts_no_rays_until_one_is_built() {
    let (mut flight, mut fates) = (Flight::new(Dimension::Flat), vec![Fate::default(); 100]);
    (0..100).for_each(|row| {
        fire(&mut flight, Projectile::default(), Vec3::Y * row as f32 * 10.0, Vec3::X)
    });
    let mut field = Field::default();
    fly(&mut flight, &[], &mut field, 10, &mut fates);
    assert_eq!(field.rays, 0);
    field.walls.push(Aabb::new(Vec3::new(56.0, -5.0, -1.0), Vec3::new(57.0, 2000.0, 1.0)));
    fly(&mut flight, &[], &mut field, 1, &mut fates);
    assert!(fates.iter().all(|fate| fate.end.is_some_and(|(ending, _)| ending == Ending::Wall)));
}

#[test]
fn a_restored_flight_has_the_same_future() {
    let pieces = Vec::from_iter(
        (0..20).map(|id| ball_at(Vec3::new(40.0 * id as f32, 9.0 * id as f32, 0.0), id)),
    );
    let quarries = Vec::from_iter(pieces.iter().map(|piece| (piece.hurtbox, piece.centre())));
    let field = &mut Field { quarries, ..Field::default() };
    let mut flight = Flight::new(Dimension::Flat);
    for index in 0..30 {
        let [homing, gravity] = [index % 3 * 100, index % 2 * 70].map(f64::from);
        let projectile =
            Projectile { homing, gravity, pierce: (index % 5).into(), ..Projectile::default() };
        fire(&mut flight, projectile, Vec3::Y * index as f32, Vec3::X);
    }
    fly(&mut flight, &pieces, field, 20, &mut vec![Fate::default(); 30]);
    let store = |volley: &Volley<usize>| StoredVolley {
        origin: None,
        projectile: StoredProjectile { numbers: volley.projectile.clone(), hit: None },
        boost: volley.boost,
        source: None,
        attacker: None,
        team: volley.payload as i64,
        offence: None,
        attributes: None,
        is_triggered: false,
    };
    let state = through_godot(&flight.state(store, |creature| Some(creature.to_string())));
    let mut copy = Flight::new(Dimension::Flat);
    copy.restore(state, |stored| stored.team as usize, |path| path.parse().unwrap());
    assert!((10..30).contains(&copy.count()));
    let [original, copied] = [flight, copy].map(|mut flight| {
        let mut fates = vec![Fate::default(); 30];
        fly(&mut flight, &pieces, field, 120, &mut fates);
        fates
    });
    assert_eq!(original, copied);
}

#[test]
fn a_lob_comes_down_on_its_goal_or_goes_as_far_as_it_can() {
    let grenade = Projectile { gravity: 200.0, seconds: 5.0, ..Projectile::default() };
    for goal in [Vec3::X * 400.0, Vec3::new(-150.0, -120.0, 0.0), Vec3::new(300.0, 250.0, 0.0)] {
        let (mut flight, mut fates) = (Flight::new(Dimension::Flat), [Fate::default()]);
        fire(&mut flight, grenade.clone(), Vec3::ZERO, grenade.lob(goal, Dimension::Flat).unwrap());
        fly(&mut flight, &[ball_at(goal, 1)], &mut Field::default(), 300, &mut fates);
        assert_eq!(fates[0].struck, [1], "{goal}");
    }
    let furthest = grenade.lob(Vec3::X * 9000.0, Dimension::Solid).unwrap();
    assert!(furthest.abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-6));
    assert_eq!(Projectile::default().lob(Vec3::X, Dimension::Flat), None);
}
