extends Resource
## Something that a fighter can do in his turn. A hit that heals is aimed at a friend.

@export var title := ""
@export_multiline var description := ""
@export var icon: Texture2D
@export var hit: CombatHit
@export_range(0, 20, 1, "suffix:mana") var mana := 0.0
