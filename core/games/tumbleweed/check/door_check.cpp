#include "core/games/tumbleweed/check/door_check.hpp"

#include <set>

#include "core/games/tumbleweed/check/plain_territories.hpp"
#include "core/games/tumbleweed/check/plain_zone.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

class DoorCheck {
public:
    DoorCheck(const Board& board, const DoorTree& tree, Budget& budget)
        : tree_(tree),
          winner_(colourOf(tree.winner)),
          map_(checkTerritories(board, tree)),
          core_(map_.core),
          budget_(budget),
          isInGuard_(core_.end()),
          isGuardedDoor_(core_.end()),
          zonesOfDoor_(core_.end()),
          hasDisjointZones_(tree.nodes.size()) {
        for (const PlainTerritories::Territory& territory : map_.territories) {
            for (const PlainTerritories::Door& door : territory.doors) {
                if (territory.doors.size() > 1) {
                    sharedDoors_.insert(door.cell);
                }
            }
        }
        std::ranges::for_each(tree.zones,
                              [this](const std::vector<Cell>& cells) { addZone(cells); });
        for (const DoorZoneId guard : tree.guards) {
            require(zones_[guard.value].holds(PlainZone::Claim::Guarded, core_));
            isGuardedDoor_[zones_[guard.value].door()] = 1;
            for (const int cell : zones_[guard.value].cells()) {
                require(std::exchange(isInGuard_[cell], 1) == 0);
            }
        }
    }

    /// With the winner to move.
    void check(DoorNodeId id, int depth) {
        constexpr int deepest = 4000;
        const DoorTree::Node& node = tree_.nodes[id.value];
        if (!checked_.emplace(id, changes()).second) {
            return;
        }
        spendOrRefuse(budget_);
        require(depth < deepest);
        if (node.threats.empty()) {
            require(winsAt(id));
            return;
        }
        const std::size_t before = trail_.size();
        require(play(node.move));
        grantForcingMoves();
        require(std::ranges::none_of(sharedDoors_, [this](int door) { return isLosers(door); }));
        std::set<int> granted;
        for (const DoorTree::Branch& branch : node.branches) {
            followBranch(branch, granted, depth);
        }
        requireEveryReplyAnswered(node, granted);
        rewind(before);
    }

private:
    using Claim = PlainZone::Claim;
    using Placements = std::vector<std::pair<int, Stone>>;

    static void require(bool holds) {
        if (!holds) {
            refuse(msg("check", "The tree of threats does not hold on this board."));
        }
    }

    bool isLosers(int cell) const { return core_.stones[cell].colour() == rival(winner_); }

    /// A door that shares its territory can be opened from behind, so it lies in no zone but its
    /// own.
    void addZone(const std::vector<Cell>& named) {
        std::vector<int> cells;
        for (const Cell cell : named) {
            cells.push_back(requireCell(core_, cell));
            require(cells.back() == cells.front() || !sharedDoors_.contains(cells.back()));
        }
        zonesOfDoor_[cells.front()].emplace_back(countOf(zones_));
        zones_.emplace_back(core_, std::move(cells), winner_, budget_);
    }

    void put(int cell, Stone stone) {
        trail_.emplace_back(cell, std::exchange(core_.stones[cell], stone));
    }

    void rewind(std::size_t length) {
        for (; trail_.size() > length; trail_.pop_back()) {
            core_.stones[trail_.back().first] = trail_.back().second;
        }
    }

    Key changes() const {
        std::set<int> cells;
        for (const auto& [cell, before] : trail_) {
            cells.insert(cell);
        }
        Key key;
        for (const int cell : cells) {
            appendToKey(key, cell);
            key += core_.stones[cell].byte();
        }
        return key;
    }

    /// False if the winner's move is illegal.
    bool play(std::optional<Cell> move) {
        if (!move) {
            return true;
        }
        const int cell = requireCell(core_, *move);
        const std::optional<Stone> stone = core_.placement(cell, winner_);
        if (stone) {
            put(cell, *stone);
        }
        return stone.has_value();
    }

    /// The loser's first moves in a guard after which the winner must answer there.
    Placements forcingMovesIn(PlainZone& guard) {
        const std::size_t before = trail_.size();
        for (const int cell : guard.cells()) {
            if (core_.stones[cell] != map_.core.stones[cell]) {
                put(cell, map_.core.stones[cell]);
            }
        }
        Placements forcing;
        for (const int cell : guard.cells()) {
            if (const std::optional<Stone> stone = core_.placement(cell, rival(winner_))) {
                put(cell, *stone);
                if (!guard.holds(Claim::Guarded, core_)) {
                    forcing.emplace_back(cell, *stone);
                }
                rewind(trail_.size() - 1);
            }
        }
        rewind(before);
        return forcing;
    }

    /// Such a move and its answer cost the loser no turn. It gets all those stones, and the winner
    /// none of the answers.
    void grantForcingMoves() {
        for (std::optional<std::size_t> before; before != trail_.size();) {
            before = trail_.size();
            for (const DoorZoneId guard : tree_.guards) {
                for (const auto& [cell, stone] : forcingMovesIn(zones_[guard.value])) {
                    if (!isLosers(cell) || core_.stones[cell].strength() < stone.strength()) {
                        put(cell, stone);
                    }
                }
            }
        }
    }

    void followBranch(const DoorTree::Branch& branch, std::set<int>& granted, int depth) {
        Placements replies;
        for (const Cell reply : branch.replies) {
            const int cell = requireCell(core_, reply);
            const std::optional<Stone> stone = core_.placement(cell, rival(winner_));
            require(stone && isInGuard_[cell] == 0);
            replies.emplace_back(cell, stone.value_or(Stone()));
            granted.insert(cell);
        }
        const std::size_t before = trail_.size();
        for (const auto& [cell, stone] : replies) {
            put(cell, stone);
        }
        check(branch.next, depth + 1);
        rewind(before);
    }

    /// A reply elsewhere changes neither the threat's move nor a zone that it counts on.
    std::set<int> cellsThatSpoil(const DoorTree::Node& threat) const {
        std::set<int> cells;
        for (const DoorZoneId zone : threat.zones) {
            cells.insert(zones_[zone.value].cells().begin(), zones_[zone.value].cells().end());
        }
        for (std::size_t direction = 0; threat.move && direction < 6; ++direction) {
            int cell = requireCell(core_, *threat.move);
            cells.insert(cell);
            do {
                cell = core_.neighbours(cell)[direction];
                cells.insert(cell);
            } while (core_.stones[cell].empty());
        }
        std::erase_if(cells, [this](int cell) {
            return cell < PlainBoard::first || isGuardedDoor_[cell] != 0;
        });
        return cells;
    }

    void requireEveryReplyAnswered(const DoorTree::Node& node, const std::set<int>& granted) {
        require(winsAt(node.threats.front()));
        for (const int cell : cellsThatSpoil(tree_.nodes[node.threats.front().value])) {
            const std::optional<Stone> stone = core_.placement(cell, rival(winner_));
            if (!stone || granted.contains(cell)) {
                continue;
            }
            put(cell, *stone);
            if (std::ranges::none_of(node.threats,
                                     [this](DoorNodeId leaf) { return winsAt(leaf); })) {
                refuse(msg("check", "The proof has no answer to a stone on %1,%2.")
                           .arg(core_.cellOf(cell).x)
                           .arg(core_.cellOf(cell).y));
            }
            rewind(trail_.size() - 1);
        }
    }

    /// So that the winner can answer each move in the zone where it was made.
    void requireDisjointZones(DoorNodeId leaf) {
        if (std::exchange(hasDisjointZones_[leaf.value], 1) != 0) {
            return;
        }
        std::set<int> used;
        for (const DoorZoneId zone : tree_.nodes[leaf.value].zones) {
            for (const int cell : zones_[zone.value].cells()) {
                require(isInGuard_[cell] == 0 && used.insert(cell).second);
            }
        }
    }

    bool shows(const std::vector<DoorZoneId>& zones, int door, Claim claim) {
        return std::ranges::any_of(zones, [&](DoorZoneId id) {
            return zones_[id.value].door() == door && zones_[id.value].holds(claim, core_);
        });
    }

    enum class Share : std::uint8_t { Lost, Raced, Nobodys, Won };

    Share shareOf(const PlainTerritories::Territory& territory,
                  const std::vector<DoorZoneId>& zones) {
        using Door = PlainTerritories::Door;
        const auto someDoor = [&](const auto& test) {
            return std::ranges::any_of(territory.doors, test);
        };
        const auto isTaken = [&](const Door& door) {
            return core_.stones[door.cell].colour() == winner_ ||
                   (door.isOpenToWinner && shows(zones, door.cell, Claim::Owned));
        };
        const auto admitsLoser = [&](const Door& door) {
            return door.isOpenToLoser && isGuardedDoor_[door.cell] == 0 &&
                   (door.isOpenToWinner ||
                    (!shows(zones, door.cell, Claim::Guarded) &&
                     !shows(zonesOfDoor_[door.cell], door.cell, Claim::Sealed)));
        };
        if (someDoor([this](const Door& door) { return isLosers(door.cell); })) {
            return Share::Lost;
        }
        const bool hasOneDoor = territory.doors.size() == 1;
        if ((hasOneDoor || !someDoor(&Door::isOpenToLoser)) && someDoor(isTaken)) {
            return Share::Won;
        }
        if (!someDoor(admitsLoser)) {
            return Share::Nobodys;
        }
        return hasOneDoor && shows(zones, territory.doors.front().cell, Claim::Raced) ? Share::Raced
                                                                                      : Share::Lost;
    }

    /// The loser moves next, so of the territories that go to whoever moves first there, the winner
    /// gets every second one by size.
    bool winsAt(DoorNodeId id) {
        const DoorTree::Node& leaf = tree_.nodes[id.value];
        requireDisjointZones(id);
        const std::size_t before = trail_.size();
        if (!play(leaf.move)) {
            return false;
        }
        // At first every territory counts as lost.
        std::int64_t margin = map_.marginAtWorst;
        for (const PlainTerritories::Territory& territory : map_.territories) {
            margin -= territory.size;
        }
        int races = 0;
        for (auto next = map_.territories.begin(); next != map_.territories.end() && margin <= 0;
             ++next) {
            const Share share = shareOf(*next, leaf.zones);
            races += share == Share::Raced ? 1 : 0;
            if (share == Share::Won || (share == Share::Raced && races % 2 == 0)) {
                margin += std::int64_t{2} * next->size;
            } else if (share == Share::Nobodys) {
                margin += next->size;
            }
        }
        rewind(before);
        return margin > 0;
    }

    const DoorTree& tree_;
    Colour winner_;
    PlainTerritories map_;
    PlainBoard core_;
    Budget& budget_;
    PlainBoard::Marks isInGuard_;
    PlainBoard::Marks isGuardedDoor_;
    std::set<int> sharedDoors_;
    std::vector<PlainZone> zones_;
    std::vector<std::vector<DoorZoneId>> zonesOfDoor_;
    /// By node: whether that has been tested.
    std::vector<char> hasDisjointZones_;
    /// Each change of the core, with the stone that was there.
    Placements trail_;
    std::set<std::pair<DoorNodeId, Key>> checked_;
};

}  // namespace

void checkDoorTree(const Board& board, const DoorTree& tree, Budget& budget) {
    const Side mover = board.setting(whiteToMoveKey) == 1 ? Side::Second : Side::First;
    if (mover != tree.winner) {
        const auto losesByPassing = [&] {
            const int margin = PlainBoard(board).margin(board.setting(controlScoresKey) == 1);
            return worth(colourOf(tree.winner)) * margin > 0;
        };
        if (tree.nodes.back().move || (board.setting(passesKey) == 1 && !losesByPassing())) {
            refuse(msg("check", "The proof is of another board."));
        }
    }
    DoorCheck(board, tree, budget).check(DoorNodeId(countOf(tree.nodes) - 1), 0);
}

}  // namespace gadgetry::tumbleweed
