#include "core/graphs/unit_powers.h"

#include <QRegularExpression>

#include <cmath>

namespace bouncelab {

UnitPowers::UnitPowers(const QString& text) {
    static const QRegularExpression factor(
        QStringLiteral(R"((/)|([^/·*()²³^]+)(²|³|\^-?[\d.]+)?)"));
    double side = 1;
    for (const QRegularExpressionMatch& match : factor.globalMatch(text)) {
        const QString symbol = match.captured(2).trimmed();
        const QString power = match.captured(3).replace(u'²', "^2").replace(u'³', "^3");
        side = match.captured(1).isEmpty() ? side : -1;
        if (!symbol.isEmpty() && symbol != u"1") {
            multiply(symbol, side * (power.isEmpty() ? 1 : power.mid(1).toDouble()));
        }
    }
}

void UnitPowers::multiply(const QString& symbol, double power) {
    powers_[symbol] += power;
    if (std::abs(powers_[symbol]) < 1e-9) {
        powers_.erase(symbol);
    }
}

UnitPowers UnitPowers::times(const UnitPowers& other, double power) const {
    UnitPowers product = *this;
    for (const auto& [symbol, own] : other.powers_) {
        product.multiply(symbol, own * power);
    }
    return product;
}

QString UnitPowers::text() const {
    QStringList above;
    QStringList below;
    for (const auto& [symbol, power] : powers_) {
        const double size = std::abs(power);
        (power > 0 ? above : below)
            << (size == 0.5 ? u'√' + symbol
                : size == 1 ? symbol
                : size == 2 ? symbol + u'²'
                : size == 3 ? symbol + u'³'
                            : symbol + u'^' + QString::number(size, 'g', 3));
    }
    return below.isEmpty() ? above.join(u'·')
                           : (above.isEmpty() ? "1" : above.join(u'·')) + u'/' +
                                 (below.size() > 1 ? u'(' + below.join(u'·') + u')' : below[0]);
}

} // namespace bouncelab
