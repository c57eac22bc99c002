//! A server's packets to one client, compressed as one stream. A fight repeats itself, so each packet mostly points at earlier ones.

use super::PROTOCOL;
use crate::kit::binary;
use miniz_oxide::deflate::core::CompressorOxide;
use miniz_oxide::inflate::stream::InflateState;
use miniz_oxide::{DataFormat, MZFlush, deflate, inflate};

/// The first byte of a packet. A welcome is the same in every version: this, and the protocol.
const WELCOME: u8 = 0;
const MESSAGES: u8 = 1;
/// Every flush ends so, and the receiver can add that himself.
const TAIL: [u8; 4] = [0, 0, 0xFF, 0xFF];
const MAX_BYTES: usize = 65_536;

pub struct Sender(Box<CompressorOxide>);

impl Sender {
    /// With the packet that begins its stream.
    pub fn open() -> (Self, Vec<u8>) {
        let mut compressor = Box::<CompressorOxide>::default();
        compressor.set_format_and_level(DataFormat::Raw, 6);
        (Self(compressor), binary::encode(&(WELCOME, PROTOCOL)))
    }

    pub fn pack(&mut self, messages: &[u8]) -> Vec<u8> {
        // More than any input can grow to.
        let mut packet = vec![MESSAGES; 2 * messages.len() + 128];
        let result =
            deflate::stream::deflate(&mut self.0, messages, &mut packet[1..], MZFlush::Sync);
        packet.truncate(1 + result.bytes_written - TAIL.len());
        packet
    }
}

/// It is closed before a welcome, and after a fault.
#[derive(Default)]
pub struct Receiver(Option<Box<InflateState>>);

#[derive(Debug, PartialEq)]
pub enum Received {
    /// The client starts afresh. The glossary and every part follow.
    Welcome,
    OtherVersion,
    Messages(Vec<u8>),
    /// The stream is lost, and the client must say hello again.
    Damaged,
}

impl Receiver {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn close(&mut self) {
        self.0 = None;
    }

    pub fn unpack(&mut self, packet: &[u8]) -> Received {
        if let [WELCOME, protocol @ ..] = packet {
            let is_known = binary::decode(protocol) == Ok(PROTOCOL);
            self.0 = is_known.then(|| InflateState::new_boxed(DataFormat::Raw));
            return if is_known { Received::Welcome } else { Received::OtherVersion };
        }
        let Some(state) = &mut self.0 else { return Received::Messages(Vec::new()) };
        let input = [packet.get(1..).unwrap_or_default(), &TAIL].concat();
        let mut messages = vec![0; MAX_BYTES];
        let result = inflate::stream::inflate(state, &input, &mut messages, MZFlush::Sync);
        if result.status.is_err() || result.bytes_written == MAX_BYTES {
            self.close();
            return Received::Damaged;
        }
        messages.truncate(result.bytes_written);
        Received::Messages(messages)
    }
}
