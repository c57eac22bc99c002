extends VBoxContainer
## Adds a score up line by line, and names the medal that it earns and the next.

## A line, or the medal, has appeared.
signal revealed(part: Control)

const Slots := preload("slots.gd")
const MEDAL_COUNT := 3
const LINE_SECONDS := 0.3

@export var line_sound: AudioStream
@export var medal_pictures: Array[Texture2D] = []

var _counting: Tween


func _ready() -> void:
	Slots.report_empty(self, [&"medal_pictures"])


## Translated. [param medal] is 1 for bronze.
static func name_medal(medal: int) -> String:
	return [
		TranslationServer.tr("Bronze"), TranslationServer.tr("Silver"), TranslationServer.tr("Gold")
	][medal - 1]


## [param lines] holds the points by caption.
func count(lines: Dictionary[String, int], medal_scores: Array[int], allows_gold: bool) -> void:
	(%Medal as Control).visible = not medal_scores.is_empty()
	_describe_medal(add_up(lines), medal_scores, allows_gold)


## Returns the total, after which the medal shows.
func add_up(lines: Dictionary[String, int]) -> int:
	if _counting:
		_counting.kill()
	for old: Node in %Lines.get_children().slice(1):
		old.free()
	(%Total as Label).text = "0"
	_counting = create_tween()
	var total := 0
	for caption: String in lines:
		var line: Control = %Line.duplicate()
		%Lines.add_child(line, true)
		line.show()
		line.modulate.a = 0.0
		(line.get_child(0) as Label).text = caption
		(line.get_child(1) as Label).text = str(lines[caption])
		total += lines[caption]
		_counting.tween_callback(_reveal.bind(line, total)).set_delay(LINE_SECONDS)
	var medal: Control = %Medal
	medal.modulate.a = 0.0
	_counting.tween_callback(_reveal.bind(medal, total)).set_delay(LINE_SECONDS)
	return total


## [param earned] is 0 for none, and 1 for bronze.
func show_medal(earned: int, words: String) -> void:
	(%MedalText as Label).text = words
	(%MedalPicture as TextureRect).texture = medal_pictures[earned - 1] if earned > 0 else null


func _reveal(part: Control, total: int) -> void:
	part.modulate.a = 1.0
	(%Total as Label).text = str(total)
	Sound.play(line_sound)
	revealed.emit(part if part.visible else %Total)


func _describe_medal(score: int, medal_scores: Array[int], allows_gold: bool) -> void:
	var count_of_medals := mini(medal_scores.size(), MEDAL_COUNT)
	var earned := mini(medal_scores.bsearch(score, false), count_of_medals)
	if not allows_gold:
		earned = mini(earned, ArcadeGame.GOLD)
	var words := PackedStringArray()
	if earned > 0:
		words.append(tr("%s medal!") % name_medal(earned))
	if earned < count_of_medals and earned == ArcadeGame.GOLD and not allows_gold:
		words.append(tr("Gold needs Normal or Hard, and no help."))
	elif earned < count_of_medals:
		# TRANSLATORS: The next medal, and the score that earns it.
		words.append(tr("%s at %d.") % [name_medal(earned + 1), medal_scores[earned]])
	show_medal(earned, " ".join(words))
