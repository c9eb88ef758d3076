#!/usr/bin/env bash
# Checks the golden fingerprints and thumbnails with other library versions, or on an emulated x86-64. Not part of CI.
#
#   tests/permanence/other_machines.sh oldest|newest|x86 FOLDER [CASE ...]
#
# FOLDER keeps the environment between runs. x86 runs on ARM Debian, and needs micromamba and the packages
# qemu-user, libc6-amd64-cross and libstdc++6-amd64-cross. CPU=Nehalem emulates SSE only; the default has
# AVX2 and FMA.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
kind=$1 folder=$(mkdir -p "$2" && cd "$2" && pwd)
shift 2
support=(pydantic pyyaml filelock platformdirs tqdm pillow scipy fonttools)
fonts=(font-source-sans-pro font-source-serif-pro)

case $kind in
oldest | newest)
    [ "$kind" = oldest ] && versions=(numpy==2.1.0 numba==0.62.0) || versions=(numpy numba)
    [ -d "$folder/venv" ] || "${PYTHON:-python3}" -m venv "$folder/venv"
    "$folder/venv/bin/pip" install --quiet --upgrade "${versions[@]}" "${support[@]}" "${fonts[@]}" pycairo
    python=("$folder/venv/bin/python")
    ;;
x86)
    [ -d "$folder/python" ] || micromamba create --yes --quiet --platform linux-64 --prefix "$folder/python" \
        --channel conda-forge python=3.11 libgomp pycairo --no-pyc
    [ -d "$folder/site" ] || "$root/.venv/bin/python" -m pip install --quiet --target "$folder/site" \
        --python-version 3.11 --only-binary :all: --constraint "$root/constraints.txt" \
        --platform manylinux_2_28_x86_64 --platform manylinux_2_27_x86_64 --platform manylinux2014_x86_64 \
        numpy numba "${support[@]}"
    "$root/.venv/bin/python" -m pip install --quiet --upgrade --no-deps --target "$folder/site" "${fonts[@]}"
    python=(qemu-x86_64 -cpu "${CPU:-Haswell}" -L /usr/x86_64-linux-gnu -E "LD_LIBRARY_PATH=$folder/python/lib"
        "$folder/python/bin/python3.11")
    ;;
*)
    echo "usage: $0 oldest|newest|x86 FOLDER [CASE ...]" >&2
    exit 2
    ;;
esac
PYTHONPATH=$root:$folder/site PETRI_CACHE=$folder/cache "${python[@]}" "$root/tests/permanence/replay.py" "$@"
