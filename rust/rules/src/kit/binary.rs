//! Small binary values, for snapshots and the network. They are never stored, so they have no migrations.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Designs nest, and this keeps their depth within the stack.
const MAX_BYTES: usize = 32_768;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::with_capacity(128)).expect("a Vec takes any value")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("it is longer than {MAX_BYTES} bytes"));
    }
    match decode_first(bytes)? {
        (value, []) => Ok(value),
        _ => Err("it goes on after its end".into()),
    }
}

/// With the bytes that follow it.
pub fn decode_first<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), String> {
    postcard::take_from_bytes(bytes).map_err(|_| "it is damaged or cut off".into())
}

/// An exact number that takes fewer bytes the rounder it is: one for 0, and three for 100. JSON shows it as any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Short(#[serde(with = "short")] pub f64);

/// For `#[serde(with)]`, where a field cannot be a [`Short`].
pub mod short {
    use super::*;

    pub fn serialize<S: Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() {
            return out.serialize_f64(*number);
        }
        out.serialize_u64(number.to_bits().reverse_bits())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
        if from.is_human_readable() {
            return f64::deserialize(from);
        }
        Ok(f64::from_bits(u64::deserialize(from)?.reverse_bits()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_number_is_exact_and_small_when_round() {
        for number in [0.1, -3.75, 1e300, f64::MIN_POSITIVE] {
            assert_eq!(decode(&encode(&Short(number))), Ok(Short(number)));
        }
        assert_eq!([0.0, 1.0, 100.0].map(|number| encode(&Short(number)).len()), [1, 2, 3]);
        assert_eq!(serde_json::to_string(&Short(0.25)).unwrap(), "0.25");
    }

    #[test]
    fn too_few_and_too_many_bytes_are_refused() {
        assert!(decode::<(u8, u8)>(&[1]).is_err());
        assert!(decode::<u8>(&[1, 2]).is_err());
        assert!(decode::<Vec<u8>>(&encode(&vec![0u8; MAX_BYTES])).is_err());
    }
}
