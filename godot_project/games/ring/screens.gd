extends CanvasLayer
## Shows one of the Ring's screens, the fight, or a screen over the fight.

var fight: Fight
var fight_scene: PackedScene
var menu_music: AudioStream


## [param terms] are properties of the Fight.
func begin_fight(opponent: BoxerProfile, terms: Dictionary) -> Fight:
	_end_fight()
	show_only(null)
	fight = fight_scene.instantiate()
	fight.opponent = opponent
	fight.player_name = (%BoxingCareer as BoxingCareer).player_name
	for property: String in terms:
		fight.set(property, terms[property])
	owner.add_child(fight)
	return fight


func show_between_matches(screen: Control) -> void:
	_end_fight()
	Sound.play_music(menu_music)
	show_only(screen)


## Null shows the fight alone.
func show_only(screen: Control) -> void:
	for other: Control in get_children():
		other.visible = other == screen
	if fight:
		fight.set_covered(screen != null)


func _end_fight() -> void:
	if fight:
		owner.remove_child(fight)
		fight.queue_free()
		fight = null
