//! A bad network between one client and a server, both on loopback.

use anyhow::Result;
use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Each way.
const DELAY: Duration = Duration::from_millis(150);
const LOST_OF_100: u64 = 5;

pub struct Relay {
    socket: UdpSocket,
    server: SocketAddr,
}

impl Relay {
    pub fn to(server_port: u16) -> Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, server: (Ipv4Addr::LOCALHOST, server_port).into() })
    }

    /// For the client.
    pub fn port(&self) -> Result<u16> {
        Ok(self.socket.local_addr()?.port())
    }

    /// It delivers what is on its way before it returns.
    pub fn run_until(&self, is_over: &AtomicBool) {
        let (mut client, mut count) = (None, 0_u64);
        let mut on_the_way = VecDeque::new();
        let mut buffer = [0; 65_536];
        loop {
            let is_last = is_over.load(Ordering::Relaxed);
            while let Ok((length, sender)) = self.socket.recv_from(&mut buffer) {
                let receiver = if sender == self.server { client } else { Some(self.server) };
                client = client.or(Some(sender));
                count += 1;
                if let Some(receiver) = receiver.filter(|_| !is_lost(count)) {
                    on_the_way.push_back((
                        Instant::now() + DELAY,
                        receiver,
                        buffer[..length].to_vec(),
                    ));
                }
            }
            while let Some((_, receiver, bytes)) =
                on_the_way.pop_front_if(|(due, ..)| is_last || *due <= Instant::now())
            {
                // A receiver that has gone is one more loss.
                _ = self.socket.send_to(&bytes, receiver);
            }
            if is_last {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The same packets in every run.
fn is_lost(count: u64) -> bool {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(count) % 100 < LOST_OF_100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_loses_one_in_twenty() {
        let lost = (0..10_000).filter(|count| is_lost(*count)).count();
        assert!((430..570).contains(&lost), "{lost}");
    }

    /// The end of another test's process interrupts a wait.
    fn receive(socket: &UdpSocket) -> Result<(Vec<u8>, SocketAddr)> {
        let mut buffer = [0; 8];
        socket.set_read_timeout(Some(DELAY * 100))?;
        loop {
            match socket.recv_from(&mut buffer) {
                Ok((length, sender)) => return Ok((buffer[..length].to_vec(), sender)),
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    #[test]
    fn a_packet_and_its_answer_are_each_held_up() -> Result<()> {
        let [server, client] = [(); 2].map(|()| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        let (relay, is_over) = (Relay::to(server.local_addr()?.port())?, AtomicBool::new(false));
        let round_trip = || -> Result<_> {
            let began = Instant::now();
            client.send_to(b"ping", (Ipv4Addr::LOCALHOST, relay.port()?))?;
            server.send_to(b"pong", receive(&server)?.1)?;
            Ok((receive(&client)?.0, began.elapsed() >= 2 * DELAY))
        };
        let outcome = std::thread::scope(|scope| {
            scope.spawn(|| relay.run_until(&is_over));
            let outcome = round_trip();
            is_over.store(true, Ordering::Relaxed);
            outcome
        });
        assert_eq!(outcome?, (b"pong".to_vec(), true));
        Ok(())
    }
}
