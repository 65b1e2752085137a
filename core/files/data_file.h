#pragma once

#include "core/files/column_roles.h"

namespace bouncelab {

struct ImportedData {
    Measurement measurement;
    /// What was guessed or passed over.
    QStringList notes;
    /// Why the columns could not be told, with the source's name; empty if they were.
    QString doubt;
};

/// Each throws InputError that names the source and the cause.
ImportedData parseData(const QByteArray& bytes, const QString& source, const DataHints& hints = {});
/// A text file, a ZIP archive of them as phyphox shares it, or the built-in `sample`.
ImportedData loadData(const QString& pathOrName, const DataHints& hints = {});

} // namespace bouncelab
