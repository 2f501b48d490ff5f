#include "core/games/tumbleweed/reduction/captions.hpp"

#include "core/games/tumbleweed/reduction/grid.hpp"

namespace gadgetry::tumbleweed {

Message wallsCaption(int side) {
    return msg("tumbleweed",
               "The board has side %1, and starts full of grey stones of strength 6. No cell sees "
               "more than six stones, so these are walls. All else is dug out of them.")
        .arg(side);
}

Message linesCaption() {
    return msg("tumbleweed",
               "A column for each variable and a row for each literal. They are empty corridors, "
               "one cell wide, so a stone in one is seen all along it.");
}

Message variablesCaption() {
    return msg("tumbleweed",
               "First the sides take turns to claim variables, as in Schaefer's game. A claim "
               "takes one move, and wins a territory α: a large dead end that only its owner can "
               "fill. So who skips a turn lets the other side take more than half.");
}

Message variableCaption(const std::string& name) {
    return msg("tumbleweed",
               "Red takes %1 at the foot of the column, where its stone lights the column. White "
               "takes it one cell to the east. Either way the taker can then capture the grey 1, "
               "the door of α, whatever the column shows.")
        .arg(name);
}

Message incidentsCaption() {
    return msg("tumbleweed",
               "In phase II Red carries the light of its variables up the columns. Every such "
               "move threatens the territory β, so White must answer and is never free.");
}

Message incidentCaption(const std::string& variable, const std::string& clause) {
    return msg("tumbleweed",
               "The grey 1 sees one red stone, and falls to Red only if the column of %1 shows "
               "another. The new stone lights the row towards %2 and the column above. It also "
               "threatens the β door at the row's east end, which White must block at once.")
        .arg(variable)
        .arg(clause);
}

Message crossingsCaption() {
    return msg("tumbleweed",
               "The other crossings are plain. No bridge could keep Red from turning a corner, "
               "but the race does: one move without a threat frees White to take a clause.");
}

Message crossingCaption(bool eastOfIncident) {
    return eastOfIncident
               ? msg("tumbleweed",
                     "This one is east of its row's incident. A red stone here threatens β too, "
                     "but it lights no other column, and uses up the incident's only threat.")
               : msg("tumbleweed",
                     "This one is west of its row's incident, which hides the β door. A red stone "
                     "here would light the row, but threatens nothing, and so loses the race.");
}

Message clausesCaption() {
    return msg("tumbleweed",
               "Each clause holds a territory γ. Red wins only with all of them, so it must enter "
               "every clause before White gets a free move.");
}

Message clauseCaption(const std::string& literals) {
    return msg("tumbleweed",
               "(%1). White's weak stone looks down the spine at the door of γ, and takes it in "
               "one free move. A red stone on an entrance hides that door, and threatens the weak "
               "stone and β behind it. White blocks above it, and γ is Red's.")
        .arg(literals);
}

Message territoriesCaption(const Sizes& sizes) {
    return msg("tumbleweed",
               "So far λ = %1 cells can change hands. Each territory is larger than that, so only "
               "the doors matter: who gets one fills its territory at leisure.")
        .arg(sizes.lambda);
}

Message alphaCaption(const Sizes& sizes) {
    return msg("tumbleweed",
               "α = %1 cells for who takes the variable. A side that gets one more than half "
               "leads by 2α, which nothing else makes up for.")
        .arg(sizes.alpha);
}

Message betaCaption(const Sizes& sizes) {
    return msg("tumbleweed",
               "β = %1 cells punish a threat that White leaves standing. One territory lies behind "
               "all those doors. White can never enter it, so it counts for Red or for nobody.")
        .arg(sizes.beta);
}

Message gammaCaption(const Sizes& sizes) {
    return msg("tumbleweed",
               "γ = %1 cells for who gets the door at the foot of the clause's spine.")
        .arg(sizes.gamma);
}

Message omegaCaption(const Sizes& sizes, int stones, Colour colour) {
    return (colour == Colour::White
                ? msg("tumbleweed",
                      "With these %2 white stones White leads by ω = %1, counting those in the "
                      "gadgets. Red should need every γ to make up for that.")
                : msg("tumbleweed",
                      "White is to lead by ω = %1, so that Red needs every γ. The gadgets alone "
                      "give it more, and these %2 red stones take that back."))
        .arg(sizes.omega)
        .arg(stones);
}

Message claimsCaption(const Sizes& sizes, bool isShrunk) {
    return (isShrunk
                ? msg("tumbleweed",
                      "The paper's conditions for m = %1, with a territory shrunk. If one fails "
                      "besides the first, the argument no longer holds. Solve the board to see "
                      "what the proof search makes of it.")
                : msg("tumbleweed",
                      "These sizes make straying lose. There are m = %1 clauses, and λ cells "
                      "outside the territories can change hands. The paper's Claim 4 asks for too "
                      "much, since White never scores β, so its row may say no."))
        .arg(sizes.clauses);
}

Message sizesCaption() {
    return msg("tumbleweed",
               "Claim 9's sizes for as many clauses, each of four literals. As we read the text, "
               "its ω = 2(m − 2)λ breaks Claims 6 to 8, and 2(m − 1)λ mends them. Its area grows "
               "as m⁸. Ours grows as m⁴, as long as no clause has more than four literals.");
}

Message roleInVariable(Cell offset) {
    const Column column{};
    if (offset == column.foot) {
        return msg("tumbleweed", "Where Red takes the variable");
    }
    if (offset == column.flank()) {
        return msg("tumbleweed", "Where White takes the variable");
    }
    return offset == column.door()
               ? msg("tumbleweed", "The door of α")
               : msg("tumbleweed", "A stone that lets its side take the variable");
}

Message roleInIncident(Cell offset) {
    return offset == Cell() ? msg("tumbleweed", "The incident, which Red takes once it is lit")
                            : msg("tumbleweed", "The incident's own sight of a red stone");
}

Message roleInAlarm(Cell offset) {
    const Row row{};
    if (offset == row.alarm || offset == row.block()) {
        return msg("tumbleweed", "Where White blocks the row's threat");
    }
    return offset == row.door()
               ? msg("tumbleweed", "A door of β")
               : msg("tumbleweed", "A stone that lets Red threaten, or White block");
}

Message roleInClause(Cell offset) {
    const Spine spine{};
    if (offset == spine.guard()) {
        return msg("tumbleweed", "White's guard, which looks down the spine");
    }
    if (offset == spine.betaDoor()) {
        return msg("tumbleweed", "A door of β");
    }
    return offset.y < spine.guard().y
               ? msg("tumbleweed", "A stone that lets Red threaten the guard")
               : msg("tumbleweed", "The top of the spine, where Red enters or White blocks");
}

}  // namespace gadgetry::tumbleweed
