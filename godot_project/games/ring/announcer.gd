extends Control
## Calls the big moments over the stage, and says why a blow got through.

const Banner := preload("res://arcade/banner.gd")

@export var boxing: BoxingMatch
@export var knockout_sound: AudioStream
@export var secret_sound: AudioStream

## Said with a secret punch that earns no medal.
var no_medal_note := ""

@onready var _banner: Banner = %Banner
@onready var _callout: Banner = %Callout


func _ready() -> void:
	if boxing:
		boxing.defence_failed.connect(_on_defence_failed)
		boxing.charge_stopped.connect(_on_charge_stopped.unbind(1))
		boxing.secret_found.connect(_on_secret_found.unbind(1))
		boxing.match_ended.connect(_on_match_ended)


func introduce(boxer: BoxerProfile, seconds: float) -> void:
	(%Billing as Banner).announce(tr(boxer.boxer_name), tr(boxer.origin), seconds)


func _on_defence_failed(_attack: BoxerAttack, reason: String) -> void:
	var calls := {
		"too_early": tr("Too early!"), "too_late": tr("Too late!"), "wrong_way": tr("Wrong way!")
	}
	_callout.announce(calls[reason], "", 0.7)


func _on_charge_stopped() -> void:
	_callout.announce(tr("Stopped!"), "", 0.5)


func _on_secret_found() -> void:
	Sound.play(secret_sound)
	var note := tr(no_medal_note) if no_medal_note else ""
	if note.is_empty() and boxing.opponent and boxing.opponent.secret_limit == 1:
		note = tr("He won't fall for it again.")
	_callout.announce(tr("Secret punch!"), note, 2.0 if note else 1.2)


func _on_match_ended(_winner: String, method: String) -> void:
	var calls := {"ko": tr("KO!"), "tko": tr("TKO!"), "decision": tr("Time!")}
	_banner.announce(calls[method], "", 1.8, true)
	if method != "decision":
		Sound.play(knockout_sound)
