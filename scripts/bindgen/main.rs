//! The `wasm-bindgen` command, with only the flags that the scripts and wasm-pack give it.
//!
//! The real one calls the same library, but comes with a test runner, a web server and TLS, which
//! take minutes to compile.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use pico_args::Arguments;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = Arguments::from_env();
    if arguments.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }

    let mut bindgen = Bindgen::new();
    match arguments.value_from_str::<_, String>("--target")?.as_str() {
        "web" => bindgen.web(true)?,
        "bundler" => bindgen.bundler(true)?,
        other => bail!("--target {other} needs wasm-bindgen-cli"),
    };
    // Types are always written, so asking for them changes nothing.
    arguments.contains("--typescript");
    let out_dir: PathBuf = arguments.value_from_str("--out-dir")?;
    bindgen
        .typescript(true)
        .omit_default_module_path(arguments.contains("--omit-default-module-path"))
        .input_path(arguments.free_from_str::<PathBuf>()?);

    let unknown = arguments.finish();
    ensure!(unknown.is_empty(), "{unknown:?} needs wasm-bindgen-cli");
    bindgen.generate(out_dir)
}
