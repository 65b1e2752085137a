#pragma once

#include <QFileInfo>
#include <QTest>

#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <source_location>

namespace bouncelab::test {

inline auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

/// Makes a test class runnable under the name of the file that holds it.
template <class Tests>
struct Suite {
    explicit Suite(std::source_location where = std::source_location::current()) {
        suites()[QFileInfo(where.file_name()).baseName()] = [] {
            return std::make_unique<Tests>();
        };
    }
};

inline bool verifyNear(double actual, double expected, double tolerance, const char* what,
                       std::source_location where = std::source_location::current()) {
    const QString detail = QStringLiteral("got %1, expected %2 within %3")
                               .arg(actual, 0, 'g', 17)
                               .arg(expected, 0, 'g', 17)
                               .arg(tolerance);
    return QTest::qVerify(std::abs(actual - expected) <= tolerance, what, qPrintable(detail),
                          where.file_name(), static_cast<int>(where.line()));
}

} // namespace bouncelab::test

/// Like QCOMPARE, with an absolute tolerance.
#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        if (!::bouncelab::test::verifyNear(actual, expected, tolerance, #actual)) {                \
            return;                                                                                \
        }                                                                                          \
    } while (false)
