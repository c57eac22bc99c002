extends Translation
## Pseudolocalisation: English with an accent on each vowel, and longer by EXPANSION.
##
## The engine's own changes any text, so it hides one that the template lacks. It also adds all the
## length to the first word and the last, and uses accents that only a system's font has.

## ISO 639 keeps this code for private use.
const LOCALE := "qaa"
const EXPANSION := 0.3
const VOWELS := "aeiouAEIOU"
const ACCENTED := "áéíóúÁÉÍÓÚ"

static var _word := RegEx.create_from_string(r"\p{L}{2,}")
static var _plain_vowel := RegEx.create_from_string("[%s]" % VOWELS)

var _template: Translation


## It changes only the texts that [param template] has.
func _init(template):
	locale = LOCALE
	_template = template


## The words that this language did not make.
static func plain_words_in(text):
	var words = _word.search_all(text).map(func(found): return found.get_string())
	return words.filter(func(word): return _plain_vowel.search(word) != null)


## Vowels are doubled, evenly along the text. No placeholder has one.
static func stretch(text):
	var stretched = ""
	var added = 0
	for place in text.length():
		var vowel = VOWELS.find(text[place])
		stretched += text[place] if vowel < 0 else ACCENTED[vowel]
		while vowel >= 0 and added < _length_due(text, place):
			stretched += ACCENTED[vowel]
			added += 1
	return stretched


## The last vowel makes up for all the letters after it.
static func _length_due(text, place):
	var is_last = _plain_vowel.search(text, place + 1) == null
	return ceili((text.length() if is_last else place + 1) * EXPANSION)


func _get_message(message, context):
	return stretch(String(message)) if _template.get_message(message, context) else ""


func _get_plural_message(message, plural, count, context):
	var is_known = _template.get_plural_message(message, plural, count, context)
	return stretch(String(message if count == 1 else plural)) if is_known else ""
