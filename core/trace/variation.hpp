#pragma once

#include <memory>

#include "core/gadget/kit.hpp"

namespace gadgetry {

/// How one run of a route departs from the usual.
struct Variation {
    /// By the keys of the reductions' parameters. One that is absent has its least value.
    std::map<std::string, int> numbers = {};
    /// Users' gadgets, by the id of the built-in one that each stands in for.
    std::map<std::string, std::shared_ptr<const Gadget>> standIns = {};

    int number(const SettingEntry& parameter) const;
    /// The kit with the stand-ins in their roles. Refuses (see `guarded`) one that cannot be.
    Kit appliedTo(Kit kit) const;
};

}  // namespace gadgetry
