extends Node
## Enlarges the fonts of the project's Theme, and of any Theme that a control brings with it.
##
## A font size that a control overrides is out of its reach: use a type variation, or a Theme.

## Larger text gains only as much as text of this size, since it is easy to read and short of room.
const BODY_SIZE := 19

var factor := 1.0:
	set(value):
		if factor != value:
			factor = value
			for theme: Theme in _designs:
				_resize(theme)

## For each Theme in use, a copy with the sizes that its designer chose.
var _designs: Dictionary[Theme, Theme] = {}


func _ready() -> void:
	_follow(ThemeDB.get_project_theme())
	get_tree().node_added.connect(_on_node_added)


func _on_node_added(node: Node) -> void:
	if node is Control:
		_follow((node as Control).theme)


func _follow(theme: Theme) -> void:
	# One that is made for a single node would be kept here for ever.
	if theme == null or theme.resource_path.is_empty() or theme in _designs:
		return
	_designs[theme] = theme.duplicate()
	if factor != 1.0:
		_resize(theme)


func _resize(theme: Theme) -> void:
	var design := _designs[theme]
	# Each change would lay out every control again.
	theme.set_block_signals(true)
	if design.has_default_font_size():
		theme.default_font_size = _enlarged(design.default_font_size)
	for type: String in design.get_font_size_type_list():
		for item: String in design.get_font_size_list(type):
			theme.set_font_size(item, type, _enlarged(design.get_font_size(item, type)))
	theme.set_block_signals(false)
	theme.emit_changed()


## A whole number, so that the font is drawn at that size and not stretched.
func _enlarged(size: int) -> int:
	return size + roundi(mini(size, BODY_SIZE) * (factor - 1.0))
