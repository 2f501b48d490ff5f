#include "core/trace/stepper.hpp"

#include <algorithm>
#include <span>

namespace gadgetry {

Stepper::Stepper(std::shared_ptr<const Chain> chain)
    : chain_(std::move(chain)), steps_(chain_->steps()) {
    for (const ChainLink& link : chain_->links) {
        boards_.emplace_back(link.stage.board.kind());
    }
}

void Stepper::goTo(int position, int builtThrough) {
    int done = applied();
    position_ = std::clamp(position, 0, lastPosition());
    builtThrough_ = std::max(position_, builtThrough);
    for (; done < applied(); ++done) {
        step(steps_[done]).patch.apply(boards_[steps_[done].link.value]);
    }
    for (; done > applied(); --done) {
        step(steps_[done - 1]).patch.revert(boards_[steps_[done - 1].link.value]);
    }
}

std::optional<ChainStep> Stepper::current() const {
    return position_ >= 1 && position_ < lastPosition() ? std::optional(steps_[position_ - 1])
                                                        : std::nullopt;
}

std::vector<std::vector<Run>> Stepper::emphasis() const {
    const std::optional<ChainStep> now = current();
    if (!now) {
        return std::vector<std::vector<Run>>(boards_.size());
    }
    const Step& shown = step(*now);
    std::vector<std::vector<Run>> lit = chain_->ancestorsOf(now->link, shown.sources);
    if (shown.gadget || shown.sources.empty()) {
        return lit;
    }
    for (const Origin& origin : (*chain_)[now->link].stage.trace.origins()) {
        if (origin.step == now->step) {
            lit[now->link.value].insert(lit[now->link.value].end(), origin.runs.begin(),
                                        origin.runs.end());
        }
    }
    return lit;
}

StepId Stepper::firstUnbuilt(LinkId link) const {
    const std::optional<ChainStep> now = current();
    if (now && now->link == link && builtThrough_ == position_) {
        return step(*now).end;
    }
    const auto taken = std::span(steps_).first(static_cast<std::size_t>(applied()));
    return StepId(static_cast<int>(std::ranges::count(taken, link, &ChainStep::link)));
}

}  // namespace gadgetry
