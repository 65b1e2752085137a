# All that Bounce Lab needs, with no root and no Debian. docs/install.md has the steps.
name: bouncelab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - qt6-main=6.11.0
  - qt6-charts=6.11.0
  - qt6-multimedia=6.11.0
  - ffmpeg
  - eigen
  - fast_float
  - libboost-devel
  - libgsf
  - glib
  - libxml2-devel
  - libzip
  - muparser
  - nlohmann_json
  - zlib
  - rapidcheck
  - benchmark
  - sel(linux): libgl-devel
