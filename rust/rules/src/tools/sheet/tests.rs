use super::*;
use crate::kit::Dice;

fn cell(column: &str, value: f64, is_whole: bool, home: &str) -> Cell {
    let max = if column.contains("chance") { 1.0 } else { 1e9 };
    Cell { column: column.into(), value, min: 0.0, max, is_whole, home: format!("{home}:{column}") }
}

fn row(name: &str, key: &str, cells: Vec<Cell>) -> Row {
    Row { name: name.into(), key: key.into(), cells, results: Vec::new() }
}

/// The slime and the bat share a defence.
fn table() -> Vec<Row> {
    let creature = |name, key| {
        row(name, key, vec![cell("max_health", 40.0, true, key), cell("armour", 2.0, true, "hide")])
    };
    let bite =
        vec![cell("cooldown", 0.5, false, "bite"), cell("critical_chance", 0.0, false, "bite")];
    vec![creature("Slime", "slime"), creature("Bat", "bat"), row("Bite", "bite", bite)]
}

fn values(text: &str) -> Vec<f64> {
    read(text.as_bytes(), &table()).unwrap().values.iter().map(|change| change.value).collect()
}

fn faults(text: &str) -> Vec<String> {
    read(text.as_bytes(), &table()).unwrap_err()
}

#[test]
fn what_is_written_reads_back_exactly() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let mut rows = table();
        rows[0].cells[0].value = dice.whole(1, 1_000_000_000) as f64;
        rows[2].cells[0].value = (dice.unit() * 10_000.0).round() / 1000.0;
        rows[2].cells[1].value = dice.unit();
        let all = Vec::from_iter(rows.iter().flat_map(|row| &row.cells).map(|cell| cell.value));
        let reading = read(write(&rows).as_bytes(), &rows).unwrap();
        assert_eq!(Vec::from_iter(reading.values.iter().map(|each| each.value)), all);
    }
}

#[test]
fn each_way_of_saving_reads_alike() {
    let files = [
        "name,where,max_health,cooldown\nSlime,slime,1200,\nBite,bite,,0.25\n",
        "\u{feff}name;where;max_health;cooldown\r\nSlime;slime;1.200;\r\nBite;bite;;0,25\r\n",
        "Balance, week 3;;;\n\n;;;\nName;Where;Max Health;Cooldown\n\nSlime;slime;1 200,00\n;;;\nBite;bite;;0,25",
        "sep=,\rwhere,cooldown,max_health\r\"slime\",,\"1,200\"\rbite,\"0.25\",\rMade on Monday\r",
        "\twhere\tmax_health\tcooldown\t\n\t slime \t1.2E+03\t\t\nx\twhere\tmax_health\n\tbite\t\t25%\t\n",
    ];
    for file in files {
        assert_eq!(values(file), [1200.0, 0.25], "{file}");
    }
}

#[test]
fn a_bad_cell_is_named_as_a_spreadsheet_shows_it() {
    let file = "\nTitle\n\n\n\nname,where,max_health,critical_chance\n\"Sli\n\nme\",slime,lots,0.1\nBat,bat,2.5\n\nBite,bite,,25\nImp,imp,5\n";
    let mut found = faults(file);
    found.sort();
    assert_eq!(
        found,
        [
            "Row 10, column D (critical_chance): \"25\" must be from 0 to 1.",
            "Row 11, column B (where): the project has no creature or attack at \"imp\".",
            "Row 7, column C (max_health): \"lots\" is not a number.",
            "Row 7, column D (critical_chance): Slime has no such number. Leave the cell empty.",
            "Row 8, column C (max_health): \"2.5\" must be a whole number.",
        ]
    );
}

#[test]
fn what_only_looks_like_a_number_is_refused() {
    for text in ["NaN", "inf", "1e999", "=1+1", "1.2.3", "12,34,5", "--1", "1 2", "%", "5%%", "-"] {
        assert!(table()[2].cells[0].read(text).unwrap_err().contains("is not a number"), "{text}");
    }
}

#[test]
fn a_mark_before_three_digits_is_never_guessed() {
    assert!(faults("where;cooldown\nbite;1.250\n")[0].contains("may be 1.25 or 1250"));
    assert_eq!(values("where;cooldown;critical_chance\nbite;1,250;0,5\n"), [1.25, 0.5]);
    assert_eq!(values("where,cooldown\nbite,1.125\n"), [1.125]);
    assert_eq!(table()[2].cells[0].read("1.125"), Ok(1.125));
    assert!(table()[2].cells[0].read("1,125").unwrap_err().contains("may be 1.125 or 1125"));
    assert_eq!(values("where;cooldown\nbite;0.250\n"), [0.25]);
    assert_eq!(values("where;max_health\nbat;40,000\n"), [40.0]);
}

#[test]
fn a_decimal_comma_that_splits_a_cell_is_refused() {
    assert!(faults("where,cooldown\nbite,0,25\n")[0].starts_with("Row 2 has more cells"));
}

#[test]
fn a_shared_number_has_one_value() {
    let fault = &faults("where,armour\nslime,2\nbat,3\n")[0];
    assert!(fault.starts_with("Row 3, column B (armour): 3 differs from 2 in row 2"), "{fault}");
    assert_eq!(values("where,armour\nslime,\nbat,3\n"), [3.0]);
}

#[test]
fn a_name_stays_text() {
    let mut rows = vec![row("=1+1", "@key", vec![cell("-luck", 3.0, true, "")])];
    rows[0].results.push(["=2+2".into(), "4".into(), "1.5".into()]);
    let file = write(&rows);
    let header = "\u{feff}name,where,'-luck,hits to kill by =2+2,seconds to kill by =2+2";
    assert_eq!(file, format!("{header}\n'=1+1,'@key,3,4,1.5\n"));
    for file in [file.replace('\'', ""), file] {
        let values = vec![Change { row: 0, cell: 0, value: 3.0 }];
        assert_eq!(read(file.as_bytes(), &rows), Ok(Reading { values, ignored_columns: vec![] }));
    }
}

#[test]
fn other_columns_are_listed_and_other_files_refused() {
    let reading = read(b"where,notes,max_helth\nbat,quick,5\n", &table()).unwrap();
    assert_eq!(reading.ignored_columns, ["notes", "max_helth"]);
    assert!(
        faults("name,where,armour\nTotal,,4\n")[0].starts_with("Row 2, column B (where) is empty")
    );
    assert!(faults("")[0].starts_with("No row has the column"));
    assert!(read(b"\xff\xfew\0", &table()).unwrap_err()[0].contains("CSV UTF-8"));
    assert!(read(&vec![b'\n'; MAX_BYTES + 1], &table()).unwrap_err()[0].contains("16 MB"));
}
