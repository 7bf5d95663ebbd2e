#!/bin/sh
# Lint what cannot be run without GitHub or a Docker engine. Needs actionlint, shellcheck and docker-compose.
set -eu
cd "$(dirname "$0")/../.."
actionlint .github/workflows/*.yml examples/github-actions/*.yml
shellcheck tests/deploy/*.sh

compose() {
    SLOTLIGHT_API_KEY=$1 GRAFANA_PASSWORD=$2 docker-compose --file deploy/compose.yaml config --quiet
}
compose key password
if compose "" password 2>/dev/null || compose key "" 2>/dev/null; then
    echo "Compose must not start without both secrets." >&2
    exit 1
fi
