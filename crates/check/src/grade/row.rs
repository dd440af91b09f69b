//! One student's result, as the sheet and the pages show it.

use crate::report::submission::Report;
use crate::submission::export::Student;

pub struct Row<'a> {
    pub student: &'a Student,
    /// The path of this student's page.
    pub page: &'a str,
    pub report: Report<'a>,
}

impl Row<'_> {
    /// The path in the export of the file that was judged.
    pub fn file(&self) -> Option<String> {
        self.report.assessment.file().map(|file| self.student.origin(file))
    }
}
