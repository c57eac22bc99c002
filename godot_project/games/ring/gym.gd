extends Control
## One boxer: the best time against him, a fight, and practice against the attacks met so far,
## or all of them once he is beaten.

signal fight_chosen
signal practice_chosen(attack_name: String)
signal left

const BoxerCard := preload("boxer_card.gd")
const Medals := preload("medals.gd")
const SlowedTimes := preload("slowed_times.gd")


func present(career: BoxingCareer, boxer: BoxerProfile, is_beaten: bool) -> void:
	(%Opponent as BoxerCard).show_opponent(boxer)
	var best := career.get_best_seconds(boxer.boxer_name)
	(%Best as Label).text = tr("Best: %s") % Medals.clock(best) if best >= 0 else tr("No time yet")
	if SlowedTimes.is_marked(career, boxer):
		(%Best as Label).text = tr("Best: %s, slowed") % Medals.clock(best)
	(%Medal as Label).text = Medals.describe(boxer, best)
	(%Secret as Label).text = tr("They say: %s") % tr(boxer.secret_hint)
	(%Secret as Control).visible = is_beaten and not boxer.secret_hint.is_empty()
	for old: Node in %Attacks.get_children():
		%Attacks.remove_child(old)
		old.queue_free()
	var met := career.get_attacks_met(boxer.boxer_name)
	for attack: BoxerAttack in boxer.attacks:
		if attack and (is_beaten or attack.attack_name in met):
			_add_button(attack.attack_name)
	var has_attacks := %Attacks.get_child_count() > 0
	var heading := tr("Practise against:") if has_attacks else tr("Meet an attack to practise it.")
	(%Heading as Label).text = heading


func report(clean: int, tries: int) -> void:
	var words := tr_n(
		"Clean in %d of %d try. Practise against:",
		"Clean in %d of %d tries. Practise against:",
		tries
	)
	(%Heading as Label).text = words % [clean, tries]


func _add_button(attack_name: String) -> void:
	var button: Button = %Pattern.duplicate()
	%Attacks.add_child(button, true)
	button.show()
	button.text = attack_name
	button.pressed.connect(practice_chosen.emit.bind(attack_name))
