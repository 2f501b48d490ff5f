#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/trace/chain.hpp"

namespace gadgetry {

/// A chain's boards as they stand part of the way through. It moves by patches alone.
class Stepper {
public:
    explicit Stepper(std::shared_ptr<const Chain> chain);

    const Chain& chain() const { return *chain_; }

    const std::vector<ChainStep>& steps() const { return steps_; }

    const Step& step(ChainStep which) const {
        return (*chain_)[which.link].stage.trace.step(which.step);
    }

    /// Steps count from 1. Position steps().size() + 1 is the finished work, with no step current.
    int position() const { return position_; }

    int lastPosition() const { return countOf(steps_) + 1; }

    void goTo(int position) { goTo(position, position); }

    /// With some later steps built as well, up to and including `builtThrough`.
    void goTo(int position, int builtThrough);
    std::optional<ChainStep> current() const;

    const Board& board(LinkId link) const {
        return link == LinkId(0) ? chain_->source() : boards_[link.value];
    }

    /// The first step of one board that is neither taken nor announced by the current step.
    StepId firstUnbuilt(LinkId link) const;

    /// For each link, what to point out at this step: its sources, and what it adds to a gadget.
    std::vector<std::vector<Run>> emphasis() const;

private:
    int applied() const { return std::min(builtThrough_, countOf(steps_)); }

    std::shared_ptr<const Chain> chain_;
    std::vector<ChainStep> steps_;
    std::vector<Board> boards_;
    int position_ = 0;
    int builtThrough_ = 0;
};

}  // namespace gadgetry
