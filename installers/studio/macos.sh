# shellcheck shell=bash disable=SC2034,SC2154
# The studio's packages for macOS: a .dmg and a .tar.gz.

NAME=Deckle
ICON=$installers/studio/icon.icns
APP=Deckle.app
APP_HOME=Deckle.app/Contents/app

need_packagers() {
  command -v codesign >/dev/null || fail "Apple's command line tools are needed: xcode-select --install"
}

finish_java() {
  rm -f "$1/bin/keytool"
}

# jpackage refuses a version that begins with 0 here.
package_version() {
  echo "${version#0.}"
}

# Adding files broke jpackage's seal. The new one names no developer.
finish_app() {
  codesign --force --sign - "$work/$APP"
}

make_installer() {
  jpackage dmg --app-image "$work/$APP" --dest "$work/dmg"
  mv "$work/dmg"/*.dmg "$1/deckle-$version-$host.dmg"
}

make_archive() {
  tar -czf "$1.tar.gz" -C "$work" "$APP"
}
