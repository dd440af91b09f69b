//! The results as JUnit XML, with a test case for each game.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::report::{self, Findings};
use super::script::Script;
use super::words::Words;

const SUITE: &str = "tictactoe";

type Xml = Writer<Vec<u8>>;

/// The report has already spelled out the control characters, which XML cannot hold.
pub fn xml(findings: &Findings, words: Words) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let counts =
        [findings.total(), findings.failed(), 0, findings.skipped.len()].map(|n| n.to_string());
    let names = ["tests", "failures", "errors", "skipped"];
    let attributes = [("name", SUITE)]
        .into_iter()
        .chain(names.into_iter().zip(counts.iter().map(String::as_str)));
    xml.create_element("testsuite")
        .with_attributes(attributes)
        .write_inner_content(|xml| cases(xml, findings, words))?;
    Ok(xml.into_inner())
}

fn cases(xml: &mut Xml, findings: &Findings, words: Words) -> io::Result<()> {
    for trial in &findings.trials {
        case(xml, &trial.script, |xml| {
            if !trial.passed() {
                xml.create_element("failure")
                    .with_attribute(("message", report::summary(trial, words).as_str()))
                    .write_text_content(BytesText::new(&report::explain(trial, &[], words)))?;
            }
            Ok(())
        })?;
    }
    for script in findings.skipped {
        case(xml, script, |xml| xml.create_element("skipped").write_empty().map(drop))?;
    }
    xml.create_element("system-out")
        .write_text_content(BytesText::new(&findings.report(words)))
        .map(drop)
}

fn case(
    xml: &mut Xml,
    script: &Script,
    inside: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    let name = script.name();
    let attributes = [("classname", SUITE), ("name", name.as_str())];
    xml.create_element("testcase").with_attributes(attributes).write_inner_content(inside).map(drop)
}
