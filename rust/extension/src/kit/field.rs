use super::check::{named, optional_object};
use super::sealed::EngineValue;
use super::{Link, Sealed, Slots};
use arcade_rules::kit::{Name, Named};
use godot::builtin::{AnyArray, AnyDictionary};
use godot::meta::Element;
use godot::prelude::*;

/// A Rust type that a property can have.
pub trait Field<Kind = ()>: Sized {
    /// What scripts read.
    type Shown;
    /// What the setter takes.
    type Given;
    /// Whether it may have the last reference to an object.
    const HOLDS_OBJECTS: bool = false;

    fn show(&self) -> Self::Shown;
    fn accept(given: Self::Given) -> Result<Self, String>;
}

macro_rules! fields {
    ($($type:ty),+ as $godot:ty: $show:expr, $accept:expr) => {$(
        impl Field for $type {
            type Shown = $godot;
            type Given = $godot;

            fn show(&self) -> $godot {
                let show: fn(&Self) -> $godot = $show;
                show(self)
            }

            fn accept(given: $godot) -> Result<Self, String> {
                let accept: fn($godot) -> Result<Self, String> = $accept;
                accept(given)
            }
        }
    )+};
}

fields!(bool, i64, f64, GString, StringName, PackedStringArray, Variant as Self: Self::clone, Ok);
fields!(String as GString: |text| text.into(), |text| Ok(text.to_string()));
fields!(Name as StringName: |name| name.as_str().into(), |name| Ok(name.to_string().into()));
fields!(Vec<String> as PackedStringArray:
    |list| list.iter().map(GString::from).collect(),
    |list| Ok(list.as_slice().iter().map(GString::to_string).collect()));
// The inspector's new row is a 0, which a warning then points out.
fields!(Vec<i64> as PackedInt32Array:
    |list| list.iter().map(|number| *number as i32).collect(),
    |list| list.as_slice().iter().map(|number| super::Range(0, 9999).admit(i64::from(*number))).collect());

/// The kind of a field whose enum scripts spell as a string.
pub struct Choice;

impl<T: Named> Field<Choice> for T {
    type Shown = GString;
    type Given = GString;

    fn show(&self) -> GString {
        self.name().into()
    }

    fn accept(given: GString) -> Result<Self, String> {
        named(&given)
    }
}

impl<V: Field + EngineValue> Field for Sealed<V> {
    type Shown = V::Shown;
    type Given = V::Given;

    fn show(&self) -> V::Shown {
        self.open().show()
    }

    fn accept(given: V::Given) -> Result<Self, String> {
        V::accept(given).map(Self::new)
    }
}

impl<T: Inherits<Resource>> Field for Option<Sealed<Gd<T>>> {
    type Shown = Option<Gd<T>>;
    type Given = Variant;

    fn show(&self) -> Self::Shown {
        self.as_ref().map(|sealed| sealed.open().clone())
    }

    fn accept(given: Variant) -> Result<Self, String> {
        Ok(optional_object(&given)?.map(Sealed::new))
    }
}

impl Field for Option<Sealed<Callable>> {
    type Shown = Callable;
    type Given = Callable;

    fn show(&self) -> Callable {
        self.as_ref().map_or_else(Callable::invalid, |sealed| sealed.open().clone())
    }

    fn accept(given: Callable) -> Result<Self, String> {
        Ok((!given.is_null()).then(|| Sealed::new(given)))
    }
}

/// The Dictionary itself, or an untyped copy of a typed one.
pub fn untyped(dictionary: &AnyDictionary) -> VarDictionary {
    dictionary.to_variant().try_to().unwrap_or_else(|_| {
        let mut copy = VarDictionary::new();
        for (key, value) in dictionary.iter_shared() {
            copy.set(&key, &value);
        }
        copy
    })
}

/// Numbers by name. Like every Dictionary, it may be edited in place at any time.
pub type Table<Number> = Dictionary<StringName, Number>;

fn accept_table<Number>(given: &Variant, number: fn(f64) -> Number) -> Result<Table<Number>, String>
where
    Number: Element + ToGodot<Pass = godot::meta::conv::ByValue>,
{
    let wrong = || format!("must be a Dictionary of names and numbers, not {given}");
    let entries: AnyDictionary = given.try_to().map_err(|_| wrong())?;
    let mut table = Table::new();
    for (name, value) in entries.iter_shared() {
        let name = name.try_to_relaxed::<StringName>().map_err(|_| wrong())?;
        let value = value.try_to_relaxed::<f64>().ok().filter(|value| !value.is_nan());
        table.set(&name, number(value.ok_or_else(wrong)?));
    }
    Ok(table)
}

/// Tags, and the like.
pub type Names = Array<StringName>;

fn accept_names(given: Variant) -> Result<Names, String> {
    let wrong = |_| format!("must be an array of names, not {given}");
    let items: VarArray = given.try_to_relaxed().or_else(|_| {
        given.try_to::<AnyArray>().map(|items| items.iter_shared().collect()).map_err(wrong)
    })?;
    items.iter_shared().map(|item| item.try_to_relaxed::<StringName>().map_err(wrong)).collect()
}

pub type Scenes = Dictionary<StringName, Option<Gd<PackedScene>>>;

fn accept_scenes(given: Variant) -> Result<Scenes, String> {
    let wrong = |_| format!("must be a Dictionary of names and scenes, not {given}");
    let entries: AnyDictionary = given.try_to().map_err(wrong)?;
    let mut scenes = Scenes::new();
    for (name, scene) in entries.iter_shared() {
        let name = name.try_to_relaxed::<StringName>().map_err(wrong)?;
        scenes.set(&name, optional_object::<PackedScene>(&scene)?.as_ref());
    }
    Ok(scenes)
}

fn accept_slots<T: GodotClass>(given: Variant) -> Result<Slots<T>, String> {
    let wrong = |_| format!("must be an array of {}, not {given}", T::class_id());
    let items: AnyArray = given.try_to().map_err(wrong)?;
    items.iter_shared().map(|item| optional_object(&item)).collect()
}

/// For what scripts read as it is, and may assign in more forms, such as an untyped array.
macro_rules! references {
    ($(impl$(<$class:ident>)? for $type:ty, from $given:ty: $accept:expr;)+) => {$(
        impl$(<$class: GodotClass>)? Field for $type {
            type Shown = Self;
            type Given = $given;
            const HOLDS_OBJECTS: bool = true;

            fn show(&self) -> Self {
                self.clone()
            }

            fn accept(given: $given) -> Result<Self, String> {
                $accept(given)
            }
        }
    )+};
}

references! {
    impl for VarDictionary, from AnyDictionary: |given| Ok(untyped(&given));
    impl for Table<f64>, from Variant: |given| accept_table(&given, |value| value);
    impl for Table<i64>, from Variant: |given| accept_table(&given, |value| value as i64);
    impl for Names, from Variant: accept_names;
    impl for Scenes, from Variant: accept_scenes;
    impl<T> for Option<Gd<T>>, from Variant: |given| optional_object(&given);
    impl<T> for Slots<T>, from Variant: accept_slots;
}

impl<T: GodotClass> Field for Link<T> {
    type Shown = Option<Gd<T>>;
    type Given = Variant;

    fn show(&self) -> Self::Shown {
        self.assigned()
    }

    fn accept(given: Variant) -> Result<Self, String> {
        optional_object(&given).map(|node| Self::to(node.as_ref()))
    }
}
