//! What to tell a person whose file is not JSON, or holds the wrong kind of value.

pub const NOT_UTF_8: &str = "the file is not UTF-8 text. Save it again with the encoding UTF-8; \
    in Notepad that is under File > Save as";

pub fn on_syntax(text: &str, error: &serde_json::Error) -> String {
    // UTF-16 with no byte-order mark passes for UTF-8.
    if text.trim_end_matches('\0').contains('\0') {
        return NOT_UTF_8.to_owned();
    }
    if error.is_eof() {
        return format!("the file is cut off: {error}. Look for a missing }}, ] or \"");
    }
    // Column 0 stands for the end of the line before.
    let row = error.line().saturating_sub(1 + usize::from(error.column() == 0));
    let line = text.split('\n').nth(row).unwrap_or_default();
    let at = line.floor_char_boundary(error.column().saturating_sub(1));
    let cause = error.to_string();
    let advice = match line[at..].chars().next() {
        Some('/' | '#') => "JSON has no comments, so remove this one",
        _ if line.contains(['“', '”', '„', '‘', '’']) && !cause.starts_with("trailing") => {
            "Replace the curly quotes with straight ones: \""
        }
        Some('\'') => "Replace the single quotes with double ones: \"",
        Some(space) if space.is_whitespace() && !space.is_ascii() => {
            "Replace the special space there with an ordinary one"
        }
        _ if cause.starts_with("trailing comma") => "Remove the comma after the last entry",
        Some('0'..='9') if cause.starts_with("key must") => {
            "Write a number with a point and no commas, like 1250.5"
        }
        _ if cause.starts_with("key must") => "Put the key in double quotes",
        _ if cause.starts_with("expected `,`") => "Look for a missing comma or quote before it",
        _ if cause.starts_with("control character") => "Close the quotes before the line ends",
        _ if cause.starts_with("invalid escape") => "Write a backslash twice",
        _ => "A value is a number, text in double quotes, or true or false in small letters",
    };
    format!("not valid JSON: {cause}. {advice}")
}

/// serde's names for types, in a person's words.
pub fn on_value(error: &serde_json::Error) -> String {
    let cause = error.to_string();
    let Some((found, expected)) = cause.rsplit_once(", expected ") else { return cause };
    let expected = match expected {
        "i64" => "a whole number",
        "u64" | "usize" => "a whole number from 0",
        "f64" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list in [ ]",
        _ if expected == "a map" || expected.starts_with("struct ") => "an object in { }",
        _ => expected,
    };
    format!("{found}, expected {expected}")
}
