class_name ArtilleryHud
extends Control
## A player's aim, shell, fuel and last shot; the wind, the rough range and the rounds won.

const Advice := preload("advice.gd")
const Controls := preload("controls.gd")
const ShellWords := preload("shell_words.gd")
const FADE_SECONDS := 0.3

@export var duel: ArtilleryMatch
@export var ladder: ArtilleryLadder
@export var controls: Controls
## It wears the picture of the loaded shell.
@export var shell_button: TouchButton
## The lines at the bottom give way to this.
@export var speech: Control
## No hint shows during this.
@export var banner: Control
## The pull of a wind of 1.
@export_range(1, 50, 0.1, "suffix:px/s²") var wind_unit := 6.0
@export_range(1, 100, 1, "suffix:px") var pixels_per_metre := 10.0
## The range is told only roughly, so that a miss is the way to find it. Under this it is short.
@export_range(1, 500, 1, "suffix:m") var medium_range := 100.0
## From this on the range is long.
@export_range(1, 500, 1, "suffix:m") var long_range := 135.0
@export var most_chevrons := 5
## Of the top panels while a shell may pass behind them.
@export_range(0, 1, 0.05) var flight_opacity := 0.3

var right_name := ""
var _advice := Advice.new()

@onready var hints: ArcadeHints = %Hints


func _ready() -> void:
	# Run alone, the scene has no match to show.
	set_process(duel != null)
	if duel:
		hints.waits_for = [speech, banner]


func _process(delta: float) -> void:
	var is_flying := duel.phase == "flying"
	var is_aiming := controls.is_players_turn()
	(%Bottom as Control).visible = not speech.visible
	(%Advice as Control).visible = is_aiming and (%Report as Label).text
	var keys: Label = %Keys
	keys.visible = is_aiming and keys.text and not hints.box.visible
	for panel: Control in [%Aim, %Weather]:
		var alpha := flight_opacity if is_flying else 1.0
		panel.modulate.a = move_toward(panel.modulate.a, alpha, delta / FADE_SECONDS)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and duel:
		if duel.phase != "ready":
			refresh()


## It stays with the player during a rival's turn.
func refresh() -> void:
	var side := _side()
	var gauge: PowerGauge = %PowerGauge
	gauge.meter = controls.tanks[side].meter
	gauge.aim = controls.tanks[side].aim
	_show_shell(side)
	_show_wind()
	_show_range()
	if duel.turn == side:
		(%Fuel as ProgressBar).value = duel.fuel / maxf(duel.fuel_per_turn, 1.0)
	(%Rounds as Label).text = tr("Rounds %d - %d") % [duel.get_wins(0), duel.get_wins(1)]
	(%Needed as Label).text = tr("First to %d") % duel.get_rounds_needed()
	(%Rounds as Label).visible = duel.get_rounds_needed() > 1
	if duel.get_rounds_needed() == 1:
		(%Needed as Label).text = tr("One round wins the match")
	(%Report as Label).text = _report(side)


func show_standing(words: String) -> void:
	(%Standing as Label).text = words
	(%Standing as Label).show()


func name_of(side: int) -> String:
	if side == 0:
		return tr("Red")
	return tr(right_name) if right_name else tr("Blue")


## From where its top panels end to where its bottom lines begin, down the screen.
func free_span() -> Vector2:
	var top := maxf(_end_of(%Aim), _end_of(%Weather))
	var lowest: Control = hints.box if hints.box.visible else %Bottom
	return Vector2(top, lowest.global_position.y)


## A wind as the player reads it.
func strength_of(wind: float) -> int:
	return roundi(absf(wind) / wind_unit)


## The numbers of the shells that a side can load.
func held_shells(side: int) -> Array:
	var is_held := func(shell: int) -> bool: return _ammo_of(side, shell) != 0
	return range(duel.get_shell_count()).filter(is_held)


func list_shells(page: ArcadeHowToPlay) -> void:
	for held: int in held_shells(_side()):
		var shell := duel.get_shell(held)
		page.add_held(shell.icon, _title_of(_side(), held), ShellWords.effect_of(shell))


func _side() -> int:
	return duel.turn if controls.is_right_tank_played else 0


func _end_of(panel: Control) -> float:
	return panel.get_global_rect().end.y


## What is bought in the shop reaches the match only with the next round.
func _ammo_of(side: int, shell: int) -> int:
	var ammo := duel.get_ammo(side, shell)
	var is_shopping := ladder.phase == "shop" and side == 0
	return ladder.get_stock(duel.get_shell(shell)) if is_shopping and ammo >= 0 else ammo


func _title_of(side: int, shell: int) -> String:
	var ammo := _ammo_of(side, shell)
	return tr(duel.get_shell(shell).display_name) + (" x%d" % ammo if ammo >= 0 else "")


func _show_shell(side: int) -> void:
	var loaded := controls.tanks[side].shell
	var shell := duel.get_shell(loaded)
	var words := _title_of(side, loaded)
	if controls.is_right_tank_played:
		words = "%s: %s" % [name_of(side), words]
	(%ShellIcon as TextureRect).texture = shell.icon
	shell_button.icon = shell.icon
	(%Shell as Label).text = words
	(%ShellHint as Label).text = shell.description


func _show_wind() -> void:
	var strength := strength_of(duel.wind)
	var chevrons: TextureRect = %Chevrons
	var count := mini(ceili(strength / 2.0), most_chevrons)
	chevrons.flip_h = duel.wind < 0.0
	chevrons.custom_minimum_size.x = count * chevrons.texture.get_width()
	(%Wind as Label).text = tr("Wind %d") % strength


func _show_range() -> void:
	var gap := duel.get_tank_position(1).x - duel.get_tank_position(0).x
	var metres := gap / pixels_per_metre
	var label: Label = %Range
	if metres < medium_range:
		label.text = tr("Short range")
	elif metres < long_range:
		label.text = tr("Mid range")
	else:
		label.text = tr("Long range")


func _report(side: int) -> String:
	var lines := PackedStringArray()
	var landing := duel.get_landing(side)
	if landing:
		lines.append(_describe_landing(side, landing))
	elif duel.phase == "aiming":
		lines.append(_advice.describe_carry(duel.carry))
	if controls.is_stalled:
		lines.append(tr("No way through.") if duel.fuel > 0.0 else tr("Out of fuel."))
	elif duel.is_in_fire(side) and duel.turn == side:
		var is_dirt := func(shell: int) -> bool: return duel.get_shell(shell).dirt_radius > 0.0
		lines.append(_advice.describe_fire(duel.fuel > 0.0, held_shells(side).any(is_dirt)))
	return "\n".join(lines).strip_edges()


func _describe_landing(side: int, landing: Dictionary) -> String:
	var facing := controls.tanks[side].facing()
	var past_now: float = (landing.position.x - duel.get_tank_position(1 - side).x) * facing
	var miss := _advice.describe(landing, landing.overshoot - past_now, pixels_per_metre)
	return "%s %s" % [miss, _describe_wind(landing.wind * facing)]


func _describe_wind(tailwind: float) -> String:
	var strength := strength_of(tailwind)
	if strength == 0:
		return tr("(No wind then.)")
	return (tr("(Tailwind %d then.)") if tailwind > 0.0 else tr("(Headwind %d then.)")) % strength
