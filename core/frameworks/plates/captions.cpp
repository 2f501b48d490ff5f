#include "core/frameworks/plates/captions.hpp"

namespace gadgetry::plates {

namespace {

std::vector<GadgetPart> existsParts(const std::string& variable, const std::string& suffix,
                                    bool hasDoors) {
    const Message broken = msg("plates",
                               "Broken on purpose: the lanes have no doors. The avatar can walk "
                               "part of the way into the other lane, and get both %1 and ¬%1.");
    const Message upper =
        msg("plates",
            "These plates open every door of %1 and close every door of ¬%1. Door %2 opens only at "
            "the end of the lane, so the avatar must cross them all.");
    const Message lower = msg("plates",
                              "This lane does the opposite. Each lane first closes the door of the "
                              "other, so nobody can slip back into it and get both %1 and ¬%1.");
    return {{"true lane", msg("plates", "Lane for %1 true").arg(variable),
             (hasDoors ? upper : broken).arg(variable).arg("a" + suffix)},
            {"false lane", msg("plates", "Lane for %1 false").arg(variable),
             (hasDoors ? lower : broken).arg(variable)}};
}

GadgetPart valvePart(const char* mark, const std::string& door, const Message& purpose,
                     bool present) {
    if (present) {
        return {mark, msg("plates", "Valve %1").arg(door), purpose};
    }
    return {mark, msg("plates", "Valve %1 is missing").arg(door),
            msg("plates", "Left out on purpose. %1").arg(purpose)};
}

}  // namespace

std::vector<GadgetPart> partsOf(Quantifier quantifier, const std::string& variable,
                                const std::string& suffix,
                                const std::function<bool(const char*)>& has) {
    if (quantifier == Quantifier::Exists) {
        return existsParts(variable, suffix, has("doors"));
    }
    const std::string bar = "d" + suffix;
    return {
        {"first visit", msg("plates", "First visit: %1 true").arg(variable),
         msg("plates",
             "The only way in closes door %2, opens every door of %1 and closes every door of ¬%1.")
             .arg(variable)
             .arg(bar)},
        {"bar", msg("plates", "Door %1 bars the way out").arg(bar),
         msg("plates",
             "Coming back from the clauses for the first time, the avatar finds door %1 closed. It "
             "has to take the side lane.")
             .arg(bar)},
        {"second visit", msg("plates", "Second visit: %1 false").arg(variable),
         msg("plates",
             "The side lane makes %1 false and opens door %2 for the next return. It closes door "
             "%3, so the avatar cannot go back and make %1 true again.")
             .arg(variable)
             .arg(bar)
             .arg("a" + suffix)},
        valvePart("valve b", "b" + suffix,
                  msg("plates",
                      "A door between a plate that opens it and one that closes it can be passed "
                      "one way only. Without this valve the avatar could open door %1 and walk "
                      "straight back to it.")
                      .arg(bar),
                  has("valve b")),
        valvePart("valve c", "c" + suffix,
                  msg("plates",
                      "This valve keeps the avatar from entering the side lane at its far end. "
                      "Without it, door %1 could be opened before the true case was tested.")
                      .arg(bar),
                  has("valve c"))};
}

}  // namespace gadgetry::plates
