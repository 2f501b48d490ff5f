#pragma once

#include <memory>

#include "core/trace/reduction.hpp"

/// The conversions of core/logic/normal_forms.hpp, as stages that can be watched.
namespace gadgetry::formula {

std::shared_ptr<const Reduction> prenex();
std::shared_ptr<const Reduction> cnf();
std::shared_ptr<const Reduction> dnf();
/// These two need a CNF.
std::shared_ptr<const Reduction> widthThree();
std::shared_ptr<const Reduction> alternating();

/// For de Haan and Wolf's restricted players. Lemma 9, from a CNF with the prefix ∀…∀∃…∃ to a DNF.
std::shared_ptr<const Reduction> claimedDnf();
/// From any prenex formula; the second refuses one whose prefix is not ∃…∃∀…∀.
std::shared_ptr<const Reduction> paddedPrefix();
std::shared_ptr<const Reduction> paddedTwoBlocks();

/// A route's showpiece, which is read when it is asked for.
std::function<Board()> typed(const char* text);

}  // namespace gadgetry::formula
