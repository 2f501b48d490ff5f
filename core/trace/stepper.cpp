#include "core/trace/stepper.hpp"

#include <algorithm>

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

std::vector<const Step*> Stepper::gadgets(LinkId link) const {
    std::vector<const Step*> placed;
    for (int index = 0; index < applied(); ++index) {
        if (steps_[index].link == link && step(steps_[index]).gadget) {
            placed.push_back(&step(steps_[index]));
        }
    }
    const std::optional<ChainStep> now = current();
    if (now && now->link == link && builtThrough_ == position_) {
        const Trace& trace = (*chain_)[link].stage.trace;
        for (StepId child(now->step.value + 1); child < trace.step(now->step).end; ++child.value) {
            if (trace.step(child).gadget) {
                placed.push_back(&trace.step(child));
            }
        }
    }
    return placed;
}

}  // namespace gadgetry
