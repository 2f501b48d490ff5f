#pragma once

#include <filesystem>

#include "core/base/json.hpp"
#include "core/registry/catalog.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry {

/// A certificate as keys of a JSON object. Reading refuses any reference that points nowhere, and
/// leaves it to the checkers whether the certificate is right.
Certificate readCertificate(const Catalog& catalog, const JsonView& object);
void writeCertificate(const Certificate& certificate, Json& object);

/// For a game's own kind of certificate that has the keys of one of these too.
StrategyProof readStrategyProof(const JsonView& object);
QbfStrategy readQbfStrategy(const JsonView& object);

/// Also takes a document that has a proof of its drawn position saved with it.
Result<Certificate> loadCertificate(const Catalog& catalog, const std::filesystem::path& path);
Status saveCertificate(const Certificate& certificate, const std::filesystem::path& path);

}  // namespace gadgetry
