#!/bin/sh
# Starts the game. It uses only the shell's own commands, so it needs nothing on the PATH.
case $0 in
  */*) data=${0%/*}/data ;;
  *) data=./data ;;
esac
# shellcheck source=installers/linux/locale.sh
. "$data/locale.sh"
exec "$data/java/bin/java" "@$data/java.options" "-Duser.language=$language" "-Duser.country=$country" \
  -cp "$data/lib/*" dev.deckle.runtime.app.PlayerMain "$data/project" "$@"
