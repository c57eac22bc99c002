use super::Message;
use crate::kit::binary;

/// WebSocket and WebRTC peers refuse packets a few times this size.
const MAX_BYTES: usize = 8192;

/// Messages on their way out.
#[derive(Default)]
pub struct Packets(Vec<Vec<u8>>);

impl Packets {
    pub fn push(&mut self, message: &Message) {
        let bytes = binary::encode(message);
        match self.0.last_mut().filter(|last| last.len() + bytes.len() <= MAX_BYTES) {
            Some(last) => last.extend(bytes),
            None => self.0.push(bytes),
        }
    }

    pub fn take(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.0)
    }
}

/// It ends after the first that cannot be read.
pub fn read_packet(mut bytes: &[u8]) -> impl Iterator<Item = Result<Message, String>> {
    std::iter::from_fn(move || {
        let next = binary::decode_first(Some(bytes).filter(|bytes| !bytes.is_empty())?);
        bytes = next.as_ref().map_or(&[], |(_, rest)| rest);
        Some(next.map(|(message, _)| message))
    })
}
