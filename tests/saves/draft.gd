extends RefCounted
## A scene that a test edits as a designer would, and saves as a `.tscn`.

static var _last_id = 1000

## Each has its name, parent, id, `type` or `scene`, and values. The root is first.
var nodes = []
## As [signal, from, to, method, bound text].
var connections = []
var path = ""


func _init(file, type, values = {}):
	path = "user://%s.tscn" % file
	add(null, file.capitalize(), type, values)


## `what` is a class or a draft. A value may be a Resource with a file, or another of these nodes.
func add(parent, title, what, values = {}):
	_last_id += 1
	var node = {name = title, parent = parent, id = _last_id, what = what, values = values}
	nodes.append(node)
	return node


func remove(node):
	nodes = nodes.filter(func(other): return not is_within(other, node))


func is_within(node, ancestor):
	return node != null and (is_same(node, ancestor) or is_within(node.parent, ancestor))


func path_of(node):
	if node.parent == null:
		return "."
	return node.name if node.parent.parent == null else path_of(node.parent) + "/" + node.name


## Whatever was loaded from this file before must have been freed.
func save():
	var files = []
	var body = _write_branch(nodes[0], files)
	for each in connections:
		var parts = [each[0], each[1], each[2], each[3], each[4]]
		body += '[connection signal="%s" from="%s" to="%s" method="%s" binds= ["%s"]]\n' % parts
	var head = "[gd_scene format=3]\n"
	for index in files.size():
		head += '[ext_resource type="Resource" path="%s" id="%d"]\n' % [files[index], index]
	FileAccess.open(path, FileAccess.WRITE).store_string(head + body)
	return load(path)


func _write_branch(node, files):
	var text = '[node name="%s"' % node.name
	if node.what is String:
		text += ' type="%s"' % node.what
	if node.parent != null:
		text += ' parent="%s"' % path_of(node.parent)
	if node.id:
		text += " unique_id=%d" % node.id
	var links = node.values.keys().filter(func(key): return node.values[key] is NodePath)
	if links:
		text += " node_paths=" + var_to_str(PackedStringArray(links))
	if node.what is not String:
		text += " instance=" + _refer(node.what.path, files)
	text += "]\n"
	for key in node.values:
		var value = node.values[key]
		var written = _refer(value.resource_path, files) if value is Resource else var_to_str(value)
		text += "%s = %s\n" % [key, written]
	for child in nodes.filter(func(other): return is_same(other.parent, node)):
		text += _write_branch(child, files)
	return text


func _refer(file, files):
	files.append(file)
	return 'ExtResource("%d")' % (files.size() - 1)
