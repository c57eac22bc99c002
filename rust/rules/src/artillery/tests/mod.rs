mod controls;
mod duels;
mod grounds;
mod ladders;
mod rivals;
mod tricks;
