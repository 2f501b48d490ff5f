#pragma once

#include <memory>

#include "core/lab/gadget.hpp"

namespace gadgetry {

/// How one run of a route departs from the usual.
struct Variation {
    /// By the keys of the reductions' parameters. One that is absent has its least value.
    std::map<std::string, int> numbers = {};
    /// Users' gadgets, by the id of the built-in one that each stands in for.
    std::map<std::string, std::shared_ptr<const Gadget>> standIns = {};

    int number(const SettingEntry& parameter) const;
    /// The stand-in or else the built-in gadget. Refuses (see `guarded`) a stand-in that is of
    /// another game, has errors, has another number of ports, or would reach beyond them.
    const Gadget& gadget(const std::string& id) const;
};

}  // namespace gadgetry
