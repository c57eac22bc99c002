extends BoxingCareer

const PATH := "user://career.json"

@export var boxers: Array[BoxerProfile]

@onready var boxing: BoxingMatch = $"../BoxingMatch"


func _ready() -> void:
	if FileAccess.file_exists(PATH) and not load_from(PATH):
		push_warning(last_error)
	var order := line_up(boxers)
	boxing.opponent = order[mini(opponent, order.size() - 1)]
	boxing.match_ended.connect(_on_match_ended.unbind(2))


func _on_match_ended() -> void:
	record_match(boxing)
	save_to(PATH)
