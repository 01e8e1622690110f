#!/usr/bin/env bash
# Fills OUTDIR with videos that are hard to seek in, each beside its true checksums: those of make-awkward-videos.sh,
# further containers and codecs, frozen stretches, scrambled bytes, and the real ones in Debian's opencv-doc.
# Does nothing if OUTDIR is up to date.
# Usage: make-test-videos.sh OUTDIR
set -euo pipefail
[ $# -eq 1 ] || { echo "usage: $0 OUTDIR" >&2; exit 2; }

here=$(cd "$(dirname "$0")" && pwd)
real=/usr/share/doc/opencv-doc
stamp=$({ cat "$here"/make-*-videos.sh; ffmpeg -version; ls "$real" 2>&1 || true; } | md5sum)
[ "$(cat "$1/stamp" 2>/dev/null)" != "$stamp" ] || exit 0
"$here/make-awkward-videos.sh" "$1" >/dev/null
cd "$1"

checksums() {
    ffmpeg -nostdin -v fatal -y -threads 1 -flags +bitexact -noautorotate -i "$1" -map 0:V:0 \
        "${@:2}" -fps_mode passthrough -noautoscale -f framemd5 "$1.framemd5"
}
encode() {
    local name=$1
    shift
    ffmpeg -nostdin -v error -y -i h264-plain.mp4 -frames:v 150 "$@" -threads 1 "$name"
    checksums "$name"
}
# Overwrites a few bytes at places spread over the file.
scramble() {
    local size place
    cp "$1" "scrambled-$1"
    size=$(wc -c <"$1")
    for place in 23 47 61 83; do
        printf '\x5a\x00\xff\x13\x77\xc3' | dd of="scrambled-$1" bs=1 seek=$((size * place / 100)) conv=notrunc status=none
    done
    checksums "scrambled-$1"
    # A decoder that gives up in mid-picture leaves what its buffer held before, and in which order ffmpeg 7 and later
    # reuse buffers is chance. With every picture held to the end none is reused, which shows the frames that this touches.
    if ! ffmpeg -version | grep -E '^ffmpeg version n?[1-6]\.' >/dev/null; then
        mv "scrambled-$1.framemd5" reused
        checksums "scrambled-$1" -vf reverse,reverse
        awk 'NR == FNR { held[$NF]; next } /^0,/ && !($NF in held) { $NF = "undefined" } 1' "scrambled-$1.framemd5" reused >marked
        mv marked "scrambled-$1.framemd5"
    fi
}

encode wmv2.wmv -c:v wmv2 -g 25
encode sorenson.flv -c:v flv -g 25
encode h264.flv -c:v libx264 -preset veryfast -g 25
# Not every build of ffmpeg has this encoder.
[[ $(ffmpeg -v error -encoders) != *libtheora* ]] || encode theora.ogv -c:v libtheora -g 25
encode prores.mov -c:v prores -profile:v 0
encode mpeg2.mxf -c:v mpeg2video -bf 2 -g 12
encode mpeg1.m1v -c:v mpeg1video -bf 2
encode raw.hevc -c:v libx265 -preset ultrafast -x265-params log-level=none:keyint=30:temporal-layers=1
encode vp9.ivf -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -g 30
encode palette.gif -vf scale=96:54
encode rgb.nut -c:v rawvideo -pix_fmt bgr24 -vf scale=96:54
encode plain.y4m -vf scale=96:54
encode pal.dv -vf scale=720:576 -pix_fmt yuv420p -frames:v 30
encode h264-444.m2ts -c:v libx264 -preset veryfast -pix_fmt yuv444p -g 25

# One picture held for 100 frames, over several key packets.
freeze=(-vf loop=loop=100:size=1:start=20,setpts=N/25/TB)
encode frozen-lossless.mp4 "${freeze[@]}" -c:v libx264 -preset veryfast -qp 0 -g 12
encode frozen-intra.avi "${freeze[@]}" -c:v mjpeg -q:v 6
encode frozen.ts "${freeze[@]}" -c:v mpeg2video -q:v 4 -bf 2 -g 12
encode frozen.mpg "${freeze[@]}" -c:v mpeg1video -q:v 4 -g 1 -s 32x32

for name in h264-bpyramid.mp4 hevc-cra.mp4 mpeg2-ps.mpg mpeg4-bframes.avi vp9-altref.webm odd-size.webm interlaced.ts; do
    scramble "$name"
done

# Slim systems leave documentation out even when its package is installed.
shopt -s nullglob
for path in "$real"/examples/data/*.avi "$real"/opencv4/html/*.mp4.gz; do
    name=real-$(basename "$path" .gz)
    gzip -dcf "$path" >"$name"
    checksums "$name"
done
echo "$stamp" >stamp
