//! A state holds a status or a projectile by its numbers, and with an origin if it is a designer's.
//! That one follows today's Resource with its id. One that a script made for the moment, such as a
//! stronger copy, keeps its numbers. Nothing is loaded to find one.

use godot::classes::ResourceLoader;
use godot::prelude::*;

/// Of the Resources with one id, so that a crowd with a copy each takes no longer for each.
pub const MAX_NAMESAKES: usize = 64;

/// Its path, which is empty for one that code made, and that is the only one with its id.
pub fn of<T: Inherits<Resource>>(
    resource: &Gd<T>,
    namesakes: impl FnOnce() -> Vec<Gd<T>>,
) -> Option<String> {
    let path = path_of(resource);
    (is_designed(resource) || namesakes() == [resource.clone()]).then_some(path)
}

/// `namesakes` are the oldest first, and `is_unchanged` tells one that has the state's numbers.
pub fn today<T: Inherits<Resource>>(
    origin: &str,
    namesakes: &[Gd<T>],
    is_unchanged: impl Fn(&Gd<T>) -> bool,
) -> Option<Gd<T>> {
    let at_origin = namesakes.iter().find(|each| !origin.is_empty() && path_of(each) == origin);
    let unchanged = || namesakes.iter().find(|each| is_unchanged(each));
    let only = namesakes.first().filter(|_| namesakes.len() == 1);
    let retuned = || namesakes.iter().find(|each| is_designed(each)).or(only);
    at_origin.or_else(unchanged).or_else(|| retuned().filter(|_| !is_unloaded(origin))).cloned()
}

fn path_of<T: Inherits<Resource>>(resource: &Gd<T>) -> String {
    resource.upcast_ref().get_path().to_string()
}

fn is_designed<T: Inherits<Resource>>(resource: &Gd<T>) -> bool {
    let resource: &Resource = resource.upcast_ref();
    !resource.get_path().is_empty() || resource.get_local_scene().is_some()
}

/// Then any namesake in memory is another one, such as a weaker burn.
fn is_unloaded(origin: &str) -> bool {
    let file = origin.split("::").next().unwrap_or_default();
    let mut loader = ResourceLoader::singleton();
    file.starts_with("res://") && !loader.has_cached(file) && loader.exists(file)
}
