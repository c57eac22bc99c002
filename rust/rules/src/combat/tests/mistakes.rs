use super::*;
use crate::combat::mistakes::*;

const SCENE: &str = r#"[sub_resource type="CombatDefence" id="s0"]
resistances = Dictionary[StringName, float]({
&"holy": 0.5
})
immune_tags = Array[StringName]([&"stun"])

[sub_resource type="CombatHit" id="s1"]
type = &"slash"
scaling = Dictionary[StringName, float]({
&"atack": 1.0
})

[node name="Stats" type="CombatStats" parent="."]
attributes = Dictionary[StringName, float]({
&"attack": 10.0,
&"luck": 2.0
})
text = "fame"
"#;

fn known() -> Vocabulary {
    let mut known = Vocabulary::found_in(&SCENE.replace('\n', "\r\n"));
    known.add(&Vocabulary::found_in("\tstats.set_base(&\"wit\", 3.0)"));
    known
}

#[test]
fn names_are_found_where_they_are_declared_and_not_where_they_are_used() {
    let known = known();
    assert_eq!(known.attribute_names()[..4], ["attack", "luck", "wit", "max_health"]);
    assert_eq!(known.type_names()[..3], ["holy", "slash", "physical"]);
    assert_eq!(known.tag_names(), ["stun"]);
}

#[test]
fn a_misspelt_attribute_is_named_with_the_nearest_known() {
    let advice = |name| of_modifier(&adding(name, 1.0), &known());
    assert!(advice("atack").unwrap().contains("Write \"attack\""));
    assert!(advice("Max_Health").unwrap().contains("Write \"max_health\""));
    assert!(advice("armor").unwrap().contains("Write \"armour\""));
    assert!(!advice("wisdom").unwrap().contains("Write"));
    assert_eq!([advice("luck"), advice("resistance.acid")], [None, None]);
    assert!(of_modifier(&per("luck", 1.0, "lcuk"), &known()).is_some());
}

#[test]
fn a_share_that_was_meant_as_a_percentage_is_found() {
    let of_resistance = |share| of_resistances(&[("fire".into(), share)]);
    assert!(of_resistance(50.0).unwrap().ends_with("For 50%, write 0.5."));
    assert!(
        of_resistance(-50.0).is_some() && of_base(&Attribute::named("dodge_chance"), 5.0).is_some()
    );
    assert_eq!([of_resistance(1.0), of_resistance(-2.0)], [None, None]);
}

#[test]
fn a_percent_of_nothing_is_found_unless_something_adds() {
    let more = modifier("thorns", 0.0, 20.0, 1.0);
    assert!(percent_of_nothing(std::slice::from_ref(&more), |_| 0.0).is_some());
    assert_eq!(percent_of_nothing(std::slice::from_ref(&more), |_| 0.1), None);
    assert_eq!(percent_of_nothing(&[more, adding("thorns", 0.1)], |_| 0.0), None);
}
