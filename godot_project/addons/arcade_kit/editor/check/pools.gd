@tool
extends ArcadeCheck
## Pools that nothing spends.

const TEXT := (
	"This pool is linked to nothing that spends it. Set it as the Combat > Shield of a CombatStats, "
	+ "or as the Pool of a CombatAbility that has a Cost."
)

var _used: Dictionary[Node, bool] = {}


func _check() -> void:
	for node: Node in _survey.nodes:
		_note_uses_by(node)
	var pools := find_nodes(CombatPool)
	for pool: CombatPool in pools.filter(_is_known_to_a_script):
		_use(pool)
	for pool: CombatPool in pools:
		# The root of a scene is linked where it is instanced.
		if pool not in _used and pool.owner:
			report(pool, TEXT)


func _note_uses_by(node: Node) -> void:
	if node is CombatStats:
		_use(node.shield)
	elif node is CombatAbility and node.cost > 0.0:
		_use(_survey.pool_of(node))
	# A bar only shows it.
	if node is not CombatPoolBar:
		for property: Dictionary in _survey.properties_of(node):
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				_note_link(node, node.get(property.name))


func _note_link(node: Node, value: Variant) -> void:
	if value is Array or value is Dictionary:
		for each: Variant in value.values() if value is Dictionary else value:
			_note_link(node, each)
	elif value is NodePath:
		_use(node.get_node_or_null(value) as CombatPool)
	elif is_instance_valid(value):
		_use(value as CombatPool)


func _is_known_to_a_script(pool: CombatPool) -> bool:
	var is_saved := func(connection: Dictionary) -> bool: return connection.flags & CONNECT_PERSIST
	var connections := pool.get_incoming_connections() + pool.value_changed.get_connections()
	if pool.get_script() or pool.get_groups() or connections.any(is_saved):
		return true
	var naming := RegEx.create_from_string("[$%%/\"']\\Q%s\\E\\b" % pool.name)
	return get_scripts().values().any(
		func(code: String) -> bool: return naming.search(code) != null
	)


func _use(pool: CombatPool) -> void:
	if pool:
		for node: Node in _survey.origins_of(pool) + [pool]:
			_used[node] = true
