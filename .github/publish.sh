#!/usr/bin/env bash
# Publishes from the release workflow. The registry accepts provenance only for a package whose
# manifest names the repository that built it, so each manifest is told which that is.
set -euo pipefail

for manifest in packages/*/package.json apps/*/package.json; do
  folder=$(dirname "$manifest")
  (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
    repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
done
pnpm release
