//! Has the page embedded again when it has been built again, under other names.

fn main() {
    println!("cargo::rerun-if-changed=../../web/dist");
}
