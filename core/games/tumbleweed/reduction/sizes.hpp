#pragma once

#include <cstdint>
#include <vector>

#include "core/trace/variation.hpp"

namespace gadgetry::tumbleweed {

/// The numbers of the paper's Table 1, in cells.
struct Sizes {
    std::int64_t clauses = 0;
    /// The cells outside the territories that can change.
    std::int64_t lambda = 0;
    std::int64_t alpha = 0;
    std::int64_t beta = 0;
    std::int64_t gamma = 0;
    /// White's lead in stones of strength 6, those of the gadgets included.
    std::int64_t omega = 0;

    bool operator==(const Sizes&) const = default;
};

/// The smallest that meet Claims 5 to 8 and our condition in place of Claim 4's.
Sizes leastSizes(std::int64_t clauses, std::int64_t lambda);

/// How many cells to take off α, β, γ and ω.
std::vector<SettingEntry> shrinkingParameters();
/// A territory keeps at least one cell.
Sizes shrunk(Sizes sizes, const Variation& variation);

using Table = std::vector<std::vector<Message>>;

Table claimsTable(const Sizes& sizes);
Table sizesTable(const Sizes& sizes, int side);

}  // namespace gadgetry::tumbleweed
