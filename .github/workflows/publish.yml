# For a tag such as v1.0.0: the static studio to GitHub Pages, and the command to a release.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  studio:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update stable && rustup target add wasm32-unknown-unknown
      - run: web/build site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  command:
    strategy:
      matrix:
        include:
          # Built against an older C library, the command runs on older systems too.
          - { os: ubuntu-latest, container: "rust:bookworm", target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      ENDING: ${{ matrix.ending }}
    steps:
      # The presets are compiled in, and must have the same line ends everywhere.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - run: |
          mkdir puzzlebook
          cp "target/$TARGET/release/puzzlebook$ENDING" LICENSE fonts/OFL.txt README.md puzzlebook
          if [ -n "$ENDING" ]; then
            7z a "puzzlebook-$TARGET.zip" puzzlebook
          else
            tar czf "puzzlebook-$TARGET.tar.gz" puzzlebook
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: puzzlebook-${{ matrix.target }}
          path: puzzlebook-*

  release:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: puzzlebook-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes puzzlebook-*
        env:
          GH_TOKEN: ${{ github.token }}
