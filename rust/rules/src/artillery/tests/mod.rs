mod controls;
pub mod duels;
mod grounds;
mod rivals;
mod tricks;
