#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace bouncelab {

/// Runs of numbers, kept in pages. One vector would copy them all each time that it grew, and
/// would leave a third of its memory unused.
template <class Term>
class TermPages {
public:
    /// Returns the place at which they are found again.
    std::uint32_t add(std::span<const Term> terms) {
        if (open_.size() + terms.size() > std::min(open_.capacity(), longestPage)) {
            turnPage();
        }
        const std::size_t place = full_.size() * longestPage + open_.size();
        open_.insert(open_.end(), terms.begin(), terms.end());
        return static_cast<std::uint32_t>(place);
    }

    [[nodiscard]] const Term* at(std::uint32_t place) const {
        const std::size_t page = place / longestPage;
        return (page < full_.size() ? full_[page] : open_).data() + place % longestPage;
    }
    [[nodiscard]] std::span<const Term> openPage() const { return open_; }
    [[nodiscard]] std::size_t bytes() const { return capacity_ * sizeof(Term); }

private:
    static constexpr std::size_t shortestPage = 128;
    static constexpr std::size_t longestPage = 2048;

    void turnPage() {
        std::vector<Term> next;
        next.reserve(std::clamp(capacity_ / 2, shortestPage, longestPage));
        if (!open_.empty()) {
            full_.push_back(std::move(open_));
        }
        open_ = std::move(next);
        capacity_ += open_.capacity();
    }

    std::vector<Term> open_;
    std::vector<std::vector<Term>> full_;
    std::size_t capacity_ = 0;
};

} // namespace bouncelab
