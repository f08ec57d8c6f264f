//! Writes the JavaScript bindings of the browser build: `recess-bindgen PROGRAM.wasm FOLDER`.
//!
//! The tool must have exactly the version of the library, which one lock file ensures.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [program, folder] = &arguments[..] else { return Err("usage: recess-bindgen PROGRAM.wasm FOLDER".into()) };
    Bindgen::new()
        .input_path(program)
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
