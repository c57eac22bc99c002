use super::opponents::{self, Boxers};
use crate::boxing::{BoxerProfile, BoxingMatch};
use crate::files::StoredFile;
use crate::files::ids::{self, Content};
use crate::kit::prelude::*;
use arcade_rules::files::{LastSeenFiles, Merged};
use arcade_rules::games::career::Career as Stored;

/// The player's record and rank, and the file that keeps them.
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
    /// The name that players read.
    #[property(at = career.player_name, group = "Boxer")]
    player_name: String,
    /// Where he is from.
    #[property(at = career.location)]
    location: String,
    /// His age.
    #[property(at = career.age, max = MAX_AMOUNT, unit = "years")]
    age: i64,
    /// His weight.
    #[property(at = career.weight, max = MAX_AMOUNT, unit = "lb")]
    weight: i64,
    /// Matches won.
    #[property(at = career.wins, gauge, max = MAX_AMOUNT, unit = "matches", group = "Record")]
    wins: i64,
    /// Matches lost.
    #[property(at = career.losses, gauge, max = MAX_AMOUNT, unit = "matches")]
    losses: i64,
    /// Wins by KO or TKO.
    #[property(at = career.knockouts, gauge, max = MAX_AMOUNT, unit = "matches")]
    knockouts: i64,
    /// Wins in headgear.
    #[property(at = career.headgear_wins, gauge, max = MAX_AMOUNT, unit = "matches")]
    headgear_wins: i64,
    /// 0 is the champion.
    #[property(at = career.rank, gauge, max = MAX_AMOUNT, unit = "rank")]
    rank: i64,
    /// The next one to fight, from 0.
    #[property(at = career.opponent, gauge, max = MAX_AMOUNT, unit = "beaten")]
    opponent: i64,
    /// The sum over all matches won.
    #[property(at = career.points, gauge, max = MAX_AMOUNT, unit = "points")]
    points: i64,
    /// As the last match ended.
    #[property(at = career.hearts, gauge, max = MAX_AMOUNT, unit = "hearts", group = "Last match")]
    hearts: i64,
    /// As the last match ended.
    #[property(at = career.stars, gauge, max = MAX_AMOUNT, unit = "stars")]
    stars: i64,
    /// As the last match ended.
    #[property(at = career.stamina, gauge, max = MAX_AMOUNT, unit = "sp")]
    stamina: i64,
    /// The ids of the boxers, as `line_up` last gave them.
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
    /// Any of its values changed.
    #[signal]
    fn career_changed();

    /// Counts a `BoxingMatch` that has ended. A win takes the opponent's rank and moves on to the
    /// next one; a loss leaves both for the rematch. It also keeps what `record_exhibition` does.
    #[func(gd_self)]
    fn record_match(this: Gd<Self>, boxing_match: Variant) {
        let Some((played, verdict)) = BoxingMatch::ended::<Self>(&boxing_match) else { return };
        let rank = played.bind().profile.as_ref().map_or(MAX_AMOUNT, |profile| profile.bind().rank);
        change(this, |this, _| {
            this.career.record(verdict, &played.bind().bout, rank);
            this.record_fight(&played.bind());
        });
    }

    /// Keeps only the best time, the losses to that boxer and the attacks met from a `BoxingMatch` outside the career.
    #[func(gd_self)]
    fn record_exhibition(this: Gd<Self>, boxing_match: Variant) {
        if let Some(played) = kit::object::<Self, BoxingMatch>("boxing_match", &boxing_match) {
            change(this, |this, _| this.record_fight(&played.bind()));
        }
    }

    /// Takes your game's array of `BoxerProfile`, and returns it in the order in which this career meets them. Call it after
    /// loading. If you have added, removed or moved boxers since, it corrects `opponent`, so that no fight is repeated or missed.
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

    /// The clock's seconds, over all rounds, of the quickest win without headgear against the boxer with that id or name; or -1.
    #[func]
    fn get_best_seconds(&self, boxer_name: GString) -> i64 {
        let fight = self.career.fight(&boxer_name.to_string());
        fight.and_then(|fight| fight.best_seconds).unwrap_or(-1)
    }

    /// How many recorded matches were lost to him.
    #[func]
    fn get_losses_to(&self, boxer_name: GString) -> i64 {
        self.career.fight(&boxer_name.to_string()).map_or(0, |fight| fight.losses)
    }

    /// The names of the attacks that he has shown in recorded matches.
    #[func]
    fn get_attacks_met(&self, boxer_name: GString) -> PackedStringArray {
        let fight = self.career.fight(&boxer_name.to_string());
        fight.iter().flat_map(|fight| &fight.attacks_met).map(GString::from).collect()
    }

    /// Starts over with the default values.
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
