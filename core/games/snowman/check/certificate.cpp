#include "core/games/snowman/check/certificate.hpp"

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/check/region_check.hpp"
#include "core/games/snowman/check/zone_check.hpp"

namespace gadgetry::snowman {
namespace {

constexpr int mostPorts = static_cast<int>(limits::boardCells);

Cell cellIn(const std::vector<JsonView>& fields) {
    return {fields[0].integer(0, limits::boardSide), fields[1].integer(0, limits::boardSide)};
}

template <class Tag>
Json valuesOf(const std::vector<Id<Tag>>& ids) {
    Json values = Json::array();
    for (const Id<Tag> id : ids) {
        values.push_back(id.value);
    }
    return values;
}

ZoneOutline readOutline(const JsonView& object) {
    ZoneOutline outline;
    for (const JsonView& isGoal : object.at("goals").list(1, mostPorts)) {
        outline.isGoal.push_back(isGoal.boolean());
    }
    const int last = countOf(outline.isGoal) - 1;
    for (const JsonView& visit : object.listAt("visits")) {
        const std::vector<JsonView> fields = visit.list(4, 4);
        outline.visits.push_back(
            {LocalState(fields[0].integer(0, last)),
             PortId(fields[1].integer(ZoneOutline::beginning.value, mostPorts)),
             PortId(fields[2].integer(ZoneOutline::end.value, mostPorts)),
             LocalState(fields[3].integer(0, last))});
    }
    for (const JsonView& state : object.listAt("coarse")) {
        outline.coarse.emplace_back(state.integer(0, mostPorts));
    }
    return outline;
}

}  // namespace

ZoneCertificate::ZoneCertificate(const JsonView& object) {
    for (const JsonView& outline : object.at("outlines").list(1, mostPorts)) {
        proof_.outlines.push_back(readOutline(outline));
    }
    for (const JsonView& entry : object.at("zones").list()) {
        ZoneProof::Zone zone{cellIn(entry.at("at").list(2, 2)),
                             entry.at("outline").integer(0, countOf(proof_.outlines) - 1)};
        for (const JsonView& gate : entry.listAt("gates")) {
            const std::vector<JsonView> fields = gate.list(3, 3);
            zone.gates.emplace_back(cellIn(fields), PortId(fields[2].integer(0, mostPorts)));
        }
        proof_.zones.push_back(std::move(zone));
    }
    for (const JsonView& cell : object.listAt("hub")) {
        proof_.hub.push_back(cellIn(cell.list(2, 2)));
    }
    for (const JsonView& group : object.listAt("groups")) {
        proof_.groups.emplace_back();
        for (const JsonView& zone : group.list()) {
            proof_.groups.back().emplace_back(zone.integer(0, countOf(proof_.zones) - 1));
        }
    }
    proof_.regions = readRegionProof(object);
}

void ZoneCertificate::write(Json& object) const {
    object["kind"] = kind;
    for (const ZoneOutline& outline : proof_.outlines) {
        Json visits = Json::array();
        for (const ZoneOutline::Visit& visit : outline.visits) {
            visits.push_back(
                {visit.from.value, visit.entry.value, visit.exit.value, visit.to.value});
        }
        object["outlines"].push_back({{"goals", outline.isGoal},
                                      {"visits", std::move(visits)},
                                      {"coarse", valuesOf(outline.coarse)}});
    }
    for (const ZoneProof::Zone& zone : proof_.zones) {
        Json gates = Json::array();
        for (const auto& [cell, port] : zone.gates) {
            gates.push_back({cell.x, cell.y, port.value});
        }
        object["zones"].push_back({{"at", {zone.someCell.x, zone.someCell.y}},
                                   {"outline", zone.outline},
                                   {"gates", std::move(gates)}});
    }
    object["hub"] = Json::array();
    for (const Cell cell : proof_.hub) {
        object["hub"].push_back({cell.x, cell.y});
    }
    object["groups"] = Json::array();
    for (const std::vector<RegionId>& group : proof_.groups) {
        object["groups"].push_back(valuesOf(group));
    }
    writeRegionProof(proof_.regions, object);
}

Message ZoneCertificate::check(const Board& board, Budget& budget) const {
    checkZoneProof(board, proof_, budget);
    if (proof_.regions.unions.empty()) {
        return msg("check",
                   "Every play in one part of the level was tried, and none makes its balls into "
                   "snowmen. The checker has its own statement of the rules.");
    }
    return msg("check",
               "Each zone of the level was played out against its summary, and the summaries "
               "together never reach the goal (zones: %1). The checker has its own statement of "
               "the rules.")
        .arg(countOf(proof_.zones));
}

}  // namespace gadgetry::snowman
