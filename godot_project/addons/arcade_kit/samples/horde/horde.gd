extends Node2D
## Shows the night: its clock, the witch's level, bursts, the boss's bar and the ending.
## It also saves and loads it.

const HordeMonster := preload("monster.gd")
const HordeFlipbook := preload("flipbook.gd")
const SAVE_PATH := "user://arcade_kit_horde.json"

@export_storage var seconds := 0.0
@export_storage var kills := 0
@export_storage var _boss: HordeMonster

@onready var _save: ArcadeSave = $ArcadeSave
@onready var _witch: Node2D = $Crowd/Witch
@onready var _levels: CombatLevels = $Crowd/Witch/Levels
@onready var _nova: CombatAbility = $Crowd/Witch/Nova


func _ready() -> void:
	_show_level()


func _physics_process(delta: float) -> void:
	seconds += delta
	(%Clock as Label).text = "%d:%02d" % [int(seconds / 60.0), int(seconds) % 60]
	(%Kills as Label).text = "%d felled" % kills


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sample_save") and not (%Ending as Control).visible:
		_tell("Saved" if await _save.save_scene_async(self, SAVE_PATH) else _save.last_error)
	elif event.is_action_pressed(&"sample_load"):
		_tell("Loaded" if _save.load_scene(self, SAVE_PATH) else _save.last_error)


func _tell(news: String) -> void:
	($Hud/Screen/Keys as Label).text = news
	($Hud/Screen/Keys as Label).show()
	($Hud/Screen/Keys/Fade as Timer).start(2.0)


func _on_scene_loaded() -> void:
	_set_ended(false)
	_witch.show()
	_show_level()
	(%Boss as Control).hide()
	if is_instance_valid(_boss):
		_on_boss_spawned(_boss)


func _show_level() -> void:
	(%Level as Label).text = "Level %d" % _levels.level
	(%Experience as ProgressBar).max_value = _levels.get_cost()
	(%Experience as ProgressBar).value = _levels.experience


func _on_fell(place: Vector2) -> void:
	kills += 1
	($Poofs as HordeFlipbook).play(place)


func _on_blasted(place: Vector2, radius: float) -> void:
	var is_frost := _nova.is_active() and place == _witch.position
	(($Frost if is_frost else $Blasts) as HordeFlipbook).play(place, radius)


func _on_boss_spawned(boss: HordeMonster) -> void:
	_boss = boss
	(%Boss as Control).show()
	(%BossHealth as CombatHealthBar).stats = boss.stats
	boss.stats.died.connect(_end.bind("Dawn", $Sounds/Win))


func _on_witch_died() -> void:
	_witch.hide()
	($Poofs as HordeFlipbook).play(_witch.position, 24.0)
	_end("The night takes you", $Sounds/Lose)


func _end(title: String, jingle: AudioStreamPlayer) -> void:
	if (%Ending as Control).visible:
		return
	_set_ended(true)
	jingle.play()
	(%Title as Label).text = title
	(%Summary as Label).text = "%s    Level %d    %d felled" % [%Clock.text, _levels.level, kills]
	(%Picks as Node).queue_free()
	($Hud/Screen/Ending/Wait as Timer).start()


func _set_ended(has_ended: bool) -> void:
	set_physics_process(not has_ended)
	for part: Node in [$Crowd, $Waves, $Space]:
		part.set_deferred(
			&"process_mode", PROCESS_MODE_DISABLED if has_ended else PROCESS_MODE_INHERIT
		)
	($Sounds/Music as AudioStreamPlayer).stream_paused = has_ended
	(%Ending as Control).visible = has_ended
	($Hud/Screen/Ending/Again as Control).hide()


func _restart() -> void:
	get_tree().reload_current_scene()
