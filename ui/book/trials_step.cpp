#include "ui/book/trials_step.h"

#include "core/book/book_edits.h"
#include "core/words/messages.h"
#include "ui/book/text_question.h"
#include "ui/book/trial_model.h"
#include "ui/common/actions.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

namespace bouncelab {

TrialsStep::TrialsStep(Workbench& workbench)
    : BookStep(workbench), model_(new TrialModel(workbench)),
      table_(new CellTable("trials", tr("Trials"), model_)),
      move_(makeButton("move-trials", tr("Move to Data Set") + " ▾", [this] { offerSets(); })) {
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setAlternatingRowColors(true);
    table_->horizontalHeader()->setStretchLastSection(true);
    QAction* remove = makeAction(this, {"remove-trials", tr("Remove"), {Qt::Key_Delete}}, [this] {
        changeSelected(tr("Remove Trials"),
                       [](TrialNotes& it) { it = {.use = TrialNotes::Use::Removed}; });
        table_->clearSelection();
    });
    remove->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(remove);
    needSelection_ = {
        makeButton("leave-out-trials", tr("Leave Out or Use"), [this] { leaveOut(); }), move_,
        buttonFor(remove)};
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("give-setting", tr("Give a Setting…"), [this] { askForSetting(); }));
    for (QWidget* button : std::as_const(needSelection_)) {
        buttons->addWidget(button);
        button->setEnabled(false);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(table_);
    column->addLayout(buttons);
    setFocusProxy(table_);
    connect(model_, &TrialModel::leavingOut, this,
            [this](TrialKey trial) { askForReason({trial}); });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        for (QWidget* button : std::as_const(needSelection_)) {
            button->setEnabled(table_->selectionModel()->hasSelection());
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (const TrialResult* trial =
                        following_ ? nullptr : model_->trialAt(current.row())) {
                    this->workbench().moveBookmark(
                        [key = trial->key](Bookmark& it) { it.trial = key; });
                }
            });
}

QString TrialsStep::hint() const {
    return tr("Did you vary something, such as the pressure or the ball? If it is not here yet, "
              "select trials and give them a setting. A trial with no tick is left out.");
}

void TrialsStep::refresh() {
    const QScopedValueRollback following(following_, true);
    if (const std::pair shown(now().generation, now().bookmark.set);
        std::exchange(shown_, shown) != shown) {
        table_->clearSelection();
    }
    model_->follow();
    table_->fitColumns();
}

std::vector<TrialKey> TrialsStep::selected() const {
    std::vector<TrialKey> keys;
    for (int row = 0; const TrialResult* trial = model_->trialAt(row); ++row) {
        if (table_->selectionModel()->rowIntersectsSelection(row)) {
            keys.push_back(trial->key);
        }
    }
    return keys;
}

void TrialsStep::changeSelected(const QString& label,
                                const std::function<void(TrialNotes&)>& change) {
    workbench().editBook({label, [&, keys = selected()](LabBook& book, Bookmark& /*bookmark*/) {
                              changeTrials(book, keys, change);
                          }});
}

void TrialsStep::askForSetting() {
    if (!table_->selectionModel()->hasSelection()) {
        table_->selectAll();
    }
    const std::vector<TrialKey> keys = selected();
    const std::string usual = now().results ? now().results->varied : "";
    askForText(
        this, tr("A Setting for %n Trial(s)", nullptr, static_cast<int>(keys.size())),
        {{tr("Name, with its unit"),
          toQString(model_->settingAt(table_->currentIndex().column()).value_or(usual)),
          tr("Pressure (kPa)")},
         {tr("Value"),
          {},
          "30; 40; 50",
          tr("A number or words. Several values with semicolons between them are shared out in "
             "order: 30; 40 gives 30 to the first half of the trials and 40 to the second.")}},
        [this, keys](const QStringList& answers) {
            return workbench().editBook(
                {tr("Give a Setting"), [&](LabBook& book, Bookmark& /*bookmark*/) {
                     giveSetting(book, keys, answers[0], answers[1]);
                 }});
        });
}

void TrialsStep::leaveOut() {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    const bool back = std::ranges::all_of(
        rows, [](const QModelIndex& it) { return it.data(Qt::CheckStateRole) == Qt::Unchecked; });
    back ? changeSelected(tr("Use Trials"), [](TrialNotes& it) { it.use = TrialNotes::Use::Used; })
         : askForReason(selected());
}

void TrialsStep::askForReason(const std::vector<TrialKey>& keys) {
    const TrialResult* first =
        now().results && !keys.empty() ? now().results->trial(keys[0]) : nullptr;
    const QString label = tr("Leave Out Trials");
    askForText(
        this, label,
        {{tr("Reason"), first != nullptr ? first->reason : QString(), tr("The ball hit the ruler"),
          tr("The report gives this reason, and the graphs show a hollow point.")}},
        [this, keys, label](const QStringList& answers) {
            return workbench().editBook({label, [&](LabBook& book, Bookmark& /*bookmark*/) {
                                             changeTrials(book, keys, [&](TrialNotes& it) {
                                                 it.use = TrialNotes::Use::LeftOut;
                                                 it.reason = answers[0].simplified().toStdString();
                                             });
                                         }});
        });
}

void TrialsStep::offerSets() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("A New Data Set"), this, [this] { moveTo(std::nullopt); });
    for (const DataSet& set : now().book->sets) {
        if (set.key != now().bookmark.setIn(*now().book).key) {
            menu->addAction(nameOf(set).replace(u'&', "&&"), this,
                            [this, key = set.key] { moveTo(key); });
        }
    }
    menu->setActiveAction(menu->actions().constFirst());
    menu->popup(move_->mapToGlobal(move_->rect().bottomLeft()));
}

void TrialsStep::moveTo(std::optional<SetKey> set) {
    workbench().editBook(
        {tr("Move Trials"), [set, keys = selected()](LabBook& book, const Bookmark& bookmark) {
             const SetKey home = set ? *set : addSet(book);
             if (const DataSet& from = bookmark.setIn(book); !set) {
                 book.find(home)->instruments = from.instruments;
                 book.find(home)->ball = from.ball;
             }
             moveTrials(book, keys, home);
         }});
    table_->clearSelection();
}

} // namespace bouncelab
