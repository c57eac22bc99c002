crate::kit::named_enum! {
    /// What lives, life steal and the computer's gunner each have a setting for.
    Difficulty { Easy = "easy", Normal = "normal", Hard = "hard" }
}
