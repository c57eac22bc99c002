extends RefCounted
## What the shop and How to play say of a shell.


## Already translated.
static func effect_of(shell: ArtilleryShell) -> String:
	var bursts_often := shell.fragments > 1 or shell.bombs > 1 or shell.bounces > 0
	var damage := shell.tr("Damage %d each.") if bursts_often else shell.tr("Damage %d.")
	return "%s %s" % [shell.tr(shell.description), damage % shell.damage]
