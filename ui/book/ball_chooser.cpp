#include "ui/book/ball_chooser.h"

#include "core/files/built_in_data.h"
#include "core/tables/written_number.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/book/book_step.h"
#include "ui/book/text_question.h"
#include "ui/common/words.h"
#include "ui/scene/skins.h"
#include "ui/words/preset_names.h"
#include "ui/words/result_sentences.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace bouncelab {
namespace {

/// The keys of the two entries that are no preset.
constexpr QLatin1String otherBall("*other");
constexpr QLatin1String unknownBall("*unknown");

QPixmap portraitIn(const QWidget& widget, const std::string& preset) {
    return portraitOf(preset, 3 * widget.fontMetrics().height() / 2, widget.devicePixelRatioF());
}

} // namespace

BallChooser::BallChooser(Workbench& workbench)
    : workbench_(workbench), question_(new QLabel(tr("Which ball?"))), balls_(new QListWidget),
      picture_(new QLabel), answer_(makePlainLabel("named-ball")),
      change_(makeButton("change-ball", tr("Change the Ball"),
                         [this] {
                             opened_[set().key] = true;
                             follow();
                             balls_->setFocus();
                         })),
      markLabel_(new QLabel), mark_(new QComboBox) {
    QFont bold = font();
    bold.setBold(true);
    question_->setFont(bold);
    balls_->setObjectName("balls");
    balls_->setAccessibleName(question_->text());
    // Only a click or Enter names a ball, so the arrow keys must not seem to.
    balls_->setSelectionMode(QAbstractItemView::NoSelection);
    balls_->setFlow(QListView::LeftToRight);
    balls_->setWrapping(true);
    balls_->setResizeMode(QListView::Adjust);
    balls_->setSpacing(2);
    balls_->setIconSize(portraitIn(*this, {}).deviceIndependentSize().toSize());
    balls_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    balls_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    balls_->viewport()->setCursor(Qt::PointingHandCursor);
    connect(balls_, &QListWidget::itemClicked, this, &BallChooser::take);
    connect(balls_, &QListWidget::itemActivated, this, &BallChooser::take);
    mark_->setObjectName("read-at");
    mark_->setAccessibleName(tr("Heights read at"));
    mark_->setPlaceholderText(tr("Choose…"));
    mark_->addItems({tr("the underside"), tr("the middle"), tr("the top")});
    connect(mark_, &QComboBox::activated, this, [this](int place) {
        if (const std::optional<RealBall>& ball = set().ball) {
            unmarked_.erase(set().key);
            name(RealBall{ball->body, static_cast<BallMark>(place)});
        }
    });
    answer_->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(question_);
    row->addWidget(balls_, 1);
    row->addWidget(picture_);
    row->addWidget(answer_, 1);
    row->addWidget(markLabel_);
    row->addWidget(mark_);
    row->addWidget(change_);
}

const DataSet& BallChooser::set() const {
    return workbench_.now().bookmark.setIn(*workbench_.now().book);
}

double BallChooser::seenDiameter() const {
    const Snapshot& now = workbench_.now();
    std::vector<double> diameters;
    for (const TrialResult& trial : now.results ? std::span(now.results->setAt(now.bookmark).trials)
                                                : std::span<const TrialResult>()) {
        if (const auto& seen = trial.table->fits[trial.place]->textbook.diameter) {
            diameters.push_back(seen->value);
        }
    }
    return medianOf(diameters);
}

bool BallChooser::hasHeightsToRead() const {
    const Snapshot& now = workbench_.now();
    return now.results && std::ranges::any_of(now.results->setAt(now.bookmark).trials,
                                              &TrialResult::isReadOnTheBall);
}

void BallChooser::follow() {
    const std::optional<RealBall>& ball = set().ball;

    const bool ofLabs =
        std::ranges::any_of(workbench_.now().book->tables, [this](const BookTable& it) {
            return it.set == set().key && it.origin && it.origin->ball;
        });
    const bool open = opened_.contains(set().key) ? opened_.at(set().key) : !ball && !ofLabs;
    const bool hadFocus = balls_->hasFocus();
    for (QWidget* part : std::initializer_list<QWidget*>{picture_, answer_, change_}) {
        part->setVisible(!open);
    }
    question_->setVisible(open);
    balls_->setVisible(open);
    markLabel_->setVisible(!open && ball && hasHeightsToRead());
    mark_->setVisible(!markLabel_->isHidden());
    const bool asks = unmarked_.contains(set().key);
    markLabel_->setText(asks ? "⚠ " + tr("Where on the ball did you read the heights?")
                             : tr("Heights read at"));
    markLabel_->setFont(asks ? question_->font() : font());
    mark_->setCurrentIndex(asks ? -1 : static_cast<int>(ball.value_or(RealBall()).readAt));
    if (hadFocus && !open) {
        (asks && !mark_->isHidden() ? static_cast<QWidget*>(mark_) : change_)->setFocus();
    }
    picture_->setPixmap(ball ? portraitIn(*this, ball->body.preset) : QPixmap());
    answer_->setText(ball     ? ResultSentences::nameOf(*ball)
                     : ofLabs ? tr("Each lab keeps its own ball.")
                              : tr("The ball is not known."));
    if (const double seen = seenDiameter(); std::exchange(listedFor_, seen) != seen) {
        listBalls();
    }
    fitList();
}

void BallChooser::listBalls() {
    std::vector<BallPreset> presets = builtInPresets().balls;
    if (const double seen = *listedFor_; seen > 0) {
        std::ranges::sort(presets, {}, [seen](const BallPreset& it) {
            return std::pair(std::abs(std::log(2 * it.body.radius / seen)), it.body.mass);
        });
    }
    balls_->clear();
    const auto add = [this](const QString& key, const QIcon& icon, const QString& text,
                            const QString& tip) {
        auto* item = new QListWidgetItem(icon, text, balls_);
        item->setData(Qt::UserRole, key);
        item->setToolTip(tip);
    };
    for (const BallPreset& preset : presets) {
        const Body& body = preset.body;
        add(toQString(body.preset), portraitIn(*this, body.preset), translatedData(body.name),
            ResultSentences::nameOf(RealBall{body}));
    }
    add(otherBall, portraitIn(*this, {}), tr("Another…"), tr("Give its mass and diameter."));
    add(unknownBall, {}, tr("Not known"), tr("The result is then the textbook e."));
    balls_->item(balls_->count() - 1)
        ->setSizeHint(
            {balls_->sizeHintForIndex(balls_->model()->index(balls_->count() - 1, 0)).width(),
             balls_->sizeHintForRow(0)});
}

void BallChooser::resizeEvent(QResizeEvent* /*event*/) {
    fitList();
}

void BallChooser::fitList() {
    if (balls_->count() > 0 && !balls_->isHidden()) {
        layout()->activate();
        balls_->doItemsLayout();
        const int rows = balls_->visualItemRect(balls_->item(balls_->count() - 1)).bottom() -
                         balls_->visualItemRect(balls_->item(0)).top();
        balls_->setFixedHeight(rows + 1 + 2 * (balls_->spacing() + balls_->frameWidth()));
    }
}

void BallChooser::take(const QListWidgetItem* item) {
    const QString key = item->data(Qt::UserRole).toString();

    if (key == otherBall) {
        return askForSize();
    }
    const BallPreset* preset = builtInPresets().ball(key.toStdString());
    name(preset != nullptr
             ? std::optional(RealBall{preset->body, set().ball.value_or(RealBall()).readAt})
             : std::nullopt);
    opened_[set().key] = false;
    follow();
}

void BallChooser::askForSize() {
    const std::optional<RealBall> known = set().ball;
    const double diameter = known ? 2 * known->body.radius : seenDiameter();
    askForText(this, tr("Another Ball"),
               {{tr("Mass"), known ? shortText(1000 * known->body.mass) + " g" : QString(), "45 g"},
                {tr("Diameter"), known ? shortText(100 * diameter) + " cm" : QString(),
                 diameter > 0 ? shortText(100 * diameter, 2) + " cm" : "6 cm"}},
               [this, readAt = known.value_or(RealBall()).readAt](
                   const QStringList& answers) -> std::optional<QString> {
                   try {
                       const double mass = WrittenNumber::valueOf(answers[0], "g") / 1000;
                       const double radius = WrittenNumber::valueOf(answers[1], "cm") / 200;
                       if (mass <= 0 || radius <= 0) {
                           return tr("the mass and the diameter must be above zero");
                       }
                       return name(RealBall{RealBall::plain(mass, radius).body, readAt});
                   } catch (const InputError& error) {
                       return error.message();
                   }
               });
}

std::optional<QString> BallChooser::name(const std::optional<RealBall>& ball) {
    if (!set().ball) {
        unmarked_.insert(set().key);
    }
    std::optional<QString> refusal =
        workbench_.editBook({tr("Name the Ball"), [&ball](LabBook& book, const Bookmark& bookmark) {
                                 book.find(bookmark.setIn(book).key)->ball = ball;
                             }});
    if (!refusal) {
        opened_.erase(set().key);
        follow();
    }
    return refusal;
}

} // namespace bouncelab
