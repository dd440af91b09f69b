//! Each platform's layout, as lists of paths.

use noughts_i18n::Lang;

use crate::exercise::catalogue;
use crate::submission::export::{self, Class, ExportError};
use crate::submission::files::{self, Content, Entry};
use crate::submission::language::{Language, has_ending};

const SOLUTION: &str = "class TicTacToe { int getCell() {} int setCell() {} }";

fn class(entries: Vec<Entry>) -> Result<Class, ExportError> {
    export::class(entries, catalogue::classes())
}

/// A path is a solution, or is followed by `=` and its text.
fn entry(file: &str) -> Entry {
    let (path, text) = file.split_once('=').unwrap_or((file, SOLUTION));
    let content = match Language::of(path) {
        Some(Language::Java) => Content::Java(text.into()),
        None if !has_ending(path, "txt") && !has_ending(path, "csv") => Content::Other,
        _ => Content::Text(text.into()),
    };
    Entry { path: path.split('/').map(String::from).collect(), content }
}

/// As a folder is read: with an entry for each folder, and all within `around`.
fn unpacked(around: &str, files: &[&str]) -> Vec<Entry> {
    let mut entries: Vec<_> = files.iter().map(|file| entry(&format!("{around}{file}"))).collect();
    let folders =
        entries.iter().flat_map(|file| (1..file.path.len()).map(|end| file.path[..end].to_vec()));
    let folders = std::collections::BTreeSet::from_iter(folders);
    entries.extend(folders.into_iter().map(|path| Entry { path, content: Content::Folder }));
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    entries
}

/// For each student: the name, the id, and their sources that are not empty.
fn read(entries: Vec<Entry>) -> Vec<String> {
    let class = match class(entries) {
        Ok(class) => class,
        Err(unclear) => return vec![unclear.in_words(Lang::ENGLISH)],
    };
    let has_code = |entry: &&Entry| {
        entry.language().is_some()
            && matches!(&entry.content, Content::Java(text) | Content::Text(text) if !text.is_empty())
    };
    let rows = class.students.iter().map(|(student, entries)| {
        let files =
            entries.iter().filter(has_code).map(|entry| student.origin(&entry.path.join("/")));
        format!("{} [{}] {}", student.name, student.id, Vec::from_iter(files).join(" + "))
    });
    rows.collect()
}

/// Each student is given with the places in `files` of their sources.
#[track_caller]
fn assert_read(files: &[&str], students: &[(&str, &str, &[usize])]) {
    let expected = |around: &str| -> Vec<String> {
        let path = |&place: &usize| format!("{around}{}", entry(files[place]).path.join("/"));
        let paths = |own: &[usize]| Vec::from_iter(own.iter().map(path)).join(" + ");
        students.iter().map(|(name, id, own)| format!("{name} [{id}] {}", paths(own))).collect()
    };
    let mut zipped: Vec<_> = files.iter().map(|file| entry(file)).collect();
    zipped.sort_by(|a, b| a.path.cmp(&b.path));
    assert_eq!(read(zipped), expected(""));
    let wrappings: &[&str] =
        if students.len() > 1 { &["", "export/", "Downloads/Informatica A/"] } else { &[""] };
    for around in wrappings {
        assert_eq!(read(unpacked(around, files)), expected(around), "within {around:?}");
    }
}

#[track_caller]
fn assert_refused(files: &[&str], parts: &[&str]) {
    let said = read(unpacked("", files)).concat();
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
}

const HELLO: &str = "class Hello {}";

/// The paths are made as Dodona's `get_filename` makes them.
#[test]
fn every_export_of_dodona_gives_the_latest_try_at_our_exercise() {
    let users = [
        (7, "Ann Ås", "Ann Ås"),
        (8, "Jan de Wit", "Jan de Wit"),
        (9, "Jan de Wit", "Jan de Wit-1"),
        (6, "n/a", "n/a"),
    ];
    for options in 0..64 {
        let [by_user, course, history, info, several, python] =
            [0, 1, 2, 3, 4, 5].map(|bit| options >> bit & 1 == 1);
        let (ending, series) =
            (if python { "py" } else { "java" }, if course { "reeks-1/" } else { "" });
        let exercises = [("boter-kaas-en-eieren", SOLUTION), ("aan-de-slag", HELLO)];
        let (mut files, mut rows) =
            (Vec::new(), String::from("info.csv=filename,id,username,full_name\n"));
        let mut students = Vec::new();
        for (id, name, file_name) in users {
            let mut own = Vec::new();
            for (exercise, text) in &exercises[..1 + usize::from(several)] {
                let path = match by_user {
                    true => format!("{file_name}/{series}{exercise}"),
                    false => format!("{series}{exercise}/{file_name}"),
                };
                let is_absent = id == 9 && *text == SOLUTION;
                let tries: &[&str] = if history && !is_absent { &["/99", "/100"] } else { &[""] };
                for attempt in tries {
                    files.push(format!(
                        "{path}{attempt}.{ending}={}",
                        if is_absent { "" } else { text }
                    ));
                    rows +=
                        &format!("\"{path}{attempt}.{ending}\",\"{id}\",\"u{id}\",\"{name}\"\n");
                }
                own.extend((*text == SOLUTION && !is_absent).then_some(files.len() - 1));
            }
            students.push(match (info, id) {
                (true, 8 | 9) => (format!("{name} ({id})"), id.to_string(), own),
                (true, _) => (name.into(), id.to_string(), own),
                (false, _) => (file_name.into(), String::new(), own),
            });
        }
        files.extend(info.then_some(rows));
        let students: Vec<_> =
            students.iter().map(|(name, id, own)| (&name[..], &id[..], &own[..])).collect();
        assert_read(&Vec::from_iter(files.iter().map(String::as_str)), &students);
    }
}

#[test]
fn dodona_is_read_with_other_names_and_with_few_solutions() {
    assert_read(&["bke/Ann Ås/9.java=", "bke/Ann Ås/10.java="], &[("Ann Ås", "", &[])]);
    assert_read(&["bke/Ann Ås/9.java", "bke/Ann Ås/10.java"], &[("Ann Ås", "", &[1])]);
    assert_read(
        &["Ann Ås/r1/hallo.java=class A {}", "Ann Ås/r2/bke.java"],
        &[("Ann Ås", "", &[1])],
    );
    assert_read(&["Ann Ås/bke/9.java", "Ann Ås/bke/10.java"], &[("Ann Ås", "", &[1])]);
    assert_read(
        &["bke/ann/9.java", "bke/ann/10.java", "bke/bo/8.java"],
        &[("ann", "", &[1]), ("bo", "", &[2])],
    );
    assert_read(
        &["Ann Ås/9.java", "Ann Ås/10.java", "Bo Li/8.java", "Cas Vos.java="],
        &[("Ann Ås", "", &[1]), ("Bo Li", "", &[2]), ("Cas Vos", "", &[])],
    );
    assert_read(
        &[
            "Reeks 2/Het Spel/Ann Ås.java",
            "Reeks 1/Hallo/Ann Ås.java=class A {}",
            "Reeks 1/Vragen/Bo Li.txt=?",
        ],
        &[("Ann Ås", "", &[0]), ("Bo Li", "", &[])],
    );
    assert_read(
        &["r2/bke/ann.java", "r2/bke/bo.java", "r1/hallo/ann.java=class A {}"],
        &[("ann", "", &[0]), ("bo", "", &[1])],
    );
}

#[test]
fn moodle_is_read_with_and_without_folders() {
    assert_read(
        &[
            "Eva_9_assignsubmission_file/src/TicTacToe.java",
            "Eva_9_assignsubmission_onlinetext/onlinetext.html",
            "Jan Smit_7_assignsubmission_file_/TicTacToe.java",
            "Jan Smit_8_assignsubmission_file_TicTacToe.java",
        ],
        &[("Eva", "9", &[0]), ("Jan Smit (7)", "7", &[2]), ("Jan Smit (8)", "8", &[3])],
    );
}

#[test]
fn canvas_is_read_with_and_without_names() {
    assert_read(
        &["smitjan_LATE_11_901_my_1_2_game.java", "de_wit_12_text.html", "lie_LATE_13_link.html"],
        &[("de_wit", "12", &[]), ("lie", "13", &[]), ("smitjan", "11", &[0])],
    );
    assert_read(
        &[
            "anon_aB3x9_901_TicTacToe.java",
            "LATE_anon_12345_902_TicTacToe.java",
            "anon_Zz9Zz_text.html",
        ],
        &[
            ("anon_12345", "12345", &[1]),
            ("anon_Zz9Zz", "Zz9Zz", &[]),
            ("anon_aB3x9", "aB3x9", &[0]),
        ],
    );
}

#[test]
fn a_file_gets_back_the_name_by_which_it_is_imported() {
    for (files, expected) in [
        (
            &["lie_1_99_board.py", "lie_1_100_board-1.py"][..],
            &["board.py", "previous/board.py"][..],
        ),
        (&["Lab_lie_attempt_2026-10-01-10-00-00_my_board.py"], &["my_board.py"]),
        (&["1-2 - Ola Lie - Oct 9, 2026 1022 AM - board.py"], &["board.py"]),
        (&["Ola Lie_1_assignsubmission_file_my_board.py"], &["my_board.py"]),
    ] {
        let class = class(unpacked("", files)).ok().unwrap();
        let (student, entries) = &class.students[0];
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.path.join("/"))), expected);
        assert_eq!(Some(&&*student.origin(expected[0])), files.last());
    }
}

#[test]
fn blackboard_gives_the_latest_attempt() {
    let files = [
        "Lab_1_j_smit_attempt_2026-09-30-23-00-00_TicTacToe.java",
        "Lab_1_j_smit_attempt_2026-10-01-10-00-00_Spel.java",
        "Lab_1_olie_poging_2026-10-01-09-00-00_TicTacToe.java",
        "Lab_1_j_smit_attempt_2026-10-01-10-00-00.txt=Name: Jan (J.) Smit (j_smit)\r\nAssignment: Lab_1",
        "Lab_1_eva_attempt_2026-10-01-10-00-00.txt=Naam: Eva Ås (eva)\n",
    ];
    assert_read(&files[..3], &[("j_smit", "j_smit", &[1]), ("olie", "olie", &[2])]);
    assert_read(
        &files,
        &[("Eva Ås", "eva", &[]), ("Jan (J.) Smit", "j_smit", &[1]), ("olie", "olie", &[2])],
    );
}

#[test]
fn brightspace_gives_the_latest_try_however_the_date_is_written() {
    for (earlier, later) in [
        ("Sep 30, 2026 1022 AM", "Oct 1, 2026 900 AM"),
        ("Oct 9, 2026 1159 PM", "Oct 10, 2026 1201 AM"),
        ("Oct 9, 2026 1230 AM", "Oct 9, 2026 105 AM"),
        ("Oct 9, 2026 1230 PM", "Oct 9, 2026 105 PM"),
        ("Oct 9, 2026 1130 AM", "Oct 9, 2026 1205 PM"),
        ("Dec 31, 2026 1022 AM", "Jan 1, 2027 1022 AM"),
        ("Oct 9, 2026 11_30 a.m.", "Oct 9, 2026 1_05\u{202f}p.m."),
        ("Oct 9, 2026 1022 AM", "Oct 9, 2026 1022 AM (1)"),
        ("31 maart 2026 2359", "1 april 2026 0001"),
        ("9. mai 2026 0900", "2. des. 2026 0800"),
        ("2026-09-30 1022", "2026-10-01 0900"),
    ] {
        let [earlier, later] =
            [earlier, later].map(|date| format!("12-77 - Ann Ås - Lie - {date}/T.java"));
        assert_read(
            &[&earlier, &later, "13-77 - Bo Li - 09-10-2026 1022 - T.java", "index.html"],
            &[("Ann Ås - Lie", "12", &[1]), ("Bo Li", "13", &[2])],
        );
    }
}

#[test]
fn folders_that_were_filled_by_hand_keep_all_their_files() {
    assert_read(
        &["Ann Ås/Bord.java=class Bord {}", "Ann Ås/TicTacToe.java", "Bo Li/Mijn spel.java"],
        &[("Ann Ås", "", &[0, 1]), ("Bo Li", "", &[2])],
    );
    assert_read(
        &["Ann Ås/board.py", "Ann Ås/main.py", "Bo Li/tic-tac-toe.py"],
        &[("Ann Ås", "", &[0, 1]), ("Bo Li", "", &[2])],
    );
    assert_read(
        &["jan/backup/TicTacToe.java", "jan/src/TicTacToe.java", "ola/src/Hello.java=class A {}"],
        &[("jan", "", &[0, 1]), ("ola", "", &[2])],
    );
    assert_read(
        &["jan/w1/T.java", "jan/w2/T.java", "ola/w1/T.java", "ola/w2/T.java"],
        &[("jan", "", &[0, 1]), ("ola", "", &[2, 3])],
    );
    assert_read(&["s1/Ann Ås.java", "s2/Bo Li.java"], &[("s1", "", &[0]), ("s2", "", &[1])]);
    assert_read(&["jan/backup/TicTacToe.java", "jan/src/TicTacToe.java"], &[("jan", "", &[0, 1])]);
    assert_eq!(
        read(unpacked("Klas B/", &["1.java", "2.java"])),
        ["1 [] Klas B/1.java", "2 [] Klas B/2.java"]
    );
    assert_read(
        &["team_1_2_x/T.java", "team_1_3_x/T.java"],
        &[("team_1_2_x", "", &[0]), ("team_1_3_x", "", &[1])],
    );
}

#[test]
fn what_is_not_understood_is_refused_with_what_was_seen() {
    assert_refused(&["marks.xlsx", "jan.rar"], &["no source", "jan.rar"]);
    assert_refused(&["src/TicTacToe.java", "test/A.java=class A {}"], &["one student", "src"]);
    assert_refused(&["TicTacToe.java", "Bord.java=class Bord {}"], &["one student", "Bord.java"]);
    assert_refused(
        &["deel-1/Ann Ås.java", "deel-1/Bo Li.java", "deel-2/Ann Ås.java", "deel-2/Bo Li.java"],
        &["several exercises", "deel-1", "deel-2"],
    );
    assert_refused(&["som/Ann Ås.py", "spel/Ann Ås.py"], &["several exercises", "som", "spel"]);
    assert_refused(
        &["4a/ann/T.java", "4a/bo/T.java", "4b/cas/T.java", "4b/eva/T.java"],
        &["several students each", "4a/ann"],
    );
    assert_refused(
        &["a/x_1_901_T.java", "a/y_2_902_T.java", "b/x_1_903_T.java", "b/y_2_904_T.java"],
        &["several students each"],
    );
    assert_refused(
        &["A_x_attempt_2026-10-01-10-00-00_T.java", "B_x_attempt_2026-10-02-10-00-00_T.java"],
        &["several exercises"],
    );
    assert_refused(
        &["1-2 - Bo Li - 09-10-2026 1022/T.java", "1-2 - Bo Li - 10-09-2026 1022/T.java"],
        &["which try", "09-10-2026"],
    );
}

#[test]
fn a_stray_file_changes_nobody_elses_row() {
    let students: &[(&str, &str, &[usize])] = &[("jan", "", &[0]), ("ola", "", &[1])];
    assert_read(
        &["jan/T.java", "ola/T.java", "jan/info.csv=filename,id,full_name\nT.java,1,X"],
        students,
    );
    assert_read(&["bke/jan.java", "bke/ola.java", "marks_2026_10_01.xlsx"], students);
    assert_read(&["jan/T.java", "ola/T.java", "marks_2026_10_01.xlsx"], students);
    assert_read(
        &["jan_1_901_T.java", "ola_2_902_T.java", "ola_2_903_Screenshot_2026-10-01-10-00-00_a.png"],
        &[("jan", "1", &[0]), ("ola", "2", &[1])],
    );
}

#[test]
fn info_csv_is_read_as_a_spreadsheet_saves_it_and_missed_if_it_is_of_no_use() {
    let saved = "info.csv=\u{feff}filename;id;full_name\r\nbke/Ann Ås.java;7;Ann Ås\r\n;;\r\n";
    assert_read(&["bke/Ann Ås.java", saved], &[("Ann Ås", "7", &[0])]);
    for (info, lacks_ids) in [(saved, false), ("info.csv=bestand,nummer", true)] {
        let class = class(unpacked("", &["bke/Ann Ås.java", info]));
        assert_eq!(class.ok().map(|class| class.lacks_ids), Some(lacks_ids));
    }
}

#[test]
fn exercises_and_repositories_may_have_any_name() {
    assert_read(
        &["Zoë de Wit/Bke.java", "Zoë de Wit/Hello.java=class Hello {}", "Ann Ås/Bke.java="],
        &[("Ann Ås", "", &[]), ("Zoë de Wit", "", &[0, 1])],
    );
    assert_read(
        &["Bke/A B.java", "Bke/C D.java", "Hello/A B.java=class Hello {}", "info.csv="],
        &[("A B", "", &[0]), ("C D", "", &[1])],
    );
    assert_read(
        &["bke/bke-jan/src/main/java/TicTacToe.java", "bke/bke-ola/README.md"],
        &[("bke-jan", "", &[0]), ("bke-ola", "", &[])],
    );
    assert_read(
        &[
            "Reeks 1/Boter kaas/Student 01/7.java",
            "Reeks 1/Boter kaas/Student 02/8.java",
            "Reeks 2/Som/Student 01/9.java=class A {}",
        ],
        &[("Student 01", "", &[0]), ("Student 02", "", &[1])],
    );
    assert_read(
        &[
            "Student 01/Reeks 1/Bke/9.java",
            "Student 01/Reeks 1/Bke/10.java",
            "Student 02/Reeks 1/Bke/8.java",
        ],
        &[("Student 01", "", &[1]), ("Student 02", "", &[2])],
    );
    assert_read(
        &["TicTacToe.java", "jan/TicTacToe.java", "ola/TicTacToe.java"],
        &[("TicTacToe", "", &[0]), ("jan", "", &[1]), ("ola", "", &[2])],
    );
}

#[test]
fn the_exercise_that_is_chosen_is_the_one_that_is_looked_for() {
    let norwegian =
        "twee/Ann Ås.java=class T { String gridString; int getStringIndexForCoordinates() {} }";
    for (exercise, file) in [("dutch", "een/Ann Ås.java"), ("norwegian", "twee/Ann Ås.java")] {
        let chosen = catalogue::candidates(catalogue::ours(exercise.as_ref()));
        let class = export::class(unpacked("", &["een/Ann Ås.java", norwegian]), chosen);
        assert_eq!(class.ok().unwrap().students[0].0.origin("Ann Ås.java"), file);
    }
}

#[test]
fn a_copy_among_a_students_tries_is_no_student() {
    let files = [
        "spel/Anna de Vries/998.java",
        "spel/Daan Bakker/1005.java",
        "spel/Daan Bakker/backup/1009.java",
        "spel/Daan Bakker/oud/TicTacToe.java",
        "spel/Eva Old/1006.java",
    ];
    assert_read(
        &files,
        &[("Anna de Vries", "", &[0]), ("Daan Bakker", "", &[1]), ("Eva Old", "", &[4])],
    );
}

/// For each student: the name, and the files that count as handed in.
fn found(files: &[&str]) -> Vec<String> {
    let class = class(unpacked("", files)).ok().unwrap();
    let row = |(student, entries): &(export::Student, Vec<Entry>)| {
        format!("{}: {}", student.name, files::found(entries).join(" + "))
    };
    class.students.iter().map(row).collect()
}

#[test]
fn a_file_of_any_kind_gets_its_student_a_row() {
    assert_eq!(
        found(&["ann.java", "ann.pdf", "bo.ipynb", "Cas Vos.rb", "README.md", "marks.csv"]),
        ["Cas Vos: Cas Vos.rb", "ann: ann.java + ann.pdf", "bo: bo.ipynb"]
    );
}

#[test]
fn work_in_dodona_is_found_in_any_language_and_under_another_exercise() {
    let info = "info.csv=filename,id,full_name\nbke/Ann Ås.rb,7,Ann Ås\n";
    assert_eq!(found(&["bke/Ann Ås.rb", info]), ["Ann Ås: Ann Ås.rb"]);
    let files = [
        "bke/Ann Ås.java",
        "bke/Bo Li.java",
        "bke/Cas Vos.java",
        "bke/Eva Lie.java=",
        "som/Eva Lie.java",
        "som/Jan Smit.java=class A {}",
        "tic-tac-toe-python/Ola Lie.py=print()",
    ];
    assert_eq!(
        found(&files)[3..],
        ["Eva Lie: som/Eva Lie.java", "Jan Smit: ", "Ola Lie: tic-tac-toe-python/Ola Lie.py"]
    );
}

#[test]
fn a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let mut entries = unpacked("", &["ann/T.java"]);
    let denied = std::io::Error::from(std::io::ErrorKind::PermissionDenied);
    for content in [Content::Folder, Content::Unreadable(denied.into())] {
        entries.push(Entry { path: vec!["j.smit".into()], content });
    }
    let (student, entries) = &class(entries).ok().unwrap().students[1];
    assert_eq!((&student.name[..], files::found(entries)), ("j.smit", vec!["j.smit".into()]));
}
