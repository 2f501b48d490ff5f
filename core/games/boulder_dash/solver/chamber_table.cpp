#include "core/games/boulder_dash/solver/chamber_table.hpp"

#include <algorithm>
#include <deque>

#include <boost/dynamic_bitset.hpp>

namespace gadgetry::boulders {
namespace {

using Layouts = boost::dynamic_bitset<>;

class Tabulation {
public:
    Tabulation(const BoulderPhysics& cave, const Chamber& chamber, Budget& budget)
        : cave_(cave), chamber_(chamber), budget_(budget), state_(cave.initial()) {}

    std::optional<ChamberTable> run() {
        constexpr int mostLayouts = 600;
        idOf(contents());
        for (LayoutId layout; layout.value < countOf(contents_); ++layout.value) {
            for (int door = 0; door < countOf(chamber_.doors); ++door) {
                if (countOf(contents_) > mostLayouts || !explore(layout, door)) {
                    return std::nullopt;
                }
            }
        }
        findServers();
        for (LayoutId layout; layout.value < countOf(contents_); ++layout.value) {
            dropOutdoneVisits(layout);
        }
        return budget_.exhausted() ? std::nullopt : std::optional(std::move(table_));
    }

private:
    struct Footing {
        Cell avatar;
        std::string contents;
        Line moves;
    };

    std::string contents() const {
        std::string codes;
        for (const Cell cell : chamber_.cells) {
            codes += cave_.at(state_, cell);
        }
        return codes;
    }

    void standAt(const Footing& footing) {
        state_.avatar = footing.avatar;
        for (std::size_t index = 0; index < chamber_.cells.size(); ++index) {
            cave_.set(state_, chamber_.cells[index], footing.contents[index]);
        }
    }

    LayoutId idOf(const std::string& codes) {
        const auto [entry, added] = ids_.try_emplace(codes, countOf(contents_));
        if (added) {
            contents_.push_back(codes);
            table_.layouts.push_back({codes.find(diamond) != std::string::npos});
        }
        return entry->second;
    }

    /// Lists the visits that begin at this door. Staying outside is one of them.
    bool explore(LayoutId layout, int entry) {
        const Cell door = chamber_.doors[entry];
        table_.layouts[layout.value].visits.push_back({entry, entry, layout, {}});
        std::set<std::pair<ElementId, std::string>> seen = {
            {ElementId::of(door), contents_[layout.value]}};
        for (std::deque<Footing> queue = {{door, contents_[layout.value], {}}}; !queue.empty();
             queue.pop_front()) {
            if (!budget_.spend()) {
                return false;
            }
            standAt(queue.front());
            for (const tiles::Move move : cave_.moves(state_)) {
                const tiles::Undo undo = cave_.make(state_, move);
                const bool isDead = state_.pose == BoulderPhysics::dead;
                Footing next{state_.avatar, contents(), queue.front().moves};
                cave_.undo(state_, undo);
                const bool inside = std::ranges::count(chamber_.cells, next.avatar) > 0;
                if (isDead || (!inside && next.moves.empty()) ||
                    !seen.emplace(ElementId::of(next.avatar), next.contents).second) {
                    continue;
                }
                next.moves.push_back(cave_.text(move));
                if (inside) {
                    queue.push_back(std::move(next));
                    continue;
                }
                const auto exit =
                    std::ranges::find(chamber_.doors, next.avatar) - chamber_.doors.begin();
                const LayoutId result = idOf(next.contents);
                table_.layouts[layout.value].visits.push_back(
                    {entry, static_cast<int>(exit), result, std::move(next.moves)});
            }
        }
        return true;
    }

    /// For each pair of doors and each layout, what its visits between them can leave.
    std::map<std::pair<int, int>, std::vector<Layouts>> resultsByDoors() const {
        const std::size_t count = contents_.size();
        std::map<std::pair<int, int>, std::vector<Layouts>> results;
        for (std::size_t layout = 0; layout < count; ++layout) {
            for (const ChamberTable::Visit& visit : table_.layouts[layout].visits) {
                auto& byLayout =
                    results.try_emplace({visit.entry, visit.exit}, count, Layouts(count))
                        .first->second;
                byLayout[layout].set(visit.result.value);
            }
        }
        return results;
    }

    /// Whether any layout lost a server by the visits between one pair of doors.
    bool narrowServers(const std::vector<Layouts>& results) {
        bool narrowed = false;
        for (std::size_t result = 0; result < results.size(); ++result) {
            Layouts answering(results.size());
            for (std::size_t layout = 0; layout < results.size(); ++layout) {
                answering[layout] = results[layout].intersects(servers_[result]);
            }
            for (std::size_t layout = 0; layout < results.size(); ++layout) {
                if (results[layout][result] && !servers_[layout].is_subset_of(answering)) {
                    servers_[layout] &= answering;
                    narrowed = true;
                }
            }
        }
        return narrowed;
    }

    void findServers() {
        Layouts finished(contents_.size());
        for (std::size_t layout = 0; layout < contents_.size(); ++layout) {
            finished[layout] = !table_.layouts[layout].hasDiamonds;
        }
        for (const ChamberTable::Layout& layout : table_.layouts) {
            servers_.push_back(layout.hasDiamonds ? ~Layouts(contents_.size()) : finished);
        }
        const auto results = resultsByDoors();
        for (bool narrowed = true; std::exchange(narrowed, false) && !budget_.exhausted();) {
            for (const auto& [doors, byLayout] : results) {
                narrowed = narrowServers(byLayout) || narrowed;
            }
        }
    }

    /// Of visits that serve for each other the first stays. Staying outside is the first of its
    /// kind, so it puts out all that gain nothing, and then goes itself.
    void dropOutdoneVisits(LayoutId layout) {
        using Visit = ChamberTable::Visit;
        const auto serves = [&](const Visit& one, const Visit& other) {
            return one.entry == other.entry && one.exit == other.exit &&
                   servers_[other.result.value][one.result.value];
        };
        std::vector<Visit> kept;
        for (Visit& visit : table_.layouts[layout.value].visits) {
            if (std::ranges::none_of(kept, [&](const Visit& one) { return serves(one, visit); })) {
                std::erase_if(kept, [&](const Visit& other) { return serves(visit, other); });
                kept.push_back(std::move(visit));
            }
        }
        std::erase_if(kept, [](const Visit& visit) { return visit.moves.empty(); });
        table_.layouts[layout.value].visits = std::move(kept);
    }

    const BoulderPhysics& cave_;
    const Chamber& chamber_;
    Budget& budget_;
    tiles::State state_;
    std::vector<std::string> contents_;
    std::map<std::string, LayoutId> ids_;
    ChamberTable table_;
    /// For each layout, those that serve for it.
    std::vector<Layouts> servers_;
};

}  // namespace

std::optional<ChamberTable> tabulate(const BoulderPhysics& cave, const Chamber& chamber,
                                     Budget& budget) {
    return Tabulation(cave, chamber, budget).run();
}

}  // namespace gadgetry::boulders
