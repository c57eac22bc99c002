use crate::kit::{Argument, Carries, Optional, Sealed, prelude::*};
use arcade_rules::combat as rules;

/// Who dealt a hit.
#[derive(Clone, Default)]
pub enum Source {
    #[default]
    Nobody,
    /// Any other value that a script gave.
    Given(Sealed<Variant>),
    /// Or another object that is not reference counted.
    Node(InstanceId),
    /// From a saved state, by its path from the stats. The node may be spawned later.
    Path(String),
}

impl Source {
    /// The `source` argument of a method of `T`.
    pub fn argument<T: GodotClass>(given: Optional) -> Option<Self> {
        Self::named::<T>("source", given)
    }

    pub fn named<T: GodotClass>(name: &str, given: Optional) -> Option<Self> {
        let Some(value) = given.0 else { return Some(Self::Nobody) };
        let id = value.object_id_unchecked();
        if id.is_some_and(|id| !id.lookup_validity()) {
            kit::refuse::<T>(name, "must be a living object or null, not a freed object");
            return None;
        }
        // The id of a RefCounted is negative. Only that has to be kept alive.
        let node = id.filter(|id| id.to_i64() > 0);
        Some(node.map_or_else(|| Self::Given(Sealed::new(value)), Self::Node))
    }

    pub fn node(node: Option<Gd<Node>>) -> Self {
        node.map_or(Self::Nobody, |node| Self::Node(node.instance_id()))
    }

    pub fn object_id(&self) -> Option<InstanceId> {
        match self {
            Self::Given(value) => value.open().object_id_unchecked(),
            Self::Node(id) => Some(*id),
            Self::Nobody | Self::Path(_) => None,
        }
    }

    /// Null for one that has been freed.
    pub fn value(&self) -> Variant {
        match self {
            Self::Given(value) => value.open().clone(),
            _ => self.living::<Object>().to_variant(),
        }
    }

    /// Looks for one that is known only by its path.
    pub fn found_from(self, stats: InstanceId) -> Self {
        let Self::Path(path) = &self else { return self };
        kit::node_at(stats, &NodePath::from(path)).map_or(self, |node| Self::node(Some(node)))
    }

    /// Any other kind of value is not saved.
    pub fn stored(&self, stats: &Gd<Node>) -> Option<rules::Source> {
        match self {
            Self::Path(path) => Some(rules::Source::Node(path.clone())),
            Self::Given(value) if value.open().get_type() == VariantType::INT => {
                Some(rules::Source::Number(value.open().to()))
            }
            Self::Given(value) if is_text(value.open()) => {
                Some(rules::Source::Text(value.open().to_string()))
            }
            _ => kit::path_between(stats, &self.living()?).map(rules::Source::Node),
        }
    }

    pub fn restored(stored: Option<rules::Source>) -> Self {
        match stored {
            None => Self::Nobody,
            Some(rules::Source::Node(path)) => Self::Path(path),
            Some(rules::Source::Text(text)) => Self::Given(Sealed::new(text.to_variant())),
            Some(rules::Source::Number(number)) => Self::Given(Sealed::new(number.to_variant())),
        }
    }

    fn living<T: GodotClass>(&self) -> Option<Gd<T>> {
        Gd::try_from_instance_id(self.object_id()?).ok()
    }
}

fn is_text(value: &Variant) -> bool {
    [VariantType::STRING, VariantType::STRING_NAME].contains(&value.get_type())
}

impl Carries<Variant> for &Source {
    fn into_argument(self) -> Argument {
        match self {
            Source::Given(value) => value.into_argument(),
            Source::Node(id) => Argument::Node(*id),
            Source::Nobody | Source::Path(_) => Argument::Null,
        }
    }
}
