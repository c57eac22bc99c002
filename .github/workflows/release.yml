name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --component clippy,rustfmt
      - run: cargo xtask templates
      - run: .ci/run

  build:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-24.04, targets: x86_64-unknown-linux-gnu, task: export }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, targets: aarch64-unknown-linux-gnu, task: export }
          - { platform: windows, runner: windows-latest, targets: x86_64-pc-windows-msvc, task: export }
          - { platform: macos, runner: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin", task: export }
          # A phone's app needs its publisher's keys, so these two build only the library.
          - { platform: android, runner: ubuntu-24.04, targets: "aarch64-linux-android,x86_64-linux-android", task: cross }
          - { platform: ios, runner: macos-latest, targets: aarch64-apple-ios, task: cross }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --target ${{ matrix.targets }}
      - if: startsWith(matrix.platform, 'linux')
        run: pip install cargo-zigbuild ziglang
      - if: matrix.platform == 'android'
        run: echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME" >> "$GITHUB_ENV"
      - if: matrix.task == 'export'
        run: cargo xtask templates
      - run: cargo xtask ${{ matrix.task }} ${{ matrix.platform }}
      - if: matrix.task == 'export'
        run: tar -czf arcade-${{ matrix.platform }}.tar.gz -C dist ${{ matrix.platform }}
      - if: matrix.task == 'export'
        uses: actions/upload-artifact@v4
        with:
          name: game-${{ matrix.platform }}
          path: arcade-${{ matrix.platform }}.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ matrix.platform }}
          if-no-files-found: error
          path: |
            godot_project/addons/arcade_kit/bin
            !godot_project/addons/arcade_kit/bin/editor

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable && pip install cargo-zigbuild ziglang
      - uses: actions/download-artifact@v4
        with:
          pattern: library-*
          merge-multiple: true
          path: godot_project/addons/arcade_kit/bin
      - uses: actions/download-artifact@v4
        with:
          pattern: game-*
          merge-multiple: true
          path: dist
      - run: cargo xtask package
      - run: gh release create "$GITHUB_REF_NAME" dist/*.zip dist/*.tar.gz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
