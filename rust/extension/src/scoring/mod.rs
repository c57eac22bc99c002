mod combo_meter;
mod lives;
mod scoreboard;

pub use combo_meter::ComboMeter;
pub use lives::Lives;
pub use scoreboard::Scoreboard;
