//! The type of a `snapshot` property.

use crate::kit::{Field, prelude::*};
use arcade_rules::combat as rules;

pub struct Snapshot<T>(pub T);

impl<T: rules::Snapshot> Field for Snapshot<T> {
    type Shown = PackedByteArray;
    type Given = PackedByteArray;

    fn show(&self) -> PackedByteArray {
        self.0.to_bytes().as_slice().into()
    }

    fn accept(given: PackedByteArray) -> Result<Self, String> {
        let wrong =
            |cause| format!("must be a value that was read from this property, but {cause}");
        T::from_bytes(given.as_slice()).map(Self).map_err(wrong)
    }
}
