@tool
@icon("../icons/DamageNumbers.svg")
class_name DamageNumbers
extends Marker2D
## Shows a floating number at this position for each hit that a [CombatStats] takes.
##
## Add it as a child of the target, and place it at the target's top, a little right of the centre.
## [br][br]
## If the target is a [Node2D] or a [Node3D], the numbers are added to the target's parent. So they
## stay where they appeared, even if the target moves or is freed. Otherwise they are children of
## this node. Under a [Node3D], this node's position is an offset in pixels from the target's
## position on the screen.

const _ADVICE := preload("../support/advice.gd")
const _OVERHEAD := preload("../support/overhead.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")
const _SPREADING := preload("../support/spreading.gd")
const _NUMBER_SCENE := preload("damage_number.tscn")
# On the tree: the last frame that a number has claimed.
const _LAST_TURN := &"_arcade_kit_number_turn"
const _LONGEST_WAIT := 10
const _WRONG_SCENE := "The root of Number Scene is not a DamageNumber. Choose another, or clear it."

## The stats whose hits are shown. If empty, the [CombatStats] of the creature that this node
## belongs to is used.
@export var stats: CombatStats:
	get:
		return _stats_link.source
	set(value):
		_stats_link.source = value
## The scene for each number. Its root must be a [DamageNumber]. If empty,
## [code]damage_number.tscn[/code] is used.
@export var number_scene: PackedScene:
	set(value):
		number_scene = value
		update_configuration_warnings()
## If [code]true[/code], healing shows a number too.
@export var shows_healing := false
## The theme type variation for a normal number. If empty, that of [member number_scene] is used.
@export var variation: StringName
## The tint for damage.
@export var damage_color := Color.WHITE
## The offsets that consecutive numbers use in turn, so that they do not cover each other.
@export
var scatter: Array[Vector2] = [Vector2.ZERO, Vector2(50, -8), Vector2(-6, -28), Vector2(46, -36)]
## A hit that comes within this many seconds of the last one is added to the same number. Critical
## hits, other hits and healing are added up separately. 0 turns this off.
@export_range(0, 1, 0.01, "suffix:s") var merge_seconds := 0.0
## If [code]true[/code], each number moves to a free place nearby instead of using [member scatter].
## It also avoids the numbers of other targets that have this turned on.
@export var spreads := false
## If [code]true[/code], each damage number waits for a physics frame in which no other such number
## appears, for up to ten frames. Creating a [Label] is slow, so this avoids one long frame when a
## hit reaches many creatures at once.
@export var takes_turns := false
## Under a [Node3D], the height above that node of the point that the position is measured from.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var height := 0.0
## The theme for the numbers. If empty, that of [member number_scene] is used.
@export var theme: Theme

var _stats_link := _SOURCE_LINK.new(
	self, {&"damaged": _on_damaged, &"healed": _on_healed}, Callable(), CombatStats._find_for
)
var _popped := 0
var _entering := false
# By the sign of the amount, and whether it is critical.
var _sums: Dictionary[Vector2i, _Sum] = {}


class _Sum:
	var amount := 0
	var number: DamageNumber
	var timer: SceneTreeTimer


func _notification(what: int) -> void:
	_stats_link.notice(what)
	match what:
		NOTIFICATION_ENTER_TREE:
			_entering = true
		NOTIFICATION_POST_ENTER_TREE:
			_entering = false


func _validate_property(property: Dictionary) -> void:
	_stats_link.store_only_if_set(property, &"stats")


func _get_configuration_warnings() -> PackedStringArray:
	var root := _instantiate_scene()
	var is_wrong := root is not DamageNumber
	root.free()
	return (
		_ADVICE.on_source(self, "stats", "CombatStats", _stats_link.can_find())
		+ _ADVICE.when(is_wrong, _WRONG_SCENE)
	)


## Shows one number, and returns it. A negative [param amount] is healing. If the scene is still
## being set up, as in [method Node._ready], the number enters the tree at the end of the frame.
func pop(amount: int, critical := false) -> DamageNumber:
	var number := _make_number()
	if merge_seconds > 0.0 and is_inside_tree():
		amount = _merge(amount, critical, number)
	if theme:
		number.theme = theme
	if variation:
		number.theme_type_variation = variation
	number.self_modulate = damage_color
	number.describe(amount, critical)
	var stage := _find_stage()
	_place_number(number, stage)
	_popped += 1
	# A node refuses children while it sets up those that it has.
	var is_busy := is_inside_tree() and (_entering or not stage.is_node_ready())
	if not is_busy:
		stage.add_child(number)
	if number.get_parent() == null:
		_join_stage.call_deferred(number.get_instance_id(), stage.get_instance_id())
	elif spreads and number.is_inside_tree():
		_SPREADING.make_room(number, number.rise)
	return number


# The new number takes the place of the last, and shows their sum.
func _merge(amount: int, critical: bool, number: DamageNumber) -> int:
	var sum: _Sum = _sums.get_or_add(Vector2i(signi(amount), int(critical)), _Sum.new())
	if is_instance_valid(sum.number) and sum.number.is_inside_tree() and sum.timer.time_left > 0.0:
		amount += sum.amount
		sum.number.get_parent().remove_child(sum.number)
		sum.number.queue_free()
		_popped -= 1
	sum.amount = amount
	sum.number = number
	sum.timer = get_tree().create_timer(merge_seconds, false)
	return amount


# Static, and by id, since any of the three nodes may be freed before it runs.
static func _join_stage(number_id: int, stage_id: int) -> void:
	var number := instance_from_id(number_id) as Node
	var stage := instance_from_id(stage_id) as Node
	if number == null or number.get_parent():
		return
	if stage:
		stage.add_child(number)
	else:
		number.free()


func _instantiate_scene() -> Node:
	var is_usable := number_scene != null and number_scene.can_instantiate()
	return (number_scene if is_usable else _NUMBER_SCENE).instantiate()


func _make_number() -> DamageNumber:
	var root := _instantiate_scene()
	if root is DamageNumber:
		return root
	push_error("DamageNumbers: " + _WRONG_SCENE)
	root.free()
	return _NUMBER_SCENE.instantiate()


func _find_stage() -> Node:
	if is_inside_tree() and (get_parent() is Node2D or _OVERHEAD.is_3d(get_parent())):
		return get_parent().get_parent()
	return self


func _place_number(number: DamageNumber, stage: Node) -> void:
	var offset := scatter[_popped % scatter.size()] if scatter and not spreads else Vector2.ZERO
	if not is_inside_tree():
		_shift_number(number, offset)
		return
	var place := global_position + offset
	if _OVERHEAD.is_3d(get_parent()):
		var seen_at := _OVERHEAD.project(self, height)
		if seen_at.is_finite():
			place += seen_at
		else:
			number.hide()
	if stage is Container:
		# Otherwise the container would lay it out.
		number.top_level = true
	elif stage is CanvasItem:
		place = (stage as CanvasItem).get_global_transform().affine_inverse() * place
	_shift_number(number, place)


# Not by its position, which a right-to-left language mirrors until it is in the tree.
func _shift_number(number: DamageNumber, by: Vector2) -> void:
	number.offset_left += by.x
	number.offset_right += by.x
	number.offset_top += by.y
	number.offset_bottom += by.y


# Returns the physics frame in which to pop.
static func _claim_turn(tree: SceneTree) -> int:
	var now := Engine.get_physics_frames()
	var wait := clampi(tree.get_meta(_LAST_TURN, 0) + 1 - now, 1, _LONGEST_WAIT)
	tree.set_meta(_LAST_TURN, now + wait)
	return now + wait


func _on_damaged(amount: int, _source: Variant, critical: bool) -> void:
	if takes_turns and is_inside_tree():
		var tree := get_tree()
		var turn := _claim_turn(tree)
		# By the count, since an Area's hit comes before the signal of its own frame.
		while Engine.get_physics_frames() < turn:
			await tree.physics_frame
	if is_inside_tree():
		pop(amount, critical)


func _on_healed(amount: int) -> void:
	if shows_healing and is_inside_tree():
		pop(-amount)
