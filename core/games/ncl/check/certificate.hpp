#pragma once

#include "core/board/board.hpp"
#include "core/check/region_check.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::ncl {

/// A node with more edges has too many states to be a part.
inline constexpr int mostEdgesOfPart = 12;

/// That a graph is unsolvable. Its parts are the nodes in order. A node's state has a bit for each
/// of its edges in order, which is set while that edge is flipped.
class RegionCertificate final : public GameProof {
public:
    static constexpr const char* kind = "ncl-regions";

    explicit RegionCertificate(RegionProof proof) : proof_(std::move(proof)) {}

    explicit RegionCertificate(const JsonView& object) : proof_(readRegionProof(object)) {}

    Outcome claim() const override { return Outcome::SecondWins; }

    void write(Json& object) const override;

    /// Says what was checked, or refuses (see `guarded`).
    Message check(const Board& board, Budget& budget) const;

private:
    RegionProof proof_;
};

}  // namespace gadgetry::ncl
