//! The balance table as a CSV file, which a spreadsheet may have saved in its own way.

mod number;
mod read;
#[cfg(test)]
mod tests;

pub use read::{Change, MAX_BYTES, Reading, read};

use serde::Deserialize;

const NAME: &str = "name";
/// The column that says which creature or attack a row is.
const KEY: &str = "where";
/// Such a column is worked out, and is not read back.
const RESULT_MARK: &str = " to kill by ";
/// A spreadsheet would run a text that starts with one of these.
const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Row {
    pub name: String,
    pub key: String,
    pub cells: Vec<Cell>,
    /// The attack, and the hits and seconds that it takes.
    #[serde(default)]
    pub results: Vec<[String; 3]>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Cell {
    pub column: String,
    pub value: f64,
    pub min: f64,
    pub max: f64,
    pub is_whole: bool,
    /// Where the number is kept. Rows that share a Resource share this.
    pub home: String,
}

impl Cell {
    /// For a number that is typed in.
    pub fn read(&self, text: &str) -> Result<f64, String> {
        number::read(text, self, number::point_in(text))
    }
}

/// It starts with a byte-order mark, without which Excel does not read UTF-8.
pub fn write(rows: &[Row]) -> String {
    let columns = distinct(rows.iter().flat_map(|row| &row.cells).map(|cell| &cell.column));
    let attacks = distinct(rows.iter().flat_map(|row| &row.results).map(|[attack, ..]| attack));
    let mut header = vec![NAME.to_owned(), KEY.to_owned()];
    header.extend(columns.iter().map(|column| as_text(column)));
    for attack in &attacks {
        header.extend(["hits", "seconds"].map(|what| format!("{what}{RESULT_MARK}{attack}")));
    }
    let record = |row: &Row| {
        let mut record = vec![as_text(&row.name), as_text(&row.key)];
        for column in &columns {
            let cell = row.cells.iter().find(|cell| cell.column == **column);
            record.push(cell.map(|cell| cell.value.to_string()).unwrap_or_default());
        }
        for attack in &attacks {
            let result = row.results.iter().find(|[own, ..]| own == *attack);
            record.extend(result.cloned().unwrap_or_default().into_iter().skip(1));
        }
        record
    };
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for record in [header].into_iter().chain(rows.iter().map(record)) {
        writer.write_record(record).expect("all records are as long, and memory takes them");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<&'a String> {
    let mut seen = std::collections::BTreeSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}

fn as_text(text: &str) -> String {
    let looks_like_formula =
        text.starts_with(FORMULA_STARTS) || text.trim().starts_with(FORMULA_STARTS);
    if looks_like_formula { format!("'{text}") } else { text.to_owned() }
}

/// A spreadsheet may keep the apostrophe or drop it.
fn from_text(text: &str) -> &str {
    text.strip_prefix('\'').unwrap_or(text)
}
