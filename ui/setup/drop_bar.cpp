#include "ui/setup/drop_bar.h"

#include "core/scene/hull.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/editor/in_force.h"
#include "ui/editor/snapping.h"

#include <QCheckBox>
#include <QLabel>
#include <QLayout>
#include <QToolButton>

#include <algorithm>

namespace bouncelab {
namespace {

/// The value that all the balls in focus share, if they do.
template <class Read>
std::optional<double> sharedValue(const Workbench& workbench, Read read) {
    const std::vector<BodyId> bodies = workbench.now().bodiesInFocus();
    const double first = read(InForce::scene(workbench.now()), bodies.front());
    const bool shared = std::ranges::all_of(bodies, [&](BodyId body) {
        return std::abs(read(InForce::scene(workbench.now()), body) - first) <= limits::touchingGap;
    });
    return shared ? std::optional(first) : std::nullopt;
}

/// Why an edit of the balls in focus would not be run, if it would not.
std::optional<QString> heldIn(const Snapshot& now, std::initializer_list<std::string_view> keys) {
    for (const BodyId body : now.step ? now.bodiesInFocus() : std::vector<BodyId>()) {
        for (const std::string_view key : keys) {
            if (auto held = InForce::heldByStep(now, InForce::pathOf(body, key))) {
                return held;
            }
        }
    }
    return std::nullopt;
}

/// A number and then D is the quickest way to try a drop.
NumberField::Spec dropField(const QString& name, const QString& unit, double step) {
    return {.name = name, .unit = unit, .step = step, .endsNumber = Qt::Key_D};
}

} // namespace

DropBar::DropBar(Workbench& workbench, SetupActions& setup, QAction* drop, QWidget* parent)
    : QToolBar(tr("Drop"), parent), workbench_(workbench), balls_(new QComboBox),
      height_(new NumberField(dropField(tr("Drop height"), "m", 0.1),
                              [this](double value) { return setHeight(value); })),
      spin_(new NumberField(dropField(tr("Spin"), "rad/s", 10),
                            [this](double value) { return setSpin(value); })),
      model_(new QComboBox) {
    setObjectName("drop-bar");
    setMovable(false);
    setIconSize(QSize(20, 20));
    layout()->setSpacing(2);

    auto* button = new QToolButton;
    button->setDefaultAction(drop);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addWidget(button);
    button->setAutoRaise(false);

    balls_->setObjectName("balls");
    balls_->setAccessibleName(tr("Ball to set and watch"));
    balls_->setToolTip(tr("Next ball (N), all balls (Esc)"));
    balls_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    balls_->setMinimumContentsLength(9);
    addLabelled(tr("Ball"), balls_);
    connect(balls_, &QComboBox::activated, this, [this](int row) {
        workbench_.select(row == 0 ? Selection() : static_cast<BodyId>(row - 1));
    });

    height_->setObjectName("height");
    height_->setToolTip(tr("The height of the ball's lowest point at the start"));
    addLabelled(tr("&Height"), height_);
    spin_->setObjectName("spin");
    spin_->setToolTip(tr("Positive is anticlockwise, negative is clockwise"));
    addLabelled(tr("&Spin"), spin_);
    for (const NumberField* field : {height_, spin_}) {
        connect(field, &NumberField::refused, this, &DropBar::announced);
        connect(&workbench, &Workbench::typingMustFinish, field,
                &QAbstractSpinBox::editingFinished);
    }

    model_->setObjectName("model");
    model_->setAccessibleName(tr("Contact model"));
    model_->setToolTip(tr("Next contact model (M)"));
    for (const ContactModel model : idsUpTo<ContactModel>(contactModelKeys.size())) {
        model_->addItem(Words::of(model));
        model_->setItemData(model_->count() - 1, Words::helpOn(model), Qt::ToolTipRole);
    }
    addLabelled(tr("Contact"), model_);
    connect(model_, &QComboBox::activated, &setup, [this, &setup](int row) {
        setup.setContactModel(static_cast<ContactModel>(row));
        showScene();
    });
    addAirSwitch(setup.air());

    workbench.onChange(Change::Scene | Change::Selected | Change::Step, this, &DropBar::showScene);
    showScene();
}

void DropBar::addLabelled(const QString& label, QWidget* field) {
    auto* text = new QLabel(label);
    text->setIndent(fontMetrics().height() / 2);
    text->setBuddy(field);
    addWidget(text);
    addWidget(field);
}

void DropBar::addAirSwitch(QAction* air) {
    auto* box = new QCheckBox(tr("Air drag"));
    box->setToolTip(air->toolTip());
    box->setChecked(air->isChecked());
    connect(air, &QAction::toggled, box, &QCheckBox::setChecked);
    connect(box, &QCheckBox::clicked, air, &QAction::trigger);
    addSeparator();
    addWidget(box);
}

std::optional<QString> DropBar::setHeight(double height) {
    if (auto held = heldIn(workbench_.now(), {"height", "gap", "position.y"})) {
        return held;
    }
    const auto change = [&](Scene& scene) {
        for (const BodyId body : workbench_.now().bodiesInFocus()) {
            setStartingHeight(scene, body, height);
        }
    };
    return workbench_.apply({.label = tr("Change Height"), .change = change, .merges = true});
}

std::optional<QString> DropBar::setSpin(double spin) {
    if (auto held = heldIn(workbench_.now(), {"spin"})) {
        return held;
    }
    const auto change = [&](Scene& scene) {
        for (const BodyId body : workbench_.now().bodiesInFocus()) {
            scene[body].spin = spin;
        }
    };
    return workbench_.apply({.label = tr("Change Spin"), .change = change, .merges = true});
}

void DropBar::showScene() {
    const Scene& scene = workbench_.now().scene();
    QStringList names{tr("All balls")};
    for (const Body& body : scene.bodies) {
        names << toQString(body.name);
    }
    balls_->clear();
    balls_->addItems(names);
    const auto selected = workbench_.now().selectedBody();
    balls_->setCurrentIndex(selected ? static_cast<int>(*selected) + 1 : 0);
    height_->display(sharedValue(workbench_, [](const Scene& all, BodyId body) {
        return roundedTo(startingHeightOf(all, body), limits::touchingGap);
    }));
    spin_->display(
        sharedValue(workbench_, [](const Scene& all, BodyId body) { return all[body].spin; }));
    model_->setCurrentIndex(static_cast<int>(scene.contact));
}

} // namespace bouncelab
