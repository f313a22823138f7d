//! Compiles what the programs embed: catalogues and, for the game, Blueprint, resources and schema.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    compile_catalogues(&out);
    #[cfg(feature = "gui")]
    gui::compile(&out);
}

fn run(command: &mut Command) {
    let program = command.get_program().display().to_string();
    match command.status() {
        Ok(status) => assert!(status.success(), "{program} failed"),
        Err(error) => panic!("cannot run {program} ({error}); build through build-aux/env"),
    }
}

/// Leaves `catalogues.rs`, a list of languages and their compiled catalogues.
fn compile_catalogues(out: &Path) {
    println!("cargo::rerun-if-changed=po");
    let mut languages = fs::read_to_string("po/LINGUAS").expect("po/LINGUAS is readable");
    if !cfg!(feature = "gui") && Command::new("msgfmt").arg("--version").output().is_err() {
        println!("cargo::warning=msgfmt is missing: this build speaks English only");
        languages.clear();
    }
    let mut entries = String::new();
    for language in languages.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let compiled = out.join(format!("{language}.mo"));
        run(Command::new("msgfmt").arg(format!("po/{language}.po")).arg("-o").arg(&compiled));
        entries += &format!("({language:?}, include_bytes!({compiled:?})),");
    }
    fs::write(out.join("catalogues.rs"), format!("&[{entries}]")).expect("OUT_DIR is writable");
}

#[cfg(feature = "gui")]
mod gui {
    use super::{Command, Path, fs, run};

    pub(super) fn compile(out: &Path) {
        println!("cargo::rerun-if-changed=data");
        let blueprints = files_in("ui");
        run(Command::new("blueprint-compiler")
            .arg("batch-compile")
            .args([out, Path::new("data")])
            .args(blueprints.iter().map(|name| format!("data/ui/{name}"))));
        compile_resources(out, &blueprints);
        run(Command::new("glib-compile-schemas")
            .args(["--strict", "data", "--targetdir"])
            .arg(out));
        remember_private_toolkit();
    }

    fn files_in(folder: &str) -> Vec<String> {
        let entries = fs::read_dir(Path::new("data").join(folder)).expect("data is readable");
        let mut names: Vec<_> =
            entries.flatten().map(|entry| entry.file_name().display().to_string()).collect();
        names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        names.sort();
        names
    }

    /// Everything in `data/ui` and `data/icons` becomes a resource. `ui::head_start` explains the
    /// two bundles that lie under the toolkit's paths.
    fn compile_resources(out: &Path, blueprints: &[String]) {
        let ui = blueprints
            .iter()
            .map(|name| format!("<file>ui/{}</file>", name.replace(".blp", ".ui")));
        bundle(out, "fivefold", "/fivefold", &ui.collect::<String>());
        let icons = files_in("icons")
            .into_iter()
            .map(|name| format!("<file alias='scalable/actions/{name}'>icons/{name}</file>"));
        bundle(out, "icons", "/org/gnome/Adwaita/icons", &icons.collect::<String>());

        fs::write(out.join("gtk.css"), "").expect("OUT_DIR is writable");
        bundle(out, "no-theme", "/org/gtk/libgtk/theme/Default", "<file>gtk.css</file>");
    }

    fn bundle(out: &Path, name: &str, prefix: &str, files: &str) {
        let list = out.join(format!("{name}.xml"));
        let xml =
            format!("<gresources><gresource prefix='{prefix}'>{files}</gresource></gresources>");
        fs::write(&list, xml).expect("OUT_DIR is writable");
        run(Command::new("glib-compile-resources")
            .args(["--sourcedir", "data", "--sourcedir"])
            .arg(out)
            .arg("--target")
            .args([out.join(format!("{name}.gresource")), list]));
    }

    /// A toolkit outside the system's folders has to be found again at run time.
    fn remember_private_toolkit() {
        println!("cargo::rerun-if-env-changed=PKG_CONFIG_PATH");
        let libraries = pkg_config::get_variable("gtk4", "libdir").expect("pkg-config knows GTK");
        if !libraries.starts_with("/usr/lib") {
            println!("cargo::rustc-link-arg=-Wl,-rpath,{libraries}");
            let prefix = pkg_config::get_variable("gtk4", "prefix").expect("pkg-config knows GTK");
            println!("cargo::rustc-env=FIVEFOLD_TOOLKIT_SCHEMAS={prefix}/share/glib-2.0/schemas");
        }
    }
}
