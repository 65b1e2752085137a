#include "ui/book/results_step.h"

#include "core/book/book_words.h"
#include "core/graphs/column_edits.h"
#include "core/graphs/graphs.h"
#include "core/words/messages.h"
#include "ui/book/film_panel.h"
#include "ui/book/graph_panel.h"
#include "ui/book/results_form.h"
#include "ui/book/table_tabs.h"
#include "ui/book/text_question.h"
#include "ui/words/result_sentences.h"

#include <QScrollBar>
#include <QSplitter>
#include <QTextBrowser>

namespace bouncelab {

ResultsStep::ResultsStep(Workbench& workbench, const BookCommands& commands)
    : BookStep(workbench), form_(new ResultsForm(workbench)),
      film_(new FilmPanel(workbench, FilmPanel::Use::Watch)), notes_(new QTextBrowser),
      graphs_(new GraphPanel(workbench, commands, film_)),
      tables_(new TableTabs(workbench, commands, notes_)) {
    notes_->setObjectName("notes");
    notes_->setAccessibleName(tr("Notes on the results"));
    notes_->setTabChangesFocus(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeSplitter(Qt::Vertical, graphs_, tables_, 70));
    film_->hide();
    setFocusProxy(graphs_);
    connect(tables_, &TableTabs::columnWanted, this, &ResultsStep::askForColumn);
}

QWidget* ResultsStep::side() const {
    return form_;
}

QString ResultsStep::hint() const {
    return tr("Choose a graph, or type a formula for an axis. Drag over a stretch for its slope, "
              "mean and area.");
}

void ResultsStep::askForColumn(GraphTable table, const QString& heading) {
    const std::shared_ptr<const BookResults> results = now().results;
    if (!results) {
        return;
    }
    const ColumnEdits edits(results, table, now().bookmark);
    const FormulaColumn old = edits.columnHeaded(heading);
    askForText(
        this, tr("Column"),
        {{tr("Heading"), toQString(old.heading), tr("Height ratio")},
         {tr("Formula"), toQString(old.formula), edits.example(),
          tr("It can hold + − * / ^, sqrt, ln and these names: %1.").arg(edits.names().join(", ")) +
              (old.formula.empty() ? "" : "\n" + tr("An empty formula removes the column."))}},
        [this, edits, old](const QStringList& answers) {
            return workbench().editBook(
                {tr("Change Column"), [&](LabBook& book, Bookmark& /*bookmark*/) {
                     edits.change(book, old, answers[0], answers[1]);
                 }});
        });
}

void ResultsStep::showNotes() {
    QStringList notes = graphs_->overflow();
    if (const BookResults* results = now().results.get()) {
        const SetResult& set = results->setAt(now().bookmark);
        if (set.hasE()) {
            const GroupResult& group = set.followedGroup();
            notes << (set.groups.size() > 1 ? BookWords::nameOf(*results, set, group) + ": "
                                            : QString()) +
                         ResultSentences::onUncertainty(group) + u' ' +
                         ResultSentences::adviceOn(group);
        }
        notes << ResultSentences::onAgreement(*results) << BookWords::notesOn(*results, set);
    }
    const int scrolled = notes_->verticalScrollBar()->value();
    notes_->setPlainText(notes.join("\n\n"));
    notes_->verticalScrollBar()->setValue(scrolled);
}

void ResultsStep::refresh() {
    form_->follow();
    graphs_->follow();
    const TrialResult* track =
        now().results ? Graphs::trackAt(*now().results, now().bookmark) : nullptr;
    const BookTable* table = track != nullptr ? now().book->find(track->key.table) : nullptr;
    film_->setVisible(table != nullptr && table->table.isOfFilm());
    if (!film_->isHidden()) {
        film_->follow(*table);
    }
    if (std::exchange(tabled_, now().showing) != now().showing || !tabled_) {
        showNotes();
        tables_->setTables(tabled_ ? tabled_->tables : std::vector<ResultTable>());
    }
}

} // namespace bouncelab
