//! Rewrites a WebAssembly module with its functions in another order.

use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::similarity;

/// Returns a module that does the same, but is smaller when gzipped.
///
/// wasm-bindgen sorts functions by size. That scatters similar ones, such as the instances of a
/// generic function, and gzip finds a repetition only within the last 32 KiB.
pub fn for_compression(module: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut import_count = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    if matches!(import?.ty, TypeRef::Func(_)) {
                        import_count += 1;
                    }
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }

    let mut reordered = Module::new();
    let mut reorderer = Reorderer::new(import_count, similarity::order(&bodies));
    reorderer.parse_core_module(&mut reordered, Parser::new(0), module)?;
    let reordered = reordered.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}

/// Copies a module, moves the functions that it defines, and renumbers every reference to them.
struct Reorderer {
    /// The positions of the defined functions in the old module, in their new order.
    order: Vec<usize>,
    /// The new index for each old one. Imported functions have the first indices, and keep them.
    new_indices: Vec<u32>,
}

impl Reorderer {
    fn new(import_count: usize, order: Vec<usize>) -> Self {
        let mut new_indices: Vec<u32> = (0..).take(import_count + order.len()).collect();
        for (new, old) in order.iter().enumerate() {
            new_indices[import_count + old] = (import_count + new) as u32;
        }
        Self { order, new_indices }
    }
}

impl Reencode for Reorderer {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), reencode::Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}
