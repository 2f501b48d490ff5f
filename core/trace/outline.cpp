#include "core/trace/outline.hpp"

#include <set>

namespace gadgetry {
namespace {

class Outliner {
public:
    std::vector<StepGroup> outline(const Chain& chain) {
        for (const ChainLink& link : chain.links) {
            trace_ = &link.stage.trace;
            kindsSeen_.clear();
            const StepId end(countOf(trace_->steps()));
            if (&link == &chain.links.back()) {
                for (StepId id; id < end; id = trace_->step(id).end) {
                    addTopStep(id);
                }
            } else if (end.value > 0) {
                begin(StepId(0), link.name);
                extend(StepId(0), end);
            }
            stepsBefore_ += end.value;
        }
        return std::move(groups_);
    }

private:
    static std::string gadgetIdOf(const Step& step) { return step.gadget ? step.gadget->id : ""; }

    int positionOf(StepId id) const { return stepsBefore_ + id.value + 1; }

    bool isNewGadget(StepId id) const {
        const std::string gadget = gadgetIdOf(trace_->step(id));
        return !gadget.empty() && !gadgetsSeen_.contains(gadget);
    }

    void begin(StepId id, const Message& title) {
        groups_.push_back({positionOf(id), positionOf(id), title});
    }

    void extend(StepId from, StepId end) {
        for (StepId id = from; id < end; ++id.value) {
            if (isNewGadget(id)) {
                gadgetsSeen_.insert(gadgetIdOf(trace_->step(id)));
                groups_.back().introductions.push_back(positionOf(id));
            }
            groups_.back().last = positionOf(id);
        }
    }

    void addTopStep(StepId top) {
        const Step& step = trace_->step(top);
        const StepId firstChild(top.value + 1);
        std::set<std::string> newInChildren;
        for (StepId child = firstChild; child < step.end; child = trace_->step(child).end) {
            if (isNewGadget(child)) {
                newInChildren.insert(gadgetIdOf(trace_->step(child)));
            }
        }
        const std::string gadget = gadgetIdOf(step);
        const bool isNewKind =
            kindsSeen_.insert(gadget.empty() ? std::string(step.title.pattern()) : gadget).second;
        if (isNewKind || !newInChildren.empty()) {
            begin(top, step.title);
        }
        extend(top, firstChild);
        for (StepId child = firstChild; child < step.end; child = trace_->step(child).end) {
            // A heading with one kind of gadget under it is said in the same breath.
            if (newInChildren.size() > 1 && isNewGadget(child)) {
                begin(child, trace_->step(child).title);
            }
            extend(child, trace_->step(child).end);
        }
    }

    const Trace* trace_ = nullptr;
    int stepsBefore_ = 0;
    std::set<std::string> gadgetsSeen_;
    /// Gadgets' ids, and the patterns of other steps' titles.
    std::set<std::string> kindsSeen_;
    std::vector<StepGroup> groups_;
};

}  // namespace

std::vector<StepGroup> outlineOf(const Chain& chain) {
    return Outliner().outline(chain);
}

}  // namespace gadgetry
