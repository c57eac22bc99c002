class_name ArtilleryHud
extends Control
## A player's aim, shell, fuel and last shot; the wind, the range and the rounds won.

const Controls := preload("controls.gd")

@export var duel: ArtilleryMatch
@export var controls: Controls
## It wears the picture of the loaded shell.
@export var shell_button: TouchButton
## The pull of a wind of 1.
@export_range(1, 50, 0.1, "suffix:px/s²") var wind_unit := 6.0
@export_range(1, 100, 1, "suffix:px") var pixels_per_metre := 10.0
@export var most_chevrons := 5

var right_name := "Blue"


## It stays with the player during a rival's turn.
func refresh() -> void:
	var side := duel.turn if controls.is_right_tank_played else 0
	var gauge: PowerGauge = %PowerGauge
	gauge.meter = controls.tanks[side].meter
	gauge.aim = controls.tanks[side].aim
	_show_shell(side)
	_show_wind()
	_show_range()
	if duel.turn == side:
		(%Fuel as ProgressBar).value = duel.fuel / maxf(duel.fuel_per_turn, 1.0)
	(%Rounds as Label).text = tr("Rounds %d - %d") % [duel.get_wins(0), duel.get_wins(1)]
	(%Report as Label).text = _report(side)
	(%Advice as Control).visible = (%Report as Label).text or (%ShellHint as Label).visible
	(%Report as Label).visible = not (%Report as Label).text.is_empty()


func show_standing(words: String) -> void:
	(%Standing as Label).text = words


func name_of(side: int) -> String:
	return tr("Red") if side == 0 else tr(right_name)


func _show_shell(side: int) -> void:
	var loaded := controls.tanks[side].shell
	var shell := duel.get_shell(loaded)
	var ammo := duel.get_ammo(side, loaded)
	var words := tr(shell.display_name) + (" x%d" % ammo if ammo >= 0 else "")
	if controls.is_right_tank_played:
		words = "%s: %s" % [name_of(side), words]
	(%ShellIcon as TextureRect).texture = shell.icon
	shell_button.icon = shell.icon
	(%Shell as Label).text = words
	(%ShellHint as Label).text = shell.description
	(%ShellHint as Label).visible = ammo >= 0 and controls.is_players_turn()


func _show_wind() -> void:
	var strength := roundi(absf(duel.wind) / wind_unit)
	var chevrons: TextureRect = %Chevrons
	var count := mini(ceili(strength / 2.0), most_chevrons)
	chevrons.flip_h = duel.wind < 0.0
	chevrons.custom_minimum_size.x = count * chevrons.texture.get_width()
	(%Wind as Label).text = tr("Wind %d") % strength


func _show_range() -> void:
	var gap := duel.get_tank_position(1).x - duel.get_tank_position(0).x
	(%Range as Label).text = tr("Range %d m") % roundi(gap / pixels_per_metre)


func _report(side: int) -> String:
	var lines := PackedStringArray()
	var landing := duel.get_landing(side)
	if landing:
		var tailwind: float = landing.wind * controls.tanks[side].facing()
		lines.append("%s %s" % [_describe_miss(landing), _describe_wind(tailwind)])
	if controls.is_stalled:
		lines.append(tr("No way through.") if duel.fuel > 0.0 else tr("Out of fuel for this turn."))
	elif duel.is_in_fire(side):
		lines.append(tr("You are in the fire. Drive out, or smother it with dirt."))
	return "\n".join(lines)


func _describe_miss(landing: Dictionary) -> String:
	var metres := roundi(absf(landing.overshoot) / pixels_per_metre)
	var miss := (tr("%d m long") if landing.overshoot > 0.0 else tr("%d m short")) % metres
	match landing.verdict:
		"hit":
			return tr("Hit, %s.") % miss if metres > 0 else tr("Dead centre!")
		"blocked":
			return tr("Hit the hill, %s. Aim higher.") % miss
		"long":
			return tr("%s. Less power.") % miss
	return tr("%s. More power.") % miss


func _describe_wind(tailwind: float) -> String:
	var strength := roundi(absf(tailwind) / wind_unit)
	if strength == 0:
		return tr("(No wind then.)")
	return (tr("(Tailwind %d then.)") if tailwind > 0.0 else tr("(Headwind %d then.)")) % strength
