//! The nodes that a scene placed, and which of today's each one is.

use crate::files::{Fault, check_that};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outline {
    pub file: SceneFile,
    /// The root is first, and each other comes after its parent.
    pub nodes: Vec<PlacedNode>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SceneFile {
    pub uid: Option<String>,
    pub path: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PlacedNode {
    pub name: String,
    pub parent: usize,
    /// The root of the instanced scene that it came with. Its id is unique only among that one's nodes.
    pub owner: usize,
    pub id: Option<i32>,
}

impl SceneFile {
    /// By its UID, which survives a move, and else by its path.
    pub fn place_in(&self, files: &[Self]) -> Option<usize> {
        let by_uid = files.iter().position(|file| file.uid.is_some() && file.uid == self.uid);
        by_uid.or_else(|| files.iter().position(|file| file.path == self.path))
    }
}

impl Outline {
    /// For each of its nodes, the place in `today`: by its id, and else by its name under its parent.
    pub fn places_in(&self, today: &Self) -> Vec<Option<usize>> {
        let listed = || today.nodes.iter().zip(0..).skip(1);
        let by_id: HashMap<_, usize> =
            listed().filter_map(|(node, place)| Some(((node.owner, node.id?), place))).collect();
        let by_name: HashMap<_, usize> =
            listed().map(|(node, place)| ((node.parent, node.name.as_str()), place)).collect();
        let known_ids: HashSet<i32> = self.nodes.iter().filter_map(|node| node.id).collect();
        let mut taken = HashSet::new();
        let mut places = vec![Some(0)];
        for node in &self.nodes[1..] {
            let with_id = || by_id.get(&(places[node.owner]?, node.id?));
            // One that has taken over the name must not take over the state.
            let is_no_other = |place: &&usize| {
                let id = today.nodes[**place].id;
                id == node.id || id.is_none_or(|id| !known_ids.contains(&id))
            };
            let with_name =
                || by_name.get(&(places[node.parent]?, node.name.as_str())).filter(is_no_other);
            let place = with_id().or_else(with_name).copied();
            places.push(place.filter(|place| taken.insert(*place)));
        }
        places
    }

    /// Whether one of its nodes is in `today`, or it has no id to tell by.
    pub fn may_have_become(&self, today: &Self) -> bool {
        let ids = HashSet::<i32>::from_iter(self.own_ids());
        ids.is_empty() || today.own_ids().any(|id| ids.contains(&id))
    }

    /// Not those within instances, which other levels have too.
    fn own_ids(&self) -> impl Iterator<Item = i32> {
        self.nodes.iter().filter(|node| node.owner == 0).filter_map(|node| node.id)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let mut others = self.nodes.iter().zip(0..).skip(1);
        let is_tree = others.all(|(node, place)| node.parent < place && node.owner < place);
        check_that(is_tree && !self.nodes.is_empty(), "outlines", "one is no tree")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each node has its name, parent, owner and id, or 0 for none.
    fn outline(nodes: &[(&str, usize, usize, i32)]) -> Outline {
        let node = |&(name, parent, owner, id): &(&str, usize, usize, i32)| PlacedNode {
            name: name.into(),
            parent,
            owner,
            id: Some(id).filter(|id| *id != 0),
        };
        let nodes = [("", 0, 0, 0)].iter().chain(nodes).map(node).collect();
        Outline { nodes, ..Outline::default() }
    }

    #[test]
    fn two_instances_of_one_scene_are_told_apart_after_they_swap_names() {
        let saved = outline(&[("A", 0, 0, 1), ("Hp", 1, 1, 9), ("B", 0, 0, 2), ("Hp", 3, 3, 9)]);
        let today = outline(&[("A", 0, 0, 2), ("S", 1, 1, 9), ("B", 1, 0, 1), ("S", 3, 3, 9)]);
        assert_eq!(saved.places_in(&today), [0, 3, 4, 1, 2].map(Some));
    }

    #[test]
    fn a_scene_is_not_the_successor_of_one_with_which_it_shares_only_an_instance() {
        let saved = outline(&[("A", 0, 0, 1), ("Hp", 1, 1, 9)]);
        assert!(saved.may_have_become(&outline(&[("B", 0, 0, 1)])));
        assert!(!saved.may_have_become(&outline(&[("A", 0, 0, 2), ("Hp", 1, 1, 9)])));
        assert!(outline(&[("A", 0, 0, 0)]).may_have_become(&saved));
    }

    #[test]
    fn a_name_counts_only_where_no_id_does() {
        let saved = outline(&[("A", 0, 0, 1), ("B", 0, 0, 2), ("C", 0, 0, 0), ("D", 0, 0, 4)]);
        let today = outline(&[("D", 0, 0, 5), ("C", 0, 0, 3), ("A", 0, 0, 2)]);
        assert_eq!(saved.places_in(&today), [Some(0), None, Some(3), Some(2), Some(1)]);
    }
}
