//! From a file to the numbers that differ. One bad cell refuses all of it.

use super::{KEY, NAME, RESULT_MARK, Row, from_text, number};
use std::collections::BTreeMap;

pub const MAX_BYTES: usize = 16 << 20;
const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    /// Each number that the file gives, also if it is as before.
    pub values: Vec<Change>,
    /// Those that the table does not have, such as a designer's notes.
    pub ignored_columns: Vec<String>,
}

/// By its places in the rows that were given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub row: usize,
    pub cell: usize,
    pub value: f64,
}

/// With its number, as a spreadsheet shows it.
type Record = (usize, Vec<String>);

/// A cell of the file that stands for one of the table.
struct Entry<'a> {
    /// Such as `Row 4, column C (armour)`.
    place: String,
    text: &'a str,
    row: usize,
    cell: usize,
}

/// The error has a line for each bad cell.
pub fn read(bytes: &[u8], rows: &[Row]) -> Result<Reading, Vec<String>> {
    if bytes.len() > MAX_BYTES {
        return Err(vec![format!("The file is larger than {} MB.", MAX_BYTES >> 20)]);
    }
    let not_text = |_| vec!["The file is not UTF-8 text. Save it as \"CSV UTF-8\".".to_owned()];
    let text = str::from_utf8(bytes).map_err(not_text)?.trim_start_matches('\u{feff}');
    // The crate skips empty lines, but a spreadsheet counts them.
    let text = &text.replace("\r\n", "\n").replace(['\r', '\n'], " \n");
    let no_header =
        || vec![format!("No row has the column \"{KEY}\". Start from an exported file.")];
    let records = DELIMITERS.into_iter().find_map(|each| Some((each, from_header(text, each)?)));
    let (delimiter, records) = records.ok_or_else(no_header)?;
    let mut reader = Reader::new(&records[0].1, rows);
    let entries = Vec::from_iter(records[1..].iter().flat_map(|record| reader.entries(record)));
    let values = reader.values(&entries, delimiter);
    let ignored_columns = reader.ignored_columns();
    if reader.faults.is_empty() {
        Ok(Reading { values, ignored_columns })
    } else {
        Err(reader.faults)
    }
}

/// The header and all below it, if this delimiter gives a header.
fn from_header(text: &str, delimiter: u8) -> Option<Vec<Record>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let fields = |record: csv::StringRecord| Vec::from_iter(record.iter().map(tidy));
    let records =
        (1..).zip(reader.from_reader(text.as_bytes()).into_records().flatten().map(fields));
    let is_header =
        |fields: &[String]| fields.len() > 1 && fields.iter().any(|field| is_key(field));
    let records = Vec::from_iter(records.skip_while(|(_, fields)| !is_header(fields)));
    (!records.is_empty()).then_some(records)
}

fn tidy(field: &str) -> String {
    from_text(field.trim()).trim().to_owned()
}

fn is_key(title: &str) -> bool {
    title.eq_ignore_ascii_case(KEY)
}

struct Reader<'a> {
    header: &'a [String],
    /// For each title, the table's column of that name.
    columns: Vec<Option<&'a str>>,
    key_column: usize,
    rows: &'a [Row],
    faults: Vec<String>,
}

impl<'a> Reader<'a> {
    fn new(header: &'a [String], rows: &'a [Row]) -> Self {
        let known =
            super::distinct(rows.iter().flat_map(|row| &row.cells).map(|cell| &cell.column));
        let loosely = |name: &str| name.to_lowercase().replace([' ', '-'], "_");
        let column = |title: &String| {
            let exact = known.iter().find(|name| **name == title);
            exact
                .or_else(|| known.iter().find(|name| loosely(name) == loosely(title)))
                .map(|name| name.as_str())
        };
        let key_column = header.iter().position(|title| is_key(title)).unwrap_or_default();
        Self {
            header,
            columns: header.iter().map(column).collect(),
            key_column,
            rows,
            faults: Vec::new(),
        }
    }

    fn entries<'b>(&mut self, (number, fields): &'b Record) -> Vec<Entry<'b>> {
        let key = fields.get(self.key_column).map_or("", String::as_str);
        if is_key(key) {
            return Vec::new();
        }
        if fields.iter().skip(self.header.len()).any(|field| !field.is_empty()) && !key.is_empty() {
            let advice = "Put a number that has a comma in quotes";
            self.faults.push(format!("Row {number} has more cells than the header. {advice}."));
            return Vec::new();
        }
        let given = fields.iter().zip(self.columns.clone()).enumerate();
        let given = given.filter_map(|(index, (text, column))| Some((index, text, column?)));
        let given = Vec::from_iter(given.filter(|(_, text, _)| !text.is_empty()));
        let Some(row) = self.rows.iter().position(|row| row.key == key) else {
            if !given.is_empty() {
                let place = self.place(*number, self.key_column);
                self.faults.push(match key {
                    "" => {
                        format!("{place} is empty, so these numbers belong to no creature or attack. Delete the row.")
                    }
                    _ => format!("{place}: the project has no creature or attack at \"{key}\"."),
                });
            }
            return Vec::new();
        };
        let mut entries = Vec::new();
        for (index, text, column) in given {
            let place = self.place(*number, index);
            match self.rows[row].cells.iter().position(|cell| cell.column == column) {
                Some(cell) => entries.push(Entry { place, text, row, cell }),
                None => {
                    let name = &self.rows[row].name;
                    self.faults
                        .push(format!("{place}: {name} has no such number. Leave the cell empty."));
                }
            }
        }
        entries
    }

    fn values(&mut self, entries: &[Entry], delimiter: u8) -> Vec<Change> {
        let mut marks = entries.iter().filter_map(|entry| number::decimal_mark(entry.text));
        let decimal_mark = marks.next().filter(|first| marks.all(|other| other == *first));
        let (mut values, mut by_home) = (Vec::new(), BTreeMap::new());
        for &Entry { ref place, text, row, cell } in entries {
            let own = &self.rows[row].cells[cell];
            let mark = decimal_mark.or(number::point_in(text).filter(|_| delimiter == b','));
            let value = match number::read(text, own, mark) {
                Ok(value) => value,
                Err(fault) => {
                    self.faults.push(format!("{place}: {fault}."));
                    continue;
                }
            };
            let (first_place, first_value) = *by_home.entry(&own.home).or_insert((place, value));
            if !number::is_same(value, first_value) {
                self.faults.push(format!(
                    "{place}: {value} differs from {first_value} in {}, but they are one number, in {}. Make them the same, or empty one.",
                    first_place.replacen("Row", "row", 1),
                    own.home
                ));
            }
            values.push(Change { row, cell, value });
        }
        values
    }

    fn ignored_columns(&self) -> Vec<String> {
        let is_ours = |title: &str| {
            is_key(title)
                || title.eq_ignore_ascii_case(NAME)
                || title.to_lowercase().contains(RESULT_MARK)
        };
        let unknown = self.header.iter().zip(&self.columns).filter(|(_, column)| column.is_none());
        unknown
            .map(|(title, _)| title.clone())
            .filter(|title| !title.is_empty() && !is_ours(title))
            .collect()
    }

    fn place(&self, row: usize, column: usize) -> String {
        format!("Row {row}, column {} ({})", letters(column), self.header[column])
    }
}

/// A to Z, then AA.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
