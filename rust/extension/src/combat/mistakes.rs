//! A designer's mistakes with attributes: a yellow triangle in the editor, and one error in play.

use super::space::CombatProjectile;
use super::statuses::parts;
use super::{CombatHit, CombatStatus, CombatTrigger, StatsHandle, vocabulary};
use crate::kit::{Shared, prelude::*};
use arcade_rules::combat::{Attribute, Circle, Modifier, Vocabulary, mistakes};
use godot::classes::Engine;
use std::collections::BTreeSet;
use std::sync::Mutex;

/// A crowd that shares a mistake would otherwise fill the log.
static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Logs what `find` finds, once. It waits for the next `flush`, so it may be called under a lock.
pub fn tell<T: GodotClass>(
    culprit: InstanceId,
    find: impl FnOnce(&Vocabulary) -> Option<String> + 'static,
) {
    kit::later(move || {
        let Some(mistake) = vocabulary::with_known(find) else { return };
        let resource = Gd::<Resource>::try_from_instance_id(culprit).ok();
        let path = resource.map(|resource| resource.get_path().to_string()).unwrap_or_default();
        // The editor does not know the attributes of a sample that is not open.
        if kit::in_editor() && path.contains(vocabulary::ADDON_FOLDER) {
            return;
        }
        let file = path.split("::").next().filter(|file| !file.is_empty());
        let place = file.map(|file| format!(" in {file}")).unwrap_or_default();
        let message = format!("{}{place}: {mistake}", T::class_id());
        if !kit::lock(&TOLD).insert(message.clone()) {
            return;
        }
        if kit::in_editor() { godot_warn!("{message}") } else { godot_error!("{message}") }
    });
}

pub(super) fn of_scaling(scaling: &[(Attribute, f64)], known: &Vocabulary) -> Option<String> {
    scaling.iter().find_map(|(attribute, _)| mistakes::unknown_attribute(attribute, known))
}

/// For a node's yellow triangle. `bearer` gets the modifiers, if that is known.
pub fn in_modifiers(modifiers: &[Modifier], bearer: Option<&StatsHandle>) -> Vec<String> {
    vocabulary::with_known(|known| {
        let base = |attribute: &Attribute| match (bearer, attribute) {
            _ if !known.knows(attribute) => 1.0,
            (Some(bearer), _) => bearer.read(|stats| stats.base(attribute)),
            (None, Attribute::BuiltIn(own))
                if own.starts_at_nothing() && !known.attributes.contains(attribute) =>
            {
                0.0
            }
            _ => 1.0,
        };
        let of_each = modifiers.iter().filter_map(|each| mistakes::of_modifier(each, known));
        let circle =
            Circle::among(modifiers.iter().cloned()).map(|circle| mistakes::of_circle(&circle));
        of_each.chain(circle).chain(mistakes::percent_of_nothing(modifiers, base)).collect()
    })
}

/// For a node's yellow triangle: in a hit, a status, a trigger or a projectile, and all that it holds.
pub fn in_resource(resource: Gd<Resource>) -> Vec<String> {
    let mut all = parts::all_under(&resource);
    all.insert(resource.instance_id(), resource);
    all.into_values().flat_map(in_part).collect()
}

pub fn as_warnings(
    first: PackedStringArray,
    mistakes: impl IntoIterator<Item = String>,
) -> PackedStringArray {
    let distinct = BTreeSet::from_iter(mistakes);
    first.as_slice().iter().cloned().chain(distinct.iter().map(GString::from)).collect()
}

fn in_part(part: Gd<Resource>) -> Vec<String> {
    if let Ok(hit) = part.clone().try_cast::<CombatHit>() {
        let scaling = Shared::of(&hit).stored().scaling;
        Vec::from_iter(vocabulary::with_known(|known| of_scaling(&scaling, known)))
    } else if let Ok(status) = part.clone().try_cast::<CombatStatus>() {
        in_modifiers(&Shared::of(&status).read().status.modifiers, None)
    } else if let Ok(projectile) = part.clone().try_cast::<CombatProjectile>() {
        let is_harmless = Shared::of(&projectile).with(|data| data.hit.is_none());
        Vec::from_iter(
            is_harmless
                .then(|| "A projectile deals nothing. Set its Hit to a CombatHit.".to_owned()),
        )
    } else if part
        .try_cast::<CombatTrigger>()
        .is_ok_and(|trigger| !Shared::of(&trigger).with(|data| data.deals_something()))
    {
        vec!["A trigger deals nothing. Set its Hit to a CombatHit.".to_owned()]
    } else {
        Vec::new()
    }
}

/// For `Kit::warnings`. The engine tells a node nothing when a Resource of it, a layer or a shape is edited.
pub fn recheck_after_edits(node: &Gd<Node>) {
    let Some(mut editor) = Engine::singleton().get_singleton("EditorInterface") else { return };
    let Ok(mut inspector) = editor.call("get_inspector", &[]).try_to::<Gd<Object>>() else {
        return;
    };
    let recheck = node.callable("update_configuration_warnings").unbind(1);
    if !inspector.is_connected("property_edited", &recheck) {
        inspector.connect("property_edited", &recheck);
    }
}
