extends RefCounted
## Tells the player what is in [member ArcadeSave.skipped], in his own words.

const MOST_SHOWN := 8


static func tell(skipped: PackedStringArray, asker: Node) -> void:
	var news := asker.tr("The game has changed since you last played.\nSome things are gone.")
	var text := "%s\n\n%s" % [news, list(skipped)]
	await Arcade.ask(text.strip_edges(), [asker.tr("OK")], asker)


## Each name once, with commas between them.
static func list(skipped: PackedStringArray) -> String:
	var names := PackedStringArray()
	for line: String in skipped:
		var title := _name_in(line)
		if title and title not in names:
			names.append(title)
	var more := ", ..." if names.size() > MOST_SHOWN else ""
	return ", ".join(names.slice(0, MOST_SHOWN)) + more


## "Heavy Shell" for "Ladder: shell heavy_shell", and "Beetle" for "Wave1/Beetle2". Empty for a
## node that the engine named.
static func _name_in(line: String) -> String:
	var thing := line.get_slice(": ", 1).split(" ", true, 1)[-1] if ": " in line else line
	var title := thing.get_file().get_basename().replace(":", " ").rstrip("0123456789")
	return "" if "@" in title else title.capitalize()
