//! The mesh and the material for a look that brings none.

use super::super::combat_projectile::Look;
use crate::kit::prelude::*;
use arcade_rules::combat::space::Dimension;
use godot::classes::base_material_3d::{
    BillboardMode, Flags, ShadingMode, TextureParam, Transparency,
};
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{
    ArrayMesh, AtlasTexture, Material, Mesh, QuadMesh, SphereMesh, StandardMaterial3D, Texture2D,
};
use godot::obj::IndexEnum;

const DISC_SIDES: usize = 16;

/// Any other mesh has a radius of 1.
pub(super) fn has_own_size(look: &Look, dimension: Dimension) -> bool {
    look.mesh.is_some() || (look.texture.is_some() && dimension == Dimension::Flat)
}

pub(super) fn of(look: &Look, dimension: Dimension) -> Gd<Mesh> {
    match (&look.mesh, look.texture.as_ref().map(|texture| texture.open()), dimension) {
        (Some(mesh), ..) => mesh.open().clone(),
        (_, Some(texture), Dimension::Flat) => picture(texture),
        (_, Some(texture), Dimension::Solid) => billboard(texture),
        (_, None, Dimension::Flat) => disc(),
        (_, None, Dimension::Solid) => ball(),
    }
}

/// None leaves a mesh its own.
pub(super) fn solid_material(look: &Look) -> Option<Gd<Material>> {
    if look.material.is_some() || (look.mesh.is_some() && look.texture.is_none()) {
        return look.material.as_ref().map(|material| material.open().clone());
    }
    let mut material = StandardMaterial3D::new_gd();
    if let Some(texture) = &look.texture {
        let part = part_of_atlas(texture.open());
        material.set_texture(TextureParam::ALBEDO, texture.open());
        material.set_uv1_offset(Vector3::new(part.position.x, part.position.y, 0.0));
        material.set_uv1_scale(Vector3::new(part.size.x, part.size.y, 1.0));
        material.set_transparency(Transparency::ALPHA_SCISSOR);
    }
    if look.mesh.is_none() {
        material.set_shading_mode(ShadingMode::UNSHADED);
        material.set_billboard_mode(BillboardMode::ENABLED);
        material.set_flag(Flags::BILLBOARD_KEEP_SCALE, true);
    }
    Some(material.upcast())
}

/// A mesh is given the whole atlas.
fn part_of_atlas(texture: &Gd<Texture2D>) -> Rect2 {
    let part = |part: Gd<AtlasTexture>| {
        let (whole, region) = (part.get_atlas()?.get_size(), part.get_region());
        region.has_area().then(|| Rect2::new(region.position / whole, region.size / whole))
    };
    texture
        .clone()
        .try_cast()
        .ok()
        .and_then(part)
        .unwrap_or(Rect2::new(Vector2::ZERO, Vector2::ONE))
}

fn picture(texture: &Gd<Texture2D>) -> Gd<Mesh> {
    let corners = [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
        .map(|(x, y)| Vector2i::new(x, y).to_vector2());
    let part = part_of_atlas(texture);
    let points = corners.map(|corner| (corner - Vector2::splat(0.5)) * texture.get_size());
    flat_triangles(&points, &corners.map(|corner| part.position + corner * part.size))
}

fn disc() -> Gd<Mesh> {
    let rim =
        |side: usize| Vector2::from_angle(std::f32::consts::TAU * side as f32 / DISC_SIDES as f32);
    let points =
        Vec::from_iter((0..DISC_SIDES).flat_map(|side| [Vector2::ZERO, rim(side), rim(side + 1)]));
    flat_triangles(
        &points,
        &Vec::from_iter(points.iter().map(|point| (*point + Vector2::ONE) / 2.0)),
    )
}

fn flat_triangles(points: &[Vector2], uvs: &[Vector2]) -> Gd<Mesh> {
    let mut arrays = VarArray::new();
    arrays.resize(ArrayType::ENUMERATOR_COUNT, &Variant::nil());
    arrays.set(ArrayType::VERTEX.to_index(), &PackedVector2Array::from(points).to_variant());
    arrays.set(ArrayType::TEX_UV.to_index(), &PackedVector2Array::from(uvs).to_variant());
    let mut mesh = ArrayMesh::new_gd();
    mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
    mesh.upcast()
}

fn billboard(texture: &Gd<Texture2D>) -> Gd<Mesh> {
    let mut quad = QuadMesh::new_gd();
    quad.set_size(texture.get_size() * 2.0 / texture.get_size().y.max(1.0));
    quad.upcast()
}

fn ball() -> Gd<Mesh> {
    let mut ball = SphereMesh::new_gd();
    ball.set_radius(1.0);
    ball.set_height(2.0);
    ball.set_radial_segments(12);
    ball.set_rings(5);
    ball.upcast()
}
