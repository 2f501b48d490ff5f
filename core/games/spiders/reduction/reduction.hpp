#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::spiders {

/// De Haan and Wolf, "Restricted Power". The figures are our own; docs/spiders.md has the
/// departures.

enum class WebTiming : std::uint8_t {
    Clock,
    /// Every f gadget is a plain path, as we read the text. Some false formulas are then won.
    PlainPaths
};

/// Theorem 4: from a prenex DNF with any prefix to a web. With a restricted side, its guide also
/// gives that side's short strategy of Metatheorem 7.
std::shared_ptr<const Reduction> web(WebTiming timing = WebTiming::Clock,
                                     std::optional<Side> restricted = std::nullopt);

/// The same for a formula whose web is planar. It is drawn without crossings, even where that costs
/// the order of the prefix.
std::shared_ptr<const Reduction> uncrossedWeb(std::optional<Side> restricted = std::nullopt);

/// Section 7: the restricted attacker's web, on which every spider must move, told as a level of
/// tower defence.
std::shared_ptr<const Reduction> towerMap();

/// Lemma 3, strengthened: from a prenex DNF to one of width 3 whose web is planar. The result is
/// shown as its incidence graph.
std::shared_ptr<const Reduction> planarDnf();

/// Seeded sources of at most `size` variables, with so few terms that their webs can be searched.
Board smallDnf(std::uint64_t seed, int size);
/// Its web is planar as it is.
Board smallPlanarDnf(std::uint64_t seed, int size);
Board smallExistsForallDnf(std::uint64_t seed, int size);
Board smallForallExistsCnf(std::uint64_t seed, int size);

}  // namespace gadgetry::spiders
