#include "core/games/tumbleweed/solver/arena.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/base/interruption.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

std::vector<Spot> changeableSpots(const Field& field) {
    std::vector<Spot> spots;
    for (Spot spot; spot.value < field.size(); ++spot.value) {
        if (field[spot].strength() < fullStrength) {
            interruptibleAppend(spots, spot);
        }
    }
    return spots;
}

}  // namespace

Arena::Arena(int count)
    : sites_(interruptibleVector<Site>(count)),
      spots_(size()),
      neighbours_(size()),
      stones_(size(), wallStone) {
    for (int index = 0; index < count; ++index) {
        sites_[index] = Site(rocks + index);
    }
    for (const Colour player : {Colour::Red, Colour::White}) {
        stones_[rockOf(player)] = {player, fullStrength};
    }
}

Arena::Arena(const Field& field) : Arena(field, changeableSpots(field)) {}

Arena::Arena(const Field& field, const std::vector<Spot>& spots) : Arena(countOf(spots)) {
    std::vector<Site> siteAt = interruptibleVector(field.size(), wall);
    for (const Site site : sites_) {
        spots_[site] = spots[site.value - rocks];
        siteAt[spots_[site].value] = site;
    }
    for (const Site site : sites_) {
        interruptionPoint();
        for (int direction = 0; direction < countOf(neighbours_[site]); ++direction) {
            const Spot spot = field.next(spots_[site], direction);
            const bool shows = siteAt[spot.value] == wall && worth(field[spot].colour()) != 0;
            neighbours_[site][direction] =
                shows ? rockOf(field[spot].colour()) : siteAt[spot.value];
        }
    }
    load(field);
}

Arena::Arena(const Arena& whole, const std::vector<Site>& part, Site outside)
    : Arena(countOf(part)) {
    PerSite<Site> inPart(whole.size(), outside);
    for (const Site site : sites_) {
        inPart[part[site.value - rocks]] = site;
    }
    for (const Site site : sites_) {
        const Site original = part[site.value - rocks];
        spots_[site] = whole.spots_[original];
        stones_[site] = whole[original];
        std::ranges::transform(whole.neighbours(original), neighbours_[site].begin(),
                               [&](Site next) { return isRock(next) ? next : inPart[next]; });
    }
}

void Arena::load(const Field& field) {
    for (const Site site : sites_) {
        stones_[site] = field[spots_[site]];
    }
}

void Arena::appendStones(Key& key) const {
    for (const Site site : sites_) {
        key += stones_[site].byte();
    }
}

Key Arena::keyOf(const std::vector<Site>& sites) const {
    Key key;
    for (const Site site : sites) {
        appendToKey(key, site.value);
        key += stones_[site].byte();
    }
    return key;
}

int Arena::sight(Site site, Colour colour) const {
    int seen = 0;
    for (int direction = 0; direction < countOf(neighbours_[site]); ++direction) {
        Site at = neighbours_[site][direction];
        while (stones_[at].empty()) {
            at = neighbours_[at][direction];
        }
        seen += stones_[at].colour() == colour ? 1 : 0;
    }
    return seen;
}

std::optional<Stone> Arena::placement(Site site, Colour colour) const {
    const int strength = sight(site, colour);
    return strength > stones_[site].strength() ? std::optional(Stone(colour, strength))
                                               : std::nullopt;
}

std::vector<Site> Arena::seenFrom(Site site) const {
    std::vector<Site> seen;
    for (int direction = 0; direction < countOf(neighbours_[site]); ++direction) {
        for (Site at = neighbours_[site][direction]; !isRock(at); at = neighbours_[at][direction]) {
            seen.push_back(at);
            if (!stones_[at].empty()) {
                break;
            }
        }
    }
    return seen;
}

/// Only neighbours need counting: a side that sees a cell over empty ones can fill those first.
SiteSet Arena::reachAvoiding(Colour colour, const SiteSet& avoided) const {
    SiteSet reached(size());
    PerSite<std::uint8_t> support(size());
    Flood<Site> flood;
    flood.reserve(sites_.size());
    const auto consider = [&](Site site) {
        interruptionPoint();
        const bool held =
            stones_[site].colour() == colour || support[site] > stones_[site].strength();
        if (held && !avoided.has(site) && reached.add(site)) {
            flood.add(site);
        }
    };
    reached.add(rockOf(colour));
    for (const Site site : sites_) {
        support[site] =
            static_cast<std::uint8_t>(std::ranges::count(neighbours_[site], rockOf(colour)));
        consider(site);
    }
    for (const Site site : flood) {
        for (const Site next : neighbours_[site]) {
            if (!isRock(next)) {
                ++support[next];
                consider(next);
            }
        }
    }
    return reached;
}

Contest contestOf(const Field& field) {
    const Arena whole(field);
    const SiteSet red = whole.reach(Colour::Red);
    const SiteSet white = whole.reach(Colour::White);
    const auto isDisputed = [&](Site site) { return red.has(site) && white.has(site); };
    const auto mayChange = [&](Site site) {
        return worth(whole[site].colour()) == 0 ? red.has(site) || white.has(site)
                                                : isDisputed(site);
    };
    int settled = field.count(Colour::Red) - field.count(Colour::White);
    std::vector<Spot> spots;
    for (const std::vector<Site>& region : whole.regions(mayChange)) {
        const bool contested = std::ranges::any_of(region, isDisputed);
        for (const Site site : region) {
            if (contested) {
                interruptibleAppend(spots, whole.spotOf(site));
                settled -= worth(whole[site].colour());
            } else {
                settled += red.has(site) ? 1 : -1;
            }
        }
    }
    std::ranges::sort(spots);
    return {Arena(field, spots), settled};
}

}  // namespace gadgetry::tumbleweed
