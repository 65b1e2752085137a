#include "core/recording/track.h"

#include "core/math/prefetch.h"
#include "core/recording/singles.h"

#include <algorithm>

namespace bouncelab {
namespace {

template <class AnySegment, class Visit>
void forEachCurve(AnySegment& segment, Visit visit) {
    std::size_t place = 0;
    visit(place++, segment.path.x);
    visit(place++, segment.path.y);
    visit(place++, segment.angle);
    visit(place++, segment.elastic);
    for (auto& curve : segment.lost.values) {
        visit(place++, curve);
    }
}

} // namespace

void Track::append(const Segment& segment) {
    if (headers_.empty()) {
        // Growing from nothing would take a tenth of a short run's time.
        constexpr std::size_t firstSegments = 16;
        headers_.reserve(firstSegments);
    }
    Header header{segment.start, 0, {}, segment.phase};
    std::array<double, curveCount * Curve{}.c.size()> packed;
    std::ptrdiff_t used = 0;
    forEachCurve(segment, [&](std::size_t place, const Curve& curve) {
        const std::size_t count = curve.terms();
        header.termCounts[place] = static_cast<std::uint8_t>(count);
        std::ranges::copy(curve.c, packed.begin() + used);
        used += static_cast<std::ptrdiff_t>(count);
    });
    header.firstTerm = terms_.add({packed.begin(), packed.begin() + used});
    headers_.push_back(header);
}

void Track::append(const Segment& segment, Precision precision) {
    if (precision == Precision::Double) {
        append(segment);
        return;
    }
    Header header{segment.start, 0, {}, segment.phase, precision};
    std::array<float, curveCount*(Curve{}.c.size() + 1)> packed;
    std::size_t used = 0;
    bool fits = true;
    forEachCurve(segment, [&](std::size_t place, const Curve& curve) {
        const std::size_t count = curve.terms();
        header.termCounts[place] = static_cast<std::uint8_t>(count);
        fits = fits && fitsInSingles(curve);
        for (std::size_t i = 0; fits && i < count; ++i) {
            const auto rounded = static_cast<float>(curve.c[i]);
            packed[used++] = rounded;
            if (i == 0) {
                packed[used++] = static_cast<float>(curve.c[0] - rounded);
            }
        }
    });
    if (!fits) {
        append(segment);
        return;
    }
    header.firstTerm = singleTerms_.add(std::span(packed).first(used));
    headers_.push_back(header);
}

void Track::prefetchEnds() const {
    if (!terms_.openPage().empty()) {
        prefetch(headers_.back());
        prefetch(terms_.openPage().back());
    }
}

Segment Track::operator[](std::size_t index) const {
    const Header& header = headers_[index];
    Segment segment;
    segment.start = header.start;
    segment.phase = header.phase;
    const auto unpack = [&]<class Term>(const Term* next) {
        forEachCurve(segment, [&](std::size_t place, Curve& curve) {
            for (std::size_t i = 0; i < header.termCounts[place]; ++i) {
                curve.c[i] = *next++;
                curve.c[i] += std::is_same_v<Term, float> && i == 0 ? *next++ : 0;
            }
        });
    };
    if (header.precision == Precision::Double) {
        unpack(terms_.at(header.firstTerm));
    } else {
        unpack(singleTerms_.at(header.firstTerm));
    }
    return segment;
}

BodyState Track::stateAt(double time, Side side) const {
    const std::size_t index = indexAt(time, side);
    const Header& header = headers_[index];
    const double elapsed = time - header.start;
    if (header.precision == Precision::Single) {
        return (*this)[index].stateAfter(elapsed);
    }
    const double* next = terms_.at(header.firstTerm);
    // The value and the rate of x, y and the angle, which come first.
    std::array<std::pair<double, double>, 3> read{};
    for (std::size_t place = 0; place < read.size(); ++place) {
        auto& [value, rate] = read[place];
        for (std::size_t i = header.termCounts[place]; i-- > 0;) {
            value = value * elapsed + next[i];
            rate = i > 0 ? rate * elapsed + static_cast<double>(i) * next[i] : rate;
        }
        next += header.termCounts[place];
    }
    return {{read[0].first, read[1].first},
            {read[0].second, read[1].second},
            read[2].first,
            read[2].second};
}

std::size_t Track::indexAt(double time, Side side) const {
    const auto next = side == Side::After
                          ? std::ranges::upper_bound(headers_, time, {}, &Header::start)
                          : std::ranges::lower_bound(headers_, time, {}, &Header::start);
    return next == headers_.begin() ? 0 : static_cast<std::size_t>(next - headers_.begin()) - 1;
}

std::size_t Track::bytes() const {
    return headers_.capacity() * sizeof(Header) + terms_.bytes() + singleTerms_.bytes();
}

} // namespace bouncelab
