#include "core/games/spiders/format/certificate.hpp"

#include <limits>

#include <nlohmann/json.hpp>

namespace gadgetry::spiders {

namespace {

/// In the order of WebClaim::Kind.
const std::vector<std::string_view>& claimKinds() {
    static const std::vector<std::string_view> kinds = {"steps", "threats", "safe",
                                                        "cut",   "cover",   "mirror"};
    return kinds;
}

std::vector<int> readNumbers(const std::vector<JsonView>& list,
                             int end = std::numeric_limits<int>::max()) {
    std::vector<int> numbers;
    numbers.reserve(list.size());
    for (const JsonView& number : list) {
        numbers.push_back(number.integer(0, end - 1));
    }
    return numbers;
}

std::vector<std::pair<int, int>> readPairs(const std::vector<JsonView>& list) {
    std::vector<std::pair<int, int>> pairs;
    for (const JsonView& entry : list) {
        const std::vector<int> pair = readNumbers(entry.list(2, 2));
        pairs.emplace_back(pair[0], pair[1]);
    }
    return pairs;
}

}  // namespace

WebProof readWebProof(const JsonView& object) {
    WebProof proof{
        object.at("winner").choice({"defender", "attacker"}) == 0 ? Side::First : Side::Second,
        {},
        {}};
    for (const JsonView& runs : object.listAt("sets")) {
        proof.sets.push_back(readPairs(runs.list()));
    }
    for (const JsonView& entry : object.at("claims").list()) {
        WebClaim claim{static_cast<WebClaim::Kind>(entry.at("is").choice(claimKinds())),
                       {},
                       readPairs(entry.listAt("pairs")),
                       readNumbers(entry.listAt("threads")),
                       readNumbers(entry.listAt("sets"), countOf(proof.sets))};
        for (const int premise : readNumbers(entry.listAt("from"), countOf(proof.claims))) {
            claim.premises.emplace_back(premise);
        }
        proof.claims.push_back(std::move(claim));
    }
    return proof;
}

Certificate certificateOf(WebProof proof) {
    return std::make_shared<const WebCertificate>(std::move(proof));
}

const WebProof* webProofIn(const Certificate& certificate) {
    const auto* held = std::get_if<std::shared_ptr<const GameProof>>(&certificate);
    const auto* own = held != nullptr ? dynamic_cast<const WebCertificate*>(held->get()) : nullptr;
    return own != nullptr ? &own->proof() : nullptr;
}

void WebCertificate::write(Json& object) const {
    object["kind"] = kind;
    object["winner"] = proof_.winner == Side::First ? "defender" : "attacker";
    object["sets"] = proof_.sets;
    Json claims = Json::array();
    for (const WebClaim& claim : proof_.claims) {
        Json entry = {{"is", claimKinds()[static_cast<std::size_t>(claim.kind)]}};
        for (const ClaimId premise : claim.premises) {
            entry["from"].push_back(premise.value);
        }
        if (!claim.pairs.empty()) {
            entry["pairs"] = claim.pairs;
        }
        if (!claim.threads.empty()) {
            entry["threads"] = claim.threads;
        }
        if (!claim.sets.empty()) {
            entry["sets"] = claim.sets;
        }
        claims.push_back(std::move(entry));
    }
    object["claims"] = std::move(claims);
}

}  // namespace gadgetry::spiders
