#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/games/snowman/check/zone_proof.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::snowman {

/// A ZoneProof as the rest of the program holds and saves it.
class ZoneCertificate final : public GameProof {
public:
    static constexpr const char* kind = "snowman-zones";

    explicit ZoneCertificate(ZoneProof proof) : proof_(std::move(proof)) {}

    /// Inside `guarded`. It refuses any reference that points nowhere.
    explicit ZoneCertificate(const JsonView& object);

    Outcome claim() const override { return Outcome::SecondWins; }

    void write(Json& object) const override;

    /// Says what was checked, or refuses (see `guarded`).
    Message check(const Board& board, Budget& budget) const;

private:
    ZoneProof proof_;
};

}  // namespace gadgetry::snowman
