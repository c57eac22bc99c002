use super::Message;
use crate::kit::binary::{self, Short};
use smart_default::SmartDefault;

/// WebSocket and WebRTC peers refuse packets a few times this size.
const MAX_BYTES: usize = 8192;

/// Messages on their way out, each after the time that has passed before it.
#[derive(SmartDefault)]
pub struct Packets {
    filled: Vec<Vec<u8>>,
    untold_ticks: u32,
    #[default(1.0)]
    speed: f64,
}

impl Packets {
    pub fn push(&mut self, message: &Message) {
        if self.untold_ticks > 0 {
            self.tell_time();
        }
        self.append(message);
    }

    pub fn advance(&mut self, ticks: u32) {
        self.untold_ticks = self.untold_ticks.saturating_add(ticks);
    }

    /// Clients hear of a change at once.
    pub fn set_speed(&mut self, speed: f64) {
        if std::mem::replace(&mut self.speed, speed) != speed {
            self.tell_time();
        }
    }

    pub fn tell_time(&mut self) {
        let ticks = std::mem::take(&mut self.untold_ticks);
        self.append(&Message::Clock { ticks, speed: Short(self.speed) });
    }

    pub fn take(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.filled)
    }

    fn append(&mut self, message: &Message) {
        let bytes = binary::encode(message);
        match self.filled.last_mut().filter(|last| last.len() + bytes.len() <= MAX_BYTES) {
            Some(last) => last.extend(bytes),
            None => self.filled.push(bytes),
        }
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
