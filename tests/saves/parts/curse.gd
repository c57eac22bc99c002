extends CombatStatus

@export var flavour := ""
