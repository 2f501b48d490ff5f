#include <map>
#include <ranges>

#include "core/game/proving.hpp"
#include "core/games/tumbleweed/solver/certification.hpp"
#include "core/games/tumbleweed/solver/door_search.hpp"

namespace gadgetry::tumbleweed {

/// Walks the winning part of a DoorSearch that has succeeded.
class DoorTreeWriter {
public:
    DoorTreeWriter(const Field& field, DoorSearch& search, Side winner)
        : field_(field), search_(search), bound_(search.scoreBound_), tree_{winner} {
        const TerritoryMap& map = search.territoryMap_;
        for (const Territory& territory : map.territories) {
            tree_.territories.push_back({field.cellOf(territory.inside)});
            for (const DoorId door : territory.doors) {
                tree_.territories.back().doors.push_back(cellOf(map.doors[door.value].site));
            }
        }
        for (ZoneId zone; zone.value < bound_.zoneCount(); ++zone.value) {
            tree_.zones.emplace_back();
            for (const Site site : bound_.zone(zone).sites()) {
                tree_.zones.back().push_back(cellOf(site));
            }
        }
        for (const ZoneId guard : std::views::reverse(bound_.guards())) {
            tree_.guards.emplace_back(guard.value);
        }
    }

    DoorTree write(bool winnerIsToMove) {
        const DoorNodeId root = winnerIsToMove ? winnersNode() : threatNode(std::nullopt);
        tree_.nodes.resize(root.value + 1);
        return std::move(tree_);
    }

private:
    Cell cellOf(Site site) const { return field_.cellOf(bound_.core().spotOf(site)); }

    void place(Site site, Colour colour) {
        bound_.put(site, bound_.core().placement(site, colour).value_or(Stone()));
    }

    DoorNodeId add(DoorTree::Node node) {
        constexpr int mostNodes = 200'000;
        if (countOf(tree_.nodes) >= mostNodes) {
            refuseLargeCertificate(mostNodes);
        }
        tree_.nodes.push_back(std::move(node));
        return DoorNodeId(countOf(tree_.nodes) - 1);
    }

    /// Right after the search has found that finishing move, while its zones are still set aside.
    DoorNodeId leafOf(Site finish) {
        const auto [entry, isNew] = leaves_.try_emplace({finish, bound_.zonesUsed()});
        if (isNew) {
            DoorTree::Node leaf{finish == Arena::wall ? std::nullopt
                                                      : std::optional(cellOf(finish))};
            for (const ZoneId zone : bound_.zonesUsed()) {
                leaf.zones.emplace_back(zone.value);
            }
            entry->second = add(std::move(leaf));
        }
        return entry->second;
    }

    DoorNodeId winnersNode() {
        Key key = bound_.key();
        if (const auto known = nodes_.find(key); known != nodes_.end()) {
            return known->second;
        }
        const std::optional<Site> finish = search_.finishingMove();
        const DoorNodeId id = finish ? leafOf(*finish) : threatNode(search_.winningMove());
        nodes_.emplace(std::move(key), id);
        return id;
    }

    DoorNodeId threatNode(std::optional<Site> move) {
        const Colour loser = rival(search_.prover_);
        const int before = bound_.changes();
        DoorTree::Node node;
        if (move) {
            node.move = cellOf(*move);
            place(*move, search_.prover_);
        }
        search_.grantForcingMoves();
        const int granted = bound_.changes();
        const Site threat = search_.finishingMove().value_or(Arena::wall);
        node.threats = {leafOf(threat)};
        std::map<Site, std::vector<std::pair<Site, Stone>>> saving;
        for (const Site site : search_.carrierOf(threat)) {
            const std::optional<Stone> stone = bound_.core().placement(site, loser);
            if (!stone) {
                continue;
            }
            bound_.put(site, *stone);
            if (const std::optional<Site> finish = search_.finishingMove()) {
                const DoorNodeId leaf = leafOf(*finish);
                if (std::ranges::count(node.threats, leaf) == 0) {
                    node.threats.push_back(leaf);
                }
            } else {
                saving[search_.neighbourhood_[site]].emplace_back(site, *stone);
            }
            bound_.rewind(granted);
        }
        for (const auto& [neighbourhood, replies] : saving) {
            std::vector<Cell> cells;
            for (const auto& [site, stone] : replies) {
                cells.push_back(cellOf(site));
                bound_.put(site, stone);
            }
            node.branches.push_back({std::move(cells), winnersNode()});
            bound_.rewind(granted);
        }
        bound_.rewind(before);
        return add(std::move(node));
    }

    const Field& field_;
    DoorSearch& search_;
    ScoreBound& bound_;
    DoorTree tree_;
    std::map<std::pair<Site, std::vector<ZoneId>>, DoorNodeId> leaves_;
    std::unordered_map<Key, DoorNodeId> nodes_;
};

std::optional<DoorTree> writeDoorTree(const TumbleweedRules& rules, const Contest& contest,
                                      Side winner, Budget& budget) {
    const TumbleweedRules::State state = rules.initial();
    const TerritoryMap territoryMap = mapTerritories(contest);
    DoorSearch search(territoryMap, colourOf(winner), budget);
    const bool isToMove = state.turn.side == winner;
    const bool passSaves =
        state.turn.passes > 0 && outcomeOfMargin(rules.margin(state.field)) != winFor(winner);
    if (isToMove ? !search.winningMove() : passSaves || !search.winsAgainstAll()) {
        return std::nullopt;
    }
    return DoorTreeWriter(state.field, search, winner).write(isToMove);
}

}  // namespace gadgetry::tumbleweed
