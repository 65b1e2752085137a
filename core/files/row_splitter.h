#pragma once

#include "core/files/text_cell.h"

#include <QCoreApplication>

#include <functional>

class QIODevice;

namespace bouncelab {

/// Cuts delimited text into rows of cells, finding out the separator from the text itself.
class RowSplitter {
    Q_DECLARE_TR_FUNCTIONS(RowSplitter)

public:
    /// Takes a row that is not empty, and its line from 1. Returns false to have no more.
    using Taker = std::function<bool(TextRow row, std::size_t line)>;

    /// Throws InputError if it is not text, or is past a limit.
    static void split(QIODevice& device, const Taker& take);
};

} // namespace bouncelab
