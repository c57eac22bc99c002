@tool
class_name TestLog
extends Logger
## Collects the engine's errors and warnings.

## Debian's release template logs these whenever any Container is freed, in any project.
const TEMPLATE_DEFECTS := [
	"'size_flags_changed', callable: ''.", "'visibility_changed', callable: ''."
]

var _entries = []
var _lock := Mutex.new()


func _log_error(_function, file, line, code, rationale, _notify, _type, _backtraces):
	if not OS.is_debug_build() and TEMPLATE_DEFECTS.any(rationale.ends_with):
		return
	_lock.lock()
	_entries.append("%s %s (%s:%d)" % [code, rationale, file, line])
	_lock.unlock()


func take():
	_lock.lock()
	var taken = _entries
	_entries = []
	_lock.unlock()
	return taken
