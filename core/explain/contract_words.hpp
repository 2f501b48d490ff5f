#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry {

/// A sentence for what has just happened at the ports.
Message eventInWords(const Event& event, const EventWords& words);
/// A few words for a list, such as "a → b" or "x open".
Message eventTitle(const std::string& event, const Game& game);
Message attemptTitle(const std::string& event, const Game& game);

/// A sentence for each part of a rule. What `holds` is left out if a table shows it.
std::vector<Message> ruleInWords(const Rule& rule, const Game& game, bool withHolds);

/// What a valid gadget's contract demands, as far as a few sentences can say it.
Message contractInWords(const Gadget& gadget);

}  // namespace gadgetry
