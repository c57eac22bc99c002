extends RefCounted
## The order of the class reference: its parts, their sections, and the classes of each.

const PARTS := {
	"For any game":
	{
		"Health and damage":
		"CombatStats CombatHit CombatResult CombatDefence CombatStatus CombatPool LootTable",
		"Hitboxes": "CombatHitbox2D CombatHurtbox2D CombatHitbox3D CombatHurtbox3D",
		"Attributes, gear and levels":
		"CombatModifier CombatTrigger CombatUpgrade CombatLoadout CombatLevels",
		"Abilities and projectiles": "CombatAbility CombatProjectile CombatSpace2D CombatSpace3D",
		"Weapons and scores": "Weapon WeaponRack ComboMeter Scoreboard Lives",
		"Saving and co-op": "ArcadeSave HighScores SettingsFile CombatSync",
		"Bars": "CombatHealthBar CombatPoolBar SplitHealthBar PlayerStaminaBar",
		"Damage numbers and icons": "DamageNumbers DamageNumber CombatStatusIcons",
		"Labels and buttons": "CombatAbilityButton WeaponSwap ScoreLabel LivesCounter ComboLabel",
		"Touch controls": "TouchButton TouchPad TouchTapArea TouchCluster TouchControl SafeArea",
		"In the editor": "ArcadeCheck",
	},
	"For one kind of game":
	{
		"Time and weather": "GameClock Weather WeatherEvent",
		"Farms": "PlantGrowth PlantSpecies PlantAreaOfEffect PlantEffect GardenGoal",
		"Boxing matches": "BoxingMatch BoxingRules BalanceLab",
		"Boxers": "BoxerProfile BoxerAttack BoxerPattern BoxerPhase",
		"Power and aim": "PowerMeter BarrelAim PowerGauge",
		"Artillery duels": "ArtilleryMatch ArtilleryShell ArtilleryLandscape ArtilleryGunner",
	},
	"For one game of the arcade":
	{
		"The Garden": "PlantSeason PlantOutlook PlantRaider PlantWare",
		"The Ring": "BoxingCareer ArcadeChallenge",
		"Weapon Master": "CombatRun CombatRegion",
		"Artillery": "ArtilleryLadder ArtilleryRival",
	},
}


static func classes():
	var names = []
	for sections in PARTS.values():
		for section in sections.values():
			names.append_array(section.split(" "))
	return names
