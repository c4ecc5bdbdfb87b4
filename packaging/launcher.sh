#!/bin/sh
# Starts the archive's program of this script's name with the archive's own libraries, plug-ins and font.
self=$(readlink -f "$0")
root=${self%/bin/*}
export LD_LIBRARY_PATH="$root/runtime/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export QT_PLUGIN_PATH="$root/runtime/plugins" FONTCONFIG_FILE="$root/runtime/fonts.conf"
exec "$root/libexec/${self##*/}" "$@"
