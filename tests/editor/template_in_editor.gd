@tool
extends "res://tests/editor/template_case.gd"
## The arcade's template is current, and each translation agrees with it.

const TEMPLATE := "res://locale/arcade.pot"
const RENEW := (
	"Renew locale/arcade.pot: Project Settings > Localization > Template Generation > Generate. "
	+ "Then update each .po from it. See docs/arcade/languages.md. "
)
const MAY_BE_EMPTY := ["(note on this translation)"]

var placeholder := RegEx.create_from_string(r"%(%|[-+]?[\d.]*[sdfx])")


func names_of(entries):
	return entries.keys().map(func(key): return [key, entries[key].get("msgid_plural", "")])


func lacking(wanted, present):
	var known = names_of(present)
	return names_of(wanted).filter(func(each): return each not in known)


func placeholders_in(text):
	return placeholder.search_all(text).map(func(found): return found.get_string())


func test_the_template_is_current():
	same(Array(ProjectSettings.get_setting(SOURCES)), [WHOLE_PROJECT])
	var shipped = read_entries(TEMPLATE)
	var current = generate()
	check(current.size() > 1000, "only %d texts were found" % current.size())
	same(lacking(current, shipped), [], RENEW + "Texts that it lacks:")
	same(lacking(shipped, current), [], RENEW + "Texts that are gone:")


func test_each_translation_has_the_templates_texts_and_placeholders():
	var template = read_entries(TEMPLATE)
	var paths = files("res://locale", ".po")
	var listed = Array(ProjectSettings.get_setting("internationalization/locale/translations"))
	listed.sort()
	paths.sort()
	same(listed, paths, "Project Settings > Localization > Translations:")
	for path in paths:
		var entries = read_entries(path)
		same(lacking(template, entries), [], path + ", texts that it lacks:")
		same(lacking(entries, template), [], path + ", texts that are not in the template:")
		var header = FileAccess.get_file_as_string(path).get_slice("nplurals=", 1)
		for entry in entries.values():
			check_entry(entry, header.get_slice(";", 0).to_int(), "%s: %s" % [path, entry.msgid])


func check_entry(entry, plural_forms, what):
	var forms = entry.keys().filter(func(field): return field.begins_with("msgstr"))
	same(forms.size(), plural_forms if "msgid_plural" in entry else 1, what + ", forms:")
	check("#, fuzzy" not in entry.comments, what + " is marked fuzzy, so Godot ignores it")
	for form in forms:
		check(entry[form] or entry.msgid in MAY_BE_EMPTY, what + " is not translated")
		same(placeholders_in(entry[form]), placeholders_in(entry.msgid), what + ", placeholders:")
