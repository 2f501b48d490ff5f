#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/game/game_adapter.hpp"
#include "core/game/proving.hpp"
#include "core/games/formula/formula.hpp"
#include "core/games/schaefer/check/plain_referee.hpp"
#include "core/games/schaefer/lab/gadgets.hpp"
#include "core/games/schaefer/rules/narration.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/games/schaefer/solver/passless_strategy.hpp"
#include "core/logic/formats.hpp"

namespace gadgetry::schaefer {
namespace {

/// The keys that list the variables taken, by the variant of their value piece.
constexpr std::array takenKeys = {"false", "true"};

std::optional<Diagnostic> findUnfitFormula(const Formula& formula) {
    const auto universal =
        std::ranges::find(formula.prefix, Quantifier::Forall, &Binding::quantifier);
    if (universal != formula.prefix.end()) {
        return Diagnostic{Severity::Error,
                          msg("schaefer",
                              "%1 has a universal quantifier. Schaefer's game has none: "
                              "either player may take any variable.")
                              .arg(formula.name(universal->variable)),
                          {ElementId::variable(universal->variable.value)}};
    }
    if (formula.cnf() == nullptr) {
        return Diagnostic{Severity::Error,
                          msg("schaefer",
                              "Schaefer's game needs a positive CNF, such as (a | b) & "
                              "(b | c): clauses of variables, with no negation, no "
                              "other connective and no inner quantifier.")};
    }
    for (int index = 0; index < countOf(*formula.cnf()); ++index) {
        const Clause& clause = (*formula.cnf())[index];
        const auto negated = std::ranges::find(clause, false, &Literal::positive);
        if (negated != clause.end()) {
            return Diagnostic{
                Severity::Error,
                msg("schaefer",
                    "Clause %1 has the negation of %2. Schaefer's game needs a positive "
                    "CNF, in which taking a variable never harms the taker.")
                    .arg(index + 1)
                    .arg(formula.name(negated->variable())),
                {ElementId::literal(index, static_cast<int>(negated - clause.begin()))}};
        }
    }
    return std::nullopt;
}

bool couldBePlayed(const Board& board) {
    const auto isOnVariable = [](const auto& entry) {
        return entry.first.kind == ElementKind::Variable;
    };
    return std::ranges::all_of(board.stacks(), isOnVariable) &&
           (board.setting(whiteToMove) || sideInTurn(board));
}

class SchaeferGame final : public GameAdapter<SchaeferRules>,
                           public Simplification,
                           public BorrowedFiles,
                           public ProofChecking,
                           public SecondRules,
                           public Narration,
                           public UndrawnGadgets {
public:
    const Descriptor& descriptor() const override { return schaefer::descriptor(); }

    Board read(const JsonView& position) const override {
        Board board = withoutPieces(formula::game().read(position));
        const std::vector<Variable> variables = variablesOf(*board.formula());
        for (int value = 0; value < countOf(takenKeys); ++value) {
            for (const JsonView& entry : position.listAt(takenKeys[value])) {
                const Variable variable(entry.integer(1, board.formula()->variableCount()));
                const ElementId element = ElementId::variable(variable.value);
                if (!std::ranges::binary_search(variables, variable) ||
                    !board.stack(element).empty()) {
                    entry.reject(msg("schaefer", "That is no free variable of the formula."));
                }
                board.setStack(element, {{valuePiece, value}});
            }
        }
        if (const std::optional<JsonView> mover = position.find("to_move")) {
            const Side side = mover->choice({"red", "white"}) == 0 ? Side::First : Side::Second;
            board.setSetting(whiteToMove, turnSetting(sideInTurn(board), side));
        }
        return board;
    }

    void write(const Board& board, Json& position) const override {
        formula::game().write(withoutPieces(board), position);
        for (const auto& [element, stack] : board.stacks()) {
            position[takenKeys[stack.front().variant]].push_back(element.index);
        }
        if (board.setting(whiteToMove)) {
            position["to_move"] = descriptor().side(sideToMove(board)).id;
        }
    }

    std::vector<Diagnostic> validate(const Board& board) const override {
        if (std::optional<Diagnostic> unfit = findUnfitFormula(*board.formula())) {
            return {std::move(*unfit)};
        }
        if (!couldBePlayed(board)) {
            return {{Severity::Error, msg("schaefer",
                                          "Red moves first, so as many variables are "
                                          "true as false, or one more. After a pass, “to_move” "
                                          "must say whose turn it is.")}};
        }
        return {};
    }

    Board blank() const override {
        Warnings none;
        return boardOf(orRefuse(readTypedFormula("exists a b c d: (a | b) & (b | c | d)", none)));
    }

    Board sample(std::uint64_t seed) const override {
        constexpr int size = 5;
        return randomPositiveCnf(seed, size);
    }

    std::string readsFilesOf() const override { return formula::descriptor().id; }

    std::vector<Board> simplerThan(const Board& board) const override {
        return simplerBoards(formula::game(), board);
    }

    std::unique_ptr<Referee> referee(const Board& board) const override {
        return plainReferee(board, true);
    }

    bool understands(const Certificate& certificate) const override {
        const auto* proof = std::get_if<StrategyProof>(&certificate);
        return proof != nullptr && isPassless(*proof);
    }

    CheckReport checkProof(const Board& board, const Certificate& certificate,
                           Budget& budget) const override {
        orRefuse(requireValid(board));
        return checkPassless(*plainReferee(board, false), std::get<StrategyProof>(certificate),
                             budget);
    }

    Replier playProof(const Board& start,
                      const std::shared_ptr<const Certificate>& certificate) const override {
        return [first = sideToMove(start), certificate](const Match& match) {
            return replyDespitePasses(std::get<StrategyProof>(*certificate), first, match);
        };
    }

    Message moveInWords(const Match& before, const MoveOption& move) const override {
        return takingInWords(before, move);
    }

    Consequence consequenceOfLastMove(const Match& after,
                                      const std::set<ElementId>& /*movers*/) const override {
        return standingInWords(after);
    }

    std::vector<UndrawnGadget> undrawnGadgets() const override { return listGadgets(); }

    std::optional<GadgetDemonstrations> demonstrateUndrawn(std::string_view id,
                                                           Budget& budget) const override {
        return demonstrateGadget(id, budget);
    }
};

}  // namespace

Board randomPositiveCnf(std::uint64_t seed, int size) {
    constexpr int widest = 4;
    Random random(seed);
    const int count = random.between(std::min(2, size), size);
    Formula formula{std::vector<std::string>(static_cast<std::size_t>(count)), {}, {}, {}};
    Clause all;
    for (Variable variable(1); variable.value <= count; ++variable.value) {
        formula.prefix.push_back({Quantifier::Exists, variable});
        all.push_back(Literal::of(variable, true));
    }
    Cnf cnf(static_cast<std::size_t>(random.between((count + 1) / 2, count)));
    for (Clause& clause : cnf) {
        const int width = std::min(count, random.between(1, random.between(2, widest)));
        for (int place = 0; place < width; ++place) {
            std::swap(all[place], all[random.between(place, count - 1)]);
        }
        clause.assign(all.begin(), all.begin() + width);
        std::ranges::sort(clause);
    }
    formula.matrix = std::move(cnf);
    return boardOf(std::move(formula));
}

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "schaefer",
        .name = msg("schaefer", "Schaefer's Game"),
        .summary = msg("schaefer",
                       "Two players take the variables of a formula without negations, "
                       "in any order. The proof for Tumbleweed starts from it."),
        .rules = msg("schaefer",
                     "Click a variable to take it. Red wins with one in every clause, and White "
                     "with a whole clause."),
        .question = msg("schaefer", "Solve decides who wins, and finds the winner's strategy."),
        .citation = "Bahack, “The game of Tumbleweed is PSPACE-complete”",
        .board = BoardKind::Formula,
        .search = SchaeferRules::search,
        .sides = {{{"red", msg("schaefer", "Red"), msg("schaefer", "Red wins"),
                    msg("schaefer", "Red has won: every clause has a true variable.")},
                   {"white", msg("schaefer", "White"), msg("schaefer", "White wins"),
                    msg("schaefer", "White has won: a clause is all false.")}}},
        .palette = [] {
            Palette palette = formula::descriptor().palette;
            palette.showsQuantifiers = false;
            return palette;
        }()};
    return described;
}

const Game& game() {
    static const SchaeferGame only;
    return only;
}

}  // namespace gadgetry::schaefer
