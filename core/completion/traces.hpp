#pragma once

#include "core/lab/gadget_check.hpp"

namespace gadgetry::completion {

/// Events by name, in order.
using EventTrace = std::vector<std::string>;

/// Where what a gadget does first parts from its contract.
struct Mismatch {
    /// It allows this, and the contract does not allow the last event.
    std::optional<EventTrace> forbidden;
    /// It allows all but the last event, which the contract then demands.
    std::optional<EventTrace> missing;
};

/// Whether events count by their names alone, with no indicators, owners or tempo.
bool goesByNames(const Machine& contract);

/// Shortest ones, for a contract that goes by names.
Mismatch mismatchOf(const GadgetReport& report);

}  // namespace gadgetry::completion
