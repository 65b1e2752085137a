#include "ui/listen/listen_dialog.h"

#include "core/book/book_edits.h"
#include "core/book/book_words.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/book/ball_chooser.h"
#include "ui/book/book_step.h"
#include "ui/common/words.h"
#include "ui/listen/loudness_strip.h"
#include "ui/listen/twin_view.h"
#include "ui/words/result_sentences.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace bouncelab {
namespace {

std::shared_ptr<const Simulation> runOf(const std::optional<SimulationFit>& twin) {
    if (!twin) {
        return nullptr;
    }
    Scene scene = twin->scene.withoutNotes();
    scene.bodies[0].name = ListenDialog::tr("Simulated ball").toStdString();
    const auto run = std::make_shared<Simulation>(scene);
    run->finish();
    return run;
}

/// Of what is varied, in the last trial that there is.
QString lastValueIn(const Snapshot& now) {
    if (!now.results || now.results->setAt(now.bookmark).trials.empty()) {
        return {};
    }
    const Settings& settings = now.results->setAt(now.bookmark).trials.back().settings;
    const auto found = settings.find(now.results->varied);
    if (found == settings.end()) {
        return {};
    }
    const auto* number = std::get_if<double>(&found->second);
    return number != nullptr ? shortText(*number, 15)
                             : toQString(std::get<std::string>(found->second));
}

} // namespace

ListenDialog::ListenDialog(Workbench& workbench, QWidget* window)
    : QDialog(window), workbench_(workbench), state_(makePlainLabel("listening")),
      advice_(makePlainLabel("level")), heading_(makePlainLabel("heard-trial")),
      result_(makePlainLabel("heard-e")), mean_(makePlainLabel("heard-mean")), twin_(new TwinView),
      strip_(new LoudnessStrip) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Listen"));
    setFocusPolicy(Qt::StrongFocus);
    state_->setMargin(6);
    auto* words = new QVBoxLayout;
    words->addStretch();
    for (QLabel* label : {heading_, result_, mean_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
    }
    words->addStretch();
    auto* middle = new QHBoxLayout;
    middle->addLayout(words, 7);
    middle->addWidget(twin_, 3);
    auto* column = new QVBoxLayout(this);
    column->addWidget(state_);
    auto* ball = new BallChooser(workbench);
    column->addWidget(ball);
    column->addWidget(advice_);
    column->addLayout(middle, 3);
    column->addWidget(strip_, 1);
    column->addLayout(makeControls());
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    workbench.onChange(Change::Fit | Change::Book, this, &ListenDialog::showTrial);
    workbench.onChange(Change::Book, ball, &BallChooser::follow);
    ball->follow();
}

QLayout* ListenDialog::makeControls() {
    const Snapshot& now = workbench_.now();
    setting_ = new QLineEdit(now.results ? toQString(now.results->varied) : QString());
    value_ = new QLineEdit(lastValueIn(now));
    auto* row = new QHBoxLayout;
    for (const auto& [field, name, label, example] :
         {std::tuple(setting_, "listen-setting", tr("&I vary"), tr("Floor")),
          {value_, "listen-value", tr("&now"), tr("Wood")}}) {
        auto* buddy = new QLabel(label);
        buddy->setBuddy(field);
        field->setObjectName(name);
        field->setAccessibleName(QString(label).remove(u'&'));
        field->setPlaceholderText(example);
        field->setMaxLength(50);
        field->setToolTip(tr("The next drops get this setting, and so make a group."));
        connect(field, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
        field->installEventFilter(this);
        row->addWidget(buddy);
        row->addWidget(field, 1);
    }
    discard_ = makeButton("discard-drop", tr("Discard the Last (Delete)"), [this] { discard(); });
    retry_ = makeButton("listen-again", tr("&Try Again"), [this] { openMicrophone(); });
    row->addStretch(1);
    row->addWidget(retry_);
    row->addWidget(discard_);
    row->addWidget(makeButton("stop-listening", tr("Stop (Esc)"), [this] { accept(); }));
    return row;
}

void ListenDialog::begin() {
    workbench_.finishTyping();
    workbench_.pause();
    setGeometry(parentWidget()->geometry());
    setWindowState(parentWidget()->windowState() & Qt::WindowFullScreen);
    open();
    setFocus();
    showTrial();
    openMicrophone();
}

void ListenDialog::done(int result) {
    if (microphone_) {
        microphone_->close();
    }
    if (!added_.empty() && !workbench_.now().presenting) {
        workbench_.moveBookmark([](Bookmark& it) { it.open = true; });
    }
    QDialog::done(result);
}

void ListenDialog::openMicrophone() {
    try {
        microphone_.reset();
        microphone_ = std::make_unique<Microphone>(
            Microphone::Handlers{std::bind_front(&ListenDialog::take, this),
                                 std::bind_front(&ListenDialog::showState, this)});
        showState({});
        setFocus();
    } catch (const Failure& failure) {
        showState(failure.message());
    }
}

void ListenDialog::showState(const QString& failure) {
    state_->setText(
        failure.isEmpty()
            ? "● " + tr("The microphone is on: %1. Only the loudness is kept, never the sound.")
                         .arg(microphone_->name())
            : tr("The microphone is off.") + u' ' + failure +
                  (added_.empty() ? "" : u' ' + tr("The trials so far are kept.")));
    state_->setStyleSheet(failure.isEmpty() ? "background: #b91c1c; color: white"
                                            : "background: #fde68a; color: black");
    retry_->setVisible(!failure.isEmpty());
    advice_->hide();
    showTrial();
}

void ListenDialog::take(const std::vector<ReadTable>& drops) {
    const Listener& listener = microphone_->listener();
    strip_->follow(listener);
    advice_->setText((refusal_ + u' ' + listener.advice()).trimmed());
    advice_->setVisible(!advice_->text().isEmpty());
    const std::vector<double> running = listener.finder().running();
    if (running.empty() && std::exchange(estimated_, 0) > 0) {
        estimate_ = {};
        shown_ = nullptr;
        if (drops.empty()) {
            showTrial();
        }
    } else if (running.size() > estimated_ && !estimate_.isRunning()) {
        estimate(running);
    }
    std::ranges::for_each(drops, std::bind_front(&ListenDialog::addTrial, this));
}

void ListenDialog::estimate(const std::vector<double>& impacts) {
    using Estimated = std::pair<TrialFit, std::shared_ptr<const Simulation>>;
    const bool first = std::exchange(estimated_, impacts.size()) == 0;
    const Snapshot& now = workbench_.now();
    estimate_ = Job(
        this,
        [impacts, first, ball = now.bookmark.setIn(*now.book).ball](JobControl& /*control*/) {
            const Measurement heard = SoundTable::of(std::array{impacts}, {}, {}).laid().data;
            const Analysis analysis = ball ? analyse(heard, *ball, first) : analyse(heard, first);
            return Estimated(analysis.trials.at(0), runOf(analysis.simulation));
        },
        [this, start = impacts[0]](const Estimated& estimated) {
            showResult(estimated.first, tr("Still bouncing…"));
            if (const auto& run = estimated.second) {
                // It goes on in step with the real one.
                const Flight fall = estimated.first.result().motion.flight(0);
                twin_->play(run, fall.end - fall.top + microphone_->listener().time() - start);
            }
        },
        [](const QString& /*cause*/) {});
}

void ListenDialog::addTrial(const ReadTable& drop) {
    TableKey key{};
    const auto add = [&](bool withSetting) {
        return workbench_.editBook({tr("Add a Heard Drop"), [&](LabBook& book, Bookmark& bookmark) {
                                        bookmark.set = bookmark.setIn(book).key;
                                        key = addTable(book, bookmark.set, {drop, {}});
                                        bookmark.trial = {key, drop.laid().trials.at(0).anchor()};
                                        if (withSetting) {
                                            giveSetting(book, std::array{bookmark.trial},
                                                        setting_->text().trimmed().isEmpty()
                                                            ? tr("Group")
                                                            : setting_->text(),
                                                        value_->text());
                                        }
                                    }});
    };
    // A drop is not lost for a value that its setting cannot have.
    const std::optional<QString> ofSetting = add(!value_->text().trimmed().isEmpty());
    const std::optional<QString> refusal = ofSetting ? add(false) : std::nullopt;
    added_.insert(added_.end(), refusal ? 0 : 1, key);
    refusal_ = refusal     ? tr("That drop could not be kept: %1.").arg(*refusal)
               : ofSetting ? tr("That drop has no setting: %1.").arg(*ofSetting)
                           : QString();
    showTrial();
}

void ListenDialog::showResult(const TrialFit& fit, const QString& heading) {
    if (!fit.problem) {
        heading_->setText(
            heading + (fit.result().isTrue ? "" : "\n" + tr("Textbook value, with no ball named")));
        result_->setText(ResultSentences::onE(fit.best, true));
    }
}

void ListenDialog::showTrial() {
    const Snapshot& now = workbench_.now();
    discard_->setEnabled(!added_.empty());
    if (estimated_ > 0 || now.fitting) {
        return;
    }
    const TrialResult* trial =
        now.results && !added_.empty() ? now.results->trialAt(now.bookmark) : nullptr;
    if (trial == nullptr) {
        heading_->setText(
            microphone_ && microphone_->isOpen()
                ? tr("Drop a ball on something hard, and let it bounce at least five times.")
                : QString());
        result_->clear();
        mean_->clear();
        twin_->play(nullptr);
        shown_ = nullptr;
        return;
    }
    const SetResult& set = now.results->setAt(now.bookmark);
    showResult(trial->fit(), tr("Trial %1, with %n impact(s)", nullptr,
                                static_cast<int>(trial->fit().used.size()))
                                 .arg(trial - set.trials.data() + 1));
    const QString warning = ResultSentences::warningOn(set);
    mean_->setText((set.hasE() && set.trials.size() > 1
                        ? ResultSentences::headline(*now.results, set, set.followedGroup())
                        : QString()) +
                   (warning.isEmpty() ? "" : "\n⚠ " + warning));
    if (std::exchange(shown_, trial->finished) != trial->finished) {
        // It stands beside this drop's e, so it is this drop's twin and not its group's.
        const Analysis own = pooledAnalysis(
            {trial->fit()}, 0, [trial](std::size_t /*place*/) { return trial->data(); },
            trial->ball != nullptr ? std::optional(*trial->ball) : std::nullopt,
            trial->instruments);
        twin_->play(runOf(twinOf(own, own.summary)));
    }
}

void ListenDialog::discard() {
    if (added_.empty()) {
        return;
    }
    const TableKey last = added_.back();
    added_.pop_back();
    workbench_.editBook({tr("Discard a Heard Drop"), [&](LabBook& book, Bookmark& bookmark) {
                             removeTable(book, last);
                             bookmark.trial = {added_.empty() ? TableKey() : added_.back()};
                         }});
}

/// At the end of a field, Delete has no letter to take.
bool ListenDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto* field = qobject_cast<QLineEdit*>(watched);
    if (field == nullptr || event->type() != QEvent::KeyPress ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete || field->hasSelectedText() ||
        field->cursorPosition() < field->text().size()) {
        return QDialog::eventFilter(watched, event);
    }
    keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

void ListenDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        return event->isAutoRepeat() ? void() : discard();
    }
    QDialog::keyPressEvent(event);
}

/// The back row must be able to read it.
void ListenDialog::resizeEvent(QResizeEvent* /*event*/) {
    for (const auto& [label, lettersAcross] :
         {std::pair(result_, 21), {heading_, 42}, {mean_, 55}, {state_, 70}, {advice_, 70}}) {
        QFont own = font();
        own.setPixelSize(std::max(fontInfo().pixelSize(), width() / lettersAcross));
        own.setBold(label == result_ || label == state_);
        label->setFont(own);
    }
}

} // namespace bouncelab
