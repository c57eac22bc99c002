extends Button
## One upgrade to choose.


func present(upgrade: CombatUpgrade, copies: int) -> void:
	(%Picture as TextureRect).texture = upgrade.icon
	(%Name as Label).text = upgrade.display_name
	(%Description as Label).text = upgrade.description
	(%Copies as Label).text = tr("You have %d") % copies if copies > 0 else ""
