#include "app/validation_report.h"

#include "core/files/built_in_data.h"
#include "core/files/messages.h"

#include <array>
#include <cmath>

namespace bouncelab {
namespace {

QString tableRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

QString tableHead(const QStringList& cells) {
    return tableRow(cells) + QStringLiteral("|---").repeated(cells.size()) + "|\n";
}

QString figure(double value, int decimals) {
    return QString::number(value, 'f', decimals);
}

double percentOff(double value, double measured) {
    return 100 * (value / measured - 1);
}

QString withError(double value, double measured, int decimals) {
    const int error = qRound(percentOff(value, measured));
    const QString sign = error < 0 ? "−" : "+";
    return QStringLiteral("%1 (%2%3 %)")
        .arg(figure(value, decimals), error == 0 ? "" : sign)
        .arg(std::abs(error));
}

struct Variant {
    const char* name;
    ContactModel model;
    double normalOffset;
};

constexpr auto variants =
    std::to_array<Variant>({{"smooth", ContactModel::Smooth, 0},
                            {"coulomb", ContactModel::Coulomb, 0},
                            {"grip", ContactModel::Grip, 0},
                            {"grip, D = 2.5 mm", ContactModel::Grip, 0.0025}});

QString tennisTable(const QString& title, double BounceReading::* quantity, int decimals) {
    const std::vector<MeasuredBounce> bounces = measuredBounces("tennis");
    QStringList head{title, "measured"};
    for (const Variant& variant : variants) {
        head << variant.name;
    }
    QString table = tableHead(head);
    std::array<double, variants.size()> squares{};
    for (const MeasuredBounce& bounce : bounces) {
        const double measured = bounce.out.*quantity;
        QStringList cells{QStringLiteral("%1, %2°, %3 m/s")
                              .arg(toQString(bounce.surface), figure(bounce.in.angle, 0),
                                   figure(bounce.in.speed, 2)),
                          figure(measured, decimals)};
        for (std::size_t i = 0; i < variants.size(); ++i) {
            Body ball = builtInPresets().ball("tennis")->body;
            ball.friction = bounce.friction.value_or(ball.friction);
            ball.normalOffset = variants[i].normalOffset;
            const double value = modelledBounce(ball, variants[i].model, bounce.in).*quantity;
            cells << withError(value, measured, decimals);
            squares[i] += std::pow(percentOff(value, measured), 2);
        }
        table += tableRow(cells);
    }
    QStringList summary{"root mean square error", ""};
    for (const double sum : squares) {
        summary << figure(std::sqrt(sum / static_cast<double>(bounces.size())), 1) + " %";
    }
    return table + tableRow(summary);
}

QString golfTable() {
    QString table = tableHead({"spin out (rad/s)", "measured", "coulomb", "grip"});
    for (const MeasuredBounce& bounce : measuredBounces("golf")) {
        Body ball = builtInPresets().ball("golf")->body;
        ball.setOwnNumbers(builtInPresets().numbersFor(ball, bounce.surface));
        QStringList cells{toQString(bounce.surface), figure(bounce.out.spin, 1)};
        for (const ContactModel model : {ContactModel::Coulomb, ContactModel::Grip}) {
            cells << withError(modelledBounce(ball, model, bounce.in).spin, bounce.out.spin, 1);
        }
        table += tableRow(cells);
    }
    return table;
}

QString dropTable() {
    struct DropTest {
        const char* ball;
        const char* body;
        double centimetres;
        const char* required;
    };
    QString table =
        tableHead({"preset", "rule", "dropped from (cm)", "must rise to (cm)", "rises to (cm)"});
    for (const DropTest& test : {DropTest{"tennis", "ITF", 254, "135 to 147"},
                                 {"basketball", "FIBA", 180, "103.5 to 108.5"},
                                 {"table tennis", "ITTF", 30, "about 23"},
                                 {"football", "FIFA", 200, "135 to 155"}}) {
        const double height =
            reboundHeight(builtInPresets().ball(test.ball)->body, test.centimetres / 100);
        table += tableRow({test.ball, test.body, figure(test.centimetres, 0), test.required,
                           figure(100 * height, 1)});
    }
    return table;
}

} // namespace

QString validationReport() {
    return QStringList{tennisTable("speed out (m/s)", &BounceReading::speed, 2),
                       tennisTable("angle out (°)", &BounceReading::angle, 1),
                       tennisTable("spin out (rad/s)", &BounceReading::spin, 1), golfTable(),
                       dropTable()}
        .join(u'\n');
}

} // namespace bouncelab
