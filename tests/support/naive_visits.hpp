#pragma once

#include "core/gadget/gadget.hpp"

namespace gadgetry::test {

struct Corridors {
    Gadget gadget;
    bool keepsContract = false;
};

/// A maze gadget of one corridor, and perhaps a dead end, with a contract. The verdict comes from
/// listing its sequences of visits, by rules of its own and with no code of the lab's.
Corridors randomCorridors(std::uint64_t seed);

}  // namespace gadgetry::test
