#include "core/gadget/stand_in.hpp"

#include <algorithm>
#include <tuple>

#include "core/board/direction.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/gadget/workbench.hpp"

namespace gadgetry {
namespace {

/// The contract of a gadget whose ports are called by their numbers.
Machine machineByPortOrder(Gadget gadget) {
    // Two rounds, so that no new name is still another port's old one.
    for (const char* prefix : {"renamedPort", "p"}) {
        for (std::size_t index = 0; index < gadget.design.ports.size(); ++index) {
            std::string& name = gadget.design.ports[index].name;
            const std::string next = prefix + std::to_string(index);
            gadget.design.contract = withPortRenamed(gadget.design.contract, name, next);
            name = next;
        }
    }
    return machineOf(gadget.design.contract, gadget.game->workbench()->interfaceOf(gadget));
}

/// By partition refinement: two states stay in one class while they show the same, and have the
/// same transitions into the same classes.
bool areBisimilar(const Machine& one, const Machine& other) {
    using Label = std::tuple<std::string, bool, std::optional<Side>, std::optional<int>,
                             std::optional<int>, int>;
    using Signature = std::pair<Readings, std::set<Label>>;
    const int offset = countOf(one.states);
    std::vector<int> classOf(one.states.size() + other.states.size());
    for (std::size_t classes = 0;;) {
        std::vector<Signature> signatures;
        for (const Machine* machine : {&one, &other}) {
            const int first = countOf(signatures);
            for (const Machine::State& state : machine->states) {
                signatures.push_back({state.shows, {}});
            }
            for (const Machine::Transition& step : machine->transitions) {
                signatures[first + step.from.value].second.emplace(step.event, step.optional,
                                                                   step.by, step.tempo, step.phase,
                                                                   classOf[first + step.to.value]);
            }
        }
        std::map<Signature, int> numbers;
        for (std::size_t state = 0; state < signatures.size(); ++state) {
            classOf[state] = numbers.try_emplace(signatures[state], countOf(numbers)).first->second;
        }
        if (std::exchange(classes, numbers.size()) == numbers.size()) {
            return classOf[0] == classOf[offset];
        }
    }
}

bool hasSameFrame(const Gadget& own, const Gadget& builtIn, const std::set<ElementId>& body) {
    const Extent extent = builtIn.board.extent();
    if (own.board.extent() != extent ||
        !std::ranges::equal(own.design.ports, builtIn.design.ports, {}, &Port::at, &Port::at)) {
        return false;
    }
    const Cell origin = builtIn.board.origin();
    return std::ranges::all_of(boxCells({origin, extent}), [&](Cell cell) {
        const ElementId element = ElementId::of(cell);
        const bool hasSameGround = own.board.ground(cell) == builtIn.board.ground(cell);
        if (!body.empty()) {
            return body.contains(element) ||
                   (hasSameGround && own.board.stack(element) == builtIn.board.stack(element));
        }
        const bool isPort = std::ranges::count(builtIn.design.ports, element, &Port::at) > 0;
        return hasSameGround || isPort || !outwardFrom(cell - origin, extent);
    });
}

}  // namespace

void requireStandIn(const Gadget& own, const KitRole& role) {
    const Gadget& builtIn = *role.builtIn;
    if (own.game != builtIn.game || own.design.ports.size() != builtIn.design.ports.size()) {
        refuse(
            msg("reduce",
                "A stand-in for %1 must be of the same game and have %2 ports, in the same order.")
                .arg(builtIn.id)
                .arg(countOf(builtIn.design.ports)));
    }
    const Workbench& workbench = *own.game->workbench();
    for (const Diagnostic& problem : workbench.validate(own)) {
        if (problem.severity == Severity::Error) {
            refuse(msg("reduce", "The stand-in for %1 has an error. %2")
                       .arg(builtIn.id)
                       .arg(problem.text));
        }
    }
    if (const Message objection = workbench.whyNoStandIn(own, builtIn); !objection.empty()) {
        refuse(
            msg("reduce", "This gadget cannot stand in for %1. %2").arg(builtIn.id).arg(objection));
    }
}

bool hasRequiredContract(const Gadget& own, const KitRole& role) {
    Gadget required = *role.builtIn;
    required.design.contract = role.contract;
    const Result<bool> isSame = guarded(
        [&] { return areBisimilar(machineByPortOrder(own), machineByPortOrder(required)); });
    return isSame && *isSame;
}

Gadget inBuiltInFrame(const KitRole& role, const std::vector<std::string>& bodyMarks) {
    Gadget gadget = *role.gadget;
    if (role.gadget == role.builtIn) {
        return gadget;
    }
    std::set<ElementId> body;
    for (const std::string& mark : bodyMarks) {
        const std::vector<ElementId>& marked = role.builtIn->design.mark(mark);
        body.insert(marked.begin(), marked.end());
    }
    if (!hasSameFrame(gadget, *role.builtIn, body)) {
        const Message rule =
            body.empty()
                ? msg("kit",
                      "A stand-in for %1 must keep its size, its ports, and the ground of the "
                      "other cells on its rim.")
                : msg("kit",
                      "A stand-in for %1 must keep its size and its ports, and may differ only in "
                      "the cells that the reduction copies.");
        refuse(rule.arg(role.id()));
    }
    gadget.design.marks = role.builtIn->design.marks;
    return gadget;
}

}  // namespace gadgetry
