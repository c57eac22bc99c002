extends Label
## Counts the tries of a practice.

signal finished

const TRIES := 8

@export var boxing: BoxingMatch

## Tries in which the player was not hit.
var clean := 0

var _tries := 0
var _is_hit := false


func begin(attack_name: String) -> void:
	boxing.attack_started.connect(_on_attack_started.unbind(1))
	boxing.attack_landed.connect(_on_attack_landed.unbind(2))
	boxing.start_practice(attack_name)
	text = tr("Practice: %s") % tr(attack_name)
	show()


func _on_attack_started() -> void:
	if _tries > 0 and not _is_hit:
		clean += 1
	_is_hit = false
	_tries += 1
	if _tries > TRIES:
		boxing.auto_advance = false
		finished.emit()
	else:
		text = tr("Try %d of %d. Clean so far: %d") % [_tries, TRIES, clean]


func _on_attack_landed() -> void:
	_is_hit = true
