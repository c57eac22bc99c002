@tool
class_name CombatChainWeapon
extends Weapon
## A weapon with a chain of swings and an air attack. A plain Weapon has one swing for both.

## Attacks in a row step through these. The last is the finisher.
@export var chain: Array[CombatSwing] = []
@export var air_swing: CombatSwing
