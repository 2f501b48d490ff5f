#pragma once

#include "core/registry/game_pack.hpp"

namespace gadgetry::test {

/// A pack made while the program runs, of nothing that is compiled in but the door maze's rules:
/// its name, art, gadget, kit, example and manual page are all text. Its start is a magenta square,
/// and its route "rooms" leads to it from a graph.
GamePack guestPack(const std::string& id = "guest");

}  // namespace gadgetry::test
