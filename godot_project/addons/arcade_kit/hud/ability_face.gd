extends RefCounted
## What a [CombatAbilityButton] shows of its ability, and how it is drawn.

const _THEME := preload("../theme/arcade_theme.tres")
const _UNPAID := Color(0.15, 0.3, 0.9)
const _FORBIDDEN := Color(0.22, 0.22, 0.26)
const _SHADE := Color(0.04, 0.02, 0.1, 0.7)
const _GOLD := Color(1.0, 0.85, 0.35)
const _OUTLINE := Color(0.08, 0.05, 0.14)
const _SIDES := 32

## Laid over the icon, unless it is white.
var tint := Color.WHITE
var cooldown := 0.0
var cast := 0.0
var charges := 1
var max_charges := 1
var is_down := false

var _icon: Texture2D


## Returns whether it looks different now.
func read(ability: CombatAbility, now_down: bool) -> bool:
	var before := _values()
	is_down = now_down
	_icon = ability.icon if ability else null
	tint = _tint_of(ability)
	cooldown = ability.get_cooldown_ratio() if ability else 0.0
	cast = ability.get_cast_ratio() if ability else 0.0
	charges = ability.get_charges() if ability else 1
	max_charges = ability.max_charges if ability else 1
	return _values() != before


func draw(button: Control, icon: Texture2D, hint: String) -> void:
	var centre := button.size / 2.0
	var radius := minf(centre.x, centre.y) * 0.86
	if icon:
		var fitted := icon.get_size() * minf(radius * 1.85 / icon.get_size().length(), 1.0)
		var corner := centre - fitted / 2.0 + Vector2(0.0, 2.0 if is_down else -1.0)
		button.draw_texture_rect(icon, Rect2(corner.round(), fitted), false)
	if tint != Color.WHITE:
		button.draw_circle(centre, radius, Color(tint, 0.6))
	if cooldown > 0.0 and charges == 0:
		_draw_shade(button, centre, radius)
	var ring := cast if cast > 0.0 or cooldown == 0.0 else 1.0 - cooldown
	if ring > 0.0:
		button.draw_arc(centre, radius, -PI / 2.0, TAU * ring - PI / 2.0, _SIDES, _GOLD, 3.0)
	if max_charges > 1:
		_draw_text(button, str(charges), button.size.y - 2.0, HORIZONTAL_ALIGNMENT_RIGHT)
	_draw_text(button, hint, 14.0, HORIZONTAL_ALIGNMENT_LEFT)


func _values() -> Array:
	return [_icon, tint, cooldown, cast, charges, max_charges, is_down]


func _tint_of(ability: CombatAbility) -> Color:
	if ability == null or ability.get_refusal() in ["dead", "blocked", "missing_tag"]:
		return _FORBIDDEN
	return Color.WHITE if ability.can_pay() else _UNPAID


func _draw_shade(button: Control, centre: Vector2, radius: float) -> void:
	var edge := centre + Vector2.UP * radius
	for side: int in range(1, _SIDES + 1):
		var next := centre + Vector2.UP.rotated(-TAU * cooldown * side / _SIDES) * radius
		button.draw_primitive([centre, edge, next], [_SHADE], [])
		edge = next


func _draw_text(button: Control, text: String, line: float, side: HorizontalAlignment) -> void:
	var has_own := button.has_theme_font_override(&"font") or button.theme != null
	var font := button.get_theme_font(&"font") if has_own else _THEME.default_font
	var size := button.get_theme_font_size(&"font_size") if has_own else _THEME.default_font_size
	var start := Vector2(0.0, line)
	button.draw_string_outline(font, start, text, side, button.size.x, size, 6, _OUTLINE)
	button.draw_string(font, start, text, side, button.size.x, size)
