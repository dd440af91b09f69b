//! Finds the built page for `src/page.rs` to embed, and says so if there is none.

use std::env;
use std::path::PathBuf;

const HOW_TO_BUILD: &str = "rustup target add wasm32-unknown-unknown \
                            && npm --prefix web ci && npm --prefix web run build";

fn main() {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let repository = package.join("../..");
    let is_in_repository = repository.join("web/vite.config.ts").exists();
    // In the repository `page` is a symbolic link to `web/dist`, which `cargo package` follows.
    // It is not used there, because Git on Windows checks a link out as a text file.
    let page = if is_in_repository { repository.join("web/dist") } else { package.join("page") };
    println!("cargo::rustc-env=PAGE_FOLDER={}", page.display());
    println!("cargo::rerun-if-changed={}", page.display());
    println!("cargo::rustc-check-cfg=cfg(has_page)");

    // Cargo hides the warnings of a package from a registry or from `--git`, so there a missing
    // page must be an error. It puts `.cargo-ok` in the repositories that it has cloned.
    let warnings_are_shown = is_in_repository && !repository.join(".cargo-ok").exists();
    if page.join("index.html").exists() {
        println!("cargo::rustc-cfg=has_page");
    } else if warnings_are_shown {
        println!(
            "cargo::warning=This server will NOT HAVE THE PAGE, only its API, because web/dist \
             has not been built. To include the page, first run: {HOW_TO_BUILD}"
        );
    } else {
        println!(
            "cargo::error=The server needs the page, which this copy of the source does not have. \
             Install or package it from a clone of the repository, after running: {HOW_TO_BUILD}"
        );
    }
}
