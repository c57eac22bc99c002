use super::SceneState;
use crate::files::{Fault, MAX_SAVE_BYTES};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Higher levels take several times as long.
const FASTEST: u8 = 1;

/// A `SceneState` as JSON, compressed by zlib, in Base64. The checksum of zlib shows any damage.
#[derive(Clone, Debug, Hash, PartialEq, Serialize, Deserialize)]
pub struct Archive(Arc<str>);

impl Archive {
    pub fn pack(state: &SceneState) -> Result<Self, Fault> {
        let json = serde_json::to_vec(state).map_err(Fault::new)?;
        if json.len() > MAX_SAVE_BYTES {
            return Err(too_large());
        }
        Ok(Self(BASE64_STANDARD.encode(compress_to_vec_zlib(&json, FASTEST)).into()))
    }

    pub fn unpack(&self) -> Result<SceneState, Fault> {
        let state: SceneState =
            serde_json::from_slice(&self.json()?).map_err(|cause| Fault::at("scene", cause))?;
        state.check()?;
        Ok(state)
    }

    pub fn check(&self) -> Result<(), Fault> {
        self.json().map(drop)
    }

    fn json(&self) -> Result<Vec<u8>, Fault> {
        let damaged = || Fault::at("scene", "is damaged");
        let bytes = BASE64_STANDARD.decode(&*self.0).map_err(|_| damaged())?;
        decompress_to_vec_zlib_with_limit(&bytes, MAX_SAVE_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
        })
    }
}

fn too_large() -> Fault {
    Fault::at("scene", "is larger than the limit of 64 MiB")
}
