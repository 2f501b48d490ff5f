#include "core/games/hive/check/plain_referee.hpp"

#include <algorithm>

#include "core/games/hive/check/plain_table.hpp"
#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::hive {
namespace {

class PlainHive final : public Referee {
public:
    explicit PlainHive(const Board& board)
        : queenMayOpen_(board.setting(queenMayOpen) == 1),
          turns_{{board.setting(blackToMove) == 1 ? black : white}} {
        for (const auto& [element, stack] : board.stacks()) {
            for (const Piece& piece : stack) {
                table_[table_.hexAt(element.cell())].push_back({piece.kind, sideOf(piece)});
                hasPillbug_ = hasPillbug_ || piece.kind == pillbug;
            }
        }
        for (const Side side : {white, black}) {
            for (PieceKind kind; kind.value < bugCount; ++kind.value) {
                inHand({kind, side}) = board.setting(handKey({kind, variantOf(side)})).value_or(0);
            }
            hasPillbug_ = hasPillbug_ || inHand({pillbug, side}) > 0;
        }
        if (const std::optional<Cell> last = lastMovedIn(board); last && hasPillbug_) {
            turns_.back().justMoved = table_.hexAt(*last);
        }
        for (HexId hex; hex.value < countOf(board.stacks()); ++hex.value) {
            noteSurrounded(hex);
        }
    }

    Outcome outcome() const override {
        const Turn& turn = turns_.back();
        if (turn.blackIsSurrounded) {
            return turn.whiteIsSurrounded ? Outcome::Draw : winFor(white);
        }
        return turn.whiteIsSurrounded ? winFor(black) : Outcome::Open;
    }

    Side toMove() const override { return turns_.back().side; }

    /// What differs from the start, since a table may hold tens of thousands of pieces.
    Key key() const override {
        Key key(1, static_cast<char>(toMove()));
        appendToKey(key, turns_.back().justMoved.value_or(HexId(-1)).value);
        for (const auto& [hex, stack] : atStart_) {
            if (table_[hex] == stack) {
                continue;
            }
            appendToKey(key, hex.value);
            appendToKey(key, table_.height(hex));
            for (const Bug& bug : table_[hex]) {
                key += static_cast<char>(2 * bug.kind.value + variantOf(bug.side));
            }
        }
        return key;
    }

    Line legalMoves() override {
        Line texts;
        for (const auto& [text, move] : moves()) {
            texts.push_back(text);
        }
        return texts;
    }

    bool play(std::string_view text) override {
        const std::optional<HiveMove> typed = readMove(text);
        const auto found = moves().find(typed ? textOf(*typed) : "");
        if (found == moves().end()) {
            return false;
        }
        const Step step = found->second;
        turns_.push_back({opponent(toMove()), step});
        if (step.to) {
            stackToChange(*step.to).push_back(take(step));
            turns_.back().justMoved = step.from && hasPillbug_ ? step.to : std::nullopt;
            noteSurrounded(*step.to);
            std::ranges::for_each(table_.around(*step.to),
                                  [this](HexId hex) { noteSurrounded(hex); });
        }
        return true;
    }

    void undo() override {
        const Step step = turns_.back().before;
        turns_.pop_back();
        if (!step.to) {
            return;
        }
        const Bug bug = table_[*step.to].back();
        table_[*step.to].pop_back();
        if (step.from) {
            table_[*step.from].push_back(bug);
        } else {
            ++inHand(bug);
        }
    }

private:
    using Bug = PlainTable::Bug;

    /// With neither hex, a pass.
    struct Step {
        std::optional<HexId> from = {};
        std::optional<HexId> to = {};
        Bug placed = {};
    };

    struct Turn {
        Side side;
        Step before = {};
        /// With a Pillbug in the game, this piece may not move, be thrown or throw.
        std::optional<HexId> justMoved = {};
        bool blackIsSurrounded = false;
        bool whiteIsSurrounded = false;
        /// Empty until they are asked for.
        std::map<std::string, Step> moves = {};
    };

    int& inHand(Bug bug) { return hands_[variantOf(bug.side)][bug.kind.value]; }

    std::vector<Bug>& stackToChange(HexId hex) {
        atStart_.try_emplace(hex, table_[hex]);
        return table_[hex];
    }

    Bug take(const Step& step) {
        if (!step.from) {
            --inHand(step.placed);
            return step.placed;
        }
        const Bug bug = table_[*step.from].back();
        stackToChange(*step.from).pop_back();
        return bug;
    }

    void noteSurrounded(HexId hex) {
        const auto isOccupied = [this](HexId some) { return table_.height(some) > 0; };
        if (isOccupied(hex) && table_[hex].front().kind == queen &&
            std::ranges::all_of(table_.around(hex), isOccupied)) {
            Turn& turn = turns_.back();
            (table_[hex].front().side == black ? turn.blackIsSurrounded : turn.whiteIsSurrounded) =
                true;
        }
    }

    bool shows(HexId hex, Side side) const {
        return table_.height(hex) > 0 && table_[hex].back().side == side;
    }

    void allow(const Step& step) {
        const auto cellOf = [this](std::optional<HexId> hex) {
            return hex ? std::optional(table_.cellOf(*hex)) : std::nullopt;
        };
        const Piece placed{step.placed.kind, variantOf(step.placed.side)};
        turns_.back().moves.emplace(textOf(HiveMove{cellOf(step.from), cellOf(step.to), placed}),
                                    step);
    }

    const std::map<std::string, Step>& moves() {
        if (!turns_.back().moves.empty()) {
            return turns_.back().moves;
        }
        std::vector<HexId> occupied;
        int ownPieces = 0;
        bool hasQueenDown = false;
        for (HexId hex; hex.value < table_.hexCount(); ++hex.value) {
            if (table_.height(hex) > 0) {
                occupied.push_back(hex);
            }
            for (const Bug& bug : table_[hex]) {
                ownPieces += bug.side == toMove() ? 1 : 0;
                hasQueenDown = hasQueenDown || bug == Bug{queen, toMove()};
            }
        }
        const bool owesQueen = !hasQueenDown && inHand({queen, toMove()}) > 0;
        for (const PieceKind kind : placeableKinds(ownPieces, owesQueen)) {
            for (const HexId hex : placesForNewPiece(occupied, ownPieces)) {
                allow({std::nullopt, hex, {kind, toMove()}});
            }
        }
        if (!owesQueen && !occupied.empty()) {
            allowMovesOnTable(occupied);
        }
        if (turns_.back().moves.empty()) {
            allow({});
        }
        return turns_.back().moves;
    }

    /// The Queen comes by the fourth turn, and not in the first unless nothing else is in the hand.
    std::vector<PieceKind> placeableKinds(int ownPieces, bool owesQueen) {
        if (owesQueen && ownPieces >= 3) {
            return {queen};
        }
        std::vector<PieceKind> kinds;
        for (PieceKind kind; kind.value < bugCount; ++kind.value) {
            if (inHand({kind, toMove()}) > 0) {
                kinds.push_back(kind);
            }
        }
        if (ownPieces == 0 && !queenMayOpen_ && kinds.size() > 1) {
            std::erase(kinds, queen);
        }
        return kinds;
    }

    std::vector<HexId> placesForNewPiece(const std::vector<HexId>& occupied, int ownPieces) {
        if (occupied.empty()) {
            return {table_.hexAt({})};
        }
        const bool answersTheOpening = ownPieces == 0 && occupied.size() == 1;
        const auto isHostile = [this](HexId hex) { return shows(hex, opponent(toMove())); };
        std::vector<HexId> places;
        for (const HexId hex : occupied) {
            for (const HexId place : table_.around(hex)) {
                if (table_.height(place) == 0 &&
                    (answersTheOpening || std::ranges::none_of(table_.around(place), isHostile))) {
                    places.push_back(place);
                }
            }
        }
        return places;
    }

    void allowMovesOnTable(const std::vector<HexId>& occupied) {
        const std::vector<bool> isCut = table_.cutHexes(occupied.front());
        const auto isFree = [&](HexId hex) {
            return hex != turns_.back().justMoved && (table_.height(hex) > 1 || !isCut[hex.value]);
        };
        for (const HexId hex : occupied) {
            if (!shows(hex, toMove()) || hex == turns_.back().justMoved) {
                continue;
            }
            for (const HexId goal : isFree(hex) ? table_.ownMoves(hex) : std::vector<HexId>()) {
                allow({hex, goal});
            }
            for (int direction = 0; direction < 6 && table_.canThrow(hex); ++direction) {
                const HexId thrown = table_.beside(hex, direction);
                if (table_.height(thrown) == 1 && isFree(thrown) &&
                    table_.canCross(hex, direction)) {
                    allowThrows(hex, thrown);
                }
            }
        }
    }

    void allowThrows(HexId thrower, HexId thrown) {
        for (int direction = 0; direction < 6; ++direction) {
            const HexId goal = table_.beside(thrower, direction);
            if (table_.height(goal) == 0 && table_.canCross(thrower, direction)) {
                allow({thrown, goal});
            }
        }
    }

    PlainTable table_;
    std::array<std::array<int, bugCount>, 2> hands_ = {};
    bool queenMayOpen_;
    bool hasPillbug_ = false;
    std::deque<Turn> turns_;
    /// Of the hexes that play has touched.
    std::map<HexId, std::vector<Bug>> atStart_;
};

}  // namespace

std::unique_ptr<Referee> plainReferee(const Board& board) {
    if (board.setting(repetitionDraws) == 1) {
        return nullptr;
    }
    return std::make_unique<PlainHive>(board);
}

}  // namespace gadgetry::hive
