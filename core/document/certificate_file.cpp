#include "core/document/certificate_file.hpp"

#include <nlohmann/json.hpp>

#include "core/base/file.hpp"
#include "core/base/limits.hpp"
#include "core/check/position_list.hpp"
#include "core/document/document.hpp"
#include "core/game/abilities.hpp"

namespace gadgetry {
namespace {

constexpr const char* certificateFormat = "gadgetry-certificate";
constexpr int certificateVersion = 1;

Side readSide(const JsonView& side) {
    return side.choice({"first", "second"}) == 0 ? Side::First : Side::Second;
}

Strategy readStrategy(const JsonView& object) {
    Strategy strategy{readSide(object.at("side")), {}};
    const std::vector<JsonView> nodes = object.at("nodes").list();
    if (nodes.empty()) {
        object.reject(msg("file", "A strategy has at least one node."));
    }
    for (const JsonView& node : nodes) {
        std::vector<Strategy::Branch>& branches = strategy.nodes.emplace_back();
        for (const JsonView& branch : node.list()) {
            const std::vector<JsonView> pair = branch.list(2, 2);
            branches.push_back(
                {pair[0].name(), StrategyNode(pair[1].integer(0, countOf(nodes) - 1))});
        }
    }
    return strategy;
}

template <class Entry>
std::vector<int> numbersOf(const std::vector<Entry>& entries, int Entry::* number) {
    std::vector<int> numbers;
    numbers.reserve(entries.size());
    for (const Entry& entry : entries) {
        numbers.push_back(entry.*number);
    }
    return numbers;
}

Json strategyJson(const Strategy& strategy) {
    Json nodes = Json::array();
    for (const std::vector<Strategy::Branch>& node : strategy.nodes) {
        Json branches = Json::array();
        for (const Strategy::Branch& branch : node) {
            branches.push_back(Json::array({branch.move, branch.next.value}));
        }
        nodes.push_back(std::move(branches));
    }
    return {{"side", strategy.side == Side::First ? "first" : "second"},
            {"nodes", std::move(nodes)}};
}

void writeProof(const StrategyProof& proof, Json& object) {
    object["kind"] = "strategy";
    object["claim"] = proof.claim == Outcome::FirstWins ? "first" : "second";
    if (proof.claim == Outcome::Draw) {
        object["claim"] = "draw";
    }
    object["strategies"] = Json::array();
    for (const Strategy& strategy : proof.strategies) {
        object["strategies"].push_back(strategyJson(strategy));
    }
}

void writeRules(const QbfStrategy& strategy, Json& object) {
    object["kind"] = "qbf-rules";
    object["player"] = strategy.player == Quantifier::Exists ? "exists" : "forall";
    object["conditions"] = Json::array();
    for (const Clause& condition : strategy.conditions) {
        object["conditions"].push_back(numbersOf(condition, &Literal::dimacs));
    }
    object["rules"] = Json::array();
    for (const QbfRule& rule : strategy.rules) {
        object["rules"].push_back({{"block", rule.block},
                                   {"when", numbersOf(rule.when, &ConditionId::value)},
                                   {"set", numbersOf(rule.setTrue, &Variable::value)}});
    }
}

}  // namespace

StrategyProof readStrategyProof(const JsonView& object) {
    constexpr std::array claims = {Outcome::FirstWins, Outcome::SecondWins, Outcome::Draw};
    StrategyProof proof{claims[object.at("claim").choice({"first", "second", "draw"})], {}};
    for (const JsonView& strategy : object.at("strategies").list()) {
        proof.strategies.push_back(readStrategy(strategy));
    }
    return proof;
}

QbfStrategy readQbfStrategy(const JsonView& object) {
    QbfStrategy strategy{object.at("player").choice({"exists", "forall"}) == 0 ? Quantifier::Exists
                                                                               : Quantifier::Forall,
                         {},
                         {}};
    for (const JsonView& condition : object.listAt("conditions")) {
        Clause& clause = strategy.conditions.emplace_back();
        for (const JsonView& literal : condition.list()) {
            clause.push_back({literal.integer(-limits::variables, limits::variables)});
        }
    }
    for (const JsonView& entry : object.listAt("rules")) {
        QbfRule& rule = strategy.rules.emplace_back(
            QbfRule{entry.at("block").integer(0, limits::variables), {}, {}});
        for (const JsonView& condition : entry.listAt("when")) {
            rule.when.emplace_back(condition.integer(0, countOf(strategy.conditions) - 1));
        }
        for (const JsonView& variable : entry.listAt("set")) {
            rule.setTrue.emplace_back(variable.integer(1, limits::variables));
        }
    }
    return strategy;
}

Certificate readCertificate(const Catalog& catalog, const JsonView& object) {
    std::vector<std::string> kinds = {"solution", "strategy", "qbf-rules", PositionList::kind};
    const int commonKinds = countOf(kinds);
    std::vector<const ProofFormat*> formats;
    for (const Game* game : catalog.games()) {
        if (const auto* format = game->ability<ProofFormat>()) {
            kinds.push_back(format->proofKind());
            formats.push_back(format);
        }
    }
    switch (const int kind = object.at("kind").choice({kinds.begin(), kinds.end()})) {
        case 0:
            return Solution{object.at("moves").names()};
        case 1:
            return readStrategyProof(object);
        case 2:
            return readQbfStrategy(object);
        case 3:
            return std::make_shared<const PositionList>(object);
        default:
            return formats[kind - commonKinds]->readProof(object);
    }
}

void writeCertificate(const Certificate& certificate, Json& object) {
    if (const auto* solution = std::get_if<Solution>(&certificate)) {
        object["kind"] = "solution";
        object["moves"] = solution->moves;
    } else if (const auto* proof = std::get_if<StrategyProof>(&certificate)) {
        writeProof(*proof, object);
    } else if (const auto* own = std::get_if<std::shared_ptr<const GameProof>>(&certificate)) {
        (*own)->write(object);
    } else {
        writeRules(std::get<QbfStrategy>(certificate), object);
    }
}

Result<Certificate> loadCertificate(const Catalog& catalog, const std::filesystem::path& path) {
    Result<Certificate> certificate = guarded([&] {
        const std::string text = orRefuse(readTextFile(path));
        const JsonView root = JsonView::parse(text);
        if (const std::optional<JsonView> proof = root.find("proof")) {
            requireFormat(root, documentFormat, documentVersion);
            const Document document = orRefuse(readDocument(catalog, text));
            const MoveTree& moves = document.moves;
            const Line toPosition = moves.isRecord() ? moves.lineTo(moves.current()) : Line();
            if (document.proof && document.proof->after != toPosition) {
                proof->reject(
                    msg("file", "This proof is of another position than its document's."));
            }
            return readCertificate(catalog, *proof);
        }
        requireFormat(root, certificateFormat, certificateVersion);
        return readCertificate(catalog, root);
    });
    if (certificate) {
        return certificate;
    }
    return Error{certificate.error().cause, certificate.error().where, path.string()};
}

Status saveCertificate(const Certificate& certificate, const std::filesystem::path& path) {
    Json root = {{"format", certificateFormat}, {"version", certificateVersion}};
    writeCertificate(certificate, root);
    return writeJsonFile(path, root);
}

}  // namespace gadgetry
