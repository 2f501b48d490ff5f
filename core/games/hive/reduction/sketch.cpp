#include "core/games/hive/reduction/sketch.hpp"

#include <algorithm>
#include <cstdlib>

namespace gadgetry::hive::layout {
namespace {

int trueEntranceOf(Device quantifier) {
    return quantifier == Device::FirstQuantifier ? 0 : 1;
}

bool isTestPort(Device device, int port) {
    return isQuantifier(device) && port >= trueEntranceOf(device) &&
           port <= trueEntranceOf(device) + 1;
}

Heading headingAtPort(Device device, Heading first, int port) {
    if (isTestPort(device, port)) {
        return port == trueEntranceOf(device) ? sharpTurn(first) : gentleTurn(first);
    }
    if (port == 0 || device == Device::Switcher || device == Device::Gap || isQuantifier(device)) {
        return first;
    }
    const bool sharp = device == Device::Turn120 || (device == Device::Chooser && port == 2);
    return sharp ? sharpTurn(first) : gentleTurn(first);
}

int along(Cell offset, Heading heading) {
    return offset.x * stepOf(heading).x + offset.y * stepOf(heading).y;
}

int priceOfTurns(const Span& span) {
    const Cell offset = span.to - span.from;
    const bool ahead = along(offset, span.leaving) > 0;
    const int aside = along(offset, gentleTurn(span.leaving));
    constexpr int pair = price::gentleTurn + price::sharpTurn;
    if (span.arriving == span.leaving) {
        const int jog = 2 * (aside > 0 ? price::gentleTurn : price::sharpTurn);
        return ahead ? (aside == 0 ? 0 : jog) : 2 * pair;
    }
    const bool gentle = span.arriving == gentleTurn(span.leaving);
    if (!gentle && span.arriving != sharpTurn(span.leaving)) {
        return aside == 0 ? pair + 2 * price::gentleTurn : pair;
    }
    if (ahead && along(offset, span.arriving) > 0) {
        return gentle ? price::gentleTurn : price::sharpTurn;
    }
    return pair + (gentle ? price::sharpTurn : price::gentleTurn);
}

}  // namespace

Heading headingBetween(Cell from, Cell to) {
    if (from.y == to.y) {
        return to.x > from.x ? Heading::East : Heading::West;
    }
    return to.y > from.y ? Heading::SouthEast : Heading::NorthWest;
}

std::vector<Heading> portHeadings(Device device, Heading first) {
    const bool end = device == Device::Start || device == Device::Stop || device == Device::Cap;
    const bool fork = device == Device::Chooser || device == Device::Join;
    std::vector<Heading> all(end ? 1 : (fork ? 3 : 2));
    if (isQuantifier(device)) {
        all.resize(trueEntranceOf(device) + 4);
    }
    for (int port = 0; port < countOf(all); ++port) {
        all[port] = headingAtPort(device, first, port);
    }
    return all;
}

int exitPort(const Network& network, const std::vector<Pose>& poses, int passage) {
    const int index = network.passages[passage].from;
    const Station& station = network.stations[index];
    const bool second =
        station.out.size() == 2 && (station.out[1] == passage) != poses[index].swapped;
    return countOf(station.in) + (second ? 1 : 0);
}

int entryPort(const Network& network, const std::vector<Pose>& poses, int passage) {
    const int index = network.passages[passage].to;
    const Station& station = network.stations[index];
    if (isQuantifier(station.device)) {
        return static_cast<int>(std::ranges::find(station.in, passage) - station.in.begin());
    }
    return station.in.size() == 2 && (station.in[1] == passage) != poses[index].swapped ? 1 : 0;
}

Side leavingSide(Device device, Side entering) {
    return isQuantifier(device) || device == Device::Gap ? entering : opponent(entering);
}

Span spanOf(const Network& network, const std::vector<Pose>& poses, int passage) {
    const int from = network.passages[passage].from;
    const int to = network.passages[passage].to;
    const Heading leaving = headingAtPort(network.stations[from].device, poses[from].heading,
                                          exitPort(network, poses, passage));
    const Device goal = network.stations[to].device;
    const int entry = entryPort(network, poses, passage);
    const Heading arriving = headingAtPort(goal, poses[to].heading, entry);
    const Side sent = leavingSide(network.stations[from].device, poses[from].entering);
    const Side awaited = isTestPort(goal, entry) ? Side::Second : poses[to].entering;
    const bool oddTurns = along(stepOf(leaving), arriving) == 0;
    return {poses[from].at, leaving, poses[to].at, arriving, oddTurns != (sent != awaited)};
}

int leastPrice(const Span& span) {
    const Cell offset = span.to - span.from;
    return priceOfTurns(span) + price::step * (std::abs(offset.x) + std::abs(offset.y));
}

std::vector<int> passagesAt(const Station& station) {
    std::vector<int> all = station.in;
    for (const int passage : station.out) {
        if (std::ranges::count(all, passage) == 0) {
            all.push_back(passage);
        }
    }
    return all;
}

Pose varied(const Station& station, Pose pose, int pitch, Random& random) {
    if (!random.oneIn(4)) {
        const int reach = random.oneIn(4) ? 3 : 1;
        pose.at.x += pitch * random.between(-reach, reach);
        pose.at.y += pitch * random.between(-reach, reach);
    }
    if (random.oneIn(2)) {
        pose.heading = headings[random.below(countOf(headings))];
        pose.swapped = random.oneIn(2);
        pose.entering = station.entering.value_or(random.oneIn(2) ? Side::First : Side::Second);
    }
    return pose;
}

}  // namespace gadgetry::hive::layout
