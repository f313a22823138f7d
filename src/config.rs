//! What the build decides.

pub(crate) const APP_ID: &str = "io.github.fivefold.Fivefold";
/// The program, its gettext domain, and its folders under the XDG ones.
pub(crate) const PACKAGE: &str = env!("CARGO_PKG_NAME");
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Where meson installs the catalogues. Unset in a plain Cargo build.
pub(crate) const LOCALE_DIR: Option<&str> = option_env!("FIVEFOLD_LOCALE_DIR");
/// Where GTK's own schemas are, if the toolkit is not the system's.
pub(crate) const TOOLKIT_SCHEMAS: Option<&str> = option_env!("FIVEFOLD_TOOLKIT_SCHEMAS");
