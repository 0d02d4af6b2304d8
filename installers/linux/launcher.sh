#!/bin/sh
# Starts the game. It uses only the shell's own commands, so it needs nothing on the PATH.
started_in=$PWD
case $0 in
  */*) data=${0%/*}/data ;;
  *) data=./data ;;
esac
# Java takes the archive of classes only with the class path that it was made with, so that path is relative.
CDPATH='' cd -- "$data" || exit 1
# shellcheck source=installers/linux/locale.sh
. ./locale.sh
exec java/bin/java @java.options @classes.options "-Duser.language=$language" "-Duser.country=$country" \
  "-Ddeckle.startedIn=$started_in" "-Ddeckle.project=$PWD/project" dev.deckle.runtime.app.PlayerMain "$@"
