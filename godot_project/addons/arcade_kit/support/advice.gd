extends RefCounted
## The configuration warnings that widgets share. Each function returns none or one.

const _SAMPLE_KEYS := &"_arcade_kit_sample_keys"


static func when(mistaken: bool, advice: String) -> PackedStringArray:
	return PackedStringArray([advice] if mistaken else [])


## For a property without which the widget does nothing, unless a script sets it later.
static func on_unset(widget: Node, unset: bool, advice: String) -> PackedStringArray:
	# The root of a scene is set up where it is instanced.
	var is_root := widget.owner == null
	return when(
		unset and not is_root and not widget.unique_name_in_owner,
		advice + " If a script does that, turn on Access as Unique Name."
	)


static func on_source(
	widget: Node, property: String, type: String, is_found := false
) -> PackedStringArray:
	var advice := "There is nothing to show. Set %s to a %s node." % [property.capitalize(), type]
	return on_unset(widget, widget.get(property) == null and not is_found, advice)


static func on_action(widget: Node, property: String) -> PackedStringArray:
	var action: StringName = widget.get(property)
	# In the editor, InputMap holds the editor's own actions.
	var known := ProjectSettings.has_setting("input/" + action) or _is_of_a_sample(widget, action)
	var advice := 'There is no action "%s". Correct %s, or add it in Project Settings > Input Map.'
	return when(not action.is_empty() and not known, advice % [action, property.capitalize()])


static func on_container(widget: Control) -> PackedStringArray:
	return when(
		widget.get_parent() is Container and not widget.top_level,
		"It places itself, which a container undoes. Put it under a plain Control."
	)


static func on_mouse_filter(widget: Control) -> PackedStringArray:
	return when(
		widget.mouse_filter == Control.MOUSE_FILTER_STOP,
		"It takes the clicks and taps meant for what is behind it. Set Mouse > Filter to Ignore."
	)


# A sample brings its own actions, so that it runs in any project.
static func _is_of_a_sample(widget: Node, action: StringName) -> bool:
	var has_it := func(keys: Node) -> bool: return action in keys.get(&"actions")
	return (
		widget.is_inside_tree() and widget.get_tree().get_nodes_in_group(_SAMPLE_KEYS).any(has_it)
	)
