# On a tag such as v1.2.0: the site goes to GitHub Pages, and all three packages into a release.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    # The scripts are written for it, and tested on it.
    container: debian:12
    strategy:
      matrix:
        include:
          - { name: web, files: build-web/site }
          - { name: windows, files: build-windows/tetris-windows.zip }
          - { name: deb, files: build/*.deb }
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2
      - uses: actions/checkout@v4
      - if: matrix.name == 'web'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/package-${{ matrix.name }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: |
          (cd web && zip -qr ../tetris-site.zip .)
          gh release create "$GITHUB_REF_NAME" --generate-notes tetris-site.zip windows/*.zip deb/*.deb
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
