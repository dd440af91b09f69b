//! Results as JUnit XML.

use std::io;
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

const SUITE: &str = "tictactoe";

/// A report has already spelled out the control characters, which XML cannot hold.
pub struct Case {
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
    Skipped(String),
}

pub fn xml(cases: &[Case], report: &str) -> io::Result<Vec<u8>> {
    let count = |kind: fn(&Result) -> bool| cases.iter().filter(|case| kind(&case.result)).count();
    let attributes = [
        ("name", SUITE.to_owned()),
        ("tests", cases.len().to_string()),
        ("failures", count(|result| matches!(result, Result::Failed { .. })).to_string()),
        ("errors", 0.to_string()),
        ("skipped", count(|result| matches!(result, Result::Skipped(_))).to_string()),
        ("time", seconds(cases.iter().map(|case| case.time).sum())),
    ];
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuite")
        .with_attributes(attributes.iter().map(|(name, value)| (*name, value.as_str())))
        .write_inner_content(|xml| {
            cases.iter().try_for_each(|case| case.write(xml))?;
            xml.create_element("system-out").write_text_content(BytesText::new(report)).map(drop)
        })?;
    Ok(xml.into_inner())
}

impl Case {
    fn write(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let attributes =
            [("classname", SUITE), ("name", &self.name), ("time", &seconds(self.time))];
        let inside = |xml: &mut Writer<Vec<u8>>| match &self.result {
            Result::Passed => Ok(()),
            Result::Failed { message, details } => {
                let failure =
                    xml.create_element("failure").with_attribute(("message", message.as_str()));
                failure.write_text_content(BytesText::new(details)).map(drop)
            }
            Result::Skipped(reason) => xml
                .create_element("skipped")
                .with_attribute(("message", reason.as_str()))
                .write_empty()
                .map(drop),
        };
        xml.create_element("testcase")
            .with_attributes(attributes)
            .write_inner_content(inside)
            .map(drop)
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}
