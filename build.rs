//! Gives the Windows programs their icon and version data.

fn main() -> std::io::Result<()> {
    // `include_dir!` does not tell cargo that a new language is a change.
    println!("cargo::rerun-if-changed=assets/text");
    println!("cargo::rerun-if-changed=assets/icons/winmine.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icons/winmine.ico")
            .set("ProductName", "Minesweeper")
            .set("FileDescription", "Minesweeper")
            .set("LegalCopyright", "Copyright (c) 2027 The winmine authors")
            .compile()?;
    }
    Ok(())
}
