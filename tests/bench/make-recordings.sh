#!/usr/bin/env bash
# Usage: make-recordings.sh OUT
# From the street scene in Debian's opencv-doc, writes OUT/play (three 1080p views of 1,000 frames with noisy 16-bit depth) and
# OUT/list (1,076 short 1080p clips with labels), both laid out as PKU-MMD is.
set -euo pipefail
[ $# -eq 1 ] || { echo "usage: $0 OUT" >&2; exit 2; }
source=/usr/share/doc/opencv-doc/examples/data/vtest.avi out=$1
mkdir -p "$out"/{play,list}/{RGB,Label}
encode() { ffmpeg -v error -y -stream_loop -1 -i "$source" "$@"; }

start=0
for view in L M R; do
    frames="trim=start_frame=$start,setpts=N/30/TB"
    encode -vf "$frames,scale=1920:1080,noise=alls=6:allf=t" -r 30 -frames:v 1000 -preset veryfast -g 250 \
        -pix_fmt yuv420p "$out/play/RGB/0001-$view.mp4"
    mkdir -p "$out/play/Depth/0001-$view"
    encode -vf "$frames,scale=512:424,noise=alls=4:allf=t,format=gray16le,lut=y='500+val/16'" -r 30 -frames:v 1000 \
        -start_number 0 "$out/play/Depth/0001-$view/%d.png"
    for action in 1 2 3 4 5; do
        echo "$action,$((action * 150 - start)),$((action * 150 + 80 - start)),2"
    done >"$out/play/Label/0001-$view.txt"
    start=$((start + 20))
done

encode -vf scale=1920:1080 -r 30 -frames:v 30 -c:v mpeg4 "$out/short.avi"
views=(L M R)
for clip in $(seq 0 1075); do
    name=$(printf '%04d-%s' $((clip / 3)) "${views[clip % 3]}")
    # Videos are known by content, so each gets an ending of its own.
    { cat "$out/short.avi"; echo "$name"; } >"$out/list/RGB/$name.avi"
    printf '1,2,10,2\n2,14,25,2\n' >"$out/list/Label/$name.txt"
done
rm "$out/short.avi"
