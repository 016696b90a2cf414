#!/usr/bin/env bash
# How the command's time and peak memory grow from 1000 × 1000 cells to ten times as many.
# Run it after `cargo build --release`. It needs GNU time.
set -euo pipefail
gridtrail=$(realpath "${GRIDTRAIL:-target/release/gridtrail}")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# Prints the microseconds and the kilobytes of the fastest of three runs.
measure() {
  for _ in 1 2 3; do
    local began=${EPOCHREALTIME/./}
    env time -f %M -o peak "$gridtrail" "$@" >/dev/null 2>errors || { cat errors >&2; exit 1; }
    echo "$((${EPOCHREALTIME/./} - began)) $(<peak)"
  done | sort -n | head -1
}

# Runs a command on both sizes, with N in it standing for the side.
row() {
  local small large
  small=$(measure "${@//N/1000}")
  large=$(measure "${@//N/3162}")
  echo "$small $large" | awk -v what="$*" '{ printf "| %s | %d ms | %.1f× | %d MB | %.1f× |\n", what, $3 / 1000, $3 / $1, $4 / 1000, $4 / $2 }'
}

echo "| Command | Time | Growth | Memory | Growth |"
echo "|---|--:|--:|--:|--:|"
for kind in braided backtracker prim wilson division rooms caves scatter terrain; do
  row generate $kind --size NxN --seed 1 -o $kind-N.txt
done
for ending in gridtrail csv map png svg gif json; do
  row render caves-N.txt -o caves-N.$ending
done
for side in 1000 3162; do
  cells=$(tr -d '\n' <caves-$side.txt | tr '#.SG' 1000 | sed 's/./,&/g; s/^,//')
  size='"width":'$side',"height":'$side
  echo '{'$size',"tilewidth":8,"layers":[{"type":"tilelayer","name":"walls",'$size',"data":['"$cells"']}]}' >caves-$side.tmj
  layer='"__identifier":"Walls","__type":"IntGrid","__gridSize":8,"__cWid":'$side',"__cHei":'$side
  echo '{"jsonVersion":"1.5.3","defs":{"layers":[]},"levels":[{"identifier":"A","layerInstances":[{'$layer',"intGridCsv":['"$cells"']}]}]}' >caves-$side.ldtk
done
for ending in txt gridtrail csv map tmj ldtk; do
  row info caves-N.$ending
done
row solve backtracker-N.txt
row solve terrain-N.txt --algorithm dijkstra
row solve terrain-N.txt --unit 2 --closest
row compare rooms-N.txt --algorithm bfs,dfs,dijkstra,astar,greedy,bidirectional,jps
row why caves-N.txt --route caves-N.json
