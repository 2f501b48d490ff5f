#pragma once

#include <functional>

#include "core/games/schaefer/reduction/encoding.hpp"

/// The two halves of the proof, for an encoding that omits nothing. `taken` has Red's variables as
/// true and White's as false. Each function gives nothing if no variable is free, or if it has
/// asked for a value and got none.
namespace gadgetry::schaefer {

/// The value that the formula's strategy gives to the variable at that place of the prefix.
using ValueChooser = std::function<std::optional<bool>(int place)>;

/// The value that play has given, if the gadget has been played.
bool valueIn(const QuantifierGadget& gadget, const Assignment& taken);

/// Wins a true formula against all play. A value is asked for only once every earlier universal
/// variable has one for good, though an earlier existential one may have none.
std::optional<Variable> redsMove(const Encoding& encoding, const Assignment& taken,
                                 const ValueChooser& choose);

/// Wins a false formula against all play. `built` is the positive CNF.
std::optional<Variable> whitesMove(const Encoding& encoding, const Cnf& built,
                                   const Assignment& taken, const ValueChooser& choose);

}  // namespace gadgetry::schaefer
