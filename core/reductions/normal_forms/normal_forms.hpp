#pragma once

#include <memory>

#include "core/trace/reduction.hpp"

/// The conversions of core/logic/normal_forms.hpp, as stages that can be watched.
namespace gadgetry::reductions {

std::shared_ptr<const Reduction> prenex();
std::shared_ptr<const Reduction> cnf();
std::shared_ptr<const Reduction> dnf();
/// These two need a CNF.
std::shared_ptr<const Reduction> widthThree();
std::shared_ptr<const Reduction> alternating();

}  // namespace gadgetry::reductions
