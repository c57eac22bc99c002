//! A number as people in any country write it.

use super::Cell;

const MARKS: [char; 2] = ['.', ','];
/// These only ever stand between thousands.
const SPACERS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

/// `decimal_mark` is that of the rest of the file. It settles whether `1.200` is more than a thousand.
pub(super) fn read(text: &str, cell: &Cell, decimal_mark: Option<char>) -> Result<f64, String> {
    let text = text.trim();
    let readings = MARKS.map(|mark| parse(text, mark));
    let value = match (readings, decimal_mark) {
        ([None, None], _) => return Err(format!("\"{text}\" is not a number")),
        ([Some(value), None] | [None, Some(value)], _) => value,
        ([Some(one), Some(other)], _) if one == other => one,
        ([Some(with_point), _], Some('.')) => with_point,
        ([_, Some(with_comma)], Some(_)) => with_comma,
        ([Some(one), Some(other)], None) => choose(text, [one, other], cell)?,
    };
    if is_same(value, cell.value) {
        return Ok(cell.value);
    }
    fault(value, cell).map_or(Ok(value), |fault| Err(format!("\"{text}\" {fault}")))
}

/// The decimal mark, if this text shows which it is.
pub(super) fn decimal_mark(text: &str) -> Option<char> {
    match MARKS.map(|mark| parse(text.trim(), mark)) {
        [Some(_), None] => Some('.'),
        [None, Some(_)] => Some(','),
        _ => None,
    }
}

/// In Godot, and between commas, a point is a decimal mark unless something says otherwise.
pub(super) fn point_in(text: &str) -> Option<char> {
    text.contains('.').then_some('.')
}

/// A spreadsheet keeps 15 digits.
pub(super) fn is_same(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-12 * one.abs().max(other.abs())
}

fn choose(text: &str, readings: [f64; 2], cell: &Cell) -> Result<f64, String> {
    if readings.iter().any(|value| is_same(*value, cell.value)) {
        return Ok(cell.value);
    }
    let [low, high] = if readings[0] < readings[1] { readings } else { [readings[1], readings[0]] };
    match readings.map(|value| fault(value, cell).is_none()) {
        [true, true] => Err(format!(
            "\"{text}\" may be {low} or {high}. Write it with no thousands mark, and not with three decimals"
        )),
        [true, false] => Ok(readings[0]),
        _ => Ok(readings[1]),
    }
}

fn fault(value: f64, cell: &Cell) -> Option<String> {
    if cell.is_whole && value.fract() != 0.0 {
        return Some("must be a whole number".to_owned());
    }
    let is_in_range = (cell.min..=cell.max).contains(&value);
    (!is_in_range).then(|| format!("must be from {} to {}", cell.min, cell.max))
}

fn parse(text: &str, decimal_mark: char) -> Option<f64> {
    if let Some(share) = text.strip_suffix('%').filter(|share| !share.contains('%')) {
        return Some(parse(share.trim_end(), decimal_mark)? / 100.0);
    }
    let text = text.replace('−', "-");
    let digits = text.trim_start_matches(['-', '+']);
    let sign = &text[..text.len() - digits.len()];
    let (whole, fraction) = digits.split_once(decimal_mark).unwrap_or((digits, ""));
    let point = if digits.contains(decimal_mark) { "." } else { "" };
    let value: f64 = format!("{sign}{}{point}{fraction}", ungroup(whole)?).parse().ok()?;
    value.is_finite().then_some(value)
}

/// None if its groups are not thousands.
fn ungroup(whole: &str) -> Option<String> {
    let groups =
        Vec::from_iter(whole.split(|letter| MARKS.contains(&letter) || SPACERS.contains(&letter)));
    let (first, rest) = groups.split_first()?;
    let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_group =
        |group: &&str| group.len() == 3 && group.bytes().all(|digit| digit.is_ascii_digit());
    (rest.is_empty() || (starts_well && rest.iter().all(is_group))).then(|| groups.concat())
}
