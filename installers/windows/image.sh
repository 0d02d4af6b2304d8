# shellcheck shell=bash disable=SC2034,SC2154
# The Windows part of player-image. The launcher is the JDK's own windowed one, which export gives a name and an icon.

PACKAGES=()

is_own_jar() {
  [[ $1 == *-natives-windows.jar || $1 == Libbulletjme-Windows64-* ]]
}

take_launcher() {
  local launcher=$image/module/classes/jdk/jpackage/internal/resources/jpackageapplauncherw.exe
  "$tools/bin/jmod" extract --dir "$image/module" "$jdk/jmods/jdk.jpackage.jmod" >&2 || true
  [[ -f $launcher ]] || fail "$jdk has no launcher for Windows. Give --jdk one that has jpackage."
  mv "$launcher" "$image/launcher.exe"
  rm -rf "$image/module"
}

# The launcher reads no file of options, and takes one option from each line of its own.
# shellcheck disable=SC2016 # It is the launcher that fills in $ROOTDIR.
launcher_settings() {
  printf '%s\n' '[Application]' 'app.runtime=$ROOTDIR\data\java' 'app.classpath=$ROOTDIR\data\lib\*' \
    app.mainclass=dev.deckle.runtime.app.PlayerMain '[JavaOptions]' 'java-options=-Ddeckle.project=$ROOTDIR\data\project'
  awk '!/^#/ { for (i = 1; i <= NF; i++) print "java-options=" $i }' "$image/data/java.options"
}

finish_image() {
  local bin=$image/data/java/bin
  [[ -f $bin/vcruntime140.dll && -f $bin/msvcp140.dll ]] ||
    fail "The modules of $jdk lack Microsoft's C runtime, which not every Windows has. Give --jdk another."
  # The universal part of the C runtime belongs to Windows 10, which passes over a program's own copy.
  rm -f "$bin"/{api-ms-win-*.dll,ucrtbase.dll,keytool.exe,jsound.dll,splashscreen.dll} "$image/data/java/lib/jvm.lib"
  cp "$installers/windows/c-runtime.txt" "$image/data/licences/microsoft-c-runtime.txt"
  take_launcher
  mkdir "$image/app"
  launcher_settings >"$image/app/launcher.cfg"
}
