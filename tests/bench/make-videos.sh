#!/usr/bin/env bash
# Makes the benchmark's videos from the street scene in Debian's opencv-doc, enlarged and with sensor-like noise.
# All have B-frames, a GOP of 250, and 30 frames a second. Needs about 2 GB.
# Usage: make-videos.sh OUTDIR
set -euo pipefail
[ $# -eq 1 ] || { echo "usage: $0 OUTDIR" >&2; exit 2; }
mkdir -p "$1"
cd "$1"

encode() {
    local size=$1
    shift
    ffmpeg -nostdin -v error -y -i /usr/share/doc/opencv-doc/examples/data/vtest.avi \
        -vf "loop=1:795,scale=$size,noise=alls=6:allf=t,setpts=N/30/TB" -r 30 -pix_fmt yuv420p "$@"
}
repeat() { ffmpeg -nostdin -v error -y -stream_loop $(($2 - 1)) -i "$1" -c copy "$3"; }

gop=keyint=250:min-keyint=250:scenecut=0
[ -f 1080p.mp4 ] || encode 1920:1080 -frames:v 1000 -c:v libx264 -preset veryfast -x264-params $gop 1080p.mp4
[ -f 1080p-medium.mp4 ] || encode 1920:1080 -frames:v 1000 -c:v libx264 -preset medium -x264-params $gop 1080p-medium.mp4
for count in 3 30; do [ -f 1080p-${count}000.mp4 ] || repeat 1080p.mp4 $count 1080p-${count}000.mp4; done
[ -f 1080p-hour.mp4 ] || repeat 1080p.mp4 108 1080p-hour.mp4
if [ ! -f 4k-hevc.mp4 ]; then
    encode 3840:2160 -frames:v 250 -c:v libx265 -preset ultrafast -crf 24 -x265-params log-level=none:$gop group.mp4
    repeat group.mp4 4 4k-hevc.mp4
    rm group.mp4
fi
