extends TestCase
## docs/guides/translation.md. The editor's tests follow its steps for the template.

const SPANISH := """msgid ""
msgstr ""
"Language: es\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Wolves at the Gate"
msgstr "Lobos en la puerta"

msgid "You saved us!"
msgstr "¡Nos salvaste!"

msgid "%d wolf is left."
msgid_plural "%d wolves are left."
msgstr[0] "Queda %d lobo."
msgstr[1] "Quedan %d lobos."
"""


func test_a_quest_follows_the_language():
	var quest = load("res://tests/recipes/translation/quest.gd").new()
	var locale = TranslationServer.get_locale()
	var spanish = load(write("user://quest.po", SPANISH))
	TranslationServer.add_translation(spanish)
	TranslationServer.set_locale("es")
	same(quest.describe(3), "Lobos en la puerta\nQuedan 3 lobos.")
	same(quest.describe(1), "Lobos en la puerta\nQueda 1 lobo.")
	same(quest.describe(0), "¡Nos salvaste!")
	TranslationServer.set_locale(locale)
	TranslationServer.remove_translation(spanish)
	same(quest.describe(3), "Wolves at the Gate\n3 wolves are left.")
