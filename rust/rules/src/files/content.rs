//! Lists of content, such as rivals or shells, which a designer may change between a save and its
//! loading. A state holds their ids. An entry with an empty id goes by its place.

use crate::kit::Name;
use serde_json::{Map, Value};

/// A list may have one entry twice. The second is then `rain#2`.
pub fn distinct(ids: &[Name]) -> Vec<Name> {
    let numbered = |(place, id): (usize, &Name)| {
        let earlier = ids[..place].iter().filter(|other| *other == id && !id.is_empty()).count();
        if earlier == 0 { id.clone() } else { format!("{id}#{}", earlier + 1).into() }
    };
    ids.iter().enumerate().map(numbered).collect()
}

/// The id that a display name stands for in a save from before ids: `Cinder Sal` is `cinder_sal`.
pub fn id_from_name(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("_").to_lowercase()
}

/// For the migration of a state from before ids. A game that knows which they were has put them in.
pub(crate) fn add_lists(state: &mut Map<String, Value>, keys: &[&str]) {
    for key in keys {
        state.entry(*key).or_insert(Value::Array(Vec::new()));
    }
}

/// Where each entry of a saved list is today.
pub struct Places {
    saved: Vec<Name>,
    places: Vec<Option<usize>>,
    count_today: usize,
}

/// The order in which a player meets a list that has changed.
#[derive(Debug, PartialEq)]
pub struct Lineup {
    /// Places in today's list.
    pub order: Vec<usize>,
    /// How many of them are behind him.
    pub passed: usize,
    /// Whether the one that he had reached is still there.
    pub has_current: bool,
}

impl Places {
    /// None if either list has no id at all.
    pub fn of(saved: &[Name], today: &[Name]) -> Option<Self> {
        let has_ids = |list: &[Name]| list.iter().any(|id| !id.is_empty());
        let saved = distinct(saved);
        let place_of = |(place, id): (usize, &Name)| {
            if !id.is_empty() {
                return today.iter().position(|other| other == id);
            }
            let there = today.get(place)?;
            (there.is_empty() || !saved.contains(there)).then_some(place)
        };
        let places = saved.iter().enumerate().map(place_of).collect();
        (has_ids(&saved) && has_ids(today)).then_some(Self {
            saved,
            places,
            count_today: today.len(),
        })
    }

    pub fn today(&self, saved_place: usize) -> Option<usize> {
        *self.places.get(saved_place)?
    }

    pub fn is_unchanged(&self) -> bool {
        self.places.iter().copied().eq((0..self.count_today).map(Some))
    }

    /// Values by their saved place, put at today's. `fresh` gives that of a new entry.
    pub fn rearrange<T: Clone>(&self, values: &[T], fresh: impl Fn(usize) -> T) -> Vec<T> {
        let kept = |place| values.get(self.saved_place(place)?).cloned();
        (0..self.count_today).map(|place| kept(place).unwrap_or_else(|| fresh(place))).collect()
    }

    /// A line such as `shell dart` for each that is gone.
    pub fn gone(&self, kind: &str) -> Vec<String> {
        let is_gone = |place: &usize| self.places[*place].is_none();
        let describe = |place: usize| match self.saved[place].as_str() {
            "" => format!("{kind} {}", place + 1),
            id => format!("{kind} {id}"),
        };
        (0..self.saved.len()).filter(is_gone).map(describe).collect()
    }

    /// He keeps the one that he had reached, and neither repeats nor misses any that he knew of. A new
    /// one is ahead of him only if it stands after that one.
    pub fn line_up(&self, passed: usize) -> Lineup {
        let current = self.today(passed);
        let next = (passed..self.places.len()).find_map(|place| self.today(place));
        let last_passed = self.places.iter().take(passed).flatten().max();
        let front = current.or(last_passed.map(|last| last + 1)).or(next).unwrap_or(0);
        let is_behind = |place: &usize| match self.saved_place(*place) {
            Some(saved) => saved < passed,
            None => passed > 0 && *place < front,
        };
        let others = (0..self.count_today).filter(|place| Some(*place) != current);
        let (behind, ahead): (Vec<_>, Vec<_>) = others.partition(is_behind);
        let passed = behind.len();
        let order = behind.into_iter().chain(current).chain(ahead).collect();
        Lineup { order, passed, has_current: current.is_some() }
    }

    pub fn saved_place(&self, today: usize) -> Option<usize> {
        self.places.iter().position(|place| *place == Some(today))
    }
}

/// The list in the order of a `Lineup`, or as it is if its length has changed since.
pub fn in_order<T: Clone>(list: Vec<T>, order: &[usize]) -> Vec<T> {
    if order.len() != list.len() {
        return list;
    }
    order.iter().map(|place| list[*place].clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Dice;

    fn ids(letters: &str) -> Vec<Name> {
        letters.chars().map(|letter| letter.to_string().replace('_', "").into()).collect()
    }

    /// What is behind the player, a bar, and what is ahead.
    fn lined_up(saved: &str, passed: usize, today: &str) -> String {
        let lineup = Places::of(&ids(saved), &ids(today)).unwrap().line_up(passed);
        let mut order = in_order(ids(today), &lineup.order).concat();
        order.insert(lineup.passed, '|');
        order
    }

    #[test]
    fn the_player_keeps_his_place() {
        assert_eq!(lined_up("abcd", 2, "xabycd"), "xaby|cd");
        assert_eq!(lined_up("abcd", 2, "bcxd"), "b|cxd");
        assert_eq!(lined_up("abcd", 2, "abxd"), "ab|xd");
        assert_eq!(lined_up("abcd", 2, "dcba"), "ba|cd");
        assert_eq!(lined_up("ab", 2, "xaby"), "xab|y");
        assert_eq!(lined_up("ab", 0, "xab"), "|axb");
    }

    #[test]
    fn one_with_no_id_goes_by_its_place() {
        let places = Places::of(&ids("a__"), &ids("bxa")).unwrap();
        assert_eq!(places.rearrange(&[1, 2, 3], |_| 0), [0, 2, 1]);
        assert_eq!(places.gone("shell"), ["shell 3"]);
        assert!(Places::of(&ids("__"), &ids("ab")).is_none());
    }

    #[test]
    fn no_edit_repeats_or_skips_one_that_he_knew() {
        let mut dice = Dice::new(1);
        for _ in 0..2000 {
            let mut today = Vec::from_iter("abcdefxyz".chars().filter(|_| dice.chance(0.8)));
            today.sort_by_cached_key(|_| dice.whole(0, 99));
            let today = String::from_iter(today);
            let passed = dice.whole(0, 6) as usize;
            let order = lined_up("abcdef", passed, &today);
            let (behind, ahead) = order.split_once('|').unwrap();
            assert_eq!(order.len(), today.len() + 1);
            for (place, id) in "abcdef".char_indices().filter(|(_, id)| today.contains(*id)) {
                assert!(if place < passed { behind } else { ahead }.contains(id), "{order}");
                assert!(place != passed || ahead.starts_with(id), "{order}");
            }
        }
    }
}
