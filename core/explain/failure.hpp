#pragma once

#include "core/explain/demonstration.hpp"

namespace gadgetry {

/// For a report that has rejected the gadget: the play that breaks the contract, or a try at what
/// the gadget fails to offer. Refuses (see `guarded`) when the budget is spent.
Demonstration failureOf(const Gadget& gadget, const GadgetReport& report, Budget& budget);

/// The same, as all that such a gadget has to show.
GadgetDemonstrations demonstrateFailure(const Gadget& gadget, const GadgetReport& report,
                                        Budget& budget);

}  // namespace gadgetry
