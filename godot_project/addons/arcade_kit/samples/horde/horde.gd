extends Node2D
## Shows the night: its clock, the witch's level, bursts, the boss's bar and the ending.

const HordeMonster := preload("monster.gd")
const HordeFlipbook := preload("flipbook.gd")

var seconds := 0.0
var kills := 0

@onready var _witch: Node2D = $Crowd/Witch
@onready var _levels: CombatLevels = $Crowd/Witch/Levels
@onready var _nova: CombatAbility = $Crowd/Witch/Nova


func _ready() -> void:
	_show_level()


func _physics_process(delta: float) -> void:
	seconds += delta
	(%Clock as Label).text = "%d:%02d" % [int(seconds / 60.0), int(seconds) % 60]
	(%Kills as Label).text = "%d felled" % kills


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
	set_physics_process(false)
	for part: Node in [$Crowd, $Waves, $Space]:
		part.set_deferred(&"process_mode", PROCESS_MODE_DISABLED)
	($Sounds/Music as AudioStreamPlayer).stop()
	jingle.play()
	(%Title as Label).text = title
	(%Summary as Label).text = "%s    Level %d    %d felled" % [%Clock.text, _levels.level, kills]
	(%Picks as Node).queue_free()
	(%Ending as Control).show()
	($Hud/Screen/Ending/Wait as Timer).start()


func _restart() -> void:
	get_tree().reload_current_scene()
