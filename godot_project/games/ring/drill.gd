extends Label
## Counts the tries of a practice.

signal finished

const TRIES := 8

@export var boxing: BoxingMatch

## Tries in which the player was not hit, and punished a taunt that was open to it.
var clean := 0

var _attack_name := ""
var _tries := 0
var _is_hit := false
var _owes_punch := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _attack_name:
		_show_tries()


func begin(attack_name: String) -> void:
	boxing.attack_started.connect(_on_attack_started)
	boxing.punch_landed.connect(_on_punch_landed)
	boxing.attack_landed.connect(_on_attack_landed.unbind(2))
	boxing.start_practice(attack_name)
	_attack_name = attack_name
	_show_tries()
	show()


func _show_tries() -> void:
	if _tries == 0:
		text = tr("Practice: %s") % tr(_attack_name)
	else:
		text = tr("Try %d of %d. Clean so far: %d") % [_tries, TRIES, clean]


func _on_attack_started(attack: BoxerAttack) -> void:
	if _tries > 0 and not _is_hit and not _owes_punch:
		clean += 1
	_is_hit = false
	_owes_punch = attack.kind == "taunt" and attack.interrupt != "never"
	_tries += 1
	if _tries > TRIES:
		boxing.auto_advance = false
		finished.emit()
	else:
		_show_tries()


func _on_attack_landed() -> void:
	_is_hit = true


func _on_punch_landed(_punch: String, _damage: int, effective: bool) -> void:
	if effective:
		_owes_punch = false
