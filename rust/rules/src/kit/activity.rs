/// Whether a node is part of the game at the moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Activity {
    /// Not in the tree.
    #[default]
    Outside,
    /// In a scene that is open in the editor.
    Edited,
    Running,
    Paused,
    Disabled,
}

impl Activity {
    /// Whether it takes part in a clock's minute. A clock turned by hand during a pause still
    /// works what is paused with it.
    pub fn keeps_time_with(self, clock: Self) -> bool {
        match self {
            Self::Running | Self::Edited => true,
            Self::Paused => clock != Self::Running,
            Self::Outside | Self::Disabled => false,
        }
    }
}
