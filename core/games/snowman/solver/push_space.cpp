#include "core/games/snowman/solver/push_space.hpp"

#include <limits>

#include "core/base/interruption.hpp"

namespace gadgetry::snowman {

namespace {

constexpr std::uint64_t blocked = std::numeric_limits<std::uint64_t>::max();
/// A ball takes one number in a key: its spot, and its size in this many bits.
constexpr int sizeBits = 5;

}  // namespace

PushSpace::PushSpace(const SnowmanRules& rules, const FloorPlan& plan, Budget& budget)
    : plan_(plan),
      terrain_(plan.terrain()),
      budget_(budget),
      walker_(rules, rules.initial()),
      snowFlag_(interruptibleVector(terrain_.spotCount(), -1)),
      snowFlagsOfZone_(plan.zoneCount()),
      piles_(interruptibleVector<Pile>(terrain_.spotCount())),
      floodMarks_(interruptibleVector<std::uint64_t>(terrain_.spotCount())),
      floodQueue_(interruptibleVector<Spot>(terrain_.spotCount())) {
    int snowCells = 0;
    for (Spot spot; spot.value < terrain_.spotCount(); ++spot.value) {
        floodMarks_[spot.value] = terrain_.isWall(spot) ? blocked : 0;
        if (plan.inZone(spot) && terrain_.isSnowy(spot)) {
            snowFlagsOfZone_[plan.zoneOf(spot).value].push_back(snowCells);
            snowFlag_[spot.value] = snowCells++;
        }
    }
    cleared_ = Flags(snowCells);
    bounds_.reserve(plan.zoneCount());
    for (ZoneId zone; zone.value < plan.zoneCount(); ++zone.value) {
        bounds_.emplace_back(plan, zone);
    }
}

Key PushSpace::start() {
    for (const auto& [spot, pile] : plan_.start().piles) {
        occupied_.push_back(spot);
        setPile(spot, pile);
    }
    Key key;
    save(flood(plan_.start().player), key);
    return key;
}

void PushSpace::setPile(Spot spot, Pile pile) {
    piles_[spot.value] = pile;
    floodMarks_[spot.value] = pile == 0 ? 0 : blocked;
}

void PushSpace::load(std::string_view key) {
    for (const Spot spot : occupied_) {
        setPile(spot, 0);
    }
    occupied_.clear();
    player_ = Spot(takeFromKey(key));
    while (key.size() > cleared_.bytes().size()) {
        const int ball = takeFromKey(key);
        const Spot spot(ball >> sizeBits);
        if (piles_[spot.value] == 0) {
            occupied_.push_back(spot);
        }
        setPile(spot, piles_[spot.value] | pileOf(ball & ((1 << sizeBits) - 1)));
    }
    cleared_ = Flags(key);
}

/// Spares a flood where a look round the two cells shows that the push neither opens up new ground
/// nor cuts any off. The marks must be those of the flood before the push.
std::optional<Spot> PushSpace::leastSpotAfter(Push push) const {
    const Spot beyond = terrain_.next(push.ball, push.direction);
    if (!std::has_single_bit(piles_[push.ball.value]) || beyond == player_) {
        return std::nullopt;
    }
    for (const int side : {1, -1}) {
        const Spot beside = terrain_.next(push.ball, turned(push.direction, side));
        if (floodMarks_[beside.value] < floods_) {
            return std::nullopt;
        }
    }
    const auto isFree = [&](Spot spot) {
        return spot == push.ball || floodMarks_[spot.value] != blocked;
    };
    int stretches = 0;
    for (const Direction direction : allDirections) {
        const Spot side = terrain_.next(beyond, direction);
        const Direction onward = turned(direction, 1);
        stretches += isFree(side) && (!isFree(terrain_.next(side, onward)) ||
                                      !isFree(terrain_.next(beyond, onward)))
                         ? 1
                         : 0;
    }
    return stretches <= 1 || piles_[beyond.value] != 0 ? std::optional(std::min(player_, push.ball))
                                                       : std::nullopt;
}

void PushSpace::save(Spot leastSpot, Key& key) {
    key.clear();
    appendToKey(key, leastSpot.value);
    for (const Spot spot : occupied_) {
        for (Pile left = piles_[spot.value]; left != 0; left &= left - 1) {
            appendToKey(key, spot.value << sizeBits | topSize(left));
        }
    }
    key += cleared_.bytes();
}

Spot PushSpace::flood(Spot player) {
    const std::uint64_t mark = ++floods_;
    Spot least = player;
    floodMarks_[player.value] = mark;
    floodQueue_[0] = player;
    for (int index = 0, end = 1; index < end; ++index) {
        least = std::min(least, floodQueue_[index]);
        for (const Direction direction : allDirections) {
            const Spot spot = terrain_.next(floodQueue_[index], direction);
            if (floodMarks_[spot.value] < mark) {
                floodMarks_[spot.value] = mark;
                floodQueue_[end++] = spot;
            }
        }
    }
    return least;
}

int PushSpace::boundOf(ZoneId zone) {
    balls_.clear();
    for (const Spot spot : occupied_) {
        const bool counts =
            plan_.zoneOf(spot) == zone && piles_[spot.value] != plan_.physics().frozen();
        for (Pile left = counts ? piles_[spot.value] : 0; left != 0; left &= left - 1) {
            balls_.push_back({topSize(left), plan_.placeOf(spot)});
        }
    }
    std::ranges::sort(balls_);
    int snowLeft = 0;
    for (const int flag : snowFlagsOfZone_[zone.value]) {
        snowLeft += cleared_[flag] ? 0 : 1;
    }
    return bounds_[zone.value].of(balls_, snowLeft);
}

bool PushSpace::solved(const Key& key) {
    load(key);
    return std::ranges::all_of(
        occupied_, [this](Spot spot) { return plan_.physics().isSnowman(piles_[spot.value]); });
}

void PushSpace::forEachPush(const Key& key, const PushVisitor& visit) {
    load(key);
    flood(player_);
    pushes_.clear();
    for (const Spot spot : occupied_) {
        for (const Direction direction : allDirections) {
            if (isReached(terrain_.next(spot, opposite(direction))) &&
                terrain_.canRoll(spot, direction)) {
                pushes_.emplace_back(Push{spot, direction}, leastSpotAfter({spot, direction}));
            }
        }
    }
    std::vector<int> zoneBounds(plan_.zoneCount());
    int total = 0;
    for (ZoneId zone; plan_.zoneCount() > 1 && zone.value < plan_.zoneCount(); ++zone.value) {
        zoneBounds[zone.value] = boundOf(zone);
        if (zoneBounds[zone.value] == MoveBound::hopeless) {
            return;
        }
        total += zoneBounds[zone.value];
    }
    for (const auto& [push, leastSpot] : pushes_) {
        tryPush(push, leastSpot, total - zoneBounds[plan_.zoneOf(push.ball).value], visit);
    }
}

void PushSpace::tryPush(Push push, std::optional<Spot> leastSpot, int otherZones,
                        const PushVisitor& visit) {
    const Spot beyond = terrain_.next(push.ball, push.direction);
    const Pile source = piles_[push.ball.value];
    const Pile target = piles_[beyond.value];
    const bool takesSnow = target == 0 && hasSnow(beyond);
    const std::optional<Physics::Pushed> pushed = plan_.physics().push(source, target, takesSnow);
    if (!pushed || budget_.reason() != StopReason::None) {
        return;
    }
    setPile(push.ball, pushed->left);
    setPile(beyond, pushed->landed);
    if (target == 0) {
        occupied_.insert(std::ranges::lower_bound(occupied_, beyond), beyond);
    }
    if (takesSnow) {
        cleared_.flip(snowFlag_[beyond.value]);
    }

    if (const int bound = boundOf(plan_.zoneOf(beyond)); bound < MoveBound::hopeless) {
        save(leastSpot ? *leastSpot : flood(terrain_.next(push.ball, opposite(push.direction))),
             key_);
        visit(push, {.key = key_, .bound = otherZones + bound});
    }

    if (takesSnow) {
        cleared_.flip(snowFlag_[beyond.value]);
    }
    if (target == 0) {
        occupied_.erase(std::ranges::lower_bound(occupied_, beyond));
    }
    setPile(push.ball, source);
    setPile(beyond, target);
}

void PushSpace::expand(const Key& key, const SuccessorVisitor& visit) {
    // On a huge level one expansion floods it thousands of times.
    constexpr int largeLevel = 2000;
    forEachPush(key, [&](Push, const Successor& next) {
        if (terrain_.spotCount() < largeLevel || !budget_.exhausted()) {
            visit(next);
        }
    });
}

Line PushSpace::connect(const Key& from, const Key& to) {
    bool made = false;
    forEachPush(from, [&](Push push, const Successor& next) {
        made = made || (next.key == to && walker_.push(push));
    });
    return walker_.takeMoves();
}

}  // namespace gadgetry::snowman
