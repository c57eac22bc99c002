extends PanelContainer
## A portrait with its boxer's record.


func show_player(career: BoxingCareer) -> void:
	_fill(career.player_name, tr(career.location), career)


func show_opponent(profile: BoxerProfile) -> void:
	show_portrait(profile.portrait)
	_fill(tr(profile.boxer_name), tr(profile.origin), profile)


func show_portrait(portrait: Texture2D) -> void:
	(%Portrait as TextureRect).texture = portrait


## Between rounds only his name, rank and record show.
func show_details(shown: bool) -> void:
	for line: Control in [%Origin, %Body, %Knockouts]:
		line.visible = shown


## A career and a profile spell their records alike.
func _fill(boxer_name: String, origin: String, boxer: Object) -> void:
	(%Name as Label).text = boxer_name
	(%Origin as Label).text = origin
	(%Rank as Label).text = tr("Rank %d") % boxer.rank if boxer.rank > 0 else tr("Champion")
	(%Body as Label).text = tr("Age %d, %d lb") % [boxer.age, boxer.weight]
	(%Record as Label).text = tr("Wins %d, losses %d") % [boxer.wins, boxer.losses]
	(%Knockouts as Label).text = tr("KOs %d") % boxer.knockouts
