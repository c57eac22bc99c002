@tool
class_name TestLog
extends Logger
## Collects the engine's errors and warnings.

var _entries = []
var _lock := Mutex.new()


func _log_error(_function, file, line, code, rationale, _notify, _type, _backtraces):
	_lock.lock()
	_entries.append("%s %s (%s:%d)" % [code, rationale, file, line])
	_lock.unlock()


func take():
	_lock.lock()
	var taken = _entries
	_entries = []
	_lock.unlock()
	return taken
