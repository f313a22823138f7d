//! What the build decides.

/// Whether this is the development profile, which lives beside an installed game without
/// touching it.
pub(crate) const DEVEL: bool = cfg!(feature = "devel");
/// The program and its gettext domain.
pub(crate) const PACKAGE: &str = env!("CARGO_PKG_NAME");
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The game's own folder within the XDG data and cache folders.
pub(crate) const FOLDER_NAME: &str = if DEVEL { "fivefold-devel" } else { PACKAGE };
/// Where meson installs the catalogues. Unset in a plain Cargo build.
pub(crate) const LOCALE_DIR: Option<&str> = option_env!("FIVEFOLD_LOCALE_DIR");

/// Also the id of the settings' schema.
#[cfg(feature = "gui")]
pub(crate) const APP_ID: &str = env!("FIVEFOLD_APP_ID");
/// Where GTK's own schemas are, if the toolkit is not the system's.
#[cfg(feature = "gui")]
pub(crate) const TOOLKIT_SCHEMAS: Option<&str> = option_env!("FIVEFOLD_TOOLKIT_SCHEMAS");
