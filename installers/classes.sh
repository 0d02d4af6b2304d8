# shellcheck shell=bash disable=SC2154
# Gives an image an archive of the classes that a game starts with, already parsed and checked. Sourced by player-image.

# The classes behind a real window, which a dry run cannot reach.
WINDOW_CLASSES='^(dev/deckle/runtime/(app|platform/desktop|platform/vr)|com/jme3/(renderer/(lwjgl|opengl)|input/lwjgl|system/lwjgl))/[^/]*$'
WINDOW_CLASSES+='|^org/lwjgl/(glfw/|system/[^/]*$|system/(libffi|linux/Dyn|linux/Linux)|opengl/GL(Capabilities|[0-9]*C?)$)'

# Writes data/classes.options, for a Java that is started in data. Only this machine's own Java can make an archive.
share_classes() {
  (
    cd "$image/data" || exit
    printf '%s:' lib/*.jar | sed 's/^/-cp /; s/:$//' >classes.options
    echo >>classes.options
    [[ $target != "$(this_target)" ]] || archive_classes
  )
}

archive_classes() {
  local data=$PWD jar
  # Java 17 leaves out the classes of a jar whose path has a space or an accent, as a checkout's may.
  work=$(mktemp -d /tmp/deckle-classes.XXXXXX)
  trap 'rm -rf "$work"' EXIT
  cp -R lib "$work"
  # Java refuses an archive once a jar's time has changed, as copying and zipping make it, unless that time was zero.
  TZ=UTC0 touch -t 197001010000 "$work"/lib/*.jar
  LC_ALL=C.UTF-8 java/bin/java @classes.options -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=$work/classes" \
    dev.deckle.runtime.app.DryRunMain "$installers/../sample-projects/workshop" "$work/save" >&2 ||
    fail "The player that was built does not start."
  for jar in lib/{deckle-runtime,jme3-core-*,jme3-lwjgl3-*,lwjgl-[0-9]*[0-9],lwjgl-{glfw,opengl}-*[0-9]}.jar; do
    "$tools/bin/jar" --list --file "$jar"
  done | sed -n 's/\.class$//p' | grep -E "$WINDOW_CLASSES" >"$work/unreached"
  cat java/lib/classlist "$work/classes" "$work/unreached" | sed 's/ id: [0-9]*$//' | grep -v ' source: ' >"$work/all"
  if (cd "$work" && LC_ALL=C.UTF-8 "$data/java/bin/java" "@$data/java.options" "@$data/classes.options" -Xshare:dump \
    -XX:SharedClassListFile=all "-XX:SharedArchiveFile=$data/classes.jsa" >/dev/null); then
    chmod u+w classes.jsa
    echo -XX:SharedArchiveFile=classes.jsa -Xlog:cds=off -Xlog:class+path=off >>classes.options
  else
    echo "This JDK could not archive the player's classes, so games will start more slowly." >&2
  fi
}
