#include "core/games/spiders/reduction/web_guide.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/games/spiders/reduction/short_values.hpp"
#include "core/games/spiders/solver/restricted.hpp"
#include "core/logic/played_order.hpp"

namespace gadgetry::spiders {

namespace {

/// A restricted player's whole strategy: the proof's moves, with the short values.
class ShortPlan {
public:
    ShortPlan(const Board& source, WebSites sites, Side side, Budget& budget)
        : formula_(source.formula()), values_(*formula_, side, budget), sites_(std::move(sites)) {}

    Message disclosure(Side side, const Wording& wording) const {
        std::vector<std::string> names(values_.firstBlock().size());
        std::ranges::transform(values_.firstBlock(), names.begin(),
                               [this](Literal literal) { return formula_->name(literal); });
        const Message rest =
            side == defender
                ? msg("spiders",
                      "It makes these true: %1. After that it answers any direct threat, and "
                      "otherwise saves the fly that is due first.")
                : wording.phrases().attackersPlan;
        const Message told = rest.arg(names.empty() ? "–" : joined(names, ", "));
        return values_.wins()
                   ? told
                   : msg("spiders",
                         "%1 The formula says that this side loses, whatever its values.")
                         .arg(told);
    }

    WebMove operator()(const Web& web, const Situation& situation) const {
        const WebScript script(web, sites_);
        const std::optional<int> row = script.rowChosenIn(situation);
        const auto chosen = [&](int earlier) { return script.valueCutIn(situation, earlier); };
        return script.move(situation, !row || values_.valueAt(*row, chosen));
    }

private:
    std::shared_ptr<const Formula> formula_;
    ShortValues values_;
    WebSites sites_;
};

class WebGuide final : public Guide {
public:
    WebGuide(Board formula, const Board& web, WebSites sites, std::optional<Side> restricted,
             const Wording& wording)
        : formula_(std::move(formula)),
          order_(*formula_.formula()),
          web_(web),
          sites_(std::move(sites)),
          script_(web_, sites_),
          restricted_(restricted),
          wording_(wording) {}

    bool translates(int ply) const override { return ply < order_.plies(); }

    std::optional<Line> read(const Match& target) const override {
        const Line& line = target.line();
        std::vector<Literal> chosen;
        for (int row = 0; isVariable(row); ++row) {
            const Binding binding = sites_.rows[row].binding;
            const int ply = 6 * row + (binding.quantifier == Quantifier::Exists ? 2 : 5);
            if (ply >= countOf(line)) {
                break;
            }
            const std::optional<bool> value = binding.quantifier == Quantifier::Exists
                                                  ? valueCut(line, ply, row)
                                                  : valueWalked(line[ply], row);
            if (!value) {
                return std::nullopt;
            }
            chosen.push_back(Literal::of(binding.variable, *value));
        }
        Line source;
        for (const Literal literal : order_.withHelpers(chosen)) {
            source.push_back(std::to_string(literal.dimacs));
        }
        return source;
    }

    Line follow(Match& target, const Adviser& adviser) const override {
        const std::optional<Line> source = read(target);
        if (!source) {
            return {};
        }
        Situation situation = web_.start();
        for (const std::string& move : target.line()) {
            makeMove(situation, orRefuse(readMove(web_, situation, move)));
        }

        const std::optional<int> row = script_.rowChosenIn(situation);
        const std::optional<Advice> advice = row && isVariable(*row) ? adviser(*source) : Advice();
        if (!advice) {
            return {};
        }
        return {textOf(web_, script_.move(situation, !advice->move.starts_with('-')))};
    }

    std::optional<Side> restrictedSide() const override { return restricted_; }

    std::shared_ptr<const Commitment> shortStrategy(Budget& budget) const override {
        const Side side = restricted_.value_or(defender);
        const ShortPlan plan(formula_, sites_, side, budget);
        return commitTo(side, plan.disclosure(side, wording_), plan);
    }

private:
    /// A formula without variables still has a row.
    bool isVariable(int row) const { return row < countOf(formula_.formula()->prefix); }

    bool holdsSpiderAt(const std::string& move, Place place) const {
        return ("," + move + ",").find("," + web_.name(place) + ",") != std::string::npos;
    }

    std::optional<bool> valueCut(const Line& line, int ply, int row) const {
        const auto cuts = [&](const char* name) {
            return line[ply] == textOf(web_, {script_.thread(row, name)});
        };
        if (cuts("b-d")) {
            return true;
        }
        const bool obeyed =
            ply + 1 == countOf(line) || holdsSpiderAt(line[ply + 1], script_.place(row, "d"));
        return (cuts("d-F2") || cuts("d-F3")) && obeyed ? std::optional(false) : std::nullopt;
    }

    std::optional<bool> valueWalked(const std::string& move, int row) const {
        for (const bool value : {true, false}) {
            if (holdsSpiderAt(move, script_.roadEntry(row, value))) {
                return value;
            }
        }
        return std::nullopt;
    }

    Board formula_;
    PlayedOrder order_;
    Web web_;
    WebSites sites_;
    WebScript script_;
    std::optional<Side> restricted_;
    const Wording& wording_;
};

}  // namespace

std::shared_ptr<const Guide> makeWebGuide(const Board& formula, const Board& web, WebSites sites,
                                          std::optional<Side> restricted, const Wording& wording) {
    return std::make_shared<WebGuide>(formula, web, std::move(sites), restricted, wording);
}

}  // namespace gadgetry::spiders
