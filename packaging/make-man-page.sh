#!/usr/bin/env bash
# Writes a program's man page from what its --help says, and that of each of its commands.
# Usage: make-man-page.sh PROGRAM OUT.gz
set -euo pipefail

program=$1
name=$(basename "$program")

section() {
    local help command
    help=$("$program" "$@" --help)
    [ $# -eq 0 ] || echo ".SS \"${*/#PROJECT/}\""
    echo .nf
    sed -e "s|$program|$name|" -e 's/\\/\\e/g; s/-/\\-/g; s/^/\\\&/' <<<"$help"
    echo .fi
    for command in $(sed -n '/^Subcommands:/I,$ s/^  \([a-z]\+\) .*/\1/p' <<<"$help"); do
        # Commands of a command come after the project.
        if [ $# -gt 0 ] && grep -q '^  PROJECT' <<<"$help"; then section "$@" PROJECT "$command"; else section "$@" "$command"; fi
    done
}

{
    echo ".TH ${name^^} 1 \"\" \"$("$program" --version)\" \"User Commands\""
    printf '.SH NAME\n%s \\- label and review people in video\n.SH DESCRIPTION\n' "$name"
    section
    printf '.SH SEE ALSO\n.BR kinemark (1),\n.BR kinemark\\-cli (1),\nand the manual in share/doc/kinemark/docs.\n'
} | gzip -9n >"$2"
