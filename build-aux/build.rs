//! Compiles what the programs embed: catalogues and, for the game, Blueprint, resources and schema.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

// meson reads these two constants too.
const RELEASE_ID: &str = "io.github.fivefold.Fivefold";
#[cfg(feature = "gui")]
const LEAST_BLUEPRINT: &str = "0.12";

fn main() {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let suffix = if cfg!(feature = "devel") { ".Devel" } else { "" };
    let app_id = format!("{RELEASE_ID}{suffix}");
    println!("cargo::rustc-env=FIVEFOLD_APP_ID={app_id}");
    compile_catalogues(&out);
    list_files(&out, "icons");
    list_files(&out, "web");
    #[cfg(feature = "gui")]
    gui::compile(&out, &app_id);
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
        // The `tr` crate, which reads these for the phones, overlooks a plural rule after a space.
        let text = fs::read_to_string(format!("po/{language}.po")).expect("it is in UTF-8");
        let source = compiled.with_extension("po");
        fs::write(&source, text.replace("; plural=", ";plural=")).expect("OUT_DIR is writable");
        run(Command::new("msgfmt").arg(source).arg("-o").arg(&compiled));
        entries += &format!("({language:?}, include_bytes!({compiled:?})),");
    }
    fs::write(out.join("catalogues.rs"), format!("&[{entries}]")).expect("OUT_DIR is writable");
}

/// The files in a folder of `data` and below it, as paths from `data`.
fn files_in(folder: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new("data").join(folder)).expect("data is readable") {
        let entry = entry.expect("data is readable");
        let name = entry.file_name().display().to_string();
        if entry.path().is_dir() {
            files.extend(files_in(&format!("{folder}/{name}")));
        } else if !name.starts_with('.') && !name.ends_with('~') {
            files.push(format!("{folder}/{name}"));
        }
    }
    files.sort();
    files
}

/// Leaves a list of the names and the texts in a folder of `data`, such as `icons.rs`.
fn list_files(out: &Path, folder: &str) {
    let entry = |file: String| {
        let name = file.rsplit('/').next().unwrap_or_default();
        format!(r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/{file}"))),"#)
    };
    let entries: String = files_in(folder).into_iter().map(entry).collect();
    fs::write(out.join(format!("{folder}.rs")), format!("&[{entries}]"))
        .expect("OUT_DIR is writable");
}

#[cfg(feature = "gui")]
mod gui {
    use super::{Command, LEAST_BLUEPRINT, Path, RELEASE_ID, files_in, fs, run};

    pub(super) fn compile(out: &Path, app_id: &str) {
        if let Err(problem) = check_blueprint() {
            return println!(
                "cargo::error=Fivefold needs Blueprint {LEAST_BLUEPRINT} or newer, but {problem}. \
                 build-aux/run and build-aux/env install it."
            );
        }
        compile_resources(out, app_id);
        compile_schema(out, app_id);
        remember_private_toolkit();
    }

    /// An older one would fail with a syntax error in some file, or crash.
    fn check_blueprint() -> Result<(), String> {
        let answer = Command::new("blueprint-compiler").arg("--version").output();
        let answer =
            answer.map_err(|error| format!("blueprint-compiler cannot be run: {error}"))?;
        let version = String::from_utf8_lossy(&answer.stdout).trim().to_owned();
        let numbers = |version: &str| -> Vec<u32> {
            version.split('.').map_while(|number| number.parse().ok()).collect()
        };
        // A copy that is run from its source has no version.
        let is_known = !numbers(&version).is_empty();
        if is_known && numbers(&version) < numbers(LEAST_BLUEPRINT) {
            return Err(format!("this is version {version}"));
        }
        Ok(())
    }

    /// An id as the path of its resources or settings.
    fn as_path(id: &str) -> String {
        format!("/{}/", id.replace('.', "/"))
    }

    /// Everything in `data/ui` and `data/icons` becomes a resource.
    fn compile_resources(out: &Path, app_id: &str) {
        let blueprints = files_in("ui");
        run(Command::new("blueprint-compiler")
            .arg("batch-compile")
            .args([out, Path::new("data")])
            .args(blueprints.iter().map(|file| format!("data/{file}"))));

        let ui =
            blueprints.iter().map(|file| format!("<file>{}</file>", file.replace(".blp", ".ui")));
        let icons = files_in("icons").into_iter().map(|file| {
            let alias =
                file.replace("icons/", "icons/scalable/actions/").replace(RELEASE_ID, app_id);
            format!("<file alias='{alias}'>{file}</file>")
        });
        let prefix = as_path(RELEASE_ID);
        let files = ui.chain(icons).collect::<String>();
        let list = out.join("fivefold.gresource.xml");
        let xml =
            format!("<gresources><gresource prefix='{prefix}'>{files}</gresource></gresources>");
        fs::write(&list, xml).expect("OUT_DIR is writable");
        run(Command::new("glib-compile-resources")
            .args(["--sourcedir", "data", "--sourcedir"])
            .arg(out)
            .arg("--target")
            .args([out.join("fivefold.gresource"), list]));
    }

    fn compile_schema(out: &Path, app_id: &str) {
        let schema = fs::read_to_string(format!("data/{RELEASE_ID}.gschema.xml"))
            .expect("data is readable")
            .replace(RELEASE_ID, app_id)
            .replace(&as_path(RELEASE_ID), &as_path(app_id));
        fs::write(out.join("fivefold.gschema.xml"), schema).expect("OUT_DIR is writable");
        run(Command::new("glib-compile-schemas").arg("--strict").arg(out));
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
