//! `grade` on a kernel that has no Landlock, which a seccomp filter on the test's thread imitates.

#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]

use std::{env, fs};

use clap::Parser;
use noughts_check::GradeArgs;
use noughts_i18n::Lang;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

#[derive(Parser)]
struct Cli {
    #[command(flatten)]
    grade: GradeArgs,
}

fn take_landlock_away() {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let not_implemented = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, not_implemented, processor);
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
}

#[test]
fn grade_refuses_to_start_unless_it_may_run_unconfined() {
    let folder = tempfile::tempdir().unwrap();
    let (export, out) = (folder.path().join("export"), folder.path().join("out"));
    for student in ["ann", "bo"] {
        fs::create_dir_all(export.join(student)).unwrap();
    }
    let grade = |options: &[&str]| {
        let paths = ["grade", export.to_str().unwrap(), "--out", out.to_str().unwrap()];
        let Cli { grade } = Cli::parse_from([&paths, options].concat());
        noughts_check::grade(&grade, Lang::ENGLISH, drop).map_err(|it| it.in_words(Lang::ENGLISH))
    };
    take_landlock_away();

    let refusal = grade(&[]).unwrap_err();
    assert!(refusal.contains("--unconfined") && refusal.contains("docker run"), "{refusal}");
    assert!(!out.exists());

    grade(&["--unconfined"]).unwrap();
    assert!(fs::read_to_string(out.join("grades.csv")).unwrap().contains("bo,missing"));
}
