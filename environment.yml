# What Gadgetry is built from on a Linux without apt. `./run` makes this environment by itself.
name: gadgetry
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - qt6-main >=6.12
  - libgl-devel
  - graphviz >=14
  - cadical >=3
  - libboost-headers
  - nlohmann_json
  - pugixml
  - giflib
  - cli11
  - gtest
  - gmock
  - benchmark
