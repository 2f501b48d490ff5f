#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/base/interruption.hpp"
#include "core/games/tumbleweed/rules/field.hpp"

namespace gadgetry::tumbleweed {

/// A cell of an Arena.
using Site = Id<struct SiteTag>;

template <class Value>
class PerSite {
public:
    explicit PerSite(int size = 0, const Value& value = {})
        : values_(interruptibleVector(size, value)) {}

    Value& operator[](Site site) { return values_[site.value]; }

    const Value& operator[](Site site) const { return values_[site.value]; }

private:
    std::vector<Value> values_;
};

class SiteSet {
public:
    explicit SiteSet(int size = 0) : members_(size) {}

    bool has(Site site) const { return members_[site] != 0; }

    /// False if it was there already.
    bool add(Site site) {
        const bool added = !has(site);
        members_[site] = 1;
        return added;
    }

private:
    PerSite<std::uint8_t> members_;
};

/// The part of a board that a search plays on. Whatever lies round it is one of three rocks: sites
/// that never change, and show grey, red or white.
class Arena {
public:
    static constexpr Site wall = Site(0);

    static constexpr Site rockOf(Colour player) { return Site(static_cast<int>(player)); }

    static constexpr bool isRock(Site site) { return site.value < rocks; }

    /// Every cell on which a stone could still be put.
    explicit Arena(const Field& field);
    /// These spots, in order. Another one shows the colour of its stone, or is a wall.
    Arena(const Field& field, const std::vector<Spot>& spots);
    /// These sites, in order. The other sites of `whole` become the rock `outside`.
    Arena(const Arena& whole, const std::vector<Site>& part, Site outside);

    /// Without the rocks.
    const std::vector<Site>& sites() const { return sites_; }

    /// With the rocks, as PerSite and SiteSet need it.
    int size() const { return rocks + countOf(sites_); }

    Spot spotOf(Site site) const { return spots_[site]; }

    /// By the directions of hexSteps.
    const std::array<Site, 6>& neighbours(Site site) const { return neighbours_[site]; }

    Stone operator[](Site site) const { return stones_[site]; }

    void put(Site site, Stone stone) { stones_[site] = stone; }

    /// Takes the stones of another position on the same board.
    void load(const Field& field);
    void appendStones(Key& key) const;
    /// These sites with their stones.
    Key keyOf(const std::vector<Site>& sites) const;

    int sight(Site site, Colour colour) const;
    /// The stone that the side would put there, if it may.
    std::optional<Stone> placement(Site site, Colour colour) const;
    /// The sites along its six lines, up to and with the first stone of each.
    std::vector<Site> seenFrom(Site site) const;

    /// The sites that a side would come to hold if it alone moved, and its rock. No real play gives
    /// it any other.
    SiteSet reach(Colour colour) const { return reachAvoiding(colour, SiteSet(size())); }

    /// The same without the help of some sites. If those are the other side's reach, the side gets
    /// all of the result whatever the other does.
    SiteSet reachAvoiding(Colour colour, const SiteSet& avoided) const;

    /// The sites that `member` accepts, in groups that hang together.
    template <class Member>
    std::vector<std::vector<Site>> regions(const Member& member) const {
        std::vector<std::vector<Site>> found;
        SiteSet met(size());
        for (const Site first : sites_) {
            if (!member(first) || !met.add(first)) {
                continue;
            }
            std::vector<Site>& region = found.emplace_back(1, first);
            for (std::size_t done = 0; done < region.size(); ++done) {
                for (const Site next : neighbours_[region[done]]) {
                    if (!isRock(next) && member(next) && met.add(next)) {
                        interruptibleAppend(region, next);
                    }
                }
            }
        }
        return found;
    }

private:
    static constexpr int rocks = 3;

    explicit Arena(int count);

    std::vector<Site> sites_;
    PerSite<Spot> spots_;
    PerSite<std::array<Site, 6>> neighbours_;
    PerSite<Stone> stones_;
};

/// A stone that lies on an arena for as long as this lives.
class TrialStone {
public:
    TrialStone(Arena& arena, Site site, Stone stone)
        : arena_(arena), site_(site), replaced_(arena[site]) {
        arena.put(site, stone);
    }

    TrialStone(const TrialStone&) = delete;
    TrialStone& operator=(const TrialStone&) = delete;

    ~TrialStone() { arena_.put(site_, replaced_); }

private:
    Arena& arena_;
    Site site_;
    Stone replaced_;
};

/// What is still fought over, once the stones that nothing can capture are rocks and the regions
/// whose every cell has only one taker are counted.
struct Contest {
    Arena arena;
    /// Red's final margin on all the other cells.
    int settled = 0;
};

Contest contestOf(const Field& field);

}  // namespace gadgetry::tumbleweed
