#!/bin/sh
# Starts the game, from the Contents/MacOS of its bundle. A Mac opens windows only on a process's first thread.
started_in=$PWD
CDPATH='' cd -- "$(dirname -- "$0")/../Resources" || exit 1
exec java/bin/java -XstartOnFirstThread @java.options @classes.options "-Xdock:icon=$PWD/icon.icns" \
  "-Ddeckle.startedIn=$started_in" "-Ddeckle.project=$PWD/project" dev.deckle.runtime.app.PlayerMain "$@"
