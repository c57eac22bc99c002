extends PanelContainer
## The two things that win a season, and the boss's health while he is in the garden.

var _season: PlantSeason
var _boss: GardenAnimal


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _season:
		_refresh()


## [param animals] is the parent of the raiders.
func follow(season: PlantSeason, animals: Node) -> void:
	_season = season
	season.phase_changed.connect(_refresh.unbind(1))
	season.purse_changed.connect(_refresh)
	animals.child_entered_tree.connect(_on_animal_entered)
	_refresh()


func _refresh() -> void:
	var sales := tr("Sell %d / %d") % [_season.sold, _season.goal]
	(%Goal as Label).text = tr("Rent %d") % _season.rent if _season.is_endless else sales
	(%SalesTick as Control).visible = not _season.is_endless and _season.sold >= _season.goal
	var is_here := is_instance_valid(_boss) and not _boss.is_queued_for_deletion()
	var is_due := _season.bosses_left > 0
	var is_beaten := not is_due and not is_here and _season.day == _season.days
	(%Boss as Control).visible = is_here or not _season.is_endless
	(%BossHealth as Control).visible = is_here
	(%BossTick as Control).visible = is_beaten
	var words := tr("Beat the goat, night %d") % _season.days
	if is_here:
		words = tr("Beat him!")
	elif is_due:
		words = tr("Beat the goat tonight")
	elif is_beaten:
		words = tr("The goat is beaten")
	(%BossGoal as Label).text = words


func _on_animal_entered(node: Node) -> void:
	var animal := node as GardenAnimal
	if animal and animal.raider and animal.raider.is_boss:
		_boss = animal
		var stats: CombatStats = animal.get_node("CombatStats")
		stats.health_changed.connect(_show_health.bind(stats).unbind(3))
		_show_health(stats)
		animal.tree_exiting.connect(_on_boss_leaving)
		_refresh()


func _show_health(stats: CombatStats) -> void:
	(%BossHealth as ProgressBar).value = stats.get_health_ratio()


func _on_boss_leaving() -> void:
	_boss = null
	_refresh.call_deferred()
