#include "core/games/tumbleweed/check/plain_territories.hpp"

#include "core/base/flood.hpp"
#include "core/base/result.hpp"

namespace gadgetry::tumbleweed {
namespace {

class TerritoryCheck {
public:
    TerritoryCheck(PlainBoard board, Colour winner)
        : board_(std::move(board)),
          winner_(winner),
          winnersReach_(board_.reach(winner)),
          losersReach_(board_.reach(rival(winner))),
          isDoor_(board_.end()),
          territoryAt_(board_.end(), none) {}

    PlainTerritories run(const std::vector<DoorTree::Territory>& named, int marginOutside) {
        for (const DoorTree::Territory& territory : named) {
            for (const Cell door : territory.doors) {
                require(std::exchange(isDoor_[requireCell(board_, door)], 1) == 0);
            }
        }
        std::vector<int> sizes(named.size());
        for (int index = 0; index < countOf(named); ++index) {
            sizes[index] = fill(requireCell(board_, named[index].inside), index);
        }
        const PlainBoard::Marks sure = board_.reach(winner_, losersReach_);
        std::vector<int> core;
        for (int cell = PlainBoard::first; cell < board_.end(); ++cell) {
            if (territoryAt_[cell] == none) {
                core.push_back(cell);
                marginOutside += sure[cell] != 0 ? 1 : -1;
            }
        }
        PlainTerritories result{
            board_.part(core, [](int) { return wallStone; }), {}, marginOutside};
        for (int index = 0; index < countOf(named); ++index) {
            result.territories.push_back({sizes[index]});
            for (const Cell door : named[index].doors) {
                const int cell = requireCell(board_, door);
                requireDoor(cell, index);
                result.territories.back().doors.push_back({requireCell(result.core, door),
                                                           winnersReach_[cell] != 0,
                                                           losersReach_[cell] != 0});
            }
        }
        std::ranges::stable_sort(result.territories, std::greater(),
                                 &PlainTerritories::Territory::size);
        return result;
    }

private:
    static constexpr int none = -1;

    static void require(bool holds) {
        if (!holds) {
            refuse(
                msg("check", "What the proof calls a territory or a door is none on this board."));
        }
    }

    /// A territory is empty cells that touch only each other, walls and doors.
    int fill(int first, int territory) {
        require(isDoor_[first] == 0 && territoryAt_[first] == none);
        territoryAt_[first] = territory;
        Flood<int> flood = {first};
        for (const int cell : flood) {
            require(cell >= PlainBoard::first && board_.stones[cell].empty());
            for (const int next : board_.neighbours(cell)) {
                if (next != 0 && isDoor_[next] == 0 && territoryAt_[next] == none) {
                    territoryAt_[next] = territory;
                    flood.add(next);
                }
            }
        }
        return countOf(flood.reached());
    }

    /// It touches its own territory and no other, and nothing sees through it. No side can bring
    /// more sight to it from outside than the weakest stone put there has, so none is captured.
    void requireDoor(int cell, int territory) const {
        const std::array<int, 6>& around = board_.neighbours(cell);
        const Stone stone = board_.stones[cell];
        int winnersSight = 0;
        int losersSight = 0;
        bool touchesTerritory = false;
        for (std::size_t direction = 0; direction < around.size(); ++direction) {
            const int next = around[direction];
            require(!stone.empty() || next == 0 || around[(direction + 3) % 6] == 0);
            require(territoryAt_[next] == none || territoryAt_[next] == territory);
            touchesTerritory = touchesTerritory || territoryAt_[next] == territory;
            winnersSight += territoryAt_[next] == none ? winnersReach_[next] : 0;
            losersSight += territoryAt_[next] == none ? losersReach_[next] : 0;
        }
        require(touchesTerritory && worth(stone.colour()) == 0 &&
                std::max(winnersSight, losersSight) <= stone.strength() + 1);
    }

    PlainBoard board_;
    Colour winner_;
    PlainBoard::Marks winnersReach_;
    PlainBoard::Marks losersReach_;
    PlainBoard::Marks isDoor_;
    std::vector<int> territoryAt_;
};

}  // namespace

int requireCell(const PlainBoard& board, Cell cell) {
    const std::optional<int> number = board.numberOf(cell);
    if (!number) {
        refuse(msg("check", "The proof is of another board."));
    }
    return *number;
}

PlainTerritories checkTerritories(const Board& board, const DoorTree& tree) {
    const PlainBoard whole(board);
    const Colour winner = colourOf(tree.winner);
    PlainBoard changeable =
        whole.part(whole.changeable(), [&](int cell) { return whole.stones[cell]; });
    const int marginOutside = worth(winner) * (whole.margin(false) - changeable.margin(false));
    return TerritoryCheck(std::move(changeable), winner).run(tree.territories, marginOutside);
}

}  // namespace gadgetry::tumbleweed
