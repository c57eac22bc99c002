extends Node2D
## Weapon Master: from room to room, through fights and deaths, to the end of a run.

const Hud := preload("hud/hud.gd")
const Pouch := preload("pouch.gd")
const Rewards := preload("rewards.gd")
const Rooms := preload("rooms.gd")
const Slots := preload("res://arcade/slots.gd")
const Spoils := preload("spoils.gd")

@export var game: ArcadeGame
@export_file("*.tscn") var shop_scene: String
## By what the LootTable rolls.
@export var drops: Dictionary[String, PackedScene] = {}
## The ids of the upgrades that the hero sets out with.
@export var starting_upgrades: Array[StringName] = []
## How many more he chooses before the first room.
@export_range(0, 10) var starting_picks := 0
@export_range(0, 10, 0.1, "suffix:s") var respawn_delay := 1.8
@export_range(0, 10, 0.1, "suffix:s") var respawn_protection := 2.5
## From the end of a fight, or of a boss, to the choice of an upgrade.
@export_range(0, 10, 0.1, "suffix:s") var reward_delay := 1.2
@export_range(0, 10, 0.1, "suffix:s") var boss_reward_delay := 4.5
## For each region cleared.
@export var level_points := 5000
@export var extra_life_sound: AudioStream
@export var lock_sound: AudioStream
@export var unlock_sound: AudioStream

var level: Level:
	get:
		return _rooms.level

@onready var _run: ArcadeRun = %ArcadeRun
@onready var _route: CombatRun = %Run
@onready var _rooms: Rooms = %Rooms
@onready var _rewards: Rewards = %Rewards
@onready var _pouch: Pouch = %Pouch
@onready var _hero: Hero = %Hero
@onready var _lives: Lives = %Lives
@onready var _rack: WeaponRack = %WeaponRack
@onready var _loadout: CombatLoadout = %Loadout
@onready var _hud: Hud = %Hud


func _ready() -> void:
	_run.is_practice = Arcade.options.has("level")
	if _run.is_practice:
		_rooms.keep_to(Arcade.options.level)
	if not _run.open(game):
		return
	_run.start()
	Slots.drop_empty(self, [&"drops", &"starting_upgrades"])
	Slots.drop_empty(_route, [&"regions"])
	Slots.drop_empty(_rack, [&"weapons"])
	Slots.drop_empty(_loadout, [&"pool"])
	_pouch.open()
	_rooms.drop_scenes = drops
	_rewards.doors_opened.connect(Sound.play.bind(unlock_sound))
	if not _run.is_resumed:
		_begin()
	elif _run.resume():
		_go_on()


func _exit_tree() -> void:
	_run.save_now()


func _begin() -> void:
	Arcade.dice.seed = _run.terms.new_seed()
	for roller: Node in [_route, _rack, _loadout, %LootTable, _hero.stats]:
		roller.set(&"random_seed", Arcade.dice.randi())
	for id: StringName in starting_upgrades:
		_loadout.give(id)
	_pouch.give_upgrades()
	if starting_picks > 0:
		_loadout.grant_picks(starting_picks)
		_rewards.offer_upgrades.call_deferred()
	if _route.start() and _load_room():
		_rooms.open(level.start(), lock_sound)


## A room that is not there ends the game, and leaves the last save as it is.
func _load_room() -> bool:
	var fault := _rooms.load_next()
	if fault:
		_run.give_up(fault)
	return fault.is_empty()


func _go_on() -> void:
	var place := _hero.footing
	if _hero.stats.is_dead():
		place = level.checkpoint()
		level.heal_boss()
	_revive_hero()
	_rooms.open(place, lock_sound)
	_rewards.offer_upgrades.call_deferred()


func _revive_hero() -> void:
	_hero.stats.revive()
	_hero.stats.make_invulnerable(respawn_protection)


func _on_room_loaded() -> void:
	level.cleared.connect(_on_level_cleared, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	level.fight_won.connect(_rewards.end_fight.bind(level, reward_delay, boss_reward_delay))
	level.treasure_found.connect(_rewards.give_treasure.bind(reward_delay / 2.0))
	level.monster_slain.connect((%Spoils as Spoils).reward_kill.bind(_rooms))


func _on_level_cleared() -> void:
	if _route.phase != "playing":
		return
	if _route.get_doors().is_empty():
		_win()
		return
	_hero.is_held = true
	_hero.shelter(Hud.CURTAIN_SECONDS)
	await _hud.close_curtain()
	var region := _route.region_index
	_route.leave(level.chosen_door)
	_rack.level += 1
	if _route.region_index > region:
		_route.award("rooms", level_points)
		_lives.clear_level()
	if _load_room():
		_rooms.open(level.start(), lock_sound)


func _win() -> void:
	_route.award("rooms", level_points)
	_route.leave(0)
	_run.report("runs_won", 1)
	_hero.celebrate()
	_hero.is_held = true
	_finish(true)


func _on_life_lost() -> void:
	_run.save()
	await Feel.wait(self, respawn_delay)
	await _hud.close_curtain()
	level.stand_down()
	_revive_hero()
	_hero.enter(level.bounds(), level.checkpoint())
	_hud.show_return(_lives.lives)


func _on_life_gained() -> void:
	Sound.play(extra_life_sound)


func _on_game_over() -> void:
	_route.lose()
	_finish(false)


func _finish(won: bool) -> void:
	_pouch.save()
	_run.finish((%Scoreboard as Scoreboard).score, _route.get_tally(), won)
	await Feel.wait(self, respawn_delay)
	var detail := tr("The way is clear.") if _run.is_practice else tr("The keep is free.")
	if not won:
		detail = tr("You fell in %s.") % tr(_rooms.region_title())
	if _pouch.found > 0:
		detail += (
			" " + tr("Coins: %d found, %d in your purse.") % [_pouch.found, _pouch.unlocks.coins]
		)
	if _pouch.unlocks.wares.any(_pouch.unlocks.can_buy):
		_run.results.offer_sequel(tr("Shop"))
	_run.show_results(won, tr("Victory!") if won else tr("Game over"), detail)


func _go_shopping() -> void:
	Arcade.go(shop_scene, {"again": Arcade.options})
