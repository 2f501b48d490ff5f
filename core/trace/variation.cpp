#include "core/trace/variation.hpp"

#include "core/catalog.hpp"
#include "core/lab/library.hpp"
#include "core/lab/workbench.hpp"

namespace gadgetry {

int Variation::number(const SettingEntry& parameter) const {
    const auto found = numbers.find(parameter.key);
    return found == numbers.end() ? parameter.least
                                  : std::clamp(found->second, parameter.least, parameter.most);
}

const Gadget& Variation::gadget(const std::string& id) const {
    const Gadget& builtIn = *findGadget(id);
    const auto found = standIns.find(id);
    if (found == standIns.end()) {
        return builtIn;
    }
    const Gadget& own = *found->second;
    if (own.game != builtIn.game || own.design.ports.size() != builtIn.design.ports.size()) {
        refuse(
            msg("reduce",
                "A stand-in for %1 must be of the same game and have %2 ports, in the same order.")
                .arg(id)
                .arg(countOf(builtIn.design.ports)));
    }
    const Workbench& bench = *findGame(own.game)->workbench();
    for (const Diagnostic& problem : bench.validate(own)) {
        if (problem.severity == Severity::Error) {
            refuse(msg("reduce", "The stand-in for %1 has an error. %2").arg(id).arg(problem.text));
        }
    }
    if (const Message objection = bench.whyNoStandIn(own, builtIn); !objection.empty()) {
        refuse(msg("reduce", "This gadget cannot stand in for %1. %2").arg(id).arg(objection));
    }
    return own;
}

}  // namespace gadgetry
