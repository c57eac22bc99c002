extends RefCounted
## How a score was earned, which is stored after its label in a table.

const HELPED := "helped"
const SLOWED := "slowed"
## Never shown. Versions up to 0.2.0 gave gold on Easy, so the label "Easy" alone does not bar it.
const NO_GOLD := "no gold"
## No name that a player types can hold it.
const SEPARATOR := "\t"


static func is_game_slowed() -> bool:
	return Settings.value("game_speed") < 1.0


static func add(label: String, marks: Array[String]) -> String:
	return SEPARATOR.join([label] + Array(marks))


static func has(label: String, mark: String) -> bool:
	return mark in label.split(SEPARATOR).slice(1)


## The label and its marks, translated. A name that the player typed stays as it is.
static func describe(label: String, is_name: bool) -> String:
	var marks := {HELPED: TranslationServer.tr("helped"), SLOWED: TranslationServer.tr("slowed")}
	var parts := label.split(SEPARATOR)
	var words := PackedStringArray()
	if parts[0]:
		words.append(parts[0] if is_name else TranslationServer.tr(parts[0]))
	for mark: String in parts.slice(1):
		if mark in marks:
			words.append(marks[mark])
	return ", ".join(words)
