#!/bin/sh
# Starts bigboard with the Node in this folder.
launcher=$0
[ -L "$launcher" ] && launcher=$(readlink -f "$launcher")
case $launcher in
  */*) program=${launcher%/*}/program ;;
  *) program=./program ;;
esac

if ! "$program/node" --version >/dev/null; then
  echo "bigboard could not start its Node. Unpack the whole download, keep this file beside the folder 'program'," >&2
  echo "and check that the download is the one for this kind of computer." >&2
  [ -t 0 ] && echo "Press Enter to close this window." >&2 && read -r _
  exit 1
fi
exec "$program/node" "$program/launch.js" "$@"
