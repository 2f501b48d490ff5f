#pragma once

#include "core/base/json.hpp"
#include "core/game/web_proof.hpp"

namespace gadgetry {

/// Refuses (see `guarded`) a claim that rests on a later one, or names a set that is not there.
WebProof readWebProof(const JsonView& object);
void writeWebProof(const WebProof& proof, Json& object);

}  // namespace gadgetry
