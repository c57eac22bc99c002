extends Node
## Chooses whom an enemy walks to.

# A search reads every hurtbox, which is too much for each frame of a crowd.
const _LOOK_SECONDS := 0.2

## Its Reach and Needs Sight say whom the enemy notices. It is never used.
@export var sight: CombatAbility

var _quarry: CombatStats
var _wait := 0.0


func _physics_process(delta: float) -> void:
	_wait -= delta


## The body to walk to. Null if there is none, or if the attack reaches someone already.
func find_goal(attack: CombatAbility) -> Node:
	if _wait <= 0.0:
		_wait = _LOOK_SECONDS
		var has_arrived := attack != null and attack.find_target() != null
		_quarry = sight.find_target() if is_instance_valid(sight) and not has_arrived else null
	return _quarry.get_parent() if is_instance_valid(_quarry) else null
