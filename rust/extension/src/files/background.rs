//! Saves that are written on a thread, one after another.

use crate::kit::{self, lock};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread::JoinHandle;

/// A game that saves faster than its disk writes must wait, or its memory would fill.
const MAX_WAITING: usize = 4;

/// It waits for the one before it.
static LATEST: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);
static WAITING: AtomicUsize = AtomicUsize::new(0);

/// `work` must not use the engine. `then` gets its result in a later frame.
pub fn run<R: Send + 'static>(
    work: impl FnOnce() -> R + Send + 'static,
    then: impl FnOnce(R) + 'static,
) {
    if WAITING.load(Ordering::Relaxed) >= MAX_WAITING {
        finish();
    }
    let (sender, receiver) = mpsc::channel();
    let mut latest = lock(&LATEST);
    let before = latest.take();
    WAITING.fetch_add(1, Ordering::Relaxed);
    *latest = Some(std::thread::spawn(move || {
        before.into_iter().for_each(|before| _ = before.join());
        _ = sender.send(work());
        WAITING.fetch_sub(1, Ordering::Relaxed);
    }));
    let mut then = Some(then);
    kit::every_process_frame(move || match receiver.try_recv() {
        Ok(result) => {
            then.take().into_iter().zip([result]).for_each(|(then, result)| then(result));
            false
        }
        Err(cause) => cause == mpsc::TryRecvError::Empty,
    });
}

/// Waits until all are written.
pub fn finish() {
    let mut latest = lock(&LATEST);
    latest.take().into_iter().for_each(|thread| _ = thread.join());
}
