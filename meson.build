project(
  'fivefold',
  version: run_command('sed', '-n', 's/^version = "\(.*\)"/\\1/p', 'Cargo.toml', check: true).stdout().strip(),
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release'],
)

release_id = run_command('sed', '-n', 's/.*RELEASE_ID: &str = "\(.*\)";/\\1/p', 'build-aux/build.rs', check: true).stdout().strip()
devel = get_option('profile') == 'development'
app_id = devel ? release_id + '.Devel' : release_id
i18n = import('i18n')
cargo = find_program('build-aux/meson/cargo')

# Cargo's build script needs these; a missing one is named here rather than deep in the build.
find_program('cargo')
least_blueprint = run_command('sed', '-n', 's/.*LEAST_BLUEPRINT: &str = "\(.*\)";/\\1/p', 'build-aux/build.rs', check: true).stdout().strip()
if not find_program('blueprint-compiler', version: '>= ' + least_blueprint, required: false).found()
  error('Fivefold needs Blueprint @0@ or newer. build-aux/env installs it.'.format(least_blueprint))
endif
dependency('gtk4', version: '>= 4.14')
dependency('libadwaita-1', version: '>= 1.5')

cargo_env = {
  'CARGO_TARGET_DIR': meson.project_build_root() / 'target',
  'FIVEFOLD_LOCALE_DIR': get_option('prefix') / get_option('localedir'),
}
cargo_options = [get_option('buildtype') == 'debug' ? 'dev' : 'release', devel ? 'devel' : 'default']
if get_option('buildtype') in ['debugoptimized', 'plain']
  cargo_env += {'CARGO_PROFILE_RELEASE_STRIP': 'false'}
endif
if get_option('buildtype') == 'debugoptimized'
  cargo_env += {'CARGO_PROFILE_RELEASE_DEBUG': 'true'}
endif

custom_target(
  'programs',
  output: ['fivefold', 'fivefold-cli'],
  command: [cargo, 'build', cargo_options, '@OUTPUT@'],
  env: cargo_env,
  build_always_stale: true,
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)

test('cargo', cargo, args: ['test', cargo_options], env: cargo_env, timeout: 1800)
meson.add_dist_script('build-aux/meson/vendor')

subdir('data')
subdir('po')
