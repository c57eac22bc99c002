extends Node
## The baseline: CombatStats' rules and signals as a careful person would write them in GDScript.

signal stamina_changed(stamina: int, max_stamina: int)
signal sprint_stopped
signal exhausted
signal health_changed(health: int, regenable_health: int, max_health: int)
signal damaged(amount: int, source: Object, critical: bool)
signal died

var max_health := 100
var health := 100
var regenable_health := 0
var regenable_share := 0.25
var damage_cap := 9999
var invulnerable := false
var max_stamina := 500
var stamina := 500
var sprint_held := false


func _physics_process(_delta: float) -> void:
	var next := maxi(stamina - 2, 0) if sprint_held else mini(stamina + 1, max_stamina)
	if next == stamina:
		return
	stamina = next
	stamina_changed.emit(stamina, max_stamina)
	if stamina == 0:
		sprint_stopped.emit()
		exhausted.emit()


func take_damage(amount: int, source: Object = null, critical := false) -> void:
	if amount < 0:
		push_error("amount must be 0 or more")
		return
	amount = mini(amount, damage_cap)
	if amount == 0 or health == 0 or invulnerable:
		return
	health = maxi(health - amount, 0)
	var room := max_health - health if health > 0 else 0
	regenable_health = mini(regenable_health + int(amount * regenable_share), room)
	health_changed.emit(health, regenable_health, max_health)
	damaged.emit(amount, source, critical)
	if health == 0:
		died.emit()
