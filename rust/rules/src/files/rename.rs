//! On Windows, a virus scanner or an indexer that is reading a file blocks renaming it for a moment.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

const RETRIES: u32 = 100;
const PAUSE: Duration = Duration::from_millis(10);

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Windows answers a folder in the way as it does a held file.
    let is_held = |error: &io::Error| cfg!(windows) && means_held(error) && !to.is_dir();
    retry(|| fs::rename(from, to), is_held)
}

fn means_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    is_held: impl Fn(&io::Error) -> bool,
) -> io::Result<()> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a rename that fails so often with this code succeeds, and after how many attempts.
    fn outcome(code: i32, failures: u32) -> (bool, u32) {
        let mut attempts = 0;
        let attempt = || {
            attempts += 1;
            if attempts <= failures { Err(io::Error::from_raw_os_error(code)) } else { Ok(()) }
        };
        (retry(attempt, means_held).is_ok(), attempts)
    }

    #[test]
    fn a_held_file_is_tried_again_for_a_while_and_other_faults_are_not() {
        assert_eq!(outcome(32, 3), (true, 4));
        assert_eq!(outcome(5, u32::MAX), (false, 101));
        assert_eq!(outcome(2, 3), (false, 1));
    }
}
