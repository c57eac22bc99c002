//! Servers and their clients, each in a process of its own, all on loopback.
//! They use the editor binary, since Debian's release template logs errors as any peer closes.

use super::log::{check_log, clean_run};
use super::plan::{JobId, Plan};
use super::relay::Relay;
use super::stage::Stage;
use anyhow::{Result, bail, ensure};
use std::io::{BufRead, BufReader};
use std::sync::atomic::{AtomicBool, Ordering};

/// Each has its title, its program, the server's role, and how many clients must come.
const GAMES: [(&str, &str, &str, usize); 4] = [
    ("a replica by hand over ENet", "online", "server", 2),
    ("a fight over ENet, also through the relay", "fight_online", "server", 6),
    ("a fight over WebSocket", "fight_online", "server websocket", 6),
    ("four bots in the arena, through the relay", "arena_online", "server", 3),
];

pub fn add<'a>(plan: &mut Plan<'a>, stage: &'a Stage, after: &[JobId]) {
    for (index, (title, program, role, clients)) in GAMES.into_iter().enumerate() {
        plan.check(title, after, move || {
            let joined = run(&stage.for_user(&format!("online{index}")), program, role)?;
            ensure!(joined == clients, "{joined} clients came, and not {clients}");
            Ok(())
        });
    }
}

/// The server prints an invitation when it is time for a client to join. Returns how many did.
fn run(stage: &Stage, program: &str, role: &str) -> Result<usize> {
    let (output, input) = std::io::pipe()?;
    let mut server = stage
        .on_editor_binary(&[program, role])
        .stdout(input.try_clone()?)
        .stderr(input)
        .spawn()?;
    std::thread::scope(|scope| {
        let mut clients = Vec::new();
        let mut log = Vec::new();
        for line in BufReader::new(output).lines().map_while(Result::ok) {
            if let Some(invitation) = line.strip_prefix("join ").map(str::to_owned) {
                let stage = stage.for_user(&format!("{program}_client{}", clients.len()));
                clients.push(scope.spawn(move || join(&stage, program, &invitation)));
            }
            log.push(line);
        }
        let status = server.wait()?;
        let joined = clients.len();
        let of_clients = clients.into_iter().map(|client| client.join().expect("no panic"));
        let faults = of_clients.chain([check_log(&log)]).filter_map(Result::err);
        let faults = String::from_iter(faults.map(|fault| format!("{fault:#}\n")));
        ensure!(
            status.success() && faults.is_empty(),
            "{faults}The server ended with {status}:\n{}",
            log.join("\n")
        );
        Ok(joined)
    })
}

/// An invitation is a role, `direct` or `lossy`, the port, and any more words for the client.
fn join(stage: &Stage, program: &str, invitation: &str) -> Result<()> {
    let words = Vec::from_iter(invitation.split(' '));
    let [role, way, port, ref more @ ..] = words[..] else {
        bail!("not an invitation: {invitation}");
    };
    let more = more.join(" ");
    let play = |port: u16| {
        let role = format!("{role} {port} {more}");
        clean_run(&mut stage.on_editor_binary(&[program, role.trim_end()])).map(drop)
    };
    if way == "direct" {
        return play(port.parse()?);
    }
    let (relay, is_over) = (Relay::to(port.parse()?)?, AtomicBool::new(false));
    let port = relay.port()?;
    std::thread::scope(|scope| {
        scope.spawn(|| relay.run_until(&is_over));
        let outcome = play(port);
        is_over.store(true, Ordering::Relaxed);
        outcome
    })
}
