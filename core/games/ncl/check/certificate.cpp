#include "core/games/ncl/check/certificate.hpp"

#include <nlohmann/json.hpp>

#include "core/games/ncl/check/plain_rules.hpp"

namespace gadgetry::ncl {

void RegionCertificate::write(Json& object) const {
    object["kind"] = kind;
    writeRegionProof(proof_, object);
}

Message RegionCertificate::check(const Board& board, Budget& budget) const {
    checkRegions(plainAutomata(board), proof_, budget);
    return msg("check",
               "In each region no flip leaves the listed states, and the target is not among them "
               "(regions: %1). The checker has its own statement of the rules.")
        .arg(countOf(proof_.unions));
}

}  // namespace gadgetry::ncl
