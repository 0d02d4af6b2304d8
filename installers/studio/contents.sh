# shellcheck shell=bash disable=SC2154
# What an installed studio holds on every system. Installation.java reads this layout.

STUDIO_MODULES=java.desktop,java.logging,java.management,java.xml,jdk.charsets,jdk.unsupported,jdk.unsupported.desktop

# jpackage's own runtime has no bin/java, which the child processes need.
link_java() {
  "$jdk/bin/jlink" --add-modules "$STUDIO_MODULES" --strip-java-debug-attributes --no-header-files --no-man-pages \
    --output "$1" >&2 || fail "No Java runtime could be linked from $jdk."
  finish_java "$1"
  "$1/bin/java" -Xshare:dump >/dev/null
}

# Makes a jar that only names others, so that no command line grows long. Their paths come on standard input.
pointer_jar() {
  {
    echo "Main-Class: $2"
    echo "Class-Path: "
    sed 's/.*/  &/'
  } >"$work/manifest"
  "$jdk/bin/jar" --create --file "$1" --manifest "$work/manifest"
}

lay_out() {
  local home=$1 player=players/$host/data/lib target jar sample
  mkdir -p "$home"/{lib,players,sample-projects}
  for target in "${targets[@]}"; do
    cp -Rp "$installers/target/$target" "$home/players"
  done
  (cd "$home" && printf '%s\n' "$player"/*.jar) | pointer_jar "$home/player.jar" dev.deckle.runtime.app.PlayerMain
  cp "$installers/player.options" "$home"

  studio_jars | while IFS= read -r jar; do
    if cmp -s "$jar" "$home/$player/${jar##*/}"; then
      echo "$player/${jar##*/}"
    else
      cp "$jar" "$home/lib"
      echo "lib/${jar##*/}"
    fi
  done | pointer_jar "$home/studio.jar" dev.deckle.studio.app.Main

  cp "$checkout"/sample-projects/{templates.txt,README.md} "$home/sample-projects"
  while IFS= read -r sample; do
    cp -R "$checkout/sample-projects/$sample" "$home/sample-projects"
  done <"$checkout/sample-projects/templates.txt"
  cp -R "$checkout/docs" "$checkout/README.md" "$home"
  write_notices "$home/licences" "$home"/{lib,"$player"}/*.jar
}

# write_notices FOLDER JAR...: the studio holds its player, so that one's licences are the start of its own.
write_notices() {
  local library libraries=()
  cp -R "$installers/target/$host/data/licences" "$1"
  cp -RLf "$work/java/legal"/* "$1/java"
  rm -rf "$work/java/legal"
  for library in "$work/java/lib"/lib*.so.*; do
    [[ ! -f $library ]] || libraries+=("$library")
  done
  "$BASH" "$installers/notices" "$@" ${libraries[@]+"${libraries[@]}"}
  printf '\nEach player that export copies has its own notices, in players/TARGET/data/licences.\n' >>"$1/NOTICES.txt"
}

studio_jars() {
  local separator=:
  [[ $host != windows-* ]] || separator=';'
  echo "$checkout/studio/target/deckle-studio.jar"
  tr "$separator\134" '\n/' <"$checkout/studio/target/libraries.txt"
  echo
}
