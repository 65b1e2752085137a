#include "ui/book/trial_model.h"

#include "core/book/book_edits.h"
#include "core/book/book_words.h"
#include "core/book/inference.h"
#include "core/words/messages.h"
#include "ui/common/colours.h"
#include "ui/common/words.h"

#include <QGuiApplication>

namespace bouncelab {

void TrialModel::follow() {
    results_ = workbench_.now().results;
    trials_ = results_ ? std::span(results_->setAt(workbench_.now().bookmark).trials)
                       : std::span<const TrialResult>();
    settings_ = results_ ? results_->settings : std::vector<std::string>();
    std::erase_if(settings_, [this](const std::string& name) {
        return std::ranges::none_of(
            trials_, [&](const TrialResult& it) { return it.settings.contains(name); });
    });
    strays_.clear();
    if (const SetResult* set = results_ ? &results_->setAt(workbench_.now().bookmark) : nullptr) {
        for (const GroupResult& group : set->groups) {
            strays_.insert(strayTrialOf(*set, group));
        }
    }
    resizeTo(trials_.size(), settings_.size() + 3);
}

const TrialResult* TrialModel::trialAt(int row) const {
    return row >= 0 && row < std::ssize(trials_) ? &trials_[static_cast<std::size_t>(row)]
                                                 : nullptr;
}

std::optional<std::string> TrialModel::settingAt(int column) const {
    return column >= 1 && column <= std::ssize(settings_)
               ? std::optional(settings_[static_cast<std::size_t>(column) - 1])
               : std::nullopt;
}

QString TrialModel::textOf(const TrialResult& trial, int column) const {
    if (const auto setting = settingAt(column)) {
        return trial.settings.contains(*setting) ? BookWords::textOf(trial.settings.at(*setting))
                                                 : QString();
    }
    if (column == std::ssize(settings_) + 1) {
        return trial.fit().problem ? QString() : fixedText(trial.e.value, 4);
    }
    const bool strays = strays_.contains(static_cast<std::size_t>(&trial - trials_.data()));
    return column == 0 ? trial.name
                       : (QStringList(strays ? 1 : 0, "⚠ " + tr("Far from the others.")) +
                          BookWords::notesOn(trial))
                             .join(u' ');
}

QVariant TrialModel::data(const QModelIndex& index, int role) const {
    const TrialResult* trial = trialAt(index.row());
    const bool isNotes = index.column() == std::ssize(settings_) + 2;
    if (trial == nullptr) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return textOf(*trial, index.column());
    case Qt::EditRole:
        return isNotes ? trial->reason : textOf(*trial, index.column());
    case Qt::ToolTipRole:
        return isNotes ? asPlainHtml(textOf(*trial, index.column())) : QVariant();
    case Qt::CheckStateRole:
        return index.column() == 0 ? QVariant(trial->leftOut ? Qt::Unchecked : Qt::Checked)
                                   : QVariant();
    case Qt::ForegroundRole:
        return trial->counts() ? QVariant() : Inks::ofView(QGuiApplication::palette()).shade(0.55F);
    case Qt::TextAlignmentRole:
        return ((index.column() == 0 || isNotes ? Qt::AlignLeft : Qt::AlignRight) |
                Qt::AlignVCenter)
            .toInt();
    default:
        return {};
    }
}

QVariant TrialModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole) {
        return GrowingModel::headerData(section, orientation, role);
    }
    const auto setting = settingAt(section);
    return setting                                ? toQString(*setting)
           : section == 0                         ? tr("Trial")
           : section == std::ssize(settings_) + 1 ? "e"
                                                  : tr("Notes");
}

Qt::ItemFlags TrialModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = GrowingModel::flags(index);
    const TrialResult* trial = trialAt(index.row());
    const bool isReason =
        trial != nullptr && trial->leftOut && index.column() == std::ssize(settings_) + 2;
    return index.column() == 0 ? plain | Qt::ItemIsEditable | Qt::ItemIsUserCheckable
           : settingAt(index.column()) || isReason ? plain | Qt::ItemIsEditable
                                                   : plain;
}

bool TrialModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const TrialResult* trial = trialAt(index.row());
    if (trial == nullptr || value == data(index, role)) {
        return trial != nullptr;
    }
    const std::array keys{trial->key};
    const auto setting = settingAt(index.column());
    if (role == Qt::CheckStateRole && value != Qt::Checked) {
        emit leavingOut(trial->key);
        return true;
    }
    const QString label = setting                      ? tr("Change Setting")
                          : index.column() > 0         ? tr("Change Reason")
                          : role == Qt::CheckStateRole ? tr("Use Trials")
                                                       : tr("Rename Trial");
    return !workbench_.editBook({label, [&](LabBook& book, Bookmark& /*bookmark*/) {
                                     if (setting) {
                                         return giveSetting(book, keys, toQString(*setting),
                                                            value.toString());
                                     }
                                     changeTrials(book, keys, [&](TrialNotes& notes) {
                                         if (role == Qt::CheckStateRole) {
                                             notes.use = TrialNotes::Use::Used;
                                         } else {
                                             (index.column() > 0 ? notes.reason : notes.name) =
                                                 value.toString().simplified().toStdString();
                                         }
                                     });
                                 }});
}

} // namespace bouncelab
