#pragma once

#include "core/files/fit_words.h"
#include "ui/document/document.h"

#include <QTextBrowser>

namespace bouncelab {

/// What the analysis found, with its notes, or why it found nothing.
class ResultsView final : public QTextBrowser {
    Q_OBJECT

public:
    explicit ResultsView(const Document& document);

    /// Shown above the results, until the next are given.
    void setRemarks(const QStringList& remarks);

private:
    void refresh();

    const Document& document_;
    QStringList remarks_;
};

} // namespace bouncelab
