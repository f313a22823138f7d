//! The environment variables that GTK reads as it starts.

use std::{env, ffi::OsStr, fs, path::Path};

use crate::config::TOOLKIT_SCHEMAS;

/// Must run before any other thread starts.
pub(super) fn prepare() {
    // Without a graphics card GTK emulates one, which takes twice the time and memory of cairo.
    let renderer_chosen = env::var_os("GSK_RENDERER").is_some_and(|name| !name.is_empty());
    if !renderer_chosen && !has_graphics_card(Path::new("/dev")) {
        set_variable("GSK_RENDERER", "cairo".as_ref());
    }
    // GTK's file chooser aborts without its schema.
    if let Some(toolkit) = TOOLKIT_SCHEMAS {
        let mut folders = env::var_os("GSETTINGS_SCHEMA_DIR").unwrap_or_default();
        folders.push(if folders.is_empty() { "" } else { ":" });
        folders.push(toolkit);
        set_variable("GSETTINGS_SCHEMA_DIR", &folders);
    }
}

#[allow(unsafe_code)]
fn set_variable(name: &str, value: &OsStr) {
    // SAFETY: the game calls `prepare` while it has one thread.
    unsafe { env::set_var(name, value) }
}

/// Most drivers make a render node; NVIDIA's and that of Windows' Linux subsystem need not.
fn has_graphics_card(devices: &Path) -> bool {
    let mut nodes = fs::read_dir(devices.join("dri")).into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().to_string_lossy().starts_with("renderD"))
        || ["nvidiactl", "dxg"].iter().any(|name| devices.join(name).exists())
}

#[test]
fn a_mere_display_is_no_graphics_card() {
    for (node, expected) in
        [("null", false), ("dri/card0", false), ("dri/renderD128", true), ("nvidiactl", true)]
    {
        let devices = tempfile::tempdir().unwrap();
        fs::create_dir_all(devices.path().join(node)).unwrap();
        assert_eq!(has_graphics_card(devices.path()), expected, "{node}");
    }
}
