# build-aux/translations makes the template: meson's own target for that cannot read Rust.
i18n.gettext(meson.project_name(), preset: 'glib')
