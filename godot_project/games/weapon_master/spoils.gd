extends Node
## What blows and kills bring: points, drops, and the sight of life won back.

const Rooms := preload("rooms.gd")
const MOTES_FOR_EACH_STEAL := 3
const DROP_OFFSET := Vector2(0, -16)

@export var mote_scene: PackedScene
@export var regain_sound: AudioStream

@onready var _run: CombatRun = %Run


func reward_kill(monster: Monster, rooms: Rooms) -> void:
	var rolls := _run.award_kill(monster.points, monster.elite)
	for roll: int in rolls:
		var drop := (%LootTable as LootTable).roll() if monster.drops_loot else ""
		if drop != "life" or (%Lives as Lives).extra_by_drop:
			var place := rooms.level.to_local(monster.global_position) + DROP_OFFSET
			rooms.drop.call_deferred(drop, place)


func _on_struck(target: CombatStats, _damage: int, fit: String) -> void:
	var monster := target.get_parent() as Monster
	if monster:
		monster.feel_blow(fit)


func _on_life_stolen(target: CombatStats, amount: int) -> void:
	_run.award("regained", amount)
	(%Hero as Hero).numbers.pop(-amount)
	Sound.play(regain_sound, 0.1)
	for mote: int in MOTES_FOR_EACH_STEAL:
		Feel.spawn(mote_scene, target.get_parent(), Vector2(0, -24))
