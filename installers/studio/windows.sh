# shellcheck shell=bash disable=SC2034,SC2154
# The studio's packages for Windows: an .msi and a .zip.

NAME=Deckle
ICON=$installers/studio/icon.ico
APP=Deckle
APP_HOME=Deckle/app
# Windows replaces an earlier version only if this stays the same.
UPGRADE_CODE=5a0b42bd-dfc8-4748-a8e2-ce5046cae794

need_packagers() {
  command -v candle >/dev/null || [[ -n ${WIX:-} ]] || fail "Making an .msi needs version 3 of the WiX Toolset."
}

finish_java() {
  rm -f "$1"/bin/{api-ms-win-*.dll,ucrtbase.dll,keytool.exe} "$1/lib/jvm.lib"
}

# Deckle.exe has no console, so the commands get a launcher of their own.
finish_app() {
  mkdir "$work/$APP/bin"
  cp "$installers/studio/deckle.cmd" "$work/$APP/bin"
  "$jdk/bin/java" -cp "$work/$APP_HOME/studio.jar" dev.deckle.studio.export.windows.StudioPrograms \
    "$work/$APP/$NAME.exe" "$work/$APP/runtime/bin/java.exe"
}

make_installer() {
  jpackage msi --app-image "$work/$APP" --win-menu --win-menu-group Deckle --win-dir-chooser \
    --win-upgrade-uuid "$UPGRADE_CODE" --dest "$1"
}

make_archive() {
  "$jdk/bin/jar" --create --no-manifest --file "$1.zip" -C "$work" "$APP"
}
