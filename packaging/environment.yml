# Builds and tests Kinemark on conda-forge's libraries, in place of Debian's. See docs/installing.md.
name: kinemark
channels:
  - conda-forge
dependencies:
  - gcc >=16
  - gxx >=16
  - cmake >=4.4
  - ninja
  - pkg-config
  - qt6-main
  - libgl-devel
  - libopencv
  - ffmpeg
  - sqlite
  - sqlitecpp
  - simdjson
  - pugixml
  - cli11
  - xxhash
  - rapidcheck
  - postgresql
