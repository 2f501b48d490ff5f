#pragma once

#include <QFormLayout>

#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Adds a field for each of the game's settings, which edits the document and follows it.
void addSettingFields(QFormLayout* form, DocumentModel& model);

}  // namespace gadgetry
