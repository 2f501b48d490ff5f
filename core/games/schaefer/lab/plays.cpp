#include "core/games/schaefer/lab/plays.hpp"

namespace gadgetry::schaefer {
namespace {

constexpr const char* copyingFormula = "forall x exists y: (x | !y) & (!x | y)";
constexpr const char* afterTrueX = "start F_x T_x K_x S_x";

}  // namespace

GadgetScript openingScript() {
    return {
        copyingFormula,
        msg("schaefer", "The opening uses up Red's first move, so that White can choose first."),
        {{"opened", msg("schaefer", "Red opens"), "", "start",
          msg("schaefer", "Now it is White's move, and no choice has been made.")},
         {"", msg("schaefer", "Red chooses in White's place"), "", "T_x start",
          msg("schaefer", "The opening's clause has no other variable, so Red cannot leave it.")}}};
}

GadgetScript forallScript() {
    const Message keepsMove =
        msg("schaefer",
            "Each of White's moves is a threat. White ends with the key, and is to move again.");
    return {
        copyingFormula,
        msg("schaefer",
            "White gives x a value by leaving that value to Red. Then it takes the key, its "
            "receipt for having chosen."),
        {{"true", msg("schaefer", "White makes x true"), "start", "F_x T_x K_x S_x", keepsMove},
         {"false", msg("schaefer", "White makes x false"), "start", "T_x F_x K_x S_x", keepsMove},
         {"", msg("schaefer", "White takes the key without choosing"), "start", "K_x T_x",
          msg("schaefer", "Red has made x true. So White never holds the key while x is open.")},
         {"", msg("schaefer", "White takes the sink"), "start", "S_x K_x",
          msg("schaefer", "Red has the key, and with it every clause of every later ∃.")},
         {"", msg("schaefer", "Red grabs the key"), "start", "F_x K_x T_x",
          msg("schaefer", "Red must answer each threat, and so never has time for a key.")}}};
}

GadgetScript existsScript() {
    const Message handsBack =
        msg("schaefer", "Red chooses when x is known. The sink then gives the move back to White.");
    return {
        "forall x exists y forall z: (x | !y | z) & (!x | y | z)",
        msg("schaefer",
            "Red gives y a value once White has its guard: the key of y, and the keys of all "
            "earlier ∀."),
        {{"true", msg("schaefer", "Red makes y true"), afterTrueX, "K_y T_y F_y S_y", handsBack},
         {"false", msg("schaefer", "Red makes y false"), "start T_x F_x K_x S_x", "K_y F_y T_y S_y",
          handsBack},
         {"", msg("schaefer", "White asks for y before choosing x"), "start", "K_y K_x",
          msg("schaefer",
              "Red has a key of the guard, and with it every clause of y. It need never choose.")},
         {"", msg("schaefer", "White chooses in Red's place"), afterTrueX, "T_y K_y",
          msg("schaefer",
              "Red has a key of the guard, and with it every clause of y. It need never choose.")},
         {"", msg("schaefer", "Red waits to see z"), afterTrueX, "K_y pass T_y F_y S_y",
          msg("schaefer", "A value makes two threats at once, so Red cannot wait.")},
         {"", msg("schaefer", "Red takes the sink"), afterTrueX, "K_y S_y T_y F_y",
          msg("schaefer", "White has chosen y in Red's place.")}}};
}

GadgetScript clauseScript() {
    return {copyingFormula,
            msg("schaefer",
                "A clause holds the values that make its literals true, and the guards of its ∃ "
                "variables. White wins by taking all of one."),
            {{"holds", msg("schaefer", "Every clause is true"), afterTrueX, "K_y T_y",
              msg("schaefer", "With x and y true, Red has a value in both clauses.")},
             {"fails", msg("schaefer", "A clause is false"), afterTrueX, "K_y F_y T_y",
              msg("schaefer",
                  "With x true and y false, White has both values and both keys of ¬x ∨ y.")},
             {"", msg("schaefer", "White takes the value that Red needs"), afterTrueX, "T_y K_y",
              msg("schaefer", "The key that Red gets for it is in the clause too.")}}};
}

}  // namespace gadgetry::schaefer
