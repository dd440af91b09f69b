//! Writes the JavaScript and the types for the compiled modules: `bindgen FROM_FOLDER TO_FOLDER`.
//! Unlike an installed `wasm-bindgen`, this always has the version that the modules were built with.

mod reorder;
mod similarity;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, from, to] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen FROM_FOLDER TO_FOLDER".into());
    };
    for (module, name) in [("noughts_web.wasm", "noughts"), ("noughts_web_worker.wasm", "worker")] {
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen.input_path(Path::new(from).join(module)).out_name(name).web(true)?.typescript(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(to)?;

        let generated = Path::new(to).join(format!("{name}_bg.wasm"));
        fs::write(&generated, reorder::for_compression(&fs::read(&generated)?)?)?;
    }
    Ok(())
}
