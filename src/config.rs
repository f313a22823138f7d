//! What the build decides.

/// Whether this is the development profile, which lives beside an installed game without
/// touching it.
pub const DEVEL: bool = cfg!(feature = "devel");
/// The program and its gettext domain.
pub const PACKAGE: &str = env!("CARGO_PKG_NAME");
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The game's own folder within the XDG data and cache folders.
pub(crate) const FOLDER_NAME: &str = if DEVEL { "fivefold-devel" } else { PACKAGE };
/// Where meson installs the catalogues. Unset in a plain Cargo build.
pub const LOCALE_DIR: Option<&str> = option_env!("FIVEFOLD_LOCALE_DIR");

/// Also the id of the settings' schema.
pub const APP_ID: &str = env!("FIVEFOLD_APP_ID");
/// Where GTK's own schemas are, if the toolkit is not the system's.
pub const TOOLKIT_SCHEMAS: Option<&str> = option_env!("FIVEFOLD_TOOLKIT_SCHEMAS");
