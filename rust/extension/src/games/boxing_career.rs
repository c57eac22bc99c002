use super::opponents::{self, Boxers};
use crate::boxing::{BoxerProfile, BoxingMatch};
use crate::files::StoredFile;
use crate::files::ids::{self, Content};
use crate::kit::prelude::*;
use arcade_rules::files::{LastSeenFiles, Merged};
use arcade_rules::games::career::Career as Stored;

/// The player's boxing record and rank, which can be saved to a file.
///
/// Call `record_match` after each `BoxingMatch`. Use `save_to` and `load_from` for the file.
///
/// ```gdscript
/// var career := BoxingCareer.new()
/// var boxing := BoxingMatch.new()
/// add_child(career)
/// add_child(boxing)
/// boxing.start()
/// boxing.advance(600.0)
/// career.record_match(boxing)
/// print(career.losses)  # 1
/// print(career.save_to("user://example_career.json"))  # true
/// ```
#[kit_class(Node, saved(career: Stored))]
pub struct BoxingCareer {
    /// The name of the player's boxer.
    #[property(at = career.player_name, group = "Boxer")]
    player_name: String,
    /// The place that the player's boxer comes from.
    #[property(at = career.location)]
    location: String,
    /// The age of the player's boxer.
    #[property(at = career.age, max = MAX_AMOUNT, unit = "years")]
    age: i64,
    /// The weight of the player's boxer.
    #[property(at = career.weight, max = MAX_AMOUNT, unit = "lb")]
    weight: i64,
    /// The number of matches won.
    #[property(at = career.wins, gauge, max = MAX_AMOUNT, unit = "matches", group = "Record")]
    wins: i64,
    /// The number of matches lost.
    #[property(at = career.losses, gauge, max = MAX_AMOUNT, unit = "matches")]
    losses: i64,
    /// The number of wins by knockout or technical knockout.
    #[property(at = career.knockouts, gauge, max = MAX_AMOUNT, unit = "matches")]
    knockouts: i64,
    /// The number of wins with `BoxingRules.headgear`.
    #[property(at = career.headgear_wins, gauge, max = MAX_AMOUNT, unit = "matches")]
    headgear_wins: i64,
    /// The player's rank. A lower number is better, and 0 is the champion.
    #[property(at = career.rank, gauge, max = MAX_AMOUNT, unit = "rank")]
    rank: i64,
    /// The index of the next opponent in the Array from `line_up`, starting at 0.
    #[property(at = career.opponent, gauge, max = MAX_AMOUNT, unit = "beaten")]
    opponent: i64,
    /// The total points of all matches won.
    #[property(at = career.points, gauge, max = MAX_AMOUNT, unit = "points")]
    points: i64,
    /// The player's hearts at the end of the last match.
    #[property(at = career.hearts, gauge, max = MAX_AMOUNT, unit = "hearts", group = "Last match")]
    hearts: i64,
    /// The player's stars at the end of the last match.
    #[property(at = career.stars, gauge, max = MAX_AMOUNT, unit = "stars")]
    stars: i64,
    /// The player's stamina at the end of the last match.
    #[property(at = career.stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// The ids of the opponents, in the order that `line_up` last returned them.
    #[property(at = career.opponent_ids, runtime)]
    opponent_ids: Vec<String>,
    last_seen: LastSeenFiles<Stored>,
    career: Stored,
    told: Watch<Stored>,
}

impl Kit for BoxingCareer {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.career.clone()) {
            out.career_changed();
        }
    }

    fn warnings(&self) -> PackedStringArray {
        ids::warnings_in_project::<BoxerProfile>(&Slots::new()).into_iter().collect()
    }
}

crate::files::stored_file!(BoxingCareer, career);

#[kit_api]
impl BoxingCareer {
    /// Emitted when any value of the career changes.
    #[signal]
    fn career_changed();

    /// Records the result of a `BoxingMatch` that has ended. After a win, the player gets the
    /// opponent's rank if it is better, and `opponent` goes up by 1. After a loss, both stay the
    /// same for a rematch. It also records everything that `record_exhibition` does.
    #[func(gd_self)]
    fn record_match(this: Gd<Self>, boxing_match: Variant) {
        let Some((played, verdict)) = BoxingMatch::ended::<Self>(&boxing_match) else { return };
        let rank = played.bind().profile.as_ref().map_or(MAX_AMOUNT, |profile| profile.bind().rank);
        change(this, |this, _| {
            this.career.record(verdict, &played.bind().bout, rank);
            this.record_fight(&played.bind());
        });
    }

    /// Records a `BoxingMatch` that is not part of the career. It updates only the best time, the
    /// losses and the attacks seen for that opponent.
    #[func(gd_self)]
    fn record_exhibition(this: Gd<Self>, boxing_match: Variant) {
        if let Some(played) = kit::object::<Self, BoxingMatch>("boxing_match", &boxing_match) {
            change(this, |this, _| this.record_fight(&played.bind()));
        }
    }

    /// Takes your game's Array of `BoxerProfile`, and returns it in the order in which this career
    /// meets them. Call it after loading. If you have added, removed or reordered boxers since the
    /// save, it corrects `opponent`, so that no match is repeated or skipped.
    #[func(gd_self)]
    fn line_up(this: Gd<Self>, opponents: Variant) -> Boxers {
        let Some(boxers) = opponents::argument::<Self>(opponents) else { return Boxers::new() };
        change(this, |this, _| {
            let career = &mut this.career;
            for boxer in boxers.iter().map(Gd::bind) {
                career.recognise(&boxer.id(), &boxer.title());
            }
            opponents::line_up(boxers, &mut career.opponent_ids, &mut career.opponent)
        })
    }

    /// Returns the `BoxingMatch.seconds_fought` of the fastest win without headgear against the
    /// boxer with this id or name. Returns -1 if there is no such win.
    #[func]
    fn get_best_seconds(&self, boxer_name: GString) -> i64 {
        let fight = self.career.fight(&boxer_name.to_string());
        fight.and_then(|fight| fight.best_seconds).unwrap_or(-1)
    }

    /// Returns the number of recorded losses to the boxer with this id or name.
    #[func]
    fn get_losses_to(&self, boxer_name: GString) -> i64 {
        self.career.fight(&boxer_name.to_string()).map_or(0, |fight| fight.losses)
    }

    /// Returns the names of the attacks that the boxer with this id or name has used in recorded
    /// matches.
    #[func]
    fn get_attacks_met(&self, boxer_name: GString) -> PackedStringArray {
        let fight = self.career.fight(&boxer_name.to_string());
        fight.iter().flat_map(|fight| &fight.attacks_met).map(GString::from).collect()
    }

    /// Resets the whole career to its default values.
    #[func(gd_self)]
    fn reset(this: Gd<Self>) {
        change(this, |this, _| this.career = Stored::default());
    }
}

impl BoxingCareer {
    /// The built-in sparring partner has no name, and so no record.
    fn record_fight(&mut self, played: &BoxingMatch) {
        if let Some(profile) = &played.profile {
            self.career.record_fight(&profile.bind().id(), &profile.bind().title(), &played.bout);
        }
    }

    fn merged(&self, seen: &Stored, theirs: &Stored) -> Merged<Stored> {
        self.career.merge(seen, theirs)
    }
}
