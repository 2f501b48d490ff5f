#pragma once

#include <variant>

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/games/tumbleweed/check/door_tree.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::tumbleweed {

/// Who wins, by a door proof or by strategies for the shorter game of `endgameReferee`. Both rest
/// on the lemma that an extra or stronger stone never hurts its owner.
class LemmaCertificate final : public GameProof {
public:
    static constexpr const char* kind = "tumbleweed-tree";

    explicit LemmaCertificate(std::variant<DoorTree, StrategyProof> proof)
        : proof_(std::move(proof)) {}

    /// Inside `guarded`. It refuses any reference that points nowhere.
    explicit LemmaCertificate(const JsonView& object);

    Outcome claim() const override;
    void write(Json& object) const override;

    /// Says what was checked, or refuses (see `guarded`).
    Message check(const Board& board, Budget& budget) const;

private:
    std::variant<DoorTree, StrategyProof> proof_;
};

}  // namespace gadgetry::tumbleweed
