#pragma once

#include "core/logic/formula.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::bobble {

/// Each shot sets the next variable: black for true, and white for false.
class FuseGuide final : public Guide {
public:
    explicit FuseGuide(std::vector<Binding> prefix) : prefix_(std::move(prefix)) {}

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

    bool translates(int ply) const override { return ply < countOf(prefix_); }

private:
    std::vector<Binding> prefix_;
};

}  // namespace gadgetry::bobble
