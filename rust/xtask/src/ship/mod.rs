//! Libraries for other platforms, exports and packages.

mod credits;
mod export;
mod library;
mod package;
mod platform;

pub use credits::write_credits;
pub use export::{export, export_preset};
pub use library::cross;
pub use package::{package, write_packages};
pub use platform::{Platform, host_library};
