#pragma once

#include <QString>

#include <map>

namespace bouncelab {

/// A unit as a product of powers of its symbols. Nothing is converted: cm/m stays cm/m.
class UnitPowers {
public:
    UnitPowers() = default;
    /// Such as `kg·m/s²`.
    explicit UnitPowers(const QString& text);

    [[nodiscard]] const std::map<QString, double>& powers() const { return powers_; }
    [[nodiscard]] UnitPowers times(const UnitPowers& other, double power) const;
    void multiply(const QString& symbol, double power);
    /// Empty for a pure number.
    [[nodiscard]] QString text() const;

    friend bool operator==(const UnitPowers&, const UnitPowers&) = default;

private:
    std::map<QString, double> powers_;
};

/// Such as `Height (m)`.
inline QString withUnit(const QString& name, const QString& unit) {
    return unit.isEmpty() ? name : name + " (" + unit + u')';
}

} // namespace bouncelab
