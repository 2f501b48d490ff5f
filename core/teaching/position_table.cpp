#include "core/teaching/position_table.hpp"

#include "core/teaching/task_play.hpp"

namespace gadgetry {
namespace {

class Tabulator {
public:
    Tabulator(const Document& set, const TableExtent& extent)
        : game_(*set.game), match_(matchOfTask(set)), student_(match_->toMove()), extent_(extent) {}

    PositionTable run(Budget& budget) {
        TableIndex index = add();
        for (const std::string& move : extent_.mainLine) {
            if (match_->toMove() != student_) {
                defences_.try_emplace(index, move);
            }
            orRefuse(match_->play(move));
            index = add();
        }
        for (TableIndex next; next.value < countOf(table_); ++next.value) {
            orRefuse(match_->goTo(lines_[next.value]));
            if (match_->outcome() == Outcome::Open &&
                countOf(match_->line()) < extent_.mostMovesDeep) {
                addMoves(next, budget);
            }
        }
        return std::move(table_);
    }

private:
    TableIndex add() {
        const auto [entry, isNew] = indices_.try_emplace(match_->key(), countOf(table_));
        if (isNew) {
            table_.push_back(
                {match_->board(), match_->outcome(), match_->toMove(), match_->status()});
            lines_.push_back(match_->line());
        }
        return entry->second;
    }

    std::vector<MoveOption> movesAt(TableIndex index, Budget& budget) {
        if (match_->toMove() == student_) {
            return match_->options();
        }
        const auto known = defences_.find(index);
        const Result<std::string> defence =
            known != defences_.end() ? Result<std::string>(known->second)
                                     : guarded([&] { return defenceIn(game_, *match_, budget); });
        const std::optional<MoveOption> option = defence ? match_->option(*defence) : std::nullopt;
        return option ? std::vector{*option} : std::vector<MoveOption>();
    }

    void addMoves(TableIndex index, Budget& budget) {
        for (MoveOption& option : movesAt(index, budget)) {
            orRefuse(match_->play(option.text));
            TableMove move{std::move(option)};
            if (indices_.contains(match_->key()) ||
                (countOf(table_) < extent_.mostPositions && !budget.exhausted())) {
                move.to = add();
            }
            match_->undo();
            table_[index.value].moves.push_back(std::move(move));
        }
    }

    const Game& game_;
    std::unique_ptr<Match> match_;
    Side student_;
    const TableExtent& extent_;
    PositionTable table_;
    /// A way to each position.
    std::vector<Line> lines_;
    std::map<Key, TableIndex> indices_;
    std::map<TableIndex, std::string> defences_;
};

}  // namespace

PositionTable tabulate(const Document& set, const TableExtent& extent, Budget& budget) {
    return Tabulator(set, extent).run(budget);
}

}  // namespace gadgetry
