extends Resource

@export var id := "wolves"
@export var title := "Wolves at the Gate"
# TRANSLATORS: The mayor says this.
@export var thanks := "You saved us!"


func describe(wolves_left: int) -> String:
	if wolves_left == 0:
		return tr(thanks)
	var progress := tr_n("%d wolf is left.", "%d wolves are left.", wolves_left)
	return "%s\n%s" % [tr(title), progress % wolves_left]
