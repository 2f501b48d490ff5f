#pragma once

#include "widgets/publishing/deck.hpp"

namespace gadgetry {

struct Worksheet {
    Deck questions;
    Deck key;
};

/// On the document's route, or else on its game. Refuses (see `guarded`).
Worksheet worksheetOf(const Catalog& catalog, const Document& like, std::uint32_t seed, int count,
                      Budget& budget);

}  // namespace gadgetry
