#include "ui/measure/results_view.h"

#include "core/files/messages.h"
#include "ui/common/words.h"

#include <QScrollBar>

namespace bouncelab {

ResultsView::ResultsView(const Document& document) : document_(document) {
    setObjectName("results");
    setAccessibleName(tr("Results"));
    setMinimumWidth(22 * fontMetrics().height());
    connect(&document.analysis(), &LiveAnalysis::changed, this, &ResultsView::refresh);
    refresh();
}

void ResultsView::setRemarks(const QStringList& remarks) {
    remarks_ = remarks;
    refresh();
}

void ResultsView::refresh() {
    const auto& analysis = document_.analysis().current();
    const auto paragraph = [](const QString& text, const char* tag = "span") {
        return QStringLiteral("<p style='margin:3px'><%1>%2</%1></p>")
            .arg(tag, text.toHtmlEscaped());
    };
    QString html;
    for (const QString& remark : std::as_const(remarks_)) {
        html += paragraph(remark, "i");
    }
    if (document_.analysis().isBusy() && (!analysis || analysis->measurement.sheet.rows() > 5000)) {
        html += paragraph(tr("Fitting…"));
    } else if (const QString failure = document_.analysis().failure(); !failure.isEmpty()) {
        html += paragraph(tr("No result: %1.").arg(failure), "b");
    } else if (analysis && analysis->problem) {
        html += paragraph(tr("No result: %1.").arg(FitWords::causeOf(*analysis->problem)), "b");
    } else if (analysis) {
        const QStringList notes = FitWords::notesOn(*analysis, QLocale());
        const std::vector<FitResult> results = FitWords::resultsOf(*analysis);
        QString section = results.front().section;
        // A table for each section, since a cell that spans both columns upsets their widths.
        const auto heading = [&] {
            return paragraph(section, "b") + "<table width='100%' cellpadding='1'>";
        };
        html += heading();
        for (const FitResult& result : results) {
            if (result.section != section) {
                html += "</table>";
                // The notes come straight after the best estimate, which they qualify.
                for (const QString& note :
                     section == results.front().section ? notes : QStringList()) {
                    html += paragraph(note, "i");
                }
                section = result.section;
                html += heading();
            }
            html += QStringLiteral("<tr style='font-weight:%1'><td "
                                   "style='white-space:pre-wrap'>%2</td>"
                                   "<td align='right' style='white-space:nowrap'>%3</td></tr>")
                        .arg(&result == results.data() ? "bold" : "normal",
                             result.label.toHtmlEscaped(), Words::of(result).toHtmlEscaped());
        }
        html += "</table>" + paragraph(tr("± is the standard uncertainty."));
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml(html);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace bouncelab
