mod combo_meter;
mod lives;
mod scoreboard;

pub use combo_meter::ComboMeter;
pub use scoreboard::Scoreboard;
