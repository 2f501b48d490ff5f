#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/id.hpp"
#include "core/base/json.hpp"
#include "core/base/message.hpp"
#include "core/logic/qbf_strategy.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry {

/// The moves that solve a puzzle.
struct Solution {
    Line moves;
};

using StrategyNode = Id<struct StrategyNodeTag>;

/// "If they do this, you do that", from node 0. A node holds one branch where `side` moves, one
/// per legal move where the opponent does, and none at the end. Transpositions share nodes.
struct Strategy {
    struct Branch {
        std::string move;
        StrategyNode next;
    };

    Side side = Side::First;
    std::vector<std::vector<Branch>> nodes;
};

/// The winner's strategy, or for a draw one per side that never loses.
struct StrategyProof {
    Outcome claim = Outcome::Open;
    std::vector<Strategy> strategies;
};

/// A kind of proof that one game has to itself. That game reads, checks and plays it.
class GameProof {
public:
    virtual ~GameProof() = default;

    virtual Outcome claim() const = 0;
    /// With the key "kind".
    virtual void write(Json& object) const = 0;

    /// Whether it also tells the winner each move.
    virtual bool isStrategy() const { return false; }
};

/// Empty if the search kept no proof. See `certify`.
using Certificate = std::variant<std::monostate, Solution, StrategyProof, QbfStrategy,
                                 std::shared_ptr<const GameProof>>;

inline bool hasCertificate(const Certificate& certificate) {
    return !std::holds_alternative<std::monostate>(certificate);
}

/// Whether it can be played. The other certificates only show who wins.
bool isPlayable(const Certificate& certificate);

/// What a certificate proves, if it passes its check.
Outcome claimOf(const Certificate& certificate);

/// Null for a certificate of another kind.
template <class Proof>
const Proof* proofIn(const Certificate& certificate) {
    const auto* own = std::get_if<std::shared_ptr<const GameProof>>(&certificate);
    return own != nullptr ? dynamic_cast<const Proof*>(own->get()) : nullptr;
}

enum class Evidence : std::uint8_t { Search, Reduction, Estimate };

struct SolveOptions {
    bool optimal = false;
    bool certificate = true;
};

struct Verdict {
    /// Open when the budget ran out.
    Outcome outcome = Outcome::Open;
    Evidence evidence = Evidence::Search;
    /// What the verdict rests on, or why there is none.
    Message basis = {};
    /// The solution or the principal line.
    Line line = {};
    std::optional<std::int64_t> cost = {};
    /// No solution costs less.
    bool optimal = false;
    Certificate certificate = {};
    /// In a game with a score: by how much the winner wins under best play, and 0 for a draw.
    std::optional<int> margin = {};
};

enum class CheckStatus : std::uint8_t { Accepted, Rejected, OutOfBudget };

struct CheckReport {
    CheckStatus status = CheckStatus::OutOfBudget;
    /// What was checked and assumed, or what is wrong.
    Message reason = {};
    /// The play that beats a rejected certificate.
    Line refutation = {};
};

}  // namespace gadgetry
