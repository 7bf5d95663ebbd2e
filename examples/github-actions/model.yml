# Copy this to .github/workflows/ in the repository that holds your data, and fill in `env`.
name: Model

on:
  push:
    branches: [main]
    paths: ["nlu/**", .github/workflows/model.yml]
  pull_request:
    paths: ["nlu/**", .github/workflows/model.yml]
  workflow_dispatch:

env:
  # slotlight is not on PyPI: give your clone's address and a commit.
  SOURCE: git+https://example.com/you/slotlight.git@COMMIT
  # Laid out like examples/smart-home. If you change it, change `paths` above too.
  DATA: nlu
  BUNDLE: home.slotlight
  # `frame`, the share of test sentences on which a caller would do the right thing, must reach FLOOR percent,
  # and be within TOLERANCE points of the last release's.
  FLOOR: 70
  TOLERANCE: 2

permissions:
  contents: read

# One run at a time, so that each is compared with the release before it.
concurrency: model-${{ github.ref }}

jobs:
  train:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install
        run: |
          pip install torch --index-url https://download.pytorch.org/whl/cpu  # PyPI's brings gigabytes of CUDA
          pip install "slotlight[train] @ $SOURCE"
      - name: Check the data
        run: slotlight data check "$DATA"
      - name: Train
        run: slotlight train "$DATA" -o "$RUNNER_TEMP/run"
      - name: Export
        run: slotlight export "$RUNNER_TEMP/run" -o "$BUNDLE"
      - name: Gate against the last release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A failed look-up stops the run. Only the lack of any release skips the comparison.
          last=$(gh release list --exclude-drafts --limit 1000 --json tagName \
            --jq 'map(.tagName | select(startswith("model-")))[0] // empty')
          gate=(--fail-under "frame=$FLOOR")
          if [ -n "$last" ]; then
            gh release download "$last" --pattern "$BUNDLE" --dir "$RUNNER_TEMP/last"
            gate+=(--baseline "$RUNNER_TEMP/last/$BUNDLE" --fail-under "frame=baseline-$TOLERANCE")
          fi
          slotlight evaluate "$BUNDLE" "$DATA" --report report.html "${gate[@]}"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }} # the report matters most when the gate fails
        with:
          name: model
          path: |
            ${{ env.BUNDLE }}
            report.html

  release:
    if: github.ref == 'refs/heads/main'
    needs: train
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: model
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "model-$GITHUB_RUN_NUMBER.$GITHUB_RUN_ATTEMPT" "$BUNDLE" report.html \
            --target "$GITHUB_SHA" --latest=false --notes "Trained on $GITHUB_SHA."
