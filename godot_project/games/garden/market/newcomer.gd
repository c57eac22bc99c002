extends PanelContainer
## Presents a raider that comes for the first time, with the guard to plant and where.

const Gate := preload("../maps/gate.gd")


## [param raid] is from PlantSeason.get_raids.
func present(raid: Dictionary) -> void:
	var raider: PlantRaider = raid.raider
	var side := Gate.name_side(raid.side)
	var facts := [tr(raider.display_name), raid.count, side]
	(%Face as TextureRect).texture = raider.icon
	(%Title as Label).text = tr("%s: %d from the %s") % facts
	(%Detail as Label).text = tr(raider.description)
	(%Guard as TextureRect).texture = raider.answer.icon if raider.answer else null
	(%Guard as Control).visible = raider.answer != null
	var advice := tr("Beat him by dawn, or you lose.") if raider.is_boss else ""
	if raider.answer:
		advice = tr("Plant %s on the %s side.") % [tr(raider.answer.display_name), side]
	(%Advice as Label).text = advice
