use crate::kit::{Named, named_enum};

named_enum! {
    RoomKind {
        Entrance = "entrance", Fight = "fight", Elite = "elite", Trial = "trial", Rest = "rest",
        Boss = "boss",
    }
}

impl RoomKind {
    /// The upgrades that winning its fight earns.
    pub fn picks(self) -> i64 {
        match self {
            Self::Fight | Self::Boss => 1,
            Self::Elite => 2,
            Self::Entrance | Self::Trial | Self::Rest => 0,
        }
    }
}

/// Rooms are known by name alone.
#[derive(Clone, Debug)]
pub struct Region {
    /// A line for each room on the way, such as `fight or elite`: a door for each kind.
    pub plan: Vec<String>,
    pub entrances: Vec<String>,
    /// Elite fights take place in these too.
    pub fights: Vec<String>,
    pub trials: Vec<String>,
    pub rests: Vec<String>,
    pub bosses: Vec<String>,
    pub monster_health: f64,
    pub monster_damage: f64,
}

impl Default for Region {
    fn default() -> Self {
        let plan = [
            "entrance",
            "fight",
            "trial or fight",
            "fight or elite",
            "trial or fight",
            "fight or elite",
            "trial or rest",
            "boss",
        ];
        Self {
            plan: plan.map(String::from).into(),
            entrances: Vec::new(),
            fights: Vec::new(),
            trials: Vec::new(),
            rests: Vec::new(),
            bosses: Vec::new(),
            monster_health: 1.0,
            monster_damage: 1.0,
        }
    }
}

impl Region {
    const MAX_DOORS: usize = 2;

    /// Empty slots are skipped.
    pub fn rooms(&self, kind: RoomKind) -> Vec<&String> {
        let listed = match kind {
            RoomKind::Entrance => &self.entrances,
            RoomKind::Fight | RoomKind::Elite => &self.fights,
            RoomKind::Trial => &self.trials,
            RoomKind::Rest => &self.rests,
            RoomKind::Boss => &self.bosses,
        };
        listed.iter().filter(|room| !room.is_empty()).collect()
    }

    pub fn all_rooms_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self { entrances, fights, trials, rests, bosses, .. } = self;
        [entrances, fights, trials, rests, bosses].into_iter().flatten()
    }

    /// The doors into each room on the way, or what is wrong with the plan. Blank lines are skipped.
    pub fn steps(&self) -> Result<Vec<Vec<RoomKind>>, String> {
        let lines = self.plan.iter().filter(|line| !line.trim().is_empty());
        let read = |line: &String| {
            self.doors(line).map_err(|cause| format!("the plan's line \"{line}\" {cause}"))
        };
        let steps = lines.map(read).collect::<Result<Vec<_>, _>>()?;
        if steps.is_empty() { Err("the plan is empty".into()) } else { Ok(steps) }
    }

    fn doors(&self, line: &str) -> Result<Vec<RoomKind>, String> {
        let line = line.to_lowercase();
        let words = Vec::from_iter(line.split_whitespace().filter(|word| *word != "or"));
        if !(1..=Self::MAX_DOORS).contains(&words.len()) {
            return Err("must name one kind of room, or two".into());
        }
        words.into_iter().map(|word| self.kind(word)).collect()
    }

    fn kind(&self, word: &str) -> Result<RoomKind, String> {
        let unknown =
            || format!("has \"{word}\", which is none of {}", RoomKind::names().join(", "));
        let kind = RoomKind::from_name(word).ok_or_else(unknown)?;
        if self.rooms(kind).is_empty() {
            return Err(format!("needs a room for \"{word}\", and none is listed"));
        }
        Ok(kind)
    }
}
