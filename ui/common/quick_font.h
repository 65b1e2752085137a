#pragma once

#include <QFont>

namespace bouncelab {

/// For digits that are drawn afresh in every frame. Shaping them was a quarter of its cost, and
/// Qt still shapes any script that needs it.
inline QFont quickFont(QFont font) {
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace bouncelab
