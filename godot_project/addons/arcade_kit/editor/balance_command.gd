extends SceneTree
## The balance lab for a terminal. Its arguments: matches, chart=FILE, then BoxerProfile files.

const BalanceSummary := preload("balance_summary.gd")
const BAR_COLORS: Array[String] = [
	"#66b84f",
	"#3a78d4",
	"#9a4bcf",
	"#9a95ad",
	"#ee8329",
	"#dd3b3f",
	"#d13d94",
	"#7f4c33",
	"#26948c",
	"#37884a",
	"#28439a",
	"#2a2340",
	"#ffbb3d",
	"#9c2438",
	"#93b1c4"
]
const CHART_HEIGHT := 200.0
const GROUP_WIDTH := 470


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var profiles: Array[BoxerProfile] = []
	for path: String in arguments.slice(2):
		var profile := load(path) as BoxerProfile
		if profile == null:
			printerr("%s is not a BoxerProfile." % path)
			quit(1)
			return
		profiles.append(profile)
	var lab := BalanceLab.new()
	lab.matches = arguments[0].to_int()
	var bars := ""
	for profile: BoxerProfile in profiles:
		lab.opponent = profile
		lab.start()
		lab.run(lab.matches)
		_print_report(lab)
		bars += _bars(lab, profiles.find(profile))
	var chart := arguments[1].trim_prefix("chart=")
	var written := chart.is_empty() or _write_chart(chart, bars, lab.get_bots(), profiles.size())
	lab.free()
	quit(0 if written else 1)


func _print_report(lab: BalanceLab) -> void:
	print("\n%s, %d matches for each bot" % [lab.opponent.boxer_name, lab.matches])
	for bot: String in lab.get_bots():
		var rate := lab.get_win_rate(bot)
		print("  %-11s %-20s %5.1f%% won" % [bot, "#".repeat(roundi(rate * 20.0)), rate * 100.0])
		print("      how:    ", _listed(BalanceSummary.endings(lab, bot)))
		print("      when:   ", _listed(BalanceSummary.rounds(lab, bot)))
		print("      damage: ", _listed(BalanceSummary.damage(lab, bot)))
	for flag: String in lab.get_flags():
		print("  ! ", flag)


func _listed(shares: Dictionary[String, float]) -> String:
	var parts := PackedStringArray()
	for caption: String in shares:
		parts.append("%s %.0f%%" % [caption, shares[caption] * 100.0])
	return ", ".join(parts)


func _bars(lab: BalanceLab, place: int) -> String:
	var left := 20 + place * GROUP_WIDTH
	var svg := _text(left + 225, 275, lab.opponent.boxer_name)
	for index: int in lab.get_bots().size():
		var rate := lab.get_win_rate(lab.get_bots()[index])
		var top := 255.0 - rate * CHART_HEIGHT
		svg += _rect(Rect2(left + index * 30, top, 27, 256.0 - top), BAR_COLORS[index])
		svg += _text(left + index * 30 + 13, top - 5.0, "%.0f" % (rate * 100.0))
	return svg


func _write_chart(path: String, bars: String, bots: PackedStringArray, groups: int) -> bool:
	var width := maxi(groups, 4) * GROUP_WIDTH + 10
	var svg := '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="290" ' % width
	svg += 'font-family="sans-serif" font-size="13" text-anchor="middle">\n'
	svg += _rect(Rect2(0, 0, width, 290), "white") + _text(100, 22, "Matches won (%), from left:")
	for index: int in bots.size():
		svg += _rect(Rect2(210 + index * 100, 11, 12, 12), BAR_COLORS[index])
		svg += _text(258 + index * 100, 22, bots[index])
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		printerr("Cannot write %s: %s" % [path, error_string(FileAccess.get_open_error())])
	return file and file.store_string(svg + bars + "</svg>\n")


func _rect(area: Rect2, color: String) -> String:
	var numbers := [area.position.x, area.position.y, area.size.x, area.size.y, color]
	return '<rect x="%.0f" y="%.0f" width="%.0f" height="%.0f" fill="%s"/>\n' % numbers


func _text(x: float, y: float, words: String) -> String:
	return '<text x="%.0f" y="%.0f">%s</text>\n' % [x, y, words.xml_escape()]
