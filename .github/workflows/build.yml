# Builds, tests and packages. The Windows and macOS jobs have never been run.
name: Build
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The archive needs a C library as new as its builder's, so this is the oldest Debian that serves.
    container: debian:12
    timeout-minutes: 90
    env:
      LC_ALL: C.UTF-8
    steps:
      - uses: actions/checkout@v4
      - run: ./lab test
      - run: ./lab package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/release/*.tar.xz
            build/release/*.deb
          if-no-files-found: error

  others:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            runner: windows-latest
            shell: msys2 {0}
            # These start the program or a sound server in ways that only Linux has been tried with.
            left-out: ui/|german/|app/|core/(hearing|media|phone_films)_test
          - system: macos
            runner: macos-latest
            shell: bash
            # macOS does not hold a program to a cap on its memory.
            left-out: ui/|german/|app/limits_test
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - name: Keep the line ends, since tests compare bytes
        run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - if: matrix.system == 'windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: git
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p qt6-base:p qt6-charts:p qt6-svg:p qt6-multimedia:p
            qt6-tools:p qt6-translations:p ffmpeg:p boost:p eigen3:p nlohmann-json:p fast_float:p
            muparser:p libzip:p libgsf:p
      - if: matrix.system == 'macos'
        run: brew install ninja pkgconf qt ffmpeg boost eigen nlohmann-json fast_float muparser libzip libgsf
      - uses: actions/checkout@v4
        with:
          repository: emil-e/rapidcheck
          path: build/rapidcheck
      - name: Build RapidCheck for the tests
        run: |
          cmake -S build/rapidcheck -B build/rapidcheck/build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$PWD/build/tools" -DCMAKE_POLICY_VERSION_MINIMUM=3.5
          cmake --build build/rapidcheck/build --target install
      # The window's tests use glibc's mallinfo2, so they are built on Linux alone.
      - name: Build
        run: |
          cmake --preset release -DCMAKE_PREFIX_PATH="$PWD/build/tools"
          cmake --build --preset release --target bouncelab core_tests soak editor_soak
      - name: Test
        run: ctest --preset release --exclude-regex '^(${{ matrix.left-out }})'
      - name: Package
        run: bash .github/package-${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/release/bouncelab-*.zip
          if-no-files-found: error
