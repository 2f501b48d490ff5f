#include <nlohmann/json.hpp>

#include "core/base/random.hpp"
#include "core/check/qbf_check.hpp"
#include "core/game/game_adapter.hpp"
#include "core/games/formula/check/certificate.hpp"
#include "core/games/formula/rules/rules.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/formats.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/logic/random_formula.hpp"

namespace gadgetry::formula {
namespace {

using FormulaReader = Result<Formula> (*)(std::string_view, Warnings&);

FileFormat formatOf(Message name, std::vector<std::string> extensions, FormulaReader reader,
                    std::function<Result<std::string>(const Formula&, Warnings&)> writer) {
    return {
        std::move(name), std::move(extensions),
        [reader](std::string_view text, int index, Warnings& warnings) {
            return guarded([&] {
                if (index != 0) {
                    refuse(msg("formula", "A formula file holds one formula, whose index is 0."));
                }
                return boardOf(orRefuse(reader(text, warnings)));
            });
        },
        [writer = std::move(writer)](const Board& board, Warnings& warnings) {
            return writer(*board.formula(), warnings);
        }};
}

Result<std::string> qdimacsText(const Formula& formula, Warnings& warnings) {
    if (formula.cnf() == nullptr) {
        warnings.push_back({msg("formula", "The formula was converted to prenex CNF.")});
    }
    return guarded([&] { return writeQdimacs(toCnf(formula)); });
}

Result<std::string> dimacsText(const Formula& formula, Warnings& warnings) {
    return guarded([&] {
        Formula plain = toCnf(formula);
        if (std::ranges::count(plain.prefix, Quantifier::Forall, &Binding::quantifier) > 0) {
            refuse(msg("formula", "DIMACS has no universal quantifier. Use .qdimacs."));
        }
        plain.prefix.clear();
        return orRefuse(qdimacsText(plain, warnings));
    });
}

Formula readEmbedded(const JsonView& position) {
    for (const auto& [key, reader] :
         {std::pair<const char*, FormulaReader>("text", readTypedFormula),
          {"qdimacs", readQdimacs},
          {"qcir", readQcir}}) {
        if (const std::optional<JsonView> text = position.find(key)) {
            Warnings ignored;
            Result<Formula> read = reader(text->text(), ignored);
            if (!read) {
                text->reject(read.error().cause);
            }
            return std::move(*read);
        }
    }
    position.reject(msg("formula", "A formula needs one of the keys text, qdimacs and qcir."));
}

class FormulaGame final : public GameAdapter<FormulaRules>,
                          public FileExchange,
                          public Simplification,
                          public ProofChecking,
                          public ProofFormat {
public:
    const Descriptor& descriptor() const override { return formula::descriptor(); }

    std::vector<Diagnostic> validate(const Board& /*board*/) const override { return {}; }

    Board read(const JsonView& position) const override {
        Formula formula = readEmbedded(position);
        if (const std::optional<JsonView> names = position.find("names")) {
            std::vector<std::string> given = names->names();
            if (given.size() < formula.names.size()) {
                names->reject(msg("formula", "There are fewer names than variables."));
            }
            formula.names = std::move(given);
        }
        Board board = boardOf(std::move(formula));
        const std::optional<JsonView> played = position.find("played");
        if (!played) {
            return board;
        }
        const std::unique_ptr<Match> match = orRefuse(start(board, Depiction::On));
        if (const Status replayed = match->goTo(played->names()); !replayed) {
            played->reject(replayed.error().cause);
        }
        return match->board();
    }

    void write(const Board& board, Json& position) const override {
        const Formula& formula = *board.formula();
        if (!formula.typed.empty()) {
            position["text"] = formula.typed;
        } else {
            position[formula.cnf() != nullptr ? "qdimacs" : "qcir"] =
                formula.cnf() != nullptr ? writeQdimacs(formula) : writeQcir(formula);
            // QCIR has no count of variables, so there the names also give that.
            if (formula.cnf() == nullptr ||
                !std::ranges::all_of(formula.names, &std::string::empty)) {
                position["names"] = formula.names;
            }
        }
        if (board.stacks().empty()) {
            return;
        }
        const FormulaRules rules(board);
        FormulaRules::State state;
        for (const int choice : rules.initial()) {
            position["played"].push_back(rules.text(state, choice));
            FormulaRules::make(state, choice);
        }
    }

    std::vector<FileFormat> formats() const override {
        return {formatOf(msg("formula", "Typed formula"), {".qbf"}, readTypedFormula,
                         [](const Formula& formula, Warnings&) {
                             return guarded(
                                 [&] { return orRefuse(writeTypedFormula(formula)) + "\n"; });
                         }),
                formatOf(msg("formula", "QDIMACS formula"), {".qdimacs"}, readQdimacs, qdimacsText),
                formatOf(msg("formula", "DIMACS formula"), {".cnf", ".dimacs"}, readQdimacs,
                         dimacsText),
                formatOf(msg("formula", "QCIR circuit"), {".qcir"}, readQcir,
                         [](const Formula& formula, Warnings&) {
                             return guarded([&] { return writeQcir(formula); });
                         })};
    }

    Board blank() const override {
        Warnings none;
        return boardOf(orRefuse(readTypedFormula("forall x exists y: (x | !y) & (!x | y)", none)));
    }

    Board sample(std::uint64_t seed) const override {
        Random random(seed);
        return boardOf(randomFormula(seed, {random.between(1, 4), random.between(1, 4), 1, 4}));
    }

    std::vector<Board> simplerThan(const Board& board) const override {
        std::vector<Board> simpler;
        // A DNF's terms are simplified as if they were clauses.
        Formula rows = *board.formula();
        const std::optional<Terms> terms = rows.cnf() == nullptr ? termsOf(rows) : std::nullopt;
        if (terms) {
            rows.matrix = *terms;
        }
        for (const Formula& formula : simplerFormulas(rows)) {
            simpler.push_back(boardOf(terms ? withTerms(formula, *formula.cnf()) : formula));
        }
        return simpler;
    }

    std::string proofKind() const override { return RewriteCertificate::kind; }

    std::shared_ptr<const GameProof> readProof(const JsonView& object) const override {
        return std::make_shared<const RewriteCertificate>(object);
    }

    bool understands(const Certificate& certificate) const override {
        return std::holds_alternative<QbfStrategy>(certificate) ||
               proofIn<RewriteCertificate>(certificate) != nullptr;
    }

    CheckReport checkProof(const Board& board, const Certificate& certificate,
                           Budget& budget) const override {
        const Formula rest = FormulaRules(prepared(board).value_or(board)).remainder();
        const auto* rewritten = proofIn<RewriteCertificate>(certificate);
        return rewritten != nullptr
                   ? rewritten->check(rest, budget)
                   : checkQbfStrategy(rest, std::get<QbfStrategy>(certificate), budget);
    }

    Replier playProof(const Board& /*start*/,
                      const std::shared_ptr<const Certificate>& certificate) const override {
        return [certificate](const Match& match) -> std::optional<std::string> {
            if (match.outcome() != Outcome::Open ||
                winFor(match.toMove()) != claimOf(*certificate)) {
                return std::nullopt;
            }
            const FormulaRules rules(match.board());
            return rules.text(rules.initial(), rules.follow(std::get<QbfStrategy>(*certificate),
                                                            countOf(match.line())));
        };
    }

protected:
    std::optional<Board> prepared(const Board& board) const override {
        if (board.formula()->cnf() != nullptr) {
            return std::nullopt;
        }
        return boardOf(toCnf(*board.formula()));
    }
};

}  // namespace

const Descriptor& descriptor() {
    static const Descriptor described{
        .id = "formula",
        .name = msg("formula", "Formula Game"),
        .summary = msg("formula",
                       "Two players set the variables of a quantified formula. Every PSPACE proof "
                       "here starts from it."),
        .rules = msg("formula",
                     "∃ and ∀ give their variables values, from left to right. Then ∀ picks a "
                     "clause and ∃ one of its literals. ∃ wins if that literal is true."),
        .question =
            msg("formula",
                "Solve decides whether the formula is true, and finds the winner's strategy."),
        .citation = "Andel and Rin, “Hive is PSPACE-Hard”",
        .board = BoardKind::Formula,
        .search = SearchKind::AndOr,
        .sides = {{{"true", msg("formula", "∃"), msg("formula", "True: ∃ wins"),
                    msg("formula", "∃ has won.")},
                   {"false", msg("formula", "∀"), msg("formula", "False: ∀ wins"),
                    msg("formula", "∀ has won.")}}},
        .palette = {.pieces = {{.name = msg("formula", "Value"), .help = {}, .drawable = false},
                               {.name = msg("formula", "Pick"), .help = {}, .drawable = false}}}};
    return described;
}

const Game& game() {
    static const FormulaGame only;
    return only;
}

}  // namespace gadgetry::formula
