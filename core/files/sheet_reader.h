#pragma once

#include "core/scene/measurement.h"

#include <QStringList>

#include <map>

class QIODevice;

namespace bouncelab {

/// The table of numbers in a text file, whatever stands above and below it.
struct RawSheet {
    /// Of one length.
    std::vector<DataColumn> columns;
    /// For each column, the first cell that is no number; it matters only if the column is used.
    QStringList faults;
    /// The words above the headings.
    QString title;
    bool headed = false;
    /// A column that says whose each row is holds numbers in place of these names.
    std::map<double, std::string> labels;
    QStringList notes;
};

/// Throws InputError with the cause, but not the file's name.
RawSheet readSheet(QIODevice& device);

} // namespace bouncelab
