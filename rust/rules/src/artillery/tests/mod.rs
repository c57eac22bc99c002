mod controls;
mod duels;
