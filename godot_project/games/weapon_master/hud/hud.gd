extends CanvasLayer
## Stages a run's moments: the curtain between rooms, the banners and the boss's bar.

const Banner := preload("res://arcade/banner.gd")
const Route := preload("route.gd")
const CURTAIN_SECONDS := 0.35
const GRAND_SECONDS := 2.0

## The boss of this room, once it has woken.
var boss: CombatBoss

@onready var _banner: Banner = %Intro
@onready var _curtain: AnimationPlayer = %Curtain
@onready var _boss_bar: Control = %Boss
@onready var _route: Route = %Route


## The boss's bar takes the place of the route.
func _ready() -> void:
	_boss_bar.visibility_changed.connect(func() -> void: _route.visible = not _boss_bar.visible)


## To await.
func close_curtain() -> Signal:
	_curtain.play(&"close")
	return Feel.wait(self, CURTAIN_SECONDS)


func show_room(region: String, room: String, step: int) -> void:
	boss = null
	_boss_bar.hide()
	_route.refresh()
	_curtain.play(&"open")
	if step == 0:
		_banner.announce(tr(region), tr(room) if room != region else "", GRAND_SECONDS, true)
	else:
		_banner.announce(tr(room), tr("%s, room %d") % [tr(region), step + 1])


func show_wave(number: int, count: int) -> void:
	if number > 1:
		_banner.announce(tr("Last wave!") if number == count else tr("Wave %d") % number, "", 0.6)


func show_boss(monster: CombatBoss) -> void:
	boss = monster
	(%BossHealth as SplitHealthBar).stats = boss.stats
	(%BossName as Label).text = boss.boss_name
	_boss_bar.show()
	_banner.announce(tr(boss.boss_name), tr(boss.epithet), GRAND_SECONDS, true)
	boss.enraged.connect(_on_boss_enraged)


func show_win() -> void:
	_boss_bar.hide()
	if boss:
		_banner.announce(tr("Vanquished!"), tr(boss.boss_name), GRAND_SECONDS, true)
	else:
		_banner.announce(tr("Room cleared!"), "", 0.7)


func show_return(lives: int) -> void:
	_curtain.play(&"open")
	var has_recovered := boss != null and not boss.stats.is_dead()
	var detail := tr("%s has recovered.") % tr(boss.boss_name) if has_recovered else ""
	var left := tr_n("%d life left", "%d lives left", lives) % lives
	_banner.announce(tr("Last life!") if lives == 1 else left, detail)


func _on_boss_enraged() -> void:
	_banner.announce(tr("%s is enraged!") % tr(boss.boss_name))
