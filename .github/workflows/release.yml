name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test
      - run: .venv/bin/hatchling build
      - name: Check that the tag is the package's version
        run: test "v$(.venv/bin/hatchling version)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist/

  publish:
    needs: wheel
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist/
      - name: Build the image, and see that it runs
        run: |
          docker compose up --build --wait
          curl --fail http://localhost:8000/readyz
          docker compose down
      - name: Attach the wheel and the image to a release
        run: |
          docker tag punball-web "punball:$GITHUB_REF_NAME"
          docker save "punball:$GITHUB_REF_NAME" | gzip > "dist/punball-$GITHUB_REF_NAME-image.tar.gz"
          gh release create "$GITHUB_REF_NAME" --generate-notes dist/*
