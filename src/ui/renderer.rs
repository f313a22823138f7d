//! Which of GTK's renderers draws the windows.

use std::{env, fs, path::Path};

const VARIABLE: &str = "GSK_RENDERER";

/// Without a graphics card GTK emulates one, which takes twice the time and memory of drawing with
/// cairo. Must run before any other thread starts.
pub(crate) fn choose_renderer() {
    let chosen = env::var_os(VARIABLE).is_some_and(|name| !name.is_empty());
    if !chosen && !has_graphics_card(Path::new("/dev")) {
        // SAFETY: the game calls this while it has one thread.
        #[allow(unsafe_code)]
        unsafe {
            env::set_var(VARIABLE, "cairo");
        }
    }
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
