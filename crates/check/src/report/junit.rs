//! Results as JUnit XML.

use std::io;
use std::time::Duration;

use serde::{Serialize, Serializer};

const SUITE: &str = "tictactoe";

/// One JUnit test case. Its texts must already be free of control characters, which XML cannot
/// hold.
pub struct TestResult {
    pub name: String,
    pub time: Duration,
    pub result: Result,
}

pub enum Result {
    Passed,
    /// Some viewers show only the `message` and some only the `details`, so both name the cause.
    Failed {
        message: String,
        details: String,
    },
    /// The checker could not reach a verdict. Unlike a skipped case, this never looks like a pass.
    Error {
        message: String,
        details: String,
    },
    Skipped(String),
}

pub fn xml(cases: &[TestResult], report: &str) -> io::Result<String> {
    let testcase: Vec<TestCase> = cases.iter().map(TestCase::from).collect();
    let suite = TestSuite {
        name: SUITE,
        tests: cases.len(),
        failures: testcase.iter().filter(|case| case.failure.is_some()).count(),
        errors: testcase.iter().filter(|case| case.error.is_some()).count(),
        skipped: testcase.iter().filter(|case| case.skipped.is_some()).count(),
        time: cases.iter().map(|case| case.time).sum(),
        testcase,
        system_out: report,
    };
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let mut serializer = quick_xml::se::Serializer::new(&mut xml);
    serializer.indent(' ', 2);
    suite.serialize(serializer).map_err(io::Error::other)?;
    Ok(xml)
}

#[derive(Serialize)]
#[serde(rename = "testsuite")]
struct TestSuite<'a> {
    #[serde(rename = "@name")]
    name: &'a str,
    #[serde(rename = "@tests")]
    tests: usize,
    #[serde(rename = "@failures")]
    failures: usize,
    #[serde(rename = "@errors")]
    errors: usize,
    #[serde(rename = "@skipped")]
    skipped: usize,
    #[serde(rename = "@time", serialize_with = "seconds")]
    time: Duration,
    testcase: Vec<TestCase<'a>>,
    #[serde(rename = "system-out")]
    system_out: &'a str,
}

#[derive(Serialize)]
struct TestCase<'a> {
    #[serde(rename = "@classname")]
    class: &'a str,
    #[serde(rename = "@name")]
    name: &'a str,
    #[serde(rename = "@time", serialize_with = "seconds")]
    time: Duration,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<Reason<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Reason<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<Reason<'a>>,
}

#[derive(Serialize)]
struct Reason<'a> {
    #[serde(rename = "@message")]
    message: &'a str,
    #[serde(rename = "$text")]
    details: &'a str,
}

impl<'a> From<&'a TestResult> for TestCase<'a> {
    fn from(TestResult { name, time, result }: &'a TestResult) -> Self {
        let mut case =
            Self { class: SUITE, name, time: *time, failure: None, error: None, skipped: None };
        match result {
            Result::Passed => {}
            Result::Failed { message, details } => case.failure = Some(Reason { message, details }),
            Result::Error { message, details } => case.error = Some(Reason { message, details }),
            Result::Skipped(message) => case.skipped = Some(Reason { message, details: "" }),
        }
        case
    }
}

fn seconds<S: Serializer>(time: &Duration, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{:.3}", time.as_secs_f64()))
}
