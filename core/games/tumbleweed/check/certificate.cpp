#include "core/games/tumbleweed/check/certificate.hpp"

#include <nlohmann/json.hpp>

#include "core/check/number_text.hpp"
#include "core/check/play_checks.hpp"
#include "core/document/certificate_file.hpp"
#include "core/games/tumbleweed/check/door_check.hpp"
#include "core/games/tumbleweed/check/plain_referee.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

std::vector<Cell> cellsInText(const JsonView& text, int fewest) {
    const std::vector<int> numbers = readNumberText(text, 2);
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        cells.push_back({numbers[at], numbers[at + 1]});
    }
    if (countOf(cells) < fewest) {
        text.reject(msg("file", "This text must name a cell."));
    }
    return cells;
}

std::string textOfCells(const std::vector<Cell>& cells) {
    std::vector<int> numbers;
    for (const Cell cell : cells) {
        numbers.insert(numbers.end(), {cell.x, cell.y});
    }
    return numberText(numbers);
}

template <class Number>
std::vector<Number> idsBelow(const JsonView& object, std::string_view key, int end) {
    std::vector<Number> ids;
    for (const JsonView& id : object.listAt(key)) {
        ids.emplace_back(id.integer(0, end - 1));
    }
    return ids;
}

template <class Number>
void writeIds(const std::vector<Number>& ids, const char* key, Json& object) {
    for (const Number id : ids) {
        object[key].push_back(id.value);
    }
}

DoorTree readTreeKeys(const JsonView& object) {
    DoorTree tree{object.at("claim").choice({"first", "second"}) == 0 ? Side::First : Side::Second};
    for (const JsonView& entry : object.listAt("territories")) {
        tree.territories.push_back(
            {cellsInText(entry.at("inside"), 1).front(), cellsInText(entry.at("doors"), 1)});
    }
    for (const JsonView& zone : object.listAt("zones")) {
        tree.zones.push_back(cellsInText(zone, 1));
    }
    tree.guards = idsBelow<DoorZoneId>(object, "guards", countOf(tree.zones));
    for (const JsonView& entry : object.at("tree").list(1, std::numeric_limits<int>::max())) {
        DoorTree::Node node{.zones = idsBelow<DoorZoneId>(entry, "zones", countOf(tree.zones)),
                            .threats = idsBelow<DoorNodeId>(entry, "threats", countOf(tree.nodes))};
        if (const std::optional<JsonView> move = entry.find("move")) {
            node.move = cellsInText(*move, 1).front();
        }
        for (const JsonView& branch : entry.listAt("branches")) {
            const std::vector<JsonView> fields = branch.list(2, 2);
            node.branches.push_back({cellsInText(fields[0], 1),
                                     DoorNodeId(fields[1].integer(0, countOf(tree.nodes) - 1))});
        }
        tree.nodes.push_back(std::move(node));
    }
    return tree;
}

void writeTreeKeys(const DoorTree& tree, Json& object) {
    object["claim"] = tree.winner == Side::First ? "first" : "second";
    for (const DoorTree::Territory& territory : tree.territories) {
        object["territories"].push_back(
            {{"inside", textOfCells({territory.inside})}, {"doors", textOfCells(territory.doors)}});
    }
    for (const std::vector<Cell>& zone : tree.zones) {
        object["zones"].push_back(textOfCells(zone));
    }
    writeIds(tree.guards, "guards", object);
    for (const DoorTree::Node& node : tree.nodes) {
        Json entry = Json::object();
        if (node.move) {
            entry["move"] = textOfCells({*node.move});
        }
        writeIds(node.zones, "zones", entry);
        writeIds(node.threats, "threats", entry);
        for (const DoorTree::Branch& branch : node.branches) {
            entry["branches"].push_back(
                Json::array({textOfCells(branch.replies), branch.next.value}));
        }
        object["tree"].push_back(std::move(entry));
    }
}

void checkEndgame(const Board& board, const StrategyProof& proof, Budget& budget) {
    for (const Side side : {Side::First, Side::Second}) {
        if (proof.claim == winFor(opponent(side))) {
            continue;
        }
        const std::unique_ptr<Referee> referee =
            endgameReferee(board, side, proof.claim == Outcome::Draw ? 0 : 1);
        const CheckReport report =
            checkStrategies(*referee, {winFor(side), proof.strategies}, budget);
        if (report.status != CheckStatus::Accepted) {
            refuse(report.reason);
        }
    }
}

}  // namespace

LemmaCertificate::LemmaCertificate(const JsonView& object) {
    if (object.find("strategies")) {
        proof_ = readStrategyProof(object);
    } else {
        proof_ = readTreeKeys(object);
    }
}

Outcome LemmaCertificate::claim() const {
    const auto* tree = std::get_if<DoorTree>(&proof_);
    return tree != nullptr ? winFor(tree->winner) : std::get<StrategyProof>(proof_).claim;
}

void LemmaCertificate::write(Json& object) const {
    object["kind"] = kind;
    if (const auto* tree = std::get_if<DoorTree>(&proof_)) {
        writeTreeKeys(*tree, object);
        return;
    }
    writeCertificate(std::get<StrategyProof>(proof_), object);
    object["kind"] = kind;
}

Message LemmaCertificate::check(const Board& board, Budget& budget) const {
    if (board.setting(setUpKey).value_or(0) != 0 || board.setting(passesKey) > 1) {
        refuse(msg("check", "The proof is of another board."));
    }
    if (const auto* tree = std::get_if<DoorTree>(&proof_)) {
        checkDoorTree(board, *tree, budget);
        return msg("check",
                   "The ways into each territory were tested, and every reply to the winner's "
                   "threats (territories: "
                   "%1). The checker has its own statement of the rules, and assumes that an extra "
                   "or stronger stone never hurts its owner.")
            .arg(countOf(tree->territories));
    }
    checkEndgame(board, std::get<StrategyProof>(proof_), budget);
    return msg("check",
               "The result, though not the margin, was played against every reply that can matter. "
               "The checker has its own statement of the rules, and assumes that an extra or "
               "stronger stone never hurts its owner.");
}

}  // namespace gadgetry::tumbleweed
