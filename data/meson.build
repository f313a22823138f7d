datadir = get_option('datadir')

# The files name the released game. The development profile gets copies with its own id.
id_changes = [
  '-e', 's,@0@,@1@,g'.format(release_id.replace('.', '[.]'), app_id),
  '-e', 's,path="/@0@/,path="/@1@/,'.format(release_id.replace('.', '/'), app_id.replace('.', '/')),
]
sources = {}
foreach kind : ['desktop.in', 'metainfo.xml.in', 'gschema.xml']
  sources += {
    kind: configure_file(
      input: release_id + '.' + kind,
      output: app_id + '.' + kind,
      command: ['sed', id_changes, '@INPUT@'],
      capture: true,
    ),
  }
endforeach

desktop_file = i18n.merge_file(
  input: sources['desktop.in'],
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: sources['metainfo.xml.in'],
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_data(sources['gschema.xml'], install_dir: datadir / 'glib-2.0/schemas')
foreach folder, ending : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data('icons' / release_id + ending, rename: app_id + ending, install_dir: datadir / 'icons/hicolor' / folder / 'apps')
endforeach

# Skipped under DESTDIR, where the package manager does it.
import('gnome').post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
)

validators = {
  'desktop-file-validate': [desktop_file],
  # A publisher adds the home page; see docs/packaging.md.
  'appstreamcli': ['validate', '--no-net', '--override=url-homepage-missing=pedantic', metainfo],
  'glib-compile-schemas': ['--strict', '--dry-run', meson.current_build_dir()],
}
foreach name, arguments : validators
  validator = find_program(name, required: false)
  if validator.found()
    test(name, validator, args: arguments, suite: 'data')
  endif
endforeach
