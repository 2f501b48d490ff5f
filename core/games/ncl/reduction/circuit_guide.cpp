#include "core/games/ncl/reduction/circuit_guide.hpp"

#include <ranges>
#include <set>

#include "core/base/text.hpp"

namespace gadgetry::ncl {

/// Writes the solution from its start, since what comes next depends on how far a recursion has
/// got. The play so far tells which values ∃ chose, and only for new ones is the adviser asked. It
/// stops soon after the end of that play, when a variable gains or loses its value.
class CircuitGuide::Script {
public:
    Script(const CircuitGuide& guide, const Line& played, const Adviser& adviser)
        : guide_(guide), played_(played), adviser_(adviser), flipped_(guide.network_.arcCount()) {
        for (const PartId part : guide.quantifiers_) {
            tryWires_.insert(guide.wiresOf(part, "true").back());
        }
    }

    Line next() {
        toggle(guide_.wiresOf(PartId(0), "on"));
        prove();
        const std::vector<ArcId> there = flips_;
        toggle(guide_.wiresOf(PartId(countOf(guide_.plan_.parts) - 1), "latch"));
        for (const ArcId arc : std::views::reverse(there)) {
            flip(arc);
        }
        Line moves;
        for (std::size_t index = played_.size(); index < flips_.size(); ++index) {
            moves.push_back(moveOf(flips_[index]));
        }
        return moves;
    }

private:
    bool atFrontier() const { return flips_.size() >= played_.size(); }

    void flip(ArcId arc) {
        const bool departs = !atFrontier() && played_[flips_.size()] != moveOf(arc);
        stopped_ = stopped_ || departs || !guide_.network_.canFlip(arc, flipped_);
        if (!stopped_) {
            flipped_.flip(arc.value);
            flips_.push_back(arc);
            stopped_ = flips_.size() > played_.size() && tryWires_.contains(arc);
        }
    }

    /// Before a heavy edge leaves an AND, both light ones turn in.
    std::vector<ArcId> flipsFor(ArcId wire) const {
        const Network& network = guide_.network_;
        const VertexId head = network.headOf(wire, flipped_);
        std::vector<ArcId> flips = network.arcsAt(head);
        std::erase_if(flips, [&](ArcId arc) {
            return network[arc].weight != 1 || network.headOf(arc, flipped_) == head;
        });
        flips.push_back(wire);
        return flips;
    }

    void toggle(const std::vector<ArcId>& wires) {
        for (const ArcId wire : wires) {
            toggles_.push_back(wire);
            for (const ArcId arc : flipsFor(wire)) {
                flip(arc);
            }
        }
    }

    /// The two branches first differ in a light edge or in their first wire.
    bool playedTrue(PartId part) const {
        const std::vector<ArcId> own = flipsFor(guide_.wiresOf(part, "true").front());
        return std::ranges::equal(
            own | std::views::take(played_.size() - flips_.size()),
            played_ | std::views::drop(flips_.size()) | std::views::take(own.size()), {}, moveOf);
    }

    bool choosesTrue(PartId part) {
        if (!atFrontier()) {
            return playedTrue(part);
        }
        const std::optional<Advice> advice = adviser_(assignment_);
        stopped_ = !advice || advice->outcome == Outcome::SecondWins;
        return advice && !advice->move.starts_with('-');
    }

    void branch(PartId part, bool value) {
        const Variable variable = guide_.plan_[part].literal.value_or(Literal()).variable();
        toggle(guide_.wiresOf(part, value ? "true" : "false"));
        assignment_.push_back(std::to_string(Literal::of(variable, value).dimacs));
        prove();
        assignment_.pop_back();
    }

    /// Turns the satisfied wire of this level on, given that its try wire is.
    void prove() {
        if (stopped_ || assignment_.size() == guide_.quantifiers_.size()) {
            evaluateClauses();
            return;
        }
        const PartId part = guide_.quantifiers_[assignment_.size()];
        if (guide_.plan_[part].kind == PartKind::Exists) {
            branch(part, choosesTrue(part));
            return;
        }
        toggle(guide_.wiresOf(part, "begin"));
        const auto begin = std::ssize(toggles_);
        branch(part, true);
        const std::vector<ArcId> backwards(toggles_.rbegin(), toggles_.rend() - begin);
        toggle(guide_.wiresOf(part, "remember"));
        if (!stopped_) {
            toggle(backwards);
            branch(part, false);
            toggle(guide_.wiresOf(part, "finish"));
        }
    }

    /// A gadget's marks are called after the inputs that are on.
    void evaluateClauses() {
        for (PartId part; part.value < countOf(guide_.plan_.parts) && !stopped_; ++part.value) {
            if (!guide_.plan_[part].clause) {
                continue;
            }
            std::vector<std::string> on;
            for (const auto& [port, wire] : guide_.inputs_[part.value]) {
                if (flipped_[wire.value]) {
                    on.push_back(guide_.plan_.gadgetOf(part).design.ports[port].name);
                }
            }
            const std::vector<ArcId> wires = guide_.wiresOf(part, joined(on, " "));
            toggle(wires);
            stopped_ = stopped_ || (wires.empty() && guide_.plan_[part].kind == PartKind::And);
        }
    }

    const CircuitGuide& guide_;
    const Line& played_;
    const Adviser& adviser_;
    std::set<ArcId> tryWires_;
    Flags flipped_;
    std::vector<ArcId> flips_;
    std::vector<ArcId> toggles_;
    Line assignment_;
    bool stopped_ = false;
};

CircuitGuide::CircuitGuide(CircuitPlan plan, PartEdges edges, const Board& board)
    : plan_(std::move(plan)),
      edges_(std::move(edges)),
      network_(board),
      inputs_(plan_.parts.size()) {
    for (PartId part; part.value < countOf(plan_.parts); ++part.value) {
        if (plan_[part].kind == PartKind::Exists || plan_[part].kind == PartKind::Forall) {
            quantifiers_.push_back(part);
        }
    }
    for (const CircuitWire& wire : plan_.wires) {
        const auto [part, port] = wire.consumer;
        inputs_[part.value][port] = edges_[part.value][edgeAtPort(plan_.gadgetOf(part), port)];
    }
}

std::vector<ArcId> CircuitGuide::wiresOf(PartId part, const std::string& mark) const {
    std::vector<ArcId> wires;
    for (const ElementId edge : plan_.gadgetOf(part).design.mark(mark)) {
        wires.push_back(edges_[part.value][edge.index]);
    }
    return wires;
}

/// A variable has its value while the try signal has passed its quantifier.
std::optional<Line> CircuitGuide::read(const Match& target) const {
    const Flags flipped(target.key());
    Line assignment;
    for (const PartId part : quantifiers_) {
        if (!flipped[wiresOf(part, "true").back().value]) {
            break;
        }
        const Variable variable = plan_[part].literal.value_or(Literal()).variable();
        assignment.push_back(std::to_string(
            Literal::of(variable, flipped[wiresOf(part, "p").front().value]).dimacs));
    }
    return assignment;
}

Line CircuitGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Advice> advice = adviser(read(target).value_or(Line()));
    if (!advice || advice->outcome == Outcome::SecondWins) {
        return {};
    }
    return Script(*this, target.line(), adviser).next();
}

}  // namespace gadgetry::ncl
