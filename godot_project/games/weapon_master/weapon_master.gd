extends Node2D
## Weapon Master: levels, checkpoints, loot, lives and the end of the game.

## In the order of play. Each scene's root is a Level.
@export var levels: Array[PackedScene] = []
## By what the LootTable rolls.
@export var drops: Dictionary[String, PackedScene] = {}
@export_range(0, 10, 0.1, "suffix:s") var respawn_delay := 1.8
@export_range(0, 10, 0.1, "suffix:s") var respawn_protection := 2.5
@export var level_points := 5000
@export var extra_life_sound: AudioStream

var level: Level
var _checkpoint := Vector2.ZERO

@onready var _hero: Hero = %Hero
@onready var _lives: Lives = %Lives
@onready var _rack: WeaponRack = %WeaponRack
@onready var _scoreboard: Scoreboard = %Scoreboard


func _ready() -> void:
	_lives.difficulty = Arcade.options.get("difficulty", _lives.difficulty)
	_rack.difficulty = _lives.difficulty
	_rack.random_seed = Arcade.new_seed()
	(%LootTable as LootTable).random_seed = _rack.random_seed
	if Arcade.options.has("level"):
		levels = [load(Arcade.options.level)]
	_enter_level()


func _enter_level() -> void:
	if level:
		remove_child(level)
		level.queue_free()
	level = levels[_rack.level - 1].instantiate()
	add_child(level)
	move_child(level, 0)
	level.checkpoint_reached.connect(func(place: Vector2) -> void: _checkpoint = place)
	level.cleared.connect(_on_level_cleared, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	level.boss_met.connect(_on_boss_met)
	level.monster_slain.connect(_on_monster_slain)
	_checkpoint = level.start()
	_hero.enter(level.bounds(), _checkpoint)
	(%Boss as Control).hide()
	(%LevelName as Label).text = level.title
	(%Banner as AnimationPlayer).play(&"show")
	Sound.play_music(level.music)


func _on_monster_slain(monster: Monster) -> void:
	_scoreboard.add_points((%ComboMeter as ComboMeter).boost(monster.points))
	var drop := (%LootTable as LootTable).roll()
	if drops.has(drop) and (drop != "life" or _lives.extra_by_drop):
		Feel.spawn.call_deferred(drops[drop], monster, Vector2(0, -16))


func _on_boss_met(boss: Monster) -> void:
	(%BossHealth as SplitHealthBar).stats = boss.stats
	(%BossName as Label).text = boss.boss_name
	(%Boss as Control).show()


func _on_level_cleared() -> void:
	_scoreboard.add_points(level_points)
	_lives.clear_level()
	if _rack.level < levels.size():
		_rack.level += 1
		_enter_level()
		return
	_hero.celebrate()
	await Feel.wait(self, respawn_delay)
	_finish(true, tr("Victory!"), tr("The Warden has fallen, and the keep is free."))


func _on_life_lost() -> void:
	await Feel.wait(self, respawn_delay)
	_hero.stats.revive()
	_hero.stats.make_invulnerable(respawn_protection)
	_hero.enter(level.bounds(), _checkpoint)


func _on_life_gained() -> void:
	Sound.play(extra_life_sound)


func _on_game_over() -> void:
	await Feel.wait(self, respawn_delay)
	_finish(false, tr("Game over"), tr("You fell in %s.") % tr(level.title))


func _finish(won: bool, headline: String, detail: String) -> void:
	var label := _lives.difficulty.capitalize()
	(%Results as Results).present(won, headline, detail, _scoreboard.score, label)
