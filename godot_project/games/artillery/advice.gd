extends RefCounted
## Says how a shot missed, and what can be done about it. Its texts are already translated.

const STEEPEST := 70
const FULL_POWER := 100
## Between these angles a shell flies about as far as it can.
const FAR_LOW := 38
const FAR_HIGH := 50
## From this carry on, a shell flies "much further".
const GREAT_CARRY := 1.3


## [param landing] is from [method ArtilleryMatch.get_landing]. [param moved] is how far the target
## has gone since, in the same pixels.
func describe(landing: Dictionary, moved: float, pixels_per_metre: float) -> String:
	var overshoot: float = landing.overshoot
	var metres := roundi(absf(overshoot) / pixels_per_metre)
	# TRANSLATORS: How many metres past the target a shell fell, or before it.
	var miss := (tr("%d m long") if overshoot > 0.0 else tr("%d m short")) % metres
	if landing.verdict == "hit":
		return tr("Hit, %s.") % miss if metres > 0 else tr("Dead centre!")
	if landing.verdict == "blocked":
		return "%s %s" % [tr("Hit the hill, %s.") % miss, _clear_hill(landing)]
	if moved * signf(overshoot) > absf(overshoot) / 2.0:
		return tr("%s, but the target has moved that way.") % miss
	return "%s. %s" % [miss, _shorten(landing) if overshoot > 0.0 else _lengthen(landing)]


## Nothing, where shells fly as usual.
func describe_carry(carry: float) -> String:
	if is_equal_approx(carry, 1.0):
		return ""
	if carry < 1.0:
		return tr("Thick air: shells fall short here.")
	if carry < GREAT_CARRY:
		return tr("Thin air: shells fly further here.")
	return tr("Very thin air: shells fly much further here.")


func describe_fire(has_fuel: bool, has_dirt: bool) -> String:
	if has_fuel:
		return tr("You are in the fire. Drive out.")
	if has_dirt:
		return tr("You are in the fire. Dirt puts it out.")
	return tr("You are in the flames, with no fuel.")


func _clear_hill(landing: Dictionary) -> String:
	return tr("Aim higher.") if _angle_of(landing) < STEEPEST else tr("Blast through it.")


func _shorten(landing: Dictionary) -> String:
	if roundi(landing.power) > 0:
		return tr("Less power.")
	return (
		tr("Aim higher.") if _angle_of(landing) in range(FAR_HIGH, STEEPEST) else tr("Aim lower.")
	)


func _lengthen(landing: Dictionary) -> String:
	if roundi(landing.power) < FULL_POWER:
		return tr("More power.")
	if _angle_of(landing) > FAR_HIGH:
		return tr("Aim lower.")
	return tr("Aim higher.") if _angle_of(landing) < FAR_LOW else tr("Out of reach in that wind.")


## As the HUD shows it.
func _angle_of(landing: Dictionary) -> int:
	return -roundi(landing.angle)
