extends HFlowContainer
## Shows an icon for each kind of upgrade held, as copies of its first child, and describes the one
## that is pointed at or tapped.

## A finger may miss an icon by this much.
const SLACK := 12.0

@export var loadout: CombatLoadout
@export var tip: Control
@export var tip_text: Label
## It hides the tip after a tap.
@export var tip_timer: Timer

var _kinds: Array[CombatUpgrade] = []


func _ready() -> void:
	loadout.held_changed.connect(_refresh)
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		tip.hide()


func _input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and event.is_pressed():
		_describe_at((event as InputEventScreenTouch).position, SLACK)
		tip_timer.start()
	elif event is InputEventMouseMotion and event.device != InputEvent.DEVICE_ID_EMULATION:
		_describe_at((event as InputEventMouseMotion).position, 1.0)


func list_in(page: ArcadeHowToPlay) -> void:
	for upgrade: CombatUpgrade in _kinds:
		page.add_held(upgrade.icon, _title_of(upgrade), tr(upgrade.description))


func _refresh() -> void:
	_kinds.clear()
	for upgrade: CombatUpgrade in loadout.get_held():
		if upgrade not in _kinds:
			_kinds.append(upgrade)
	for missing: int in _kinds.size() - get_child_count():
		add_child(get_child(0).duplicate())
	for icon: TextureRect in get_children():
		icon.visible = icon.get_index() < _kinds.size()
		if icon.visible:
			var upgrade := _kinds[icon.get_index()]
			var copies := loadout.get_copies(upgrade.id)
			icon.texture = upgrade.icon
			(icon.get_child(0) as Label).text = str(copies) if copies > 1 else ""


func _describe_at(point: Vector2, slack: float) -> void:
	var nearest := INF
	for index: int in _kinds.size():
		var area := (get_child(index) as Control).get_global_rect()
		var distance := area.get_center().distance_to(point)
		if area.grow(slack).has_point(point) and distance < nearest:
			nearest = distance
			tip_text.text = tr("%s: %s") % [_title_of(_kinds[index]), tr(_kinds[index].description)]
	tip.visible = nearest < INF


func _title_of(upgrade: CombatUpgrade) -> String:
	var copies := loadout.get_copies(upgrade.id)
	var title := tr(upgrade.display_name)
	return tr("%s x%d") % [title, copies] if copies > 1 else title
