#pragma once

#include "core/base/json.hpp"
#include "core/games/spiders/solver/web_proof.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::spiders {

/// A WebProof as the rest of the program holds and saves it.
class WebCertificate final : public GameProof {
public:
    static constexpr const char* kind = "web-claims";

    explicit WebCertificate(WebProof proof) : proof_(std::move(proof)) {}

    Outcome claim() const override { return winFor(proof_.winner); }

    void write(Json& object) const override;

    bool isStrategy() const override { return true; }

    const WebProof& proof() const { return proof_; }

private:
    WebProof proof_;
};

/// Inside `guarded`. It refuses any reference that points nowhere.
WebProof readWebProof(const JsonView& object);

Certificate certificateOf(WebProof proof);
/// Null for a certificate of another kind.
const WebProof* webProofIn(const Certificate& certificate);

}  // namespace gadgetry::spiders
