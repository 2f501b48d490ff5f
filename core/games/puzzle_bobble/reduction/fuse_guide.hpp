#pragma once

#include <map>

#include "core/trace/reduction.hpp"

namespace gadgetry::bobble {

/// A shot at one of its pairs sets the next variable. Any other shot leaves the construction.
class FuseGuide final : public Guide {
public:
    /// The shots that set one variable, each with the formula's move that it stands for.
    using Shots = std::map<std::string, std::string>;

    explicit FuseGuide(std::vector<Shots> byRank) : byRank_(std::move(byRank)) {}

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

    bool translates(int ply) const override { return ply < countOf(byRank_); }

private:
    std::vector<Shots> byRank_;
};

}  // namespace gadgetry::bobble
