#include "tests/support/proofs.hpp"

#include <nlohmann/json.hpp>

#include "core/document/certificate_file.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

Certificate certificateFor(const Game& game, const Board& board, const Verdict& verdict) {
    Budget unlimited;
    return hasCertificate(verdict.certificate)
               ? verdict.certificate
               : must(certify(game, board, verdict.outcome, unlimited));
}

CheckReport checkAsText(const Game& game, const Board& board, const Certificate& certificate,
                        const std::function<void(Json&)>& change) {
    Json object = Json::object();
    writeCertificate(certificate, object);
    if (change) {
        change(object);
    }
    const Result<Certificate> read =
        guarded([&] { return readCertificate(builtInCatalog(), JsonView::parse(object.dump())); });
    Budget unlimited;
    return read ? must(game.check(board, *read, unlimited))
                : CheckReport{CheckStatus::Rejected, read.error().cause};
}

}  // namespace gadgetry::test
