extends Node
## What blows and kills bring: points, coins, drops, and the sight of life won back.

const Pouch := preload("pouch.gd")
const Rooms := preload("rooms.gd")
const MOTES_FOR_EACH_STEAL := 3
const MOST_COINS_SHOWN := 12
const DROP_OFFSET := Vector2(0, -16)
const MOTE_OFFSET := Vector2(0, -24)
const STREAM_GAP := 0.03

## A monster that drops loot also drops a coin for each so many of its points, and an elite more.
@export_range(1, 5000) var points_per_coin := 400
@export var coin_scene: PackedScene
@export var mote_scene: PackedScene
@export var regain_sound: AudioStream

@onready var _run: CombatRun = %Run


func reward_kill(monster: Monster, rooms: Rooms) -> void:
	var rolls := _run.award_kill(monster.points, monster.elite)
	if monster.drops_loot:
		_drop_coins(monster, ceili(float(monster.points) / points_per_coin) * rolls)
	for roll: int in rolls:
		var drop := (%LootTable as LootTable).roll() if monster.drops_loot else ""
		if drop != "life" or (%Lives as Lives).extra_by_drop:
			var place := rooms.level.to_local(monster.global_position) + DROP_OFFSET
			rooms.drop.call_deferred(drop, place)


## They are in the purse at once, so that none is left behind.
func _drop_coins(monster: Monster, coins: int) -> void:
	(%Pouch as Pouch).add(coins)
	_stream(coin_scene, monster, DROP_OFFSET, mini(coins, MOST_COINS_SHOWN))


## One after another, which also keeps the frame of the blow short.
func _stream(scene: PackedScene, source: Node2D, offset: Vector2, count: int) -> void:
	if count == 0:
		return
	var stream := source.create_tween()
	for each: int in count:
		stream.tween_callback(Feel.spawn.bind(scene, source, offset)).set_delay(STREAM_GAP)


func _on_struck(target: CombatStats, _damage: int, fit: String) -> void:
	var monster := target.get_parent() as Monster
	if monster:
		monster.feel_blow(fit)


func _on_life_stolen(target: CombatStats, amount: int) -> void:
	_run.award("regained", amount)
	(%Hero as Hero).numbers.pop(-amount)
	Sound.play(regain_sound, 0.1)
	_stream(mote_scene, target.get_parent() as Node2D, MOTE_OFFSET, MOTES_FOR_EACH_STEAL)
