use super::*;

fn ray_meets(piece: &Piece, from: Vec3) -> Option<f32> {
    let path = Path { from, heading: Vec3::X, length: 1e6, radius: 0.0 };
    piece.sweep(&path).map(|(distance, _)| (distance * 10.0).round() / 10.0)
}

#[test]
fn a_ray_finds_flat_endless_and_stretched_shapes() {
    let (far, plain) = (Vec3::X * 100.0, Mat3::IDENTITY);
    let segment = piece(Convex::Hull([Vec3::Y, Vec3::NEG_Y].into()), plain, far, 0);
    let triangle = piece(
        Convex::Hull([Vec3::Y, Vec3::NEG_Y + Vec3::Z, -Vec3::Y - Vec3::Z].into()),
        plain,
        far,
        0,
    );
    for flat in [segment, triangle] {
        assert_eq!(
            [ray_meets(&flat, Vec3::ZERO), ray_meets(&flat, Vec3::Y * 1.1)],
            [Some(100.0), None]
        );
    }
    let ground = piece(Convex::HalfSpace { normal: Vec3::NEG_X, distance: 5.0 }, plain, far, 0);
    assert_eq!(ray_meets(&ground, Vec3::Y * 7000.0), Some(95.0));
    let oval =
        piece(Convex::Ball { radius: 10.0 }, Mat3::from_diagonal(Vec3::new(5.0, 1.0, 1.0)), far, 0);
    assert_eq!(
        [0.0, 6.0, 10.1].map(|y| ray_meets(&oval, Vec3::Y * y)),
        [Some(50.0), Some(60.0), None]
    );
}

#[test]
fn a_ray_from_far_away_finds_a_small_shape() {
    let pea = piece(Convex::Ball { radius: 0.05 }, Mat3::IDENTITY, Vec3::ZERO, 0);
    let from = Vec3::X * -5000.0;
    assert!(
        ray_meets(&pea, from + Vec3::Y * 0.04).is_some()
            && ray_meets(&pea, from + Vec3::Y * 0.06).is_none()
    );
}

#[test]
fn a_shape_with_no_size_or_no_place_does_no_harm() {
    let shape = Rc::new(Shape::new([Convex::Capsule { radius: 1.0, height: 4.0 }]));
    let placed = |basis, origin| Piece::new(&shape, Frame { basis, origin }, 0, 0);
    assert!(
        placed(Mat3::IDENTITY, Vec3::NAN).is_none()
            && placed(Mat3::IDENTITY * 1e30, Vec3::ZERO).is_none()
    );
    assert_eq!(ray_meets(&placed(Mat3::ZERO, Vec3::X * 3.0).unwrap(), Vec3::ZERO), Some(3.0));
    let empty = Rc::new(Shape::new([Convex::Hull([].into())]));
    assert!(
        Piece::new(&empty, Frame { basis: Mat3::IDENTITY, origin: Vec3::ZERO }, 0, 0).is_none()
    );
}
