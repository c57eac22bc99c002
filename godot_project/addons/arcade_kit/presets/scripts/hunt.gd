extends Node
## Chooses the creature that an enemy walks to.

# A search reads every hurtbox, which is too much for each frame of a crowd.
const _LOOK_SECONDS := 0.2

## An ability whose Reach and Needs Sight decide which creatures the enemy notices. It never fires.
@export var sight: CombatAbility

var _quarry: CombatStats
var _wait := 0.0


func _physics_process(delta: float) -> void:
	_wait -= delta


## Returns the body to walk to, or [code]null[/code] if there is none or the attack already reaches
## a target.
func find_goal(attack: CombatAbility) -> Node:
	if _wait <= 0.0:
		_wait = _LOOK_SECONDS
		var has_arrived := attack != null and attack.find_target() != null
		_quarry = sight.find_target() if is_instance_valid(sight) and not has_arrived else null
	return _quarry.get_parent() if is_instance_valid(_quarry) else null
