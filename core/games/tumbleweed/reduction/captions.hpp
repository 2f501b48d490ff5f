#pragma once

#include <string>

#include "core/games/tumbleweed/reduction/sizes.hpp"
#include "core/games/tumbleweed/rules/stone.hpp"

namespace gadgetry::tumbleweed {

Message wallsCaption(int side);
Message linesCaption();
Message variablesCaption();
Message variableCaption(const std::string& name);
Message incidentsCaption();
Message incidentCaption(const std::string& variable, const std::string& clause);
Message crossingsCaption();
Message crossingCaption(bool eastOfIncident);
Message clausesCaption();
Message clauseCaption(const std::string& literals);
Message territoriesCaption(const Sizes& sizes);
Message alphaCaption(const Sizes& sizes);
Message betaCaption(const Sizes& sizes);
Message gammaCaption(const Sizes& sizes);
Message omegaCaption(const Sizes& sizes, int stones, Colour colour);
Message claimsCaption(const Sizes& sizes, bool isShrunk);
Message sizesCaption();

/// What a cell of a stamp is for, by its offset from the stamp's first cell.
Message roleInVariable(Cell offset);
Message roleInIncident(Cell offset);
Message roleInAlarm(Cell offset);
Message roleInClause(Cell offset);

}  // namespace gadgetry::tumbleweed
