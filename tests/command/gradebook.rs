//! What a teacher does after judging: overrides, late work, and the platforms' gradebooks.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::exercise::exercise;
use crate::grade::{columns, read};
use crate::java::{Files, dutch, zip};
use crate::{Output, assert_has, command, encodings, finish};

/// The checker can give 16 points, and the teacher 4.
const EXERCISE: &str = "name = 'lab'\n[criteria]\nwins = { role = 'console-wins', points = 16 }\n\
    style = { role = 'by-hand', points = 4 }";

/// Makes a folder with the exercise and an export. Its files are not judged, and so need no tools.
fn class(paths: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    let files = Vec::from_iter(paths.iter().map(|&path| (path, &b"%PDF"[..])));
    zip(&folder.path().join("export.zip"), &files);
    fs::create_dir(folder.path().join("out")).unwrap();
    write(&folder, "lab.toml", EXERCISE);
    folder
}

fn write(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    fs::write(folder.path().join(name), contents).unwrap();
}

fn grade(folder: &TempDir, options: &[&str]) -> Output {
    let grade = ["grade", "export.zip", "--out", "out", "--unconfined", "--exercise", "lab.toml"];
    finish(command(&[&grade, options].concat()).current_dir(folder), "")
}

/// Grades with these overrides and this gradebook, and returns the message and `upload.csv`.
#[track_caller]
fn upload(folder: &TempDir, overrides: &str, sheet: &str, options: &[&str]) -> (String, String) {
    write(folder, "out/overrides.csv", overrides);
    write(folder, "sheet.csv", sheet);
    let output = grade(folder, &[&["--gradebook", "sheet.csv"], options].concat());
    assert_eq!(output.status, Some(0), "{output:?}");
    (output.stdout, read(folder, "upload.csv"))
}

/// The name of each page in `feedback.zip`, with its title.
fn feedback(folder: &TempDir) -> Vec<String> {
    let file = fs::File::open(folder.path().join("out/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let mut page = zip.by_index(index).unwrap();
        let html = std::io::read_to_string(&mut page).unwrap();
        let title = html.split_once("<h1>").unwrap().1.split_once('<').unwrap().0;
        format!("{} {title}", page.name().unwrap())
    };
    indices.map(entry).collect()
}

const MOODLE: &[&str] = &[
    "Ann Ås_7_assignsubmission_file/a.pdf",
    "Bo Li_8_assignsubmission_file/a.pdf",
    "Bo Li_9_assignsubmission_file/a.pdf",
    "Cas_2 Wit_10_assignsubmission_file/a.pdf",
];

#[test]
fn overrides_are_read_as_spreadsheets_save_them_and_show_everywhere_as_the_teachers() {
    let folder = class(MOODLE);
    let text = "Student;score;style;wins_points;remark\nann  ÅS;17,5;;;\"=Fine; <b>\"\n;;;;\n\
        8;;3;10;\nBo Li (9);;;12;\n";
    let windows_1252 = text.chars().map(|letter| letter as u8).collect();
    for file in encodings(text).into_iter().chain([windows_1252]) {
        write(&folder, "out/overrides.csv", &file);
        assert_eq!(grade(&folder, &[]).status, Some(0));
        assert_eq!(
            columns(&folder, &["id", "score", "style_points", "overridden", "remark"]),
            ["7|17.5||score|'=Fine; <b>", "8|13|3|wins style|", "9|||wins|", "10||||"]
        );
        assert_eq!(fs::read(folder.path().join("out/overrides.csv")).unwrap(), file);
    }
    let page = read(&folder, "students/Ann-Ås-1.html");
    assert_has(&page, "Your teacher has set your score to 17.5 of 20.");
    assert!(!page.contains("no score"), "{page}");
    assert_has(&page, "Your teacher writes: =Fine; &lt;b&gt;");
    assert_has(
        &read(&folder, "students/Bo-Li-8-1.html"),
        "+3</td><td>style: your teacher gives 3 of 4",
    );
    assert_has(&read(&folder, "students/Bo-Li-9-1.html"), "no final score yet");
    assert_has(&read(&folder, "index.html"), "17.5\u{a0}✎");
}

#[test]
fn a_faulty_override_is_named_and_nothing_is_written() {
    let folder = class(MOODLE);
    for (file, message) in [
        ("student,score\n7,1\nDirk,1", "Line 3: \"Dirk\" is not the name or id of anyone"),
        ("student,score\nBo Li,1", "could be any of Bo Li (8), Bo Li (9)"),
        ("student,score\n7,1\nAnn Ås,2", "Ann Ås already has an earlier row"),
        ("student,score\n7,20.5", "not a number from 0 to 20"),
        ("student,style\n7,-1", "not a number from 0 to 4"),
        ("student,score\n7,7,5", "\"5\" is in a column without a heading"),
        ("student,stlye\n7,1", "\"stlye\" is not known"),
        ("student,a,b\n7,1,1", "\"a\" is not known.\nThe column \"b\" is not known."),
        ("student,cijfer\n7,1", "\"cijfer\" is not known"),
        ("student,remark,opmerking\n7,a,b", "two columns for remark"),
        ("student,score\nAnn As,1", "Did you mean Ann Ås?"),
        ("student,score\nanne,1", "Did you mean Ann Ås?"),
        ("student,score\nDirk,1", "in another export"),
        ("student,style,style_points\n7,1,2", "two columns for style"),
        ("score\n1", "no column student"),
        ("Lab 1\nstudent,score\n7,1", "with no title above"),
        ("student,score\n,1", "Line 2: The column student is empty"),
    ] {
        write(&folder, "out/overrides.csv", file);
        let output = grade(&folder, &[]);
        assert_eq!(
            (output.status, folder.path().join("out/grades.csv").exists()),
            (Some(2), false)
        );
        assert_has(&output.stderr, message);
    }
}

#[test]
fn late_work_joins_the_class_and_only_that_is_judged() {
    let folder = class(&["ann_1_901_a.pdf", "bo_2_902_a.pdf", "cas_3_903_a.pdf"]);
    grade(&folder, &[]);
    let late: Files = &[
        ("bo_LATE_2_904_b.php", b"1"),
        ("cas_LATE_3_905_c.php", b""),
        ("di_LATE_4_906_d.php", b"1"),
    ];
    zip(&folder.path().join("late.zip"), late);
    assert_has(&grade(&folder, &["late.zip"]).stdout, "not judged again: 2.");
    assert_eq!(columns(&folder, &["student", "late"]), ["ann|no", "bo|yes", "cas|no", "di|yes"]);
    assert_has(&read(&folder, "students/bo-1.html"), "b.php");
    for options in [&["--rejudge"][..], &["--lang", "nl"], &["--timeout", "9"]] {
        grade(&folder, &[]);
        assert_eq!(grade(&folder, options).stdout.lines().count(), 3, "{options:?}");
    }
}

#[test]
fn the_later_date_counts_in_either_order_and_namesakes_are_not_guessed() {
    let folder = class(&[
        "1-5 - Bo Li - Oct 9, 2026 1022 PM/new.pdf",
        "2-5 - Bo Li - Oct 1, 2026 900 AM/a.pdf",
    ]);
    zip(&folder.path().join("old.zip"), &[("1-5 - Bo Li - Oct 2, 2026 900 AM/old.pdf", b"%")]);
    grade(&folder, &["old.zip"]);
    assert_eq!(
        columns(&folder, &["id", "date", "late"]),
        ["1|2026-10-09 22:22|", "2|2026-10-01 09:00|"]
    );
    zip(&folder.path().join("mailed.zip"), &[("Bo Li/a.pdf", b"%")]);
    assert_has(&grade(&folder, &["mailed.zip"]).stderr, "any of \"Bo Li (1)\", \"Bo Li (2)\"");
}

#[test]
fn the_date_of_the_latest_try_comes_from_dodonas_list() {
    let folder = class(&[]);
    let info = "filename,id,full_name,created_at\nspel/Bo Li/9.java,4,Bo Li,2026-10-01 09:00:00 +0200\n\
        spel/Bo Li/10.java,4,Bo Li,2026-10-02 10:00:00 +0200\n";
    let files: Files =
        &[("info.csv", info.as_bytes()), ("spel/Bo Li/9.java", b""), ("spel/Bo Li/10.java", b"")];
    zip(&folder.path().join("export.zip"), files);
    grade(&folder, &[]);
    assert_eq!(columns(&folder, &["id", "date"]), ["4|2026-10-02 10:00:00 +0200"]);
}

#[test]
fn moodles_worksheet_is_filled_by_id_in_any_language() {
    let folder = class(MOODLE);
    let overrides = "student,score,wins\n7,15,\n8,20,\n9,,16\n10,1,";
    let english = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\
        \"Grade can be changed\",\"Last modified (grade)\"\n";
    let dutch =
        "ID,Naam,Status,Cijfer,\"Maximaal cijfer\",Wijzigbaar,\"Laatst gewijzigd (beoordeling)\"\n";
    for (headings, word, maximum, grade) in
        [(english, "Participant ", "10.00", "7.5"), (dutch, "Deelnemer", "\"10,00\"", "\"7,5\"")]
    {
        let sheet = |grades: [&str; 4]| {
            let people = ["9,\"Bo Li\"", "8,\"Bo Li\"", "7,\"Ann Ås\"", "11,\"Cas_2 Wit\""];
            let row = |(who, grade)| format!("{word}{who},Ok,{grade},{maximum},Yes,-\n");
            headings.to_owned() + &people.into_iter().zip(grades).map(row).collect::<String>()
        };
        let (message, filled) = upload(&folder, overrides, &sheet(["", "4", "", ""]), &[]);
        assert_eq!(filled, sheet(["", "4", grade, ""]));
        for part in [
            "Bo Li (8): 4 in the sheet, 10 here",
            "yet:\n    Bo Li (9)",
            "in:\n    Cas_2 Wit",
            "Cas_2 Wit (11)",
        ] {
            assert_has(&message, part);
        }
        assert_eq!(feedback(&folder), ["AnnÅs_7_assignsubmission_file_feedback.html Ann Ås"]);
        let replaced = upload(&folder, overrides, &sheet(["", "4", "", ""]), &["--replace-grades"]);
        assert_eq!(replaced.1, sheet(["", "10", grade, ""]));
    }
    assert_has(&grade(&folder, &[]).stdout, "upload.csv could be out of date");
    assert!(!folder.path().join("out/upload.csv").exists());
}

const SUBMITTED: &str = "Submitted for grading -  - ";
const LATE: &str = "Submitted for grading - 2 days 3 hours late -  - ";

/// A worksheet from Moodle. `before` has the headings between the identifier and the grade, and
/// each row has the participant's number with those cells, and the grade.
fn worksheet(before: &str, rows: &[(String, &str)]) -> String {
    let mut sheet = format!(
        "Identifier,{before},Grade,Maximum grade,Grade can be changed,\
         Last modified (submission),Last modified (grade)\n"
    );
    for (cells, grade) in rows {
        let date = "\"Friday, 9 October 2026, 2:14 PM\"";
        sheet += &format!("Participant {cells},{grade},20.00,Yes,{date},-\n");
    }
    sheet
}

#[test]
fn moodles_worksheet_dates_the_work_that_was_handed_in_there() {
    let folder = class(MOODLE);
    zip(&folder.path().join("mailed.zip"), &[("Cas_2 Wit/b.pdf", b"%")]);
    let rows = [("7,Ann Ås", SUBMITTED), ("8,Bo Li", LATE), ("10,Cas_2 Wit", SUBMITTED)];
    let rows = rows.map(|(who, status)| (format!("{who},{status}"), ""));
    upload(&folder, "", &worksheet("Full name,Status", &rows), &["mailed.zip"]);
    assert_eq!(
        columns(&folder, &["id", "date", "late"]),
        ["7|2026-10-09 14:14|no", "8|2026-10-09 14:14|yes", "9||", "10||"]
    );
    let page = read(&folder, "students/Bo-Li-8-1.html");
    assert_has(&page, "Handed in on 2026-10-09 14:14. Handed in late.");
}

#[test]
fn a_teams_number_in_moodle_is_not_taken_for_a_participants() {
    let folder = class(&[
        "Team AB_7_assignsubmission_file/a.pdf",
        "Team C_8_assignsubmission_file/a.pdf",
        "Default group_assignsubmission_file/a.pdf",
    ]);
    let overrides = "student,score\n7,15\n8,10\nDefault group,5";
    let sheet = |heading: &str, grades: [&str; 4]| {
        let people = [
            format!("7,Ann Ås,{SUBMITTED},Default group"),
            format!("8,Bo Li,{SUBMITTED},Team A/B"),
            format!("9,Cas Wit,{LATE},Team A/B"),
            format!("10,Di Lie,{SUBMITTED},Team D"),
        ];
        let rows = Vec::from_iter(people.into_iter().zip(grades));
        worksheet(&format!("Full name,Status,{heading}"), &rows)
    };
    let (message, filled) = upload(&folder, overrides, &sheet("Group", [""; 4]), &[]);
    assert_eq!(filled, sheet("Group", ["5", "15", "15", ""]));
    assert_eq!(feedback(&folder), ["TeamAB_7_assignsubmission_file_feedback.html Team AB"]);
    assert_has(&message, "not filled in:\n    Team C");
    assert_has(&message, "does not have:\n    Default group");
    assert_eq!(columns(&folder, &["student", "late"]), ["Default group|no", "Team AB|", "Team C|"]);

    let (message, filled) = upload(&folder, overrides, &sheet("Group", ["", "", "3", ""]), &[]);
    assert_eq!((filled, feedback(&folder)), (sheet("Group", ["5", "15", "3", ""]), vec![]));
    assert_has(&message, "Cas Wit (9): 3 in the sheet, 15 here");

    let unknown_heading = sheet("Ryhmä", [""; 4]);
    assert_eq!(upload(&folder, overrides, &unknown_heading, &[]).1, unknown_heading);
}

#[test]
fn feedback_gets_a_participants_number_only_where_teams_are_ruled_out() {
    let english = worksheet("Full name,Status", &[(format!("7,Ann Ås,{SUBMITTED}"), "")]);
    let finnish = english.replace("Status,Grade", "Tila,Arvosana");
    for (sheet, pages) in [(english, 1), (finnish, 0)] {
        let folder = class(&["Ann Ås/a.pdf"]);
        assert_has(&upload(&folder, "student,score\nAnn Ås,15", &sheet, &[]).1, ",15,");
        assert_eq!(feedback(&folder).len(), pages);
    }
}

#[test]
fn moodles_anonymous_work_and_its_older_folders_for_teams_are_matched_by_number() {
    for (name, before, cells) in [
        ("Participant", "Status", format!("7,{SUBMITTED}")),
        ("Team A-Ann Ås", "Full name,Status,Group", format!("7,Ann Ås,{SUBMITTED},Team A")),
        ("Ann Ås", "Full name,Status,Group", format!("7,Ann Ås,{SUBMITTED},")),
        ("DArcy OBrien", "Full name,Status", format!("7,\"O'Brien, D'Arcy\",{SUBMITTED}")),
    ] {
        let folder = class(&[&format!("{name}_7_assignsubmission_file_/a.pdf")]);
        let sheet = |grade| worksheet(before, &[(cells.clone(), grade)]);
        assert_eq!(upload(&folder, "student,score\n7,15", &sheet(""), &[]).1, sheet("15"));
    }
}

#[test]
fn canvas_needs_a_column_and_gets_feedback_under_its_own_numbers() {
    let folder = class(&["asann_11_901_a.pdf", "libo_LATE_12_text.html"]);
    let sheet = |ann: &str, bo: &str| {
        format!(
            "Student,ID,Section,Lab 1 (51),Lab 2 (52),Current Score\n,,,Manual Posting,,\n    \
             Points Possible,,,5.00,\"1,000.00\",(read only)\n\"Li, Bo\",12,A,1,{bo},2\n\"Ås, Ann\",11,A,,{ann},\n"
        )
    };
    let filled =
        upload(&folder, "student,score\n11,15\n12,0", &sheet("", ""), &["--column", "lab 2"]);
    assert_eq!(filled.1, sheet("750", "0"));
    assert_eq!(feedback(&folder), ["asann_11_901_feedback.html asann"]);
    assert_has(&filled.0, "uploaded to it:\n    libo");
    let unclear = grade(&folder, &["--gradebook", "sheet.csv"]);
    assert_eq!(unclear.status, Some(2));
    assert_has(&unclear.stderr, "--column:\n    Lab 1 (51)\n    Lab 2 (52)");
    assert_has(
        &grade(&folder, &["--gradebook", "lab.toml"]).stderr,
        "not Moodle's grading worksheet",
    );
}

#[test]
fn another_platforms_id_is_no_match_and_a_name_only_where_it_is_unique() {
    let overrides = "student,score\n7,10\n8,12\n9,14\n10,16";
    let canvas = |ann: &str| {
        format!(
            "Student,ID,Section,Lab (5)\nPoints Possible,,,20\n\"Ås, Ann\",8,A,{ann}\n\"Li, Bo\",7,A,\n"
        )
    };
    assert_eq!(upload(&class(MOODLE), overrides, &canvas(""), &[]).1, canvas("10"));

    let folder = class(&[
        "7-5 - Ann Ås - Oct 9, 2026 900 AM/a.pdf",
        "8-5 - Bo Li - Oct 9, 2026 900 AM/a.pdf",
    ]);
    let brightspace = |ann: &str| {
        format!(
            "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:5 Weight:1>,\
             End-of-Line Indicator\r\n#8,A\u{30a}s,Ann,{ann},#\r\n#7,Li,Bo,,#\r\n#9,Li,Bo,,#\r\n"
        )
    };
    let filled = upload(&folder, "student,score\n7,10\n8,12", &brightspace(""), &[]).1;
    assert_eq!(
        (filled, folder.path().join("out/feedback.zip").exists()),
        (brightspace("2.5"), false)
    );
    let nameless = "Username,Lab Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator\n#7,,#";
    write(&folder, "sheet.csv", nameless);
    assert_has(&grade(&folder, &["--gradebook", "sheet.csv"]).stderr, "It has no names");
}

#[test]
fn blackboards_sheet_is_filled_by_user_name() {
    let folder = class(&[
        "Lab_ann_attempt_2026-10-01-10-00-00_a.pdf",
        "Lab_bo_attempt_2026-10-02-10-00-00_a.pdf",
    ]);
    let sheet = |ann: &str, bo: &str| {
        format!(
            "\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 100 Score] |1\"\t\
             \"Lab [Total Pts: 100 Score] |2\"\n\"Li\"\t\"bo\"\t\"\"\t\"{bo}\"\n\"Ås\"\t\"ann\"\t\"\"\t\"{ann}\"\n"
        )
    };
    let filled = upload(&folder, "student,score\nann,1\nbo,2", &sheet("Needs Grading", ""), &[]).1;
    assert_eq!(filled, sheet("5", "10"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_page_has_what_an_appeal_needs_and_a_mark_needs_no_compiler() {
    let (folder, wrong) = (class(&[]), dutch(&[("Gelijkspel!", "Gelijk!")]));
    let style = ("[criteria]", "[criteria]\nstyle = { role = 'by-hand', points = 10 }");
    write(&folder, "lab.toml", exercise("dutch", &[style]));
    zip(
        &folder.path().join("export.zip"),
        &[("Ann Ås.java", wrong.as_bytes()), ("Bo Li.java", b"")],
    );
    grade(&folder, &["--lang", "nl"]);
    assert_eq!(columns(&folder, &["score", "checker_score", "wording"]), ["|95|failed", "0|0|"]);
    let page = read(&folder, "students/Ann-Ås-1.html");
    for part in
        ["<h2>exacte tekst</h2>", "<span>import java.util.Scanner;</span>", "met tictactoe 0."]
    {
        assert_has(&page, part);
    }
    assert!(!page.contains("wording") && !read(&folder, "index.html").contains("wording"));

    write(&folder, "out/overrides.csv", "student,style\nAnn Ås,7.5");
    let mut again =
        command(&["grade", "export.zip", "--out", "out", "--unconfined", "--lang", "nl"]);
    again.args(["--exercise", "lab.toml"]).env("PATH", "").env_remove("JAVA_HOME");
    assert_eq!(finish(again.current_dir(&folder), "").status, Some(0));
    assert_eq!(columns(&folder, &["score"]), ["102.5", "0"]);
}

#[test]
fn the_template_is_filled_in_and_saved_as_the_overrides() {
    let folder = class(&[MOODLE, &["=Di;-1_11_assignsubmission_file/a.pdf"]].concat());
    grade(&folder, &[]);
    let template = read(&folder, "overrides-template.csv");
    assert!(template.starts_with("\u{feff}student,style,score,remark\r\n"), "{template}");
    assert_has(&template, "\nBo Li (8),,,\r\n");
    assert!(!folder.path().join("out/overrides.csv").exists());
    write(&folder, "out/overrides.csv", template.replace(",,,", ",,12,"));
    assert_eq!(grade(&folder, &[]).status, Some(0));
    assert_eq!(columns(&folder, &["score"]), ["12"; 5]);
}

#[test]
fn the_overrides_may_have_dutch_or_norwegian_headings() {
    for headings in ["Naam;Punten;Opmerking", "navn;poeng;merknad"] {
        let folder = class(MOODLE);
        write(&folder, "out/overrides.csv", format!("{headings}\n7;12;Ok"));
        grade(&folder, &[]);
        assert_eq!(columns(&folder, &["score", "remark"])[0], "12|Ok");
    }
}

#[test]
fn overrides_under_another_name_are_not_passed_over_in_silence() {
    for name in ["overrides.csv.csv", "Overrides.xlsx", "overrides (1).csv"] {
        let folder = class(MOODLE);
        write(&folder, &format!("out/{name}"), "student,score\n7,12");
        let alone = grade(&folder, &[]);
        write(&folder, "out/overrides.csv", "student,score\n7,13");
        let beside = grade(&folder, &[]);
        assert_eq!((alone.status, beside.status), (Some(2), Some(0)));
        assert_has(&alone.stderr, name);
        assert_has(&beside.stderr, name);
    }
}

#[test]
fn a_sheet_without_a_new_grade_is_not_to_be_imported() {
    let folder = class(MOODLE);
    let sheet = worksheet("Full name,Status", &[(format!("7,Ann Ås,{SUBMITTED}"), "")]);
    let (message, _) = upload(&folder, "", &sheet, &[]);
    assert_has(&message, "nothing to import");
    assert!(!message.contains("Import") && feedback(&folder).is_empty(), "{message}");
}

fn grade_without_exercise(folder: &TempDir, options: &[&str]) -> Output {
    let grade = ["grade", "export.zip", "--out", "out", "--unconfined"];
    finish(command(&[&grade, options].concat()).current_dir(folder), "")
}

#[test]
fn no_gradebook_is_filled_in_by_an_exercise_that_is_a_guess() {
    let right = include_str!("../python/dutch.py");
    let other_class = right.replace("class TicTacToe:", "class BoterKaas:");
    let game: &[u8] = include_bytes!("../games/game.py");
    let classes: [Files; 5] = [
        &[("Ann/a.pdf", b"%")],
        &[("Ann/game.py", game)],
        &[("Ann/game.py", other_class.as_bytes())],
        &[("Ann/game.py", right.as_bytes()), ("Bo/game.py", game)],
        &[("Ann/game.py", right.as_bytes()), ("Ann/exercise.toml", b"name"), ("Bo/a.pdf", b"%")],
    ];
    for files in classes {
        let folder = class(&[]);
        zip(&folder.path().join("export.zip"), files);
        write(&folder, "sheet.csv", worksheet("Full name", &[("7,Ann".into(), "")]));
        let output = grade_without_exercise(&folder, &["--gradebook", "sheet.csv"]);
        assert_has(&output.stderr, "not filled in from a guess. Add --exercise");
        assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 0);
    }
}

#[test]
fn a_later_run_does_not_change_the_exercise_in_silence() {
    let folder = class(MOODLE);
    let given = "Graded as the exercise lab, out of 20 points, as --exercise says.";
    assert_has(&grade(&folder, &[]).stdout, given);
    let forgotten = grade_without_exercise(&folder, &[]);
    assert_eq!(forgotten.status, Some(2));
    assert_has(&forgotten.stderr, "the exercise lab, which was given with --exercise");
    assert_has(&read(&folder, "index.html"), given);
    let other = grade_without_exercise(&folder, &["--exercise", "dutch"]);
    assert_has(&other.stdout, "the earlier results in this folder were for lab");
}

#[test]
fn an_unknown_column_may_come_from_a_forgotten_exercise() {
    let folder = class(MOODLE);
    write(&folder, "out/overrides.csv", "student,style,tidiness\n7,1,1");
    assert_has(&grade_without_exercise(&folder, &[]).stderr, "No --exercise was given");
    assert!(!grade(&folder, &[]).stderr.contains("--exercise"));
}

#[test]
#[ignore = "needs Python"]
fn an_exercise_that_was_not_given_is_named_as_recognised_or_as_a_guess() {
    let folder = class(&[]);
    zip(&folder.path().join("export.zip"), &[("Ann/a.py", b"("), ("Bo/b.py", b"(")]);
    assert_has(&grade_without_exercise(&folder, &[]).stdout, "That is a guess");
    assert_has(
        &read(&folder, "index.html"),
        "the exercise console, out of 100 points. That is a guess",
    );

    let right: &[u8] = include_bytes!("../python/norwegian.py");
    zip(&folder.path().join("export.zip"), &[("Ann/a.py", right), ("Bo/b.pdf", b"%")]);
    write(&folder, "sheet.csv", worksheet("Full name", &[("7,Ann".into(), "")]));
    let output = grade_without_exercise(&folder, &["--gradebook", "sheet.csv"]);
    assert_has(&output.stdout, "were for console");
    assert_has(&output.stdout, "Tre på rad, out of 100 points. It was chosen because");
    assert_has(&read(&folder, "upload.csv"), "Ann,20,");
}

#[test]
#[ignore = "needs Python"]
fn a_page_has_the_students_names_and_leads_from_the_checkers_score_to_the_final_one() {
    let folder = class(&[]);
    let style =
        "[criteria]\nstyle = { role = 'by-hand', points = 10, description = 'clear names' }";
    write(&folder, "lab.toml", exercise("norwegian", &[("[criteria]", style)]));
    let wraps = include_str!("../python/norwegian.py")
        .replace("0 <= x < 3 and 0 <= y < 3", "x < 3 and y < 3")
        .replace("makePlacement", "make_placement");
    let files: Files = &[("Ann/a.py", wraps.as_bytes()), ("Bo/b.py", wraps.as_bytes())];
    zip(&folder.path().join("export.zip"), files);
    write(&folder, "out/overrides.csv", "student,style,makePlacement,score\nAnn,2.5,20,\nBo,,,60");
    grade(&folder, &[]);
    let steps = |steps: &[(&str, &str)]| {
        let row =
            |(points, reason): &(_, _)| format!("<tr><td>{points}</td><td>{reason}</td></tr>");
        String::from_iter(steps.iter().map(row))
    };
    let page = read(&folder, "students/Ann-1.html");
    assert!(page.contains("<h2>make_placement</h2>") && !page.contains("makePlacement"), "{page}");
    let ann = [
        ("70", "the checker's points"),
        ("+20", "make_placement: your teacher gives 20 of 30"),
        ("+2.5", "style (clear names): your teacher gives 2.5 of 10"),
        ("92.5", "final score"),
    ];
    assert_has(&page, &steps(&ann));
    let bo = [("-10", "your teacher has set the score as a whole"), ("60", "final score")];
    assert_has(&read(&folder, "students/Bo-1.html"), &steps(&bo));
}
